"""Reads the JSON Lines that `export` writes."""

import os
from collections.abc import Callable
from dataclasses import fields, replace
from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PlainValidator, ValidationError

from mind.readers.json_items import json_items
from mind.readers.text_file import BadRecord, open_text
from mind.store import audit, inspection, limits, policy
from mind.store.db import Transaction
from mind.store.db.protocols import Standing
from mind.store.drafts import Draft, Fields, Past, Provenance, typed
from mind.store.export import REVOKED
from mind.store.open_store import OpenStore
from mind.store.oversight import taint
from mind.store.records import REASONS, Memory, Receipt, Trust, to_microseconds
from mind.store.screening import patterns
from mind.store.views import Caller
from mind.store.write import write
from mind.types import MindError

MAX_IMPORT_BYTES = 2**30
_FIELDS = [*(field.name for field in fields(Memory)), "standings", "distinct_from"]
# Reasons go into the audit log, so a file may give only the store's own.
_KNOWN_REASONS = {
    *REASONS,
    *(f"pattern:{name}" for name in patterns.NAMES),
    *(f"taint:{cause}" for cause in (*policy.SOURCES, taint.BY_MEMORY)),
}

Name = Annotated[str, PlainValidator(lambda value, info: limits.name(value, info.field_name))]
Moment = Annotated[datetime, PlainValidator(lambda value, info: limits.moment(value, info.field_name))]


class _Standing(BaseModel, strict=True, extra="forbid"):
    until: Moment
    trust: int = Field(ge=0, le=2)
    kind: Literal["fact", "observation", "told"]


class _History(BaseModel, strict=True):
    """The fields of a row that `add` does not take: what happened to the memory after it was written."""

    id: Name | None = None
    scope: Name | None = None
    trust: int = Field(default=2, ge=0, le=2)
    reasons: list[Any] = []
    review: Literal["pending", "approved", "rejected"] | None = None
    span: list[Annotated[int, Field(ge=0)]] | None = Field(default=None, min_length=2, max_length=2)
    uses: int = Field(default=0, ge=0, le=2**53)
    created_at: Moment | None = None
    updated_at: Moment | None = None
    used_at: Moment | None = None
    # Only a restore takes these in.
    tier: Literal["archive", "working", "core"] = "archive"
    merged_into: Name | None = None
    shared_with: list[Name] = []
    distinct_from: list[Name] = []
    standings: list[_Standing] = []


def import_jsonl(store: OpenStore, path: str | os.PathLike[str], scope: str, restore: bool) -> list[Receipt]:
    limits.flag(restore, "restore")
    source = limits.path(path, "An import")
    if store.database.owns(source.resolve()):
        raise MindError(f"{path} is the store itself. Import a file that `export` wrote.")
    drafts: list[Draft] = []
    histories: list[_History] = []
    lines: list[int] = []
    revoked: list[str] = []
    scopes: set[str] = set()
    with open_text(source) as text:
        if source.stat().st_size > MAX_IMPORT_BYTES:
            raise MindError(f"is larger than the limit of {MAX_IMPORT_BYTES:,} bytes; split it")
        for item in json_items(text, lines=True):
            try:
                if isinstance(item.value, dict) and list(item.value) == [REVOKED]:
                    revoked.append(limits.name(item.value[REVOKED], REVOKED, limits.MAX_ORIGIN))
                    continue
                draft, history = _parse(item.value, restore)
                scopes.update(filter(None, [history.scope]))
                if len(scopes) > 1:
                    raise MindError(f"the file mixes the scopes {sorted(scopes)}; import one at a time")
            except MindError as error:
                raise BadRecord(item.line, str(error)) from None
            drafts.append(draft)
            histories.append(history)
            lines.append(item.line)
        order = _parents_first(drafts, lines, lambda id: bool(inspection.get(store.database, id, scope)))

    def finish(tx: Transaction, written: list[Receipt]) -> None:
        _restore(tx, [(histories[at], receipt) for at, receipt in zip(order, written, strict=True)])
        for origin in revoked:
            if tx.oversight.set_revoked(origin, True):  # the restored memories already show its effect
                audit.record(tx, "revoke", audit.OPERATOR, ids=[])

    receipts = write(
        store, Caller(scope), [drafts[at] for at in order], "import", finish if restore else None
    )
    return [receipt for _, receipt in sorted(zip(order, receipts, strict=True), key=lambda pair: pair[0])]


def _parse(row: Any, restore: bool) -> tuple[Draft, _History]:
    """A row's claims can only lower its trust. Without `restore` it has none to lower."""
    if not isinstance(row, dict) or "text" not in row:
        raise MindError('a row must be an object with a "text" field')
    if unknown := [name for name in row if name not in _FIELDS]:
        raise MindError(f"unknown field {unknown[0]!r:.60}; the fields are {', '.join(_FIELDS)}")
    text = limits.text(row["text"], "text")
    row = {name: value for name, value in row.items() if value is not None and (value or name != "tier")}
    for name in ("trust", "uses"):  # data frames write 1 as 1.0
        if isinstance(row.get(name), float) and row[name].is_integer():
            row[name] = int(row[name])
    given = Provenance(**{name: row[name] for name in Fields.__annotations__ if name in row})
    try:
        history = _History.model_validate(row)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].replace("Input should", "must").replace("a valid list", "a list")
        cause = cause.removesuffix(" or instance of _Standing")
        raise MindError(f"{'.'.join(map(str, fault['loc'])):.60} {cause[0].lower()}{cause[1:]}") from None
    highest = Trust(history.trust) if restore else Trust.QUARANTINED
    review = None if history.review == "approved" and not highest else history.review
    reasons = [*history.reasons, *given.reasons]
    if unknown := [each for each in reasons if not isinstance(each, str) or each not in _KNOWN_REASONS]:
        raise MindError(f"unknown reason {unknown[0]!r:.60}")
    if not restore or (not highest and review is None and policy.NOTES.issuperset(reasons)):
        reasons.append("imported")
    kept = {
        "uses": history.uses,
        "created_at": history.created_at,
        "updated_at": history.updated_at or history.created_at,
        "used_at": history.used_at,
        "span": history.span and tuple(limits.count(end, "span", high=len(text)) for end in history.span),
    }
    past = Past(history.id, highest, review, {name: value for name, value in kept.items() if value}, restore)
    draft = typed(row.get("section", "memory"), row.get("fields", {}), given, text)
    return replace(draft, reasons=tuple(reasons), past=past), history


def _restore(tx: Transaction, written: list[tuple[_History, Receipt]]) -> None:
    """Only onto the rows that this import made."""
    memories, renamed = tx.memories, {history.id: receipt.id for history, receipt in written if receipt.id}
    for history, receipt in written:
        tier = "archive" if receipt.untrusted else history.tier
        keeper = history.merged_into and renamed.get(history.merged_into)
        readers = history.shared_with if receipt.peer else []
        others = [renamed[other] for other in history.distinct_from if other in renamed]
        moved = keeper or tier != "archive"
        if receipt.status not in ("stored", "pending") or not (
            moved or readers or others or history.standings
        ):
            continue
        key = memories.require(receipt.id)[0]
        if moved:
            memories.update([key], tier=tier, merged_into=keeper)
        for reader in readers:
            memories.set_shared(key, reader, True)
        for other in others:
            memories.keep_apart(key, memories.require(other)[0])
        for past in history.standings:
            memories.add_standing(key, Standing(to_microseconds(past.until), past.trust, past.kind))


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
        if old := draft.provenance.supersedes:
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
