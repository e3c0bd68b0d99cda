"""Merges near-duplicates. A merge only hides one memory behind another, so it can be undone."""

from collections.abc import Iterator
from dataclasses import dataclass

from mind.store.db import Transaction
from mind.store.db.conditions import (
    TRUSTED_POOL,
    VETTED,
    Condition,
    where,
)
from mind.store.mechanisms import core, wording
from mind.store.open_store import OpenStore
from mind.store.oversight import changes, gates
from mind.store.oversight.changes import Arguments, Change
from mind.store.records import Memory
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


def consolidate(store: OpenStore, caller: Caller, newest: int, dry_run: bool) -> list[Merge]:
    with store.database.read(caller.scope) as tx:
        pairs = list(_pairs(store, tx, caller, newest))
    merges = []
    with store.database.read(caller.scope) if dry_run else store.database.write(caller.scope) as tx:
        waits, only = changes.must_wait(tx, caller, _MERGE), _mergeable(tx, caller)
        for duplicate, keeper, is_certain in pairs:
            # The search held no write lock, so either may have been revoked or erased since.
            if not all(tx.memories.find(memory.id, only) for memory in (duplicate, keeper)):
                continue
            merges.append(Merge(duplicate, keeper, "merged" if is_certain and not waits else "review"))
            if dry_run:
                continue
            arguments = {"id": duplicate.id, "into": keeper.id}
            if merges[-1].status == "merged":
                changes.record(tx, caller, _MERGE.action, _hide(tx, duplicate, keeper))
            else:
                gates.ask(tx, _MERGE.action, changes.for_review(tx, caller, arguments))
    return merges


def _mergeable(tx: Transaction, caller: Caller) -> Condition:
    own = where(plain=True, merged=False, owner=caller.peer, except_keys=core.standing_in(tx, caller))
    return own & VETTED & View(caller).condition(tx)


def _pairs(
    store: OpenStore, tx: Transaction, caller: Caller, newest: int
) -> Iterator[tuple[Memory, Memory, bool]]:
    """A duplicate, its keeper, and whether they certainly say the same."""
    only = _mergeable(tx, caller)
    memories = tx.memories.select(only)
    apart = tx.memories.kept_apart()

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
    for pair in _similar(store, tx, only, list(memories)[::-1][:newest]):
        if memories.keys() >= set(pair):
            keeper, key = sorted(pair, key=rank)
            duplicate = memories[key]
            differs = wording.conflict(duplicate.text, memories[keeper].text)
            if key not in asked and not differs and may_merge(key, keeper):
                asked.add(key)
                yield duplicate, memories[keeper], False


def _similar(
    store: OpenStore, tx: Transaction, only: Condition, keys: list[int]
) -> Iterator[tuple[int, int]]:
    store.embedding.check(tx)
    packing = store.embedding.packing
    floor = DOUBTFUL_TRIGRAMS if packing.ternary else DOUBTFUL_MODEL
    for key in keys:
        vector = tx.search.vectors([key], packing)[0]
        near = tx.search.by_vector(TRUSTED_POOL, only, packing, vector, _NEIGHBOURS)
        for other, cosine in zip(near, tx.search.vectors(near, packing) @ vector, strict=True):
            if other != key and cosine >= floor:
                yield key, other


def _labels(memory: Memory) -> tuple[object, ...]:
    return memory.kind, memory.about, memory.private, memory.valid_from, memory.valid_to


def _alike(duplicate: Memory, keeper: Memory) -> bool:
    return _labels(duplicate) == _labels(keeper) and duplicate.tier != "core"


def _hide(tx: Transaction, duplicate: Memory, keeper: Memory) -> list[str]:
    behind_it = tx.memories.keys(where(merged_into=duplicate.id))
    tx.memories.update([tx.memories.require(duplicate.id)[0], *behind_it], merged_into=keeper.id)
    return [duplicate.id, keeper.id]


def _merge(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    only = _mergeable(tx, caller)
    duplicate, keeper = (tx.memories.find(arguments[name], only) for name in ("id", "into"))
    if not duplicate or not keeper or not _alike(duplicate[1], keeper[1]):
        raise MindError("One of the two memories has changed, so they cannot be merged. Reject the request.")
    return _hide(tx, duplicate[1], keeper[1])


def _keep_apart(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    ids = [arguments["id"], arguments["into"]]
    keys = [tx.memories.require(memory_id)[0] for memory_id in ids]
    tx.memories.keep_apart(*keys)
    return ids


def _unmerge(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    key, memory = tx.memories.require(arguments["id"], where(owner=caller.peer))
    if memory.merged_into is None:
        raise MindError(f"{memory.id} is not merged into another memory.")
    tx.memories.update([key], merged_into=None)
    return _keep_apart(tx, caller, {"id": memory.id, "into": memory.merged_into})


_MERGE = Change(gates.MERGE, "merge", _merge, refuse=_keep_apart)
UNMERGE = Change("unmerge", "merge", _unmerge)
CHANGES = (_MERGE, UNMERGE)
