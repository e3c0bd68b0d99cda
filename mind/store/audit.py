"""The audit log: a hash chain, written in the same transaction as what it records.

Entries hold ids and fixed words only: no memory text, query or origin.
"""

import hashlib
import json
from collections.abc import Iterable
from functools import partial
from typing import Any

from mind.store import limits
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import AuditRow
from mind.store.records import DEFAULT_SCOPE, AuditEntry, identity, now, to_datetime
from mind.types import MindError

OPERATOR = "admin"
"""The source of entries for reviews, repairs and settings."""
READS = ["recall", "show"]
_START = bytes(32)
_EMPTY_HEAD = f"0:{_START.hex()}"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=repr).encode

Event = tuple[str, str, dict[str, Any]]
"""An action, its source and its details."""
_Logged = dict[tuple[str | None, str], dict[str, Any]]
"""What the log says of each memory, by scope and id."""


class AuditLog:
    """`store.audit`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self, *, scope: str | None = DEFAULT_SCOPE, limit: int | None = None) -> list[AuditEntry]:
        """The last `limit` entries of `scope`, oldest first. The scope `None` holds the store's settings."""
        limits.optional_name(scope, "The scope")
        if limit is not None:
            limits.count(limit, "limit", high=2**62)
        with self._database.read_all() as tx:
            return list(map(entry, tx.audit.rows(where(scope=scope), newest_first=True, limit=limit)))[::-1]

    def head(self) -> str:
        """Keep this outside the store. `verify(head=...)` then proves that the log up to here is intact."""
        with self._database.read_all() as tx:
            return _head(tx)


def record(tx: Transaction, action: str, source: str, **details: object) -> None:
    record_all(tx, [(action, source, {name: value for name, value in details.items() if value is not None})])


def record_all(tx: Transaction, events: Iterable[Event]) -> None:
    unlinked = [(action, source, _encode(details)) for action, source, details in events]
    if unlinked:
        tx.audit.in_turn(partial(_append, tx, unlinked))


def _append(tx: Transaction, unlinked: list[tuple[str, str, str]]) -> None:
    number, link = _parse_head(_head(tx))
    at, quoted_scope, entries = now(), _encode(tx.scope), []
    for action, source, encoded in unlinked:
        number += 1
        link = _link(link, number, at, quoted_scope, action, source, encoded)
        entries.append((number, at, tx.scope, action, source, encoded, link))
    tx.audit.append(entries, f"{number}:{link.hex()}")


def seal(salt: bytes | bytearray, memory_identity: bytes) -> str:
    """Ties an entry to a memory's content. The salt is only in the memory's row, and is erased with it."""
    return hashlib.sha256(salt + memory_identity).hexdigest()[:32]


def mentioning(tx: Transaction, memory_id: str) -> list[AuditEntry]:
    found = map(entry, tx.audit.rows(where(scope=tx.scope, mentioning=memory_id)))
    about = ("ids", "withheld", "shadow", "crowded", "supersedes")
    return [each for each in found if any(memory_id in each.details.get(name, ()) for name in about)]


def recalls_of(tx: Transaction, ids: set[str]) -> list[AuditEntry]:
    found = map(entry, tx.audit.rows(where(scope=tx.scope, actions=READS)))
    return [each for each in found if not ids.isdisjoint(each.details["ids"])]


def verify(database: Database, head: str | None) -> int:
    """Walks the chain, checks that the memories are what it says they are, and gives its length."""
    logged: _Logged = {}
    with database.read_all() as tx:
        length = _walk(tx, head, logged)
        _compare(tx, logged)
    return length


def _walk(tx: Transaction, head: str | None, logged: _Logged) -> int:
    stored = _parse_head(_head(tx))
    kept = stored if head is None else _parse_head(head)
    last, link = 0, _START
    for number, at, scope, action, source, encoded, found in tx.audit.rows():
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
    return last


def _replay(logged: _Logged, number: int, scope: str | None, action: str, details: Any) -> None:
    for at, memory_id in enumerate(details.get("ids", ())):
        if action in ("erase", "forget"):
            logged.pop((scope, memory_id), None)
        elif "seals" in details:
            logged[scope, memory_id] = {"seal": details["seals"][at], "added": number}
        if "trust" in details and (scope, memory_id) in logged:
            logged[scope, memory_id].update(trust=details["trust"], changed=number)


def _compare(tx: Transaction, logged: _Logged) -> None:
    for scope, memory_id, salt, text, source, origin, trust in tx.audit.sealed():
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


def _head(tx: Transaction) -> str:
    head = tx.audit.head()
    return _EMPTY_HEAD if head is None else head


def _parse_head(head: str) -> tuple[int, bytes]:
    number, _, digest = limits.text(head, "The head", limits.MAX_NAME).strip().partition(":")
    try:
        link = bytes.fromhex(digest)
        if len(link) == len(_START) and (int(number) > 0 or (int(number), link) == (0, _START)):
            return int(number), link
    except ValueError:
        pass
    raise MindError(f"{head!r} is not an audit head, which has the form NUMBER:HASH.")


def entry(row: AuditRow) -> AuditEntry:
    number, at, scope, action, source, details, link = row
    try:
        return AuditEntry(number, to_datetime(at), scope, action, source, json.loads(details), link.hex())
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise MindError(f"Audit entry {number} is damaged.") from error
