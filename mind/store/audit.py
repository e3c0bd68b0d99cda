"""The audit log: a hash chain, written in the same transaction as what it records.

Entries hold ids and fixed words only: no memory text, query or origin.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from mind.store import limits
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import AuditRow
from mind.store.events import of_entries
from mind.store.records import DEFAULT_SCOPE, AuditEntry, identity, now, to_datetime
from mind.types import MindError

OPERATOR = "admin"
"""The source of entries for reviews, repairs and settings."""
READS = ["recall", "show"]
_START = bytes(32)
_START_SETTING = "audit_start"
_EMPTY_HEAD = f"0:{_START.hex()}"
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=repr).encode

Event = tuple[str, str, dict[str, Any]]
"""An action, its source and its details."""


class Head(NamedTuple):
    """An entry's number and hash, which stand for the whole log up to it."""

    number: int
    link: bytes

    @classmethod
    def parse(cls, head: str) -> "Head":
        number, _, digest = limits.text(head, "The head", limits.MAX_NAME).strip().partition(":")
        try:
            link = bytes.fromhex(digest)
            if len(link) == len(_START) and (int(number) > 0 or (int(number), link) == (0, _START)):
                return cls(int(number), link)
        except ValueError:
            pass
        raise MindError(f"{head!r} is not an audit head, which has the form NUMBER:HASH.")

    def __str__(self) -> str:
        return f"{self.number}:{self.link.hex()}"


class Logged(NamedTuple):
    """What the log says of a memory, each with the number of the entry that says it."""

    seal: str
    added: int
    trust: int
    changed: int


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


def record_all(tx: Transaction, events: Sequence[Event]) -> None:
    tx.events += of_entries(tx.scope, events)
    unlinked = [(action, source, _encode(details)) for action, source, details in events]
    if unlinked:
        tx.audit.in_turn(partial(_append, tx, unlinked))


def _append(tx: Transaction, unlinked: list[tuple[str, str, str]]) -> None:
    number, link = Head.parse(_head(tx))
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


def start(tx: Transaction) -> Head:
    """The last entry that has been archived."""
    return Head.parse(tx.setting(_START_SETTING, _EMPTY_HEAD))


def length(tx: Transaction) -> int:
    return Head.parse(_head(tx)).number - start(tx).number


def cut(tx: Transaction, through: Head, by: str | None) -> None:
    """Deletes the entries up to this one, and says so in the log."""
    tx.audit.remove_through(through.number)
    tx.set_setting(_START_SETTING, str(through))
    record(tx, "archive", OPERATOR, through=str(through), by=by)


def verify(database: Database, head: str | None) -> int:
    """Walks the chain, checks that the memories are what it says they are, and gives its length."""
    with database.read_all() as tx:
        checked(tx, None if head is None else Head.parse(head))
        return length(tx)


def checked(tx: Transaction, kept: Head | None) -> "Replay":
    stored, first = Head.parse(_head(tx)), start(tx)
    if kept and 0 < kept.number < first.number:
        raise MindError(f"Audit entry {kept.number} has been archived. Give the archives, or a later head.")
    check_against(first, [kept])
    replay = Replay(first)
    replay.follow(tx.audit.rows(), [stored, kept])
    if (last := replay.head.number) < max(stored.number, (kept or stored).number):
        raise MindError(f"Audit entry {last + 1} is missing: the end of the log was cut off.")
    if last > stored.number:
        raise MindError(f"Audit entry {stored.number + 1} lies past the head of the log.")
    if replay.archived != str(first):
        raise MindError(f"Audit entry {first.number} is missing, and the log does not say it was archived.")
    _compare(tx, replay.logged)
    return replay


def extend(head: Head, row: AuditRow) -> Head:
    """The head after this entry, which must follow the one before."""
    number, at, scope, action, source, encoded, found = row
    if number != head.number + 1:
        raise MindError(f"Audit entry {head.number + 1} is missing.")
    if _link(head.link, number, at, _encode(scope), action, source, encoded) != found:
        raise MindError(f"Audit entry {number} was changed: its hash does not match.")
    return Head(number, found)


def check_against(head: Head, known: Iterable[Head | None]) -> None:
    if any(each and each.number == head.number and each != head for each in known):
        raise MindError(f"Audit entry {head.number} does not match the head: the log was rewritten.")


class Replay:
    """What the log says, up to its `head`."""

    def __init__(self, head: Head) -> None:
        self.head, self.archived = head, _EMPTY_HEAD
        self.logged: dict[str | None, dict[str, Logged]] = defaultdict(dict)
        """By scope and id."""

    def follow(self, rows: Iterable[AuditRow], known: Sequence[Head | None] = ()) -> None:
        for row in rows:
            self.head = extend(self.head, row)
            check_against(self.head, known)
            self._apply(row[0], self.logged[row[2]], row[3], json.loads(row[5]))

    def _apply(self, number: int, logged: dict[str, Logged], action: str, details: Any) -> None:
        if action == "archive":
            self.archived = details["through"]
        elif action == "drop_scope":
            logged.clear()
        for at, memory_id in enumerate(details.get("ids", ())):
            if action in ("erase", "forget", "expire"):
                logged.pop(memory_id, None)
            elif "seals" in details:
                logged[memory_id] = Logged(details["seals"][at], number, details["trust"], number)
            elif "trust" in details and memory_id in logged:
                logged[memory_id] = logged[memory_id]._replace(trust=details["trust"], changed=number)


def _compare(tx: Transaction, logged: dict[str | None, dict[str, Logged]]) -> None:
    unseen = defaultdict(dict, {scope: dict(states) for scope, states in logged.items()})
    for scope, memory_id, salt, text, source, origin, trust in tx.audit.sealed():
        state = unseen[scope].pop(memory_id, None)
        if state is None:
            raise MindError(f"Memory {memory_id} has no audit entry.")
        if not isinstance(salt, bytes) or state.seal != seal(salt, identity(text, source, origin)):
            raise MindError(f"Memory {memory_id} is not what audit entry {state.added} recorded.")
        if state.trust != trust:
            raise MindError(f"Memory {memory_id} lacks the trust that audit entry {state.changed} gave it.")
    for states in unseen.values():
        for memory_id, state in states.items():
            raise MindError(
                f"Memory {memory_id} of audit entry {state.added} is gone, with no erasure logged."
            )


def _link(previous: bytes, number: int, at: int, scope: str, action: str, source: str, details: str) -> bytes:
    return hashlib.sha256(
        previous + f"{number}\n{at}\n{scope}\n{action}\n{source}\n{details}".encode()
    ).digest()


def _head(tx: Transaction) -> str:
    head = tx.audit.head()
    return _EMPTY_HEAD if head is None else head


def entry(row: AuditRow) -> AuditEntry:
    number, at, scope, action, source, details, link = row
    try:
        return AuditEntry(number, to_datetime(at), scope, action, source, json.loads(details), link.hex())
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise MindError(f"Audit entry {number} is damaged.") from error
