"""Core memory, which is in every context, and the working set that fills the rest of its budget."""

import json
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import takewhile
from sqlite3 import Connection
from typing import Unpack

from mind.store import audit, limits, prompt, versions, views
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition, set_setting, setting
from mind.store.open_store import Parts
from mind.store.oversight import changes
from mind.store.oversight.changes import Arguments, Change
from mind.store.recall import serve_listed
from mind.store.records import Memory
from mind.store.views import Caller, View, Who
from mind.types import MindError

DEFAULT_BUDGET = 500
_PROMOTABLE = Condition("tier = 'archive' AND section = 'memory' AND (importance >= 0.8 OR uses >= 3)")
_MERIT = "importance + uses / (uses + 5.0) DESC, key DESC"


class Core:
    """`store.core`."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def memories(self, **who: Unpack[Who]) -> list[Memory]:
        """What every context of this caller starts with: the core, then the working set."""
        view = View.of(**who)
        return serve_listed(self._parts, view, partial(held, view.caller.peer), limits.MAX_RESULTS)

    def page_in(self, id: str, **who: Unpack[Who]) -> None:
        """Moves a trusted memory from the archive to the core, if the budget has room."""
        changes.run(self._parts.database, Caller(**who), _PAGE_IN, {"id": id})

    def page_out(self, id: str, **who: Unpack[Who]) -> None:
        """Moves a memory back to the archive, where `recall` still finds it."""
        changes.run(self._parts.database, Caller(**who), _PAGE_OUT, {"id": id})

    def promote(self, **who: Unpack[Who]) -> list[Memory]:
        """Chooses the working set anew, by importance and use, and returns `memories`."""
        changes.run(self._parts.database, Caller(**who), _PROMOTE, {})
        return self.memories(**who)

    def budget(self) -> int:
        with self._parts.database.read() as sql:
            return _budget(sql)

    def set_budget(self, tokens: int) -> None:
        """For the core of each scope, and of each peer in it."""
        limits.count(tokens, "The budget", high=10**6)
        with self._parts.database.write() as sql:
            set_setting(sql, "core_budget", tokens)
            audit.record(sql, None, "set_core_budget", audit.OPERATOR, tokens=tokens)


def held(peer: str | None, sql: Connection, where: rows.Scope, seen: Condition) -> dict[int, Memory]:
    """The scope's core and the peer's own, each within the budget."""
    budget, spent, kept = _budget(sql), Counter[str | None](), {}
    for key, memory in _marked(sql, where, seen, Condition("(peer IS NULL OR peer = ?)", (peer,))).items():
        if spent[memory.peer] + _cost(memory) <= budget:
            spent[memory.peer] += _cost(memory)
            kept[key] = memory
    return kept


def _marked(sql: Connection, where: rows.Scope, seen: Condition, owners: Condition) -> dict[int, Memory]:
    """The core before the working set. The most trusted correction stands in for what it replaced."""
    keys = rows.matching(sql, where, Condition("tier != 'archive'") & owners, "tier, key")
    found: dict[int, Memory] = {}
    for key, old in rows.by_keys(sql, where, keys).items():
        current = rows.by_keys(sql, where, versions.with_later(sql, key), rows.TRUSTED.condition & seen)
        heirs = {at: memory for at, memory in current.items() if versions.may_replace(memory, old)}
        for at, memory in heirs.items():
            if all(memory.trust >= other.trust for other in heirs.values()):
                found.setdefault(at, replace(memory, tier=old.tier))
    return found


def standing_in(sql: Connection, caller: Caller) -> list[int]:
    """The caller's corrections that are in the core in an earlier version's place."""
    where, _, core = _own_core(sql, caller)
    return list(rows.by_keys(sql, where, core, Condition("tier != 'core'")))


def _own_core(sql: Connection, caller: Caller) -> tuple[rows.Scope, Condition, dict[int, Memory]]:
    where = rows.scope(sql, caller.scope)
    seen = View(caller).condition(sql, where)
    marked = _marked(sql, where, seen, views.owned_by(caller.peer))
    return where, seen, {key: memory for key, memory in marked.items() if memory.tier == "core"}


def _page_in(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    where, seen, core = _own_core(sql, caller)
    key, memory = rows.require(sql, where, arguments["id"], views.owned_by(caller.peer))
    if not rows.by_keys(sql, where, [key], rows.VETTED):
        raise MindError(f"{memory.id} cannot enter the core: {memory.reason}.")
    if not rows.by_keys(sql, where, [key], rows.RECALLABLE & seen):
        raise MindError(f"{memory.id} cannot enter the core: it is not a current memory.")
    needed = sum(map(_cost, {**core, key: memory}.values()))
    if needed > _budget(sql):
        raise MindError(
            f"The core would need {needed:,} tokens, and its budget is {_budget(sql):,}. Page something out."
        )
    _set_tier(sql, [key], "core")
    return [memory.id]


def _page_out(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    where = rows.scope(sql, caller.scope)
    key, memory = rows.require(sql, where, arguments["id"], views.owned_by(caller.peer))
    earlier = rows.by_keys(sql, where, versions.with_earlier(sql, key)[-2::-1])
    replaced = takewhile(lambda at: versions.may_replace(memory, earlier[at]), earlier)
    _set_tier(sql, [key, *replaced], "archive")
    return [memory.id]


def _promote(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    where, seen, core = _own_core(sql, caller)
    own = views.owned_by(caller.peer)
    _set_tier(sql, rows.matching(sql, where, Condition("tier = 'working'") & own), "archive")
    room, chosen = _budget(sql) - sum(map(_cost, core.values())), {}
    best = rows.matching(sql, where, _PROMOTABLE & rows.VETTED & own & seen, _MERIT, limits.MAX_RESULTS)
    for key, memory in rows.by_keys(sql, where, best).items():
        if key not in core and _cost(memory) <= room:
            room -= _cost(memory)
            chosen[key] = memory.id
    _set_tier(sql, list(chosen), "working")
    return list(chosen.values())


def _set_tier(sql: Connection, keys: list[int], tier: str) -> None:
    sql.execute(f"UPDATE memories SET tier = ? WHERE key {rows.IN_LIST}", (tier, json.dumps(keys)))


def _budget(sql: Connection) -> int:
    return setting(sql, "core_budget", DEFAULT_BUDGET)


def _cost(memory: Memory) -> int:
    return prompt.estimate_tokens(prompt.line(memory) + "\n")


_PAGE_IN = Change("page_in", "core", _page_in)
_PAGE_OUT = Change("page_out", "core", _page_out)
_PROMOTE = Change("promote", "core", _promote)
CHANGES = (_PAGE_IN, _PAGE_OUT, _PROMOTE)
