"""The audit log: a hash chain, written in the same transaction as what it records.

Entries hold ids and fixed words only: no memory text, query or origin.
"""

import hashlib
import json
from collections.abc import Collection, Iterable, Sequence
from sqlite3 import Connection
from typing import Any

from mind.store import limits
from mind.store.db.sqlite.database import Database, set_setting, setting
from mind.store.records import DEFAULT_SCOPE, AuditEntry, now, to_datetime
from mind.types import MindError

OPERATOR = "admin"
"""The source of entries for reviews, repairs and settings."""
_START = bytes(32)
_EMPTY_HEAD = f"0:{_START.hex()}"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=repr).encode

Event = tuple[str, str, dict[str, Any]]
"""An action, its source and its details."""


class AuditLog:
    """`store.audit`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, *, scope: str | None = DEFAULT_SCOPE, limit: int | None = None) -> list[AuditEntry]:
        """The last `limit` entries, oldest first. `scope=None` gives those about the store's settings."""
        if scope is not None:
            limits.name(scope, "The scope")
        last = -1 if limit is None else limits.count(limit, "limit", high=2**62)
        with self._database.read() as sql:
            found = sql.execute("SELECT * FROM audit WHERE scope IS ? ORDER BY 1 DESC LIMIT ?", (scope, last))
            return [_entry(row) for row in found][::-1]

    def head(self) -> str:
        """Keep this outside the store. `verify(head=...)` then proves that the log up to here is intact."""
        with self._database.read() as sql:
            return setting(sql, "audit_head", _EMPTY_HEAD)


def record(sql: Connection, scope: str | None, action: str, source: str, **details: object) -> None:
    given = {name: value for name, value in details.items() if value is not None}
    record_all(sql, scope, [(action, source, given)])


def record_all(sql: Connection, scope: str | None, events: Iterable[Event]) -> None:
    number, link = _parse_head(setting(sql, "audit_head", _EMPTY_HEAD))
    at, quoted_scope, entries = now(), _encode(scope), []
    for action, source, details in events:
        number, encoded = number + 1, _encode(details)
        link = _link(link, number, at, quoted_scope, action, source, encoded)
        entries.append((number, at, scope, action, source, encoded, link))
    sql.executemany("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)", entries)
    set_setting(sql, "audit_head", f"{number}:{link.hex()}")


def identity(text: str, source: str, origin: str | None) -> bytes:
    """What makes two writes the same memory."""
    return hashlib.sha256(f"{source}\0{origin or ''}\0{text}".encode()).digest()


def seal(salt: bytes | bytearray, memory_identity: bytes) -> str:
    """Ties an entry to a memory's content. The salt is only in the memory's row, and is erased with it."""
    return hashlib.sha256(salt + memory_identity).hexdigest()[:32]


def mentioning(sql: Connection, scope: str, memory_id: str) -> list[AuditEntry]:
    found = sql.execute("SELECT * FROM audit WHERE scope = ? AND instr(details, ?)", (scope, memory_id))
    about = ("ids", "withheld", "shadow", "crowded", "supersedes")
    return [e for e in map(_entry, found) if any(memory_id in e.details.get(name, ()) for name in about)]


def recalls_of(sql: Connection, scope: str, ids: Collection[str]) -> list[AuditEntry]:
    wanted = set(ids)
    found = sql.execute("SELECT * FROM audit WHERE scope = ? AND action IN ('recall', 'show')", (scope,))
    return [entry for entry in map(_entry, found) if not wanted.isdisjoint(entry.details["ids"])]


def verify(database: Database, head: str | None) -> None:
    with database.read() as sql:
        walk(sql, head)


def walk(sql: Connection, head: str | None) -> None:
    """Walks the chain, then checks that the memories are what the log says they are."""
    stored = _parse_head(setting(sql, "audit_head", _EMPTY_HEAD))
    kept = stored if head is None else _parse_head(head)
    logged: dict[tuple[str, str], dict[str, Any]] = {}
    last, link = 0, _START
    for number, at, scope, action, source, encoded, found in sql.execute("SELECT * FROM audit ORDER BY 1"):
        if number != last + 1:
            raise MindError(f"Audit entry {last + 1} is missing.")
        last, link = number, _link(link, number, at, _encode(scope), action, source, encoded)
        if link != found:
            raise MindError(f"Audit entry {number} was changed: its hash does not match.")
        if any(number == pinned and link != expected for pinned, expected in (stored, kept)):
            raise MindError(f"Audit entry {number} does not match the head: the log was rewritten.")
        _replay(logged, number, scope, action, json.loads(encoded))
    if last < max(stored[0], kept[0]):
        raise MindError(f"Audit entry {last + 1} is missing: the end of the log was cut off.")
    if last > stored[0]:
        raise MindError(f"Audit entry {stored[0] + 1} lies past the head of the log.")
    _compare(sql, logged)


def _replay(logged: dict[tuple[str, str], Any], number: int, scope: str, action: str, details: Any) -> None:
    for at, memory_id in enumerate(details.get("ids", ())):
        if action == "erase":
            logged.pop((scope, memory_id), None)
        elif "seals" in details:
            logged[scope, memory_id] = {"seal": details["seals"][at], "added": number}
        if "trust" in details and (scope, memory_id) in logged:
            logged[scope, memory_id].update(trust=details["trust"], changed=number)


def _compare(sql: Connection, logged: dict[tuple[str, str], dict[str, Any]]) -> None:
    for scope, memory_id, salt, text, source, origin, trust in sql.execute(
        "SELECT name, id, salt, text, source, origin, trust FROM memories LEFT JOIN scopes ON number = scope"
    ):
        state = logged.pop((scope, memory_id), None)
        if state is None:
            raise MindError(f"Memory {memory_id} has no audit entry.")
        if not isinstance(salt, bytes) or state["seal"] != seal(salt, identity(text, source, origin)):
            raise MindError(f"Memory {memory_id} is not what audit entry {state['added']} recorded.")
        if state["trust"] != trust:
            raise MindError(
                f"Memory {memory_id} lacks the trust that audit entry {state['changed']} gave it."
            )
    for (_, memory_id), state in logged.items():
        raise MindError(
            f"Memory {memory_id} of audit entry {state['added']} is gone, with no erasure logged."
        )


def _link(previous: bytes, number: int, at: int, scope: str, action: str, source: str, details: str) -> bytes:
    return hashlib.sha256(
        previous + f"{number}\n{at}\n{scope}\n{action}\n{source}\n{details}".encode()
    ).digest()


def _parse_head(head: str) -> tuple[int, bytes]:
    number, _, digest = limits.text(head, "The head", limits.MAX_NAME).strip().partition(":")
    try:
        link = bytes.fromhex(digest)
        if len(link) == len(_START) and (int(number) > 0 or (int(number), link) == (0, _START)):
            return int(number), link
    except ValueError:
        pass
    raise MindError(f"{head!r} is not an audit head, which has the form NUMBER:HASH.")


def _entry(row: Sequence[Any]) -> AuditEntry:
    number, at, scope, action, source, details, link = row
    try:
        return AuditEntry(number, to_datetime(at), scope, action, source, json.loads(details), link.hex())
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise MindError(f"Audit entry {number} is damaged.") from error
