"""Writes a scope as JSON Lines, which `importer` reads."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import Any, TextIO

from mind.paths import atomic_path
from mind.store import audit, limits, versions
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.records import Memory
from mind.types import MindError

REVOKED = "revoked_origin"
_UNLESS_SET: dict[str, object] = {
    field.name: {} if field.name == "fields" else field.default for field in fields(Memory) if field.kw_only
}
"""Left out of an export while they have these values."""
_PAGE = 1_000


def export(database: Database, path: str | os.PathLike[str], scope: str) -> int:
    target = limits.path(path, "An export").resolve()
    if database.owns(target):
        raise MindError(f"{path} is the store itself. Export to another file.")
    count = 0
    with database.read(scope) as tx, _replacing(target) as file:
        for row in _rows(tx):
            file.write(json.dumps(row, default=datetime.isoformat) + "\n")
            count += 1
        file.writelines(json.dumps({REVOKED: origin}) + "\n" for origin in tx.oversight.revoked_origins())
    with database.write(scope) as tx:
        audit.record(tx, "export", audit.OPERATOR, count=count)
    return count


def _rows(tx: Transaction) -> Iterator[dict[str, Any]]:
    apart, last = defaultdict(list), 0
    for key, other in tx.memories.kept_apart():
        apart[key].append(other)
    while page := tx.memories.select(where(after_key=last), limit=_PAGE):
        standings, last = tx.memories.standings(page), max(page)
        for key, memory in page.items():
            row = {n: v for n, v in vars(memory).items() if n not in _UNLESS_SET or v != _UNLESS_SET[n]}
            if standings[key]:
                row["standings"] = versions.as_dicts(standings[key])
            if key in apart:
                row["distinct_from"] = sorted(m.id for m in tx.memories.by_keys(apart[key]).values())
            yield row


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    try:
        if target.exists() and not target.is_file():
            raise MindError(f"{target} is not a regular file.")
        with atomic_path(target) as scratch:
            scratch.touch(mode=0o600)
            with scratch.open("w", encoding="utf-8", newline="\n") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise MindError(f"{target} cannot be written: {error.strerror or error}.") from error
