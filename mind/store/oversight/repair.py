"""Undoes an incident: revokes an origin, or erases a memory, with all that derives from it."""

from collections.abc import Mapping, Sequence

from mind.store import audit, limits, versions
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import Standing
from mind.store.oversight import gates
from mind.store.records import Impact, Memory, Trust, now
from mind.types import MindError


def run(
    database: Database, scope: str, action: str, arguments: dict[str, str], dry_run: bool = False
) -> Impact:
    """Does the repair now, or queues it and raises ApprovalRequired if it is gated."""
    if "origin" in arguments:
        limits.name(arguments["origin"], "The origin", limits.MAX_ORIGIN)
    with database.read(scope) if limits.flag(dry_run, "dry_run") else database.write(scope) as tx:
        reached = reach(tx, action, arguments)
        impact = Impact(list(reached.values()), audit.recalls_of(tx, {m.id for m in reached.values()}))
        if dry_run:
            return impact
        waiting = gates.ask(tx, action, arguments) if gates.is_gated(tx, action) else None
        if not waiting:
            apply(tx, action, arguments, reached)
    if waiting:
        raise waiting
    if action == "erase":
        finish_erasure(database)
    return impact


def reach(tx: Transaction, action: str, arguments: dict[str, str]) -> dict[int, Memory]:
    if action == "erase":
        roots = [tx.memories.require(arguments["id"])[0]]
    elif action == "revoke":
        roots = list(tx.memories.select(where(origin=arguments["origin"])))
    elif arguments["origin"] in tx.oversight.revoked_origins():
        roots = []
    else:
        raise MindError(f"The origin {arguments['origin']!r} is not revoked in the scope {tx.scope!r}.")
    return tx.memories.by_keys(tx.memories.reach(roots, "children"))


def apply(tx: Transaction, action: str, arguments: dict[str, str], reached: dict[int, Memory]) -> None:
    ids = [memory.id for memory in reached.values()]
    if action == "erase":
        versions.close_over(tx, reached)
        tx.memories.erase(list(reached))
        dropped = gates.drop_after_erasure(tx, set(ids))
        audit.record(tx, action, audit.OPERATOR, ids=ids, dropped_requests=dropped or None)
    elif action == "revoke":
        tx.oversight.set_revoked(arguments["origin"], True)
        quarantine(tx, reached, "revoked")
        audit.record(tx, action, audit.OPERATOR, ids=ids, trust=0)
    else:
        tx.oversight.set_revoked(arguments["origin"], False)
        audit.record(tx, action, audit.OPERATOR)


def finish_erasure(database: Database) -> None:
    try:
        database.scrub()
    except MindError as error:
        raise MindError(
            f"The memories are erased, but their bytes may still be on disk ({error}). "
            "The store tries again each time it is opened."
        ) from error


def quarantine(tx: Transaction, memories: Mapping[int, Memory], reason: str) -> None:
    """Earlier approvals lapse, since they were given without knowing this."""
    for key, memory in memories.items():
        review = None if memory.review == "approved" else memory.review
        set_standing(tx, key, memory, Trust.QUARANTINED, [*memory.reasons, reason], review)


def quarantine_with_descendants(
    tx: Transaction, key: int, memory: Memory, reasons: Sequence[str], review: str | None
) -> list[str]:
    """Adds `reasons` to the memory's own. Gives its id, and then those of its descendants."""
    below = tx.memories.by_keys(at for at in tx.memories.reach([key], "children") if at != key)
    set_standing(tx, key, memory, Trust.QUARANTINED, [*memory.reasons, *reasons], review)
    quarantine(tx, below, "derived_from_suspect")
    return [memory.id, *(descendant.id for descendant in below.values())]


def set_standing(
    tx: Transaction, key: int, before: Memory, trust: Trust, reasons: Sequence[str], review: str | None
) -> None:
    """The only place where a stored memory's trust changes."""
    tx.memories.set_trust(key, before.trust, trust, reasons, review)
    if trust != before.trust:
        tx.memories.add_standing(key, Standing(now(), before.trust, before.kind))
    if not trust and before.tier != "archive":
        tx.memories.update([key], tier="archive")
