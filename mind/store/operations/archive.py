"""Moves the start of the audit log into a file, so that the rest verifies with that file or without it.

The file is JSON Lines: the head that its entries follow, and then the entries as they were hashed.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, groupby, takewhile
from pathlib import Path

from mind.readers.json_items import Item, json_items
from mind.readers.text_file import BadRecord, open_text
from mind.store import audit, limits, outputs
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import AuditRow
from mind.store.records import to_microseconds
from mind.types import MindError

_FOLLOWS = "audit_archive_after"
_COLUMNS = ("number", "at", "scope", "action", "source", "details", "hash")
_IDS_AN_ENTRY = 100


def archive(database: Database, path: str | os.PathLike[str], before: limits.Moment, by: str | None) -> int:
    limits.optional_name(by, "The reviewer's name")
    cutoff = to_microseconds(limits.moment(before, "before"))
    target = outputs.target(database, path, "An archive")
    with _claiming(target), database.read_all() as tx:
        replay, start = audit.checked(tx, None), audit.start(tx)  # damage must not be carried over as sound
        end = _write(target, start, takewhile(lambda row: row[1] < cutoff, tx.audit.rows()))
    if end == start:
        return 0
    for scope in [scope for scope in replay.logged if scope and _losing_their_entry(replay, scope, end)]:
        with database.write(scope) as tx:
            replay.follow(tx.audit.rows(where(after_entry=replay.head.number)))
            _carry(tx, _losing_their_entry(replay, scope, end))
    with database.write_all() as tx:
        if audit.start(tx) != start:
            raise MindError(f"Another archive was made meanwhile. Delete {target}, which is not needed.")
        audit.cut(tx, end, by)
    return end.number - start.number


def verify(database: Database, head: str | None, paths: Iterable[str | os.PathLike[str]]) -> None:
    """The archives, in any order, must lead up to the store's first entry without a gap."""
    files = [limits.path(path, "An archive") for path in limits.several(paths, "archives")]
    kept = None if head is None else audit.Head.parse(head)
    with database.read_all() as tx:
        reached = audit.start(tx)
        audit.checked(tx, None if files and kept and kept.number < reached.number else kept)
    for start, end, file in sorted(((*_span(file, kept), file) for file in files), reverse=True):
        if end != reached:
            raise MindError(
                f"{file} ends at audit entry {end.number}, and does not lead up to entry "
                f"{reached.number + 1}. It was changed, is another store's, or an archive is missing."
            )
        reached = start
    if files and kept and 0 < kept.number < reached.number:
        raise MindError(f"Audit entry {kept.number} is in an earlier archive than these.")


@contextmanager
def _claiming(target: Path) -> Iterator[None]:
    """An empty file holds the name, so that two runs at once cannot write over each other's archive."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise MindError(f"An archive needs a new file, unlike {target}: {error.strerror}.") from error
    try:
        yield
    finally:
        if not target.stat().st_size:
            target.unlink()


def _write(target: Path, start: audit.Head, rows: Iterator[AuditRow]) -> audit.Head:
    """Gives the head of the last row. With no rows, it writes nothing."""
    if (first := next(rows, None)) is None:
        return start
    with outputs.replacing_text(target) as file:
        file.write(json.dumps({_FOLLOWS: str(start)}) + "\n")
        for row in chain([first], rows):
            file.write(json.dumps(dict(zip(_COLUMNS, (*row[:-1], row[-1].hex()), strict=True))) + "\n")
    return audit.Head(row[0], row[-1])


def _losing_their_entry(replay: audit.Replay, scope: str, end: audit.Head) -> dict[str, audit.Logged]:
    return {id_: state for id_, state in replay.logged[scope].items() if state.added <= end.number}


def _carry(tx: Transaction, states: dict[str, audit.Logged]) -> None:
    """Says again, at the end of the log, what the archived entries said of the memories that remain."""
    events: list[audit.Event] = []
    for trust, same in groupby(
        sorted(states, key=lambda id_: states[id_].trust), lambda id_: states[id_].trust
    ):
        alike = list(same)
        for ids in (alike[at : at + _IDS_AN_ENTRY] for at in range(0, len(alike), _IDS_AN_ENTRY)):
            details = {"ids": ids, "trust": trust, "seals": [states[id_].seal for id_ in ids]}
            events.append(("carry", audit.OPERATOR, details))
    audit.record_all(tx, events)


def _span(file: Path, kept: audit.Head | None) -> tuple[audit.Head, audit.Head]:
    """Checks the file's own chain, and gives the heads before and after it."""
    with open_text(file) as text:
        items = json_items(text, lines=True)
        first = next(items, Item(1, None)).value
        if not isinstance(first, dict) or _FOLLOWS not in first:
            raise MindError("is not an archive of an audit log")
        start = end = audit.Head.parse(first[_FOLLOWS])
        audit.check_against(start, [kept])
        for item in items:
            end = audit.extend(end, _row(item))
            audit.check_against(end, [kept])
    return start, end


def _row(item: Item) -> AuditRow:
    try:
        number, at, scope, action, source, details, link = (item.value[name] for name in _COLUMNS)
        return int(number), at, scope, action, source, details, bytes.fromhex(link)
    except (LookupError, TypeError, ValueError, OverflowError):
        raise BadRecord(item.line, "this is not an audit entry") from None
