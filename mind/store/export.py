"""Export and import of a scope as JSON Lines."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TextIO

from mind.paths import atomic_path
from mind.readers.json_items import json_items
from mind.readers.text_file import BadRecord, open_text
from mind.store import audit, extras, inspection, limits, policy, write
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Database
from mind.store.drafts import Draft, Past, provenance, typed
from mind.store.open_store import Parts
from mind.store.oversight import repair, taint
from mind.store.records import REASONS, Memory, Receipt, Trust
from mind.store.screening import patterns
from mind.types import MindError

MAX_IMPORT_BYTES = 2**30
_REVOKED = "revoked_origin"
_FIELDS = [*(field.name for field in fields(Memory)), *extras.EXPORT_ONLY]
_PROVENANCE = (
    *("source", "origin", "kind", "derived_from", "private", "importance"),
    *("valid_from", "valid_to", "supersedes", "peer", "about"),
)
_UNLESS_SET: dict[str, object] = {
    field.name: {} if field.name == "fields" else field.default for field in fields(Memory) if field.kw_only
}
"""Left out of an export while they have these values."""
# Reasons go into the audit log, so a file may give only the store's own.
_KNOWN_REASONS = {
    *REASONS,
    *(f"pattern:{name}" for name in patterns.NAMES),
    *(f"taint:{cause}" for cause in (*policy.SOURCES, taint.BY_MEMORY)),
}
_TIMES = ("created_at", "updated_at", "used_at")
_PAGE = 1_000


def export(database: Database, path: str | os.PathLike[str], scope: str) -> int:
    target = Path(path).expanduser().resolve()
    if target in [Path(f"{database.path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")]:
        raise MindError(f"{path} is the store itself. Export to another file.")
    if target.exists() and not target.is_file():
        raise MindError(f"{path} is not a regular file.")
    count = last = 0
    with database.read() as sql, _replacing(target) as file:
        where = rows.scope(sql, scope)
        while page := rows.select(sql, where, "key > ? ORDER BY key LIMIT ?", last, _PAGE):
            more = extras.of(sql, list(page))
            file.writelines(_line(memory, more.get(key, {})) for key, memory in page.items())
            count, last = count + len(page), max(page)
        file.writelines(json.dumps({_REVOKED: o}) + "\n" for o in sorted(repair.blocked_origins(sql, scope)))
    with database.write() as sql:
        audit.record(sql, scope, "export", audit.OPERATOR, count=count)
    return count


def _line(memory: Memory, more: dict[str, list[Any]]) -> str:
    row = {n: value for n, value in vars(memory).items() if n not in _UNLESS_SET or value != _UNLESS_SET[n]}
    return json.dumps(row | more, default=datetime.isoformat) + "\n"


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    try:
        with atomic_path(target) as scratch:
            scratch.touch(mode=0o600)
            with scratch.open("w", encoding="utf-8", newline="\n") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise MindError(f"{target} cannot be written: {error.strerror or error}.") from error


def import_(parts: Parts, path: str | os.PathLike[str], scope: str, restore: bool) -> list[Receipt]:
    limits.flag(restore, "restore")
    source = Path(path).expanduser()
    drafts: list[Draft] = []
    carried: list[extras.Extras] = []
    lines: list[int] = []
    revoked: list[str] = []
    scopes: set[str] = set()
    with open_text(source) as text:
        if source.stat().st_size > MAX_IMPORT_BYTES:
            raise MindError(f"is larger than the limit of {MAX_IMPORT_BYTES:,} bytes; split it")
        for item in json_items(text, lines=True):
            try:
                if isinstance(item.value, dict) and list(item.value) == [_REVOKED]:
                    revoked.append(limits.name(item.value[_REVOKED], _REVOKED, limits.MAX_ORIGIN))
                    continue
                drafts.append(_draft(item.value, restore))
                carried.append(extras.parse(item.value))
                lines.append(item.line)
                if item.value.get("scope") is not None:
                    scopes.add(limits.name(item.value["scope"], "The scope"))
                if len(scopes) > 1:
                    raise MindError(f"the file mixes the scopes {sorted(scopes)}; import one at a time")
            except MindError as error:
                raise BadRecord(item.line, str(error)) from None
        order = _parents_first(
            drafts, lines, lambda parent: bool(inspection.get(parts.database, parent, scope))
        )
    ordered = [drafts[at] for at in order]

    def finish_restore(sql: Connection, written: list[Receipt]) -> None:
        extras.restore(sql, rows.scope(sql, scope), [carried[at] for at in order], written)
        for origin in revoked:
            repair.block(sql, scope, origin)

    receipts = write.write(parts, scope, ordered, action="import", then=finish_restore if restore else None)
    return [receipt for _, receipt in sorted(zip(order, receipts, strict=True), key=lambda pair: pair[0])]


def _draft(row: Any, restore: bool) -> Draft:
    """A row's claims can only lower its trust. Without `restore` it has none to lower."""
    if not isinstance(row, dict) or "text" not in row:
        raise MindError('a row must be an object with a "text" field')
    if unknown := [name for name in row if name not in _FIELDS]:
        raise MindError(f"unknown field {unknown[0]!r:.60}; the fields are {', '.join(_FIELDS)}")
    text = limits.text(row["text"], "text")
    row = {name: value for name, value in row.items() if value is not None}
    for name in ("trust", "uses"):  # data frames write 1 as 1.0
        if isinstance(row.get(name), float) and row[name].is_integer():
            row[name] = int(row[name])
    given = provenance(**{name: row[name] for name in _PROVENANCE if name in row})
    claimed = Trust(limits.count(row.get("trust", int(Trust.TRUSTED)), "trust", high=Trust.TRUSTED))
    highest = claimed if restore else Trust.QUARANTINED
    review = (
        limits.choice(row["review"], "review", ("pending", "approved", "rejected"))
        if "review" in row
        else None
    )
    if review == "approved" and not highest:
        review = None
    reasons = [*limits.several(row.get("reasons", ()), "reasons"), *given.reasons]
    if unknown := [
        reason for reason in reasons if not isinstance(reason, str) or reason not in _KNOWN_REASONS
    ]:
        raise MindError(f"unknown reason {unknown[0]!r:.60}")
    if not restore or (not highest and review is None and policy.NOTES.issuperset(reasons)):
        reasons.append("imported")
    kept: dict[str, Any] = {name: limits.moment(row[name], name) for name in _TIMES if name in row}
    kept["uses"] = limits.count(row.get("uses", 0), "uses", high=2**53)
    if "created_at" in kept:
        kept.setdefault("updated_at", kept["created_at"])
    if "span" in row:
        kept["span"] = _span(row["span"], text)
    past = Past(limits.name(row["id"], "id") if "id" in row else None, highest, review, kept, restore)
    given = replace(given, reasons=tuple(reasons))
    return replace(typed(row.get("section", "memory"), row.get("fields", {}), given, text), past=past)


