"""Moves in what another memory store holds. The whole file is checked, and then each scope is one import."""

import os
from array import array
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from mind.readers.json_items import Item, json_items
from mind.readers.text_file import BadRecord, open_text
from mind.store import limits, policy
from mind.store.importer import counted, other_stores, store_checked
from mind.store.importer.checked_file import CheckedFile
from mind.store.importer.rows import parse_row
from mind.store.importer.spool import Spool
from mind.store.open_store import OpenStore
from mind.store.records import DEFAULT_SCOPE
from mind.store.views import Caller
from mind.types import MindError

FORMATS = ("mem0", "langgraph", "mcp")


def move_in(
    store: OpenStore,
    path: str | os.PathLike[str],
    format: str,
    source: str,
    scope: str | None,
    user_at: int | None,
) -> dict[str, dict[str, int]]:
    limits.choice(format, "format", FORMATS)
    limits.choice(source, "source", policy.SOURCES)
    limits.optional_name(scope, "The scope")
    if user_at is not None and format != "langgraph":
        raise MindError("user_at is a place in a LangGraph namespace, so it goes only with that format.")
    if user_at is not None:
        limits.count(user_at, "user_at", low=-limits.MAX_NAME, high=limits.MAX_NAME)
    file = limits.path(path, "An import")
    if store.database.owns(file.resolve()):
        raise MindError(f"{path} is the store itself. Name the other store's export.")
    moved: dict[str, dict[str, int]] = {}
    with closing(Spool()) as rows:
        for name, places in _read(file, format, source, scope, user_at, rows).items():
            with closing(CheckedFile(restore=True)) as checked:
                checked.read((Item(*rows[at]) for at in places), lambda id: False)
                try:
                    moved[name] = store_checked(store, Caller(name), checked, counted)
                except MindError as error:
                    so_far = f"Scopes moved in before {name!r}: {len(moved):,}. A rerun adds only the rest."
                    raise type(error)(f"{error} {so_far}") from error
    return moved


def _read(
    file: Path, format: str, source: str, scope: str | None, user_at: int | None, rows: Spool
) -> dict[str, Sequence[int]]:
    """Adds each row to `rows`, after its line, and gives their places by scope."""
    places: dict[str, array[int]] = defaultdict(lambda: array("q"))
    owners: set[str] = set()
    with open_text(file) as text:
        for item in json_items(text, lines=False):
            try:
                for owner, row in other_stores.read(item, format, user_at):
                    row["source"] = source
                    parse_row(row, restore=True)
                    owners.update(filter(None, [owner]))
                    if scope and len(owners) > 1:
                        raise MindError(f"the users {sorted(owners)} would share one scope; name no scope")
                    if not (scope or owner) and format != "mcp":
                        raise MindError("the record names no user; move it in by itself, and name its scope")
                    places[limits.name(scope or owner or DEFAULT_SCOPE, "The scope")].append(len(rows))
                    rows.extend([[item.line, row]])
            except MindError as error:
                raise BadRecord(item.line, str(error)) from None
    return dict(places)
