"""Undoes an incident: revokes an origin or a site, or erases a memory or a person, with all that derives."""

from collections.abc import Callable, Iterable, Mapping

from mind.store import audit, limits, versions
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, where
from mind.store.oversight import erasure, gates, origins, people, standing, taint, tenants
from mind.store.records import AuditEntry, Impact, Memory, Request
from mind.store.views import in_force
from mind.types import MindError

GATE_OF = {
    "revoke": "revoke",
    "reinstate": "reinstate",
    "erase": "erase",
    "forget": "erase",
    tenants.ACTION: "erase",
}
ERASURES = ("erase", "forget", tenants.ACTION)


def run(
    database: Database,
    scope: str,
    action: str,
    arguments: dict[str, str],
    dry_run: bool = False,
    by: str | None = None,
) -> Impact:
    """Does the repair now, or queues it and raises ApprovalRequired if it is gated."""
    limits.optional_name(by, "The reviewer's name")
    if action not in ERASURES:
        arguments = origins.target(**arguments)
    if limits.flag(dry_run, "dry_run"):
        return _preview(database, scope, action, arguments)
    with database.write(scope) as tx:
        reached = reach(tx, action, arguments)
        if gates.is_gated(tx, GATE_OF[action]):
            outcome: Impact | MindError = gates.ask(tx, action, arguments, by)
        else:
            recalls, requests = _recalls(tx, reached), _dropped(tx, action, arguments, reached)
            restored = _restored_by(tx, reached, lambda: apply(tx, action, arguments, reached, by))
            outcome = Impact(list(reached.values()), recalls, restored, requests)
    if isinstance(outcome, MindError):
        raise outcome
    if action in ERASURES:
        erasure.finish(database)
    return outcome


def reach(tx: Transaction, action: str, arguments: dict[str, str]) -> dict[int, Memory]:
    roots: Iterable[int] = ()
    if action == "erase":
        roots = [tx.memories.require(arguments["id"])[0]]
    elif action == "forget":
        roots = people.memories_of(tx, people.Person(arguments["name"]))
    elif action == tenants.ACTION:
        roots = tx.memories.keys(ANY)
    elif action == "revoke":
        roots = tx.memories.keys(origins.sent_by(tx, arguments))
    else:
        _require_revoked(tx, arguments)
    return tx.memories.by_keys(tx.memories.reach(roots, "children"))


def apply(
    tx: Transaction, action: str, arguments: dict[str, str], reached: dict[int, Memory], by: str | None = None
) -> None:
    if action == tenants.ACTION:
        tenants.apply(tx, by)
        return
    ids = [memory.id for memory in reached.values()]
    if action in ERASURES:
        dropped = erasure.erase(tx, reached, _person(arguments))
        audit.record(tx, action, audit.OPERATOR, ids=ids, dropped_requests=dropped or None, by=by)
        return
    is_site = "site" in arguments
    set_revoked = tx.oversight.set_site_revoked if is_site else tx.oversight.set_revoked
    set_revoked(arguments["site" if is_site else "origin"], action == "revoke")
    if action == "reinstate":
        audit.record(tx, action, audit.OPERATOR, site=is_site or None, by=by)
        return
    standing.quarantine(tx, reached, "revoked")
    for conversation, source in tx.oversight.readers(origins.matching(tx, arguments)):
        taint.mark(tx, conversation, source)
    audit.record(tx, action, audit.OPERATOR, ids=ids, trust=0, site=is_site or None, by=by)


def preview_rejection(database: Database, scope: str, memory_id: str) -> Impact:
    return _preview(database, scope, "reject", {"id": memory_id})


def _preview(database: Database, scope: str, action: str, arguments: dict[str, str]) -> Impact:
    with database.read(scope) as tx:
        reached = reach(tx, "erase" if action == "reject" else action, arguments)
        recalls, requests = _recalls(tx, reached), _dropped(tx, action, arguments, reached)
        if not _may_hide_others(tx, reached):
            return Impact(list(reached.values()), recalls, [], requests)
    # What comes back depends on whole chains of corrections, so the change is tried and undone.
    with database.write(scope) as tx, tx.trial():
        present = tx.memories.by_keys(reached)

        def take_out() -> None:
            if action in ERASURES:
                versions.close_over(tx, present)
            standing.quarantine(tx, present, "revoked")

        return Impact(list(reached.values()), recalls, _restored_by(tx, present, take_out), requests)


def _may_hide_others(tx: Transaction, reached: Mapping[int, Memory]) -> bool:
    keepers = where(merged_into_any=[memory.id for memory in reached.values()])
    return any(memory.supersedes for memory in reached.values()) or bool(tx.memories.keys(keepers, limit=1))


def _restored_by(tx: Transaction, reached: Mapping[int, Memory], change: Callable[[], None]) -> list[Memory]:
    """Makes the change, and gives the earlier versions and duplicates that it brings back into recall."""
    before = set(tx.memories.keys(in_force(tx))) if _may_hide_others(tx, reached) else None
    change()
    after = [] if before is None else [key for key in tx.memories.keys(in_force(tx)) if key not in before]
    return list(tx.memories.by_keys(after).values())


def _recalls(tx: Transaction, reached: Mapping[int, Memory]) -> list[AuditEntry]:
    return audit.recalls_of(tx, {memory.id for memory in reached.values()})


def _dropped(
    tx: Transaction, action: str, arguments: dict[str, str], reached: Mapping[int, Memory]
) -> list[Request]:
    """The waiting requests that go with an erasure, besides the request for it."""
    stale = erasure.stale_requests(tx, reached, _person(arguments)) if action in ERASURES else []
    stale = gates.pending(tx) if action == tenants.ACTION else stale
    return [request for request in stale if (request.action, request.arguments) != (action, arguments)]


def _person(arguments: dict[str, str]) -> people.Person | None:
    return people.Person(arguments["name"]) if "name" in arguments else None


def _require_revoked(tx: Transaction, arguments: dict[str, str]) -> None:
    revoked, ((kind, name),) = tx.oversight.revoked(), arguments.items()
    if name in (revoked.sites if kind == "site" else revoked.origins):
        return
    covered = revoked.on_a_site(f"//{name}" if kind == "site" else name)
    hint = " by itself, but as part of a site. Reinstate that site" if covered else ""
    raise MindError(f"The {kind} {name!r} is not revoked in the scope {tx.scope!r}{hint}.")
