"""Merges near-duplicates. A merge only hides one memory behind another, so it can be undone."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from mind.store import views
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.mechanisms import core, wording
from mind.store.open_store import Parts
from mind.store.oversight import changes, gates
from mind.store.oversight.changes import Arguments, Change
from mind.store.records import Memory
from mind.store.search import ranking
from mind.store.views import Caller, View
from mind.types import MindError

DOUBTFUL_TRIGRAMS = 0.6
DOUBTFUL_MODEL = 0.85
"""The cosines from which a pair is worth a reviewer's time."""
_NEIGHBOURS = 4


@dataclass(frozen=True)
class Merge:
    duplicate: Memory
    keeper: Memory
    status: str
    """`merged`, or `review` if it waits there."""


def consolidate(parts: Parts, caller: Caller, newest: int, dry_run: bool) -> list[Merge]:
    with parts.database.read() as sql:
        pairs = list(_pairs(parts, sql, caller, newest))
    merges = []
    with parts.database.read() if dry_run else parts.database.write() as sql:
        waits, (where, only) = changes.must_wait(sql, caller, _MERGE), _mergeable(sql, caller)
        for duplicate, keeper, is_certain in pairs:
            # The search held no write lock, so either may have been revoked or erased since.
            if not all(rows.find(sql, where, memory.id, only) for memory in (duplicate, keeper)):
                continue
            merges.append(Merge(duplicate, keeper, "merged" if is_certain and not waits else "review"))
            if dry_run:
                continue
            arguments = {"id": duplicate.id, "into": keeper.id}
            if merges[-1].status == "merged":
                changes.record(sql, caller, _MERGE.action, _hide(sql, where, duplicate, keeper))
            else:
                gates.ask(sql, caller.scope, _MERGE.action, changes.for_review(sql, caller, arguments))
    return merges


def _mergeable(sql: Connection, caller: Caller) -> tuple[rows.Scope, Condition]:
    where = rows.scope(sql, caller.scope)
    own = Condition("section = 'memory' AND merged_into IS NULL") & views.owned_by(caller.peer)
    own &= Condition(f"key NOT {rows.IN_LIST}", (json.dumps(core.standing_in(sql, caller)),))
    return where, own & rows.VETTED & View(caller).condition(sql, where)


def _pairs(
    parts: Parts, sql: Connection, caller: Caller, newest: int
) -> Iterator[tuple[Memory, Memory, bool]]:
    """A duplicate, its keeper, and whether they certainly say the same."""
    where, only = _mergeable(sql, caller)
    memories = rows.select(sql, where, f"{only.sql} ORDER BY key", *only.values)
    apart = set(sql.execute("SELECT * FROM distinctions WHERE memory BETWEEN ? AND ?", where.keys))

    def rank(key: int) -> tuple[int, bool, int]:
        return -memories[key].trust, memories[key].tier == "archive", key

    def may_merge(duplicate: int, keeper: int) -> bool:
        return _alike(memories[duplicate], memories[keeper]) and apart.isdisjoint(
            {(duplicate, keeper), (keeper, duplicate)}
        )

    keepers: dict[object, int] = {}
    for key in sorted(memories, key=rank):
        keeper = keepers.setdefault((wording.gist(memories[key].text), _labels(memories[key])), key)
        if keeper != key and may_merge(key, keeper):
            yield memories.pop(key), memories[keeper], True
    asked = set()
    for pair in _similar(parts, sql, where, only, list(memories)[::-1][:newest]):
        if memories.keys() >= set(pair):
            keeper, key = sorted(pair, key=rank)
            duplicate = memories[key]
            differs = wording.conflict(duplicate.text, memories[keeper].text)
            if key not in asked and not differs and may_merge(key, keeper):
                asked.add(key)
                yield duplicate, memories[keeper], False


def _similar(
    parts: Parts, sql: Connection, where: rows.Scope, only: Condition, keys: list[int]
) -> Iterator[tuple[int, int]]:
    embedding = parts.ranker.embedding
    embedding.check(sql)
    index = parts.ranker.indexes.current(sql, where, rows.TRUSTED)
    floor = DOUBTFUL_TRIGRAMS if embedding.ternary else DOUBTFUL_MODEL
    for key in keys:
        vector = embedding.stored(sql, [key])[0]
        near = ranking.nearest(sql, index, vector, _NEIGHBOURS, only)
        for other, cosine in zip(near, embedding.stored(sql, near) @ vector, strict=True):
            if other != key and cosine >= floor:
                yield key, other


def _labels(memory: Memory) -> tuple[object, ...]:
    return memory.kind, memory.about, memory.private, memory.valid_from, memory.valid_to


def _alike(duplicate: Memory, keeper: Memory) -> bool:
    return _labels(duplicate) == _labels(keeper) and duplicate.tier != "core"


def _hide(sql: Connection, where: rows.Scope, duplicate: Memory, keeper: Memory) -> list[str]:
    for column in ("id", "merged_into"):
        statement = f"UPDATE memories SET merged_into = ? WHERE scope = ? AND {column} = ?"
        sql.execute(statement, (keeper.id, where.number, duplicate.id))
    return [duplicate.id, keeper.id]


def _merge(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    where, only = _mergeable(sql, caller)
    duplicate, keeper = (rows.find(sql, where, arguments[name], only) for name in ("id", "into"))
    if not duplicate or not keeper or not _alike(duplicate[1], keeper[1]):
        raise MindError("One of the two memories has changed, so they cannot be merged. Reject the request.")
    return _hide(sql, where, duplicate[1], keeper[1])


def _keep_apart(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    where, ids = rows.scope(sql, caller.scope), [arguments["id"], arguments["into"]]
    keys = [rows.require(sql, where, memory_id)[0] for memory_id in ids]
    sql.execute("INSERT OR IGNORE INTO distinctions VALUES (?, ?)", keys)
    return ids


def _unmerge(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    key, memory = rows.require(
        sql, rows.scope(sql, caller.scope), arguments["id"], views.owned_by(caller.peer)
    )
    if memory.merged_into is None:
        raise MindError(f"{memory.id} is not merged into another memory.")
    sql.execute("UPDATE memories SET merged_into = NULL WHERE key = ?", (key,))
    return _keep_apart(sql, caller, {"id": memory.id, "into": memory.merged_into})


_MERGE = Change(gates.MERGE, "merge", _merge, refuse=_keep_apart)
UNMERGE = Change("unmerge", "merge", _unmerge)
CHANGES = (_MERGE, UNMERGE)
