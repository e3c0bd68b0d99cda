"""Writes a scope as JSON Lines, which `importer` reads."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields
from datetime import datetime
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from mind.store import audit, outputs, versions
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.records import Memory

REVOKED_ORIGIN, REVOKED_SITE, CONVERSATION = "revoked_origin", "revoked_site", "conversation_state"
"""Each is the only key of a line that holds no memory."""
_UNLESS_SET: dict[str, object] = {
    field.name: {} if field.default is MISSING else field.default for field in fields(Memory) if field.kw_only
}
"""Left out of an export while they have these values."""
PAGE = 50
"""How many memories are held at a time. Each may have a million characters."""
_ITEMS_A_LINE = 100


def export(database: Database, path: str | os.PathLike[str], scope: str) -> int:
    target, count = outputs.target(database, path, "An export"), 0
    with database.read(scope) as tx, outputs.replacing_text(target) as file:
        for row in _rows(tx):
            file.write(_line(row))
            count += 1
        file.writelines(_line({REVOKED_ORIGIN: origin}) for origin in tx.oversight.revoked_origins())
        file.writelines(_line({REVOKED_SITE: site}) for site in tx.oversight.revoked_sites())
        file.writelines(_line({CONVERSATION: state}) for state in _conversations(tx))
    with database.write(scope) as tx:
        audit.record(tx, "export", audit.OPERATOR, count=count)
    return count


def _line(record: dict[str, Any]) -> str:
    return json.dumps(record, default=lambda v: v.isoformat() if isinstance(v, datetime) else vars(v)) + "\n"


def _rows(tx: Transaction) -> Iterator[dict[str, Any]]:
    apart, last = defaultdict(list), 0
    for key, other in tx.memories.kept_apart():
        apart[key].append(other)
    while page := tx.memories.select(where(after_key=last), limit=PAGE):
        standings, reads, last = tx.memories.standings(page), tx.memories.reads(page), max(page)
        for key, memory in page.items():
            row = {n: v for n, v in vars(memory).items() if n not in _UNLESS_SET or v != _UNLESS_SET[n]}
            if standings[key]:
                row["standings"] = versions.as_dicts(standings[key])
            if reads[key]:
                row["reads"] = reads[key]
            if key in apart:
                row["distinct_from"] = sorted(m.id for m in tx.memories.by_keys(apart[key]).values())
            yield row


def _conversations(tx: Transaction) -> Iterator[dict[str, Any]]:
    """A long one takes several lines."""
    for name in tx.oversight.conversations():
        if cause := tx.oversight.taint(name):
            yield {"id": name, "taint": cause}
        yield from ({"id": name, "reads": part} for part in _parts(tx.oversight.reads(name)))
    for name, heard in groupby(tx.oversight.heard(), itemgetter(0)):
        yield from ({"id": name, "heard": part} for part in _parts(digest.hex() for _, digest in heard))


def _parts(items: Iterable[object]) -> Iterator[list[object]]:
    rest = iter(items)
    while part := list(islice(rest, _ITEMS_A_LINE)):
        yield part
