"""Core memory, which is in every context, and the working set that fills the rest of its budget."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Unpack

from mind.store import audit, limits, prompt, versions
from mind.store.db import Transaction
from mind.store.db.conditions import (
    RECALLABLE,
    TRUSTED,
    VETTED,
    Condition,
    where,
)
from mind.store.open_store import OpenStore
from mind.store.oversight import changes
from mind.store.oversight.changes import Arguments, Change
from mind.store.recall import Listed, recall
from mind.store.records import Memory
from mind.store.views import Caller, View, Who
from mind.types import MindError

DEFAULT_BUDGET = 500
_PROMOTABLE = where(tier="archive", plain=True, importance_or_uses=(0.8, 3), vetted=True)


class Core:
    """`store.core`. The scope has a core, and so has each peer in it."""

    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def memories(self, **who: Unpack[Who]) -> list[Memory]:
        """What every context of a caller starts with: the core, then the working set.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        view = View.of(**who)
        return recall(self._store, view, [listed(view.caller.peer)])

    def page_in(self, id: str, **who: Unpack[Who]) -> None:
        """Moves the trusted memory `id` from the archive to the core, if the budget has room.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        changes.run(self._store.database, Caller(**who), _PAGE_IN, {"id": id})

    def page_out(self, id: str, **who: Unpack[Who]) -> None:
        """Moves the memory `id` back to the archive, where `recall` still finds it.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        changes.run(self._store.database, Caller(**who), _PAGE_OUT, {"id": id})

    def promote(self, **who: Unpack[Who]) -> list[Memory]:
        """Chooses the working set anew, by importance and use, and returns `memories`.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        changes.run(self._store.database, Caller(**who), _PROMOTE, {})
        return self.memories(**who)

    def budget(self) -> int:
        """How many tokens each core and its working set may take."""
        with self._store.database.read_all() as tx:
            return _budget(tx)

    def set_budget(self, tokens: int) -> None:
        """Sets that budget to this many `tokens`, for every scope and peer."""
        limits.count(tokens, "The budget", high=10**6)
        with self._store.database.write_all() as tx:
            tx.set_setting("core_budget", tokens)
            audit.record(tx, "set_core_budget", audit.OPERATOR, tokens=tokens)


def listed(peer: str | None) -> Listed:
    return Listed(partial(_held, peer))


def _held(peer: str | None, tx: Transaction, seen: Condition) -> dict[int, Memory]:
    """The scope's core and the peer's own, each within the budget."""
    budget, spent, kept = _budget(tx), Counter[str | None](), {}
    for key, memory in _marked(tx, seen, where(owner_or_nobody=peer)).items():
        if spent[memory.peer] + _cost(memory) <= budget:
            spent[memory.peer] += _cost(memory)
            kept[key] = memory
    return kept


def _marked(tx: Transaction, seen: Condition, owners: Condition) -> dict[int, Memory]:
    """The core before the working set. The most trusted correction stands in for what it replaced."""
    keys = tx.memories.keys(where(paged_in=True) & owners, "core_first")
    found: dict[int, Memory] = {}
    for key, old in tx.memories.by_keys(keys).items():
        current = tx.memories.by_keys(tx.memories.reach([key], "later"), TRUSTED & RECALLABLE & seen)
        heirs = {at: memory for at, memory in current.items() if versions.may_replace(memory, old)}
        for at, memory in heirs.items():
            if all(memory.trust >= other.trust for other in heirs.values()):
                found.setdefault(at, replace(memory, tier=old.tier))
    return found


def standing_in(tx: Transaction, caller: Caller) -> list[int]:
    """The caller's corrections that are in the core in an earlier version's place."""
    return [key for key, m in tx.memories.by_keys(_own_core(tx, caller)[1]).items() if m.tier != "core"]


def _own_core(tx: Transaction, caller: Caller) -> tuple[Condition, dict[int, Memory]]:
    seen = View(caller).condition(tx)
    marked = _marked(tx, seen, where(owner=caller.peer))
    return seen, {key: memory for key, memory in marked.items() if memory.tier == "core"}


def _page_in(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    seen, core = _own_core(tx, caller)
    key, memory = tx.memories.require(arguments["id"], where(owner=caller.peer))
    if not tx.memories.by_keys([key], VETTED):
        raise MindError(f"{memory.id} cannot enter the core: {memory.reason}.")
    if not tx.memories.by_keys([key], RECALLABLE & seen):
        raise MindError(f"{memory.id} cannot enter the core: it is not a current memory.")
    needed = sum(map(_cost, {**core, key: memory}.values()))
    if needed > _budget(tx):
        raise MindError(
            f"The core would need {needed:,} tokens, and its budget is {_budget(tx):,}. Page something out."
        )
    tx.memories.update([key], tier="core")
    return [memory.id]


def _page_out(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    key, memory = tx.memories.require(arguments["id"], where(owner=caller.peer))
    earlier = tx.memories.by_keys(tx.memories.reach([key], "earlier")[-2::-1])
    replaced = takewhile(lambda at: versions.may_replace(memory, earlier[at]), earlier)
    tx.memories.update([key, *replaced], tier="archive")
    return [memory.id]


def _promote(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    seen, core = _own_core(tx, caller)
    own = where(owner=caller.peer)
    tx.memories.update(tx.memories.keys(where(paged_in=True, tier="working") & own), tier="archive")
    room, chosen = _budget(tx) - sum(map(_cost, core.values())), {}
    best = tx.memories.keys(_PROMOTABLE & own & seen, "merit", limits.MAX_RESULTS)
    for key, memory in tx.memories.by_keys(best).items():
        if key not in core and _cost(memory) <= room:
            room -= _cost(memory)
            chosen[key] = memory.id
    tx.memories.update(chosen, tier="working")
    return list(chosen.values())


def _budget(tx: Transaction) -> int:
    return tx.setting("core_budget", DEFAULT_BUDGET)


def _cost(memory: Memory) -> int:
    return prompt.estimate_tokens(prompt.line(memory) + "\n")


_PAGE_IN = Change("page_in", "core", _page_in)
_PAGE_OUT = Change("page_out", "core", _page_out)
_PROMOTE = Change("promote", "core", _promote)
CHANGES = (_PAGE_IN, _PAGE_OUT, _PROMOTE)
