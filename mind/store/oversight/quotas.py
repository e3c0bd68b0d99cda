"""Limits on how many memories a scope may hold. They are saved in the store, so every process obeys them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from mind.store import audit, events, limits, sites
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, where
from mind.store.records import Memory, QuotaExceeded

_FOR_EVERY_SCOPE = "quotas"
_COUNTED = {"memories": "memories", "quarantined": "quarantined memories", "per_origin": "memories from {}"}


def read(database: Database, scope: str | None) -> dict[str, int]:
    with database.read_all() if scope is None else database.read(scope) as tx:
        return _in_force(tx)


def change(database: Database, scope: str | None, given: dict[str, int | None], by: str | None) -> None:
    """None lifts a quota, and one that is not given stays."""
    limits.optional_name(by, "The reviewer's name")
    chosen = {name: limits.count(most, name, high=2**32) for name, most in given.items() if most is not None}
    with database.write_all() if scope is None else database.write(scope) as tx:
        before = tx.setting(_setting(scope), {})
        chosen |= {name: most for name, most in before.items() if name not in given}
        if chosen != before:
            tx.set_setting(_setting(scope), chosen or None)
            audit.record(tx, "set_quotas", audit.OPERATOR, **chosen, by=by)


def drop(tx: Transaction) -> None:
    """The scope's own."""
    tx.set_setting(_setting(tx.memories.scope), None)


def enforce(tx: Transaction, inserted: Sequence[Memory], conversation: str | None) -> None:
    """Undoes a write that went past a quota. `inserted` has one memory for each provenance that it added."""
    if not inserted:
        return
    ever_written = tx.memories.revision()[0]
    near = {name: most for name, most in _in_force(tx).items() if most < ever_written}
    for name, memory, count in _counts(tx, near.keys(), inserted):
        if count > near[name]:
            what = _COUNTED[name].format(limits.shown(_sender(memory.origin)))
            error = QuotaExceeded(
                f"Nothing was stored: the scope {tx.scope!r} may hold at most {near[name]:,} {what} "
                f"(the quota `{name}`). Erase or expire some, or raise the quota."
            )
            event = events.Event("refused", memory.scope, memory.source, (), (f"quota:{name}",), conversation)
            raise events.Refusal(error, event)


def _counts(
    tx: Transaction, names: Collection[str], new: Sequence[Memory]
) -> Iterator[tuple[str, Memory, int]]:
    """Only those that the write raised, so that a flood from one site does not stop the user's own words."""
    if "per_origin" in names and (sent := [memory for memory in new if memory.origin]):
        by_sender = Counter[str | None]()
        for origin, count in tx.memories.count_by_origin().items():
            by_sender[_sender(origin)] += count
        yield from (("per_origin", memory, by_sender[_sender(memory.origin)]) for memory in sent)
    if "quarantined" in names and (held := next((memory for memory in new if memory.untrusted), None)):
        yield "quarantined", held, tx.memories.count(where(trusted=False), {"all": ANY})["all"]
    if "memories" in names:
        yield "memories", new[0], tx.memories.count(ANY, {"all": ANY})["all"]


@lru_cache(maxsize=2**14)
def _sender(origin: str | None) -> str | None:
    """A site is one sender, or a flood would only have to number its pages."""
    return sites.group_of(origin) or origin


def _in_force(tx: Transaction) -> dict[str, int]:
    return tx.setting(_FOR_EVERY_SCOPE, {}) | tx.setting(_setting(tx.scope), {})


def _setting(scope: str | None) -> str:
    return _FOR_EVERY_SCOPE if scope is None else f"{_FOR_EVERY_SCOPE}:{scope}"
