"""Erases the memories that have expired, and quarantine that nobody has reviewed."""

from datetime import timedelta

from mind.store import audit, inspection, limits
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.oversight import erasure
from mind.store.records import now

_IDS_AN_ENTRY = 1_000


def expire(
    database: Database, scope: str | None, unreviewed: timedelta | None, dry_run: bool, by: str | None
) -> dict[str, int]:
    """One transaction for each scope in which something is due, and one rewrite of the file for all."""
    limits.optional_name(by, "The reviewer's name")
    limits.flag(dry_run, "dry_run")
    moment, counts = now(), {"expired": 0, "unreviewed": 0}
    age = None if unreviewed is None else limits.duration(unreviewed, "unreviewed")
    cutoff = None if age is None else moment - age // timedelta(microseconds=1)
    for name in inspection.scopes(database) if scope is None else [scope]:
        with database.read(name) as tx:
            due = _due(tx, moment, cutoff)
        if any(due.values()) and not dry_run:
            with database.write(name) as tx:
                due = _due(tx, moment, cutoff)  # a reviewer may have decided meanwhile
                _erase(tx, due, by)
        for cause, keys in due.items():
            counts[cause] += len(keys)
    if any(counts.values()) and not dry_run:
        erasure.finish(database)
    return counts


def _due(tx: Transaction, moment: int, cutoff: int | None) -> dict[str, set[int]]:
    memories = tx.memories
    expired, stale = set(memories.keys(where(expired_by=moment))), set()
    if cutoff is not None:
        stale = set(memories.keys(where(trusted=False, undecided=True, judged_before=cutoff))) - expired
        # What stays needs its ancestors: they hold it back, and a revocation reaches it through them.
        staying = set(memories.reach(stale, "children")) - stale - expired
        stale -= set(memories.reach(staying, "parents"))
    return {"expired": expired, "unreviewed": stale}


def _erase(tx: Transaction, due: dict[str, set[int]], by: str | None) -> None:
    going = tx.memories.by_keys(sorted(due["expired"] | due["unreviewed"]))
    dropped = erasure.erase(tx, going, None)
    for cause, keys in due.items():
        ids = [going[key].id for key in sorted(keys)]
        for start in range(0, len(ids), _IDS_AN_ENTRY):
            details = {"ids": ids[start : start + _IDS_AN_ENTRY], "dropped_requests": dropped or None}
            audit.record(tx, "expire", audit.OPERATOR, **details, cause=cause, by=by)
            dropped = []
