"""Undoes an incident: revokes an origin, or erases a memory, with all that derives from it."""

import json
import secrets
from collections.abc import Callable, Mapping
from sqlite3 import Connection

from mind.store import audit, limits, versions, words
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Database, set_setting
from mind.store.oversight import gates
from mind.store.records import Impact, Memory, Trust
from mind.types import MindError


def run(
    database: Database, scope: str, action: str, arguments: dict[str, str], dry_run: bool = False
) -> Impact:
    """Does the repair now, or queues it and raises ApprovalRequired if it is gated."""
    limits.flag(dry_run, "dry_run")
    if "origin" in arguments:
        limits.name(arguments["origin"], "The origin", limits.MAX_ORIGIN)
    with database.read() if dry_run else database.write() as sql:
        reached = _reach(sql, scope, action, arguments)
        ids = [memory.id for memory in reached.values()]
        impact = Impact(list(reached.values()), audit.recalls_of(sql, scope, ids))
        if dry_run:
            return impact
        waiting = gates.ask(sql, scope, action, arguments) if gates.is_gated(sql, action) else None
        if not waiting:
            _ACTIONS[action](sql, scope, arguments, reached)
    if waiting:
        raise waiting
    if action == "erase":
        finish_erasure(database)
    return impact


def apply(sql: Connection, scope: str, request: gates.Request) -> None:
    reached = _reach(sql, scope, request.action, request.arguments)
    _ACTIONS[request.action](sql, scope, request.arguments, reached)


def finish_erasure(database: Database) -> None:
    try:
        database.scrub()
    except MindError as error:
        raise MindError(
            f"The memories are erased, but their bytes may still be on disk ({error}). "
            "The store tries again each time it is opened."
        ) from error


def quarantine(sql: Connection, memories: Mapping[int, Memory], reason: str) -> None:
    """Earlier approvals lapse, since they were given without knowing this."""
    for key, memory in memories.items():
        review = None if memory.review == "approved" else memory.review
        rows.set_standing(sql, key, memory, Trust.QUARANTINED, [*memory.reasons, reason], review)


def blocked_origins(sql: Connection, scope: str) -> set[str]:
    return {
        origin for (origin,) in sql.execute("SELECT origin FROM revoked_origins WHERE scope = ?", (scope,))
    }


def block(sql: Connection, scope: str, origin: str) -> None:
    """Carries a revocation over from a restored file, whose memories already show its effect."""
    if _add_block(sql, scope, origin):
        audit.record(sql, scope, "revoke", audit.OPERATOR, ids=[])


def _add_block(sql: Connection, scope: str, origin: str) -> bool:
    return bool(sql.execute("INSERT OR IGNORE INTO revoked_origins VALUES (?, ?)", (scope, origin)).rowcount)


def _reach(sql: Connection, scope: str, action: str, arguments: dict[str, str]) -> dict[int, Memory]:
    where = rows.scope(sql, scope)
    if action == "erase":
        roots = [rows.require(sql, where, arguments["id"])[0]]
    elif action == "revoke":
        query = "SELECT key FROM memories WHERE key BETWEEN ? AND ? AND origin = ?"
        roots = [key for (key,) in sql.execute(query, (*where.keys, arguments["origin"]))]
    elif arguments["origin"] in blocked_origins(sql, scope):
        roots = []
    else:
        raise MindError(f"The origin {arguments['origin']!r} is not revoked in the scope {scope!r}.")
    return rows.by_keys(sql, where, rows.with_descendants(sql, roots))


def _revoke(sql: Connection, scope: str, arguments: dict[str, str], reached: dict[int, Memory]) -> None:
    _add_block(sql, scope, arguments["origin"])
    quarantine(sql, reached, "revoked")
    audit.record(sql, scope, "revoke", audit.OPERATOR, ids=[m.id for m in reached.values()], trust=0)


def _reinstate(sql: Connection, scope: str, arguments: dict[str, str], reached: dict[int, Memory]) -> None:
    sql.execute("DELETE FROM revoked_origins WHERE scope = ? AND origin = ?", (scope, arguments["origin"]))
    audit.record(sql, scope, "reinstate", audit.OPERATOR)


def _erase(sql: Connection, scope: str, arguments: dict[str, str], reached: dict[int, Memory]) -> None:
    ids = [memory.id for memory in reached.values()]
    versions.close_over(sql, rows.scope(sql, scope), reached)
    words.remove(sql, reached)
    words.purge(sql)
    sql.execute(f"DELETE FROM memories WHERE key {rows.IN_LIST}", (json.dumps(list(reached)),))
    rows.mark_revised(sql, next(iter(reached)))
    dropped = gates.drop_after_erasure(sql, scope, set(ids))
    # The file is rewritten after the commit. This note makes the next open do it if that step is cut short.
    set_setting(sql, "scrub_owed", secrets.token_hex(8))
    audit.record(sql, scope, "erase", audit.OPERATOR, ids=ids, dropped_requests=dropped or None)


_ACTIONS: dict[str, Callable[[Connection, str, dict[str, str], dict[int, Memory]], None]] = {
    "revoke": _revoke,
    "reinstate": _reinstate,
    "erase": _erase,
}