def _span(value: object, text: str) -> tuple[int, int]:
    ends = [limits.count(end, "Each end of span", high=len(text)) for end in limits.several(value, "span")]
    if len(ends) != 2:
        raise MindError("span must hold a start and an end")
    return ends[0], ends[1]


def _parents_first(drafts: list[Draft], lines: list[int], is_stored: Callable[[str], bool]) -> list[int]:
    """The file's own order if that already puts parents first, since order breaks ties in rank."""
    places: dict[str, int] = {}
    for at, draft in enumerate(drafts):
        if draft.past and draft.past.id and drafts[places.setdefault(draft.past.id, at)] != draft:
            raise BadRecord(
                lines[at], f"the id {draft.past.id!r} is also on line {lines[places[draft.past.id]]}"
            )
    parents: dict[int, list[int]] = {}
    for at, draft in enumerate(drafts):
        needed = dict.fromkeys(draft.provenance.derived_from, "derives from")
        if old := draft.provenance.facets.supersedes:
            needed[old] = "supersedes"
        for parent, verb in needed.items():
            if parent not in places and not is_stored(parent):
                raise BadRecord(
                    lines[at], f"it {verb} {parent!r}, which is in neither the file nor the scope"
                )
        parents[at] = [places[parent] for parent in needed if parent in places]
    if all(parent < at for at, above in parents.items() for parent in above):
        return list(parents)
    try:
        return list(TopologicalSorter(parents).static_order())
    except CycleError as error:
        raise BadRecord(lines[error.args[1][0]], "the memory derives from itself") from None
