"""`store.facts`: the history of facts, their consolidation, and what a model makes of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Unpack

from mind.store import limits, versions
from mind.store.db.conditions import (
    RECALLABLE,
    TRUSTED,
)
from mind.store.mechanisms import extraction, merging
from mind.store.open_store import OpenStore
from mind.store.oversight import changes
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt
from mind.store.views import Caller, View, Who
from mind.types import LanguageModel


@dataclass(frozen=True)
class Version:
    memory: Memory
    current: bool
    """Its owner's `recall` may serve it now."""
    standings: list[dict[str, datetime | int | str]]
    """The `trust` and `kind` that it had `until` each change."""


class Facts:
    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def history(self, id: str, *, scope: str = DEFAULT_SCOPE) -> list[Version]:
        """For inspection: every version of the fact `id` in `scope`, of any trust, oldest first."""
        with self._store.database.read(scope) as tx:
            key, memory = tx.memories.require(id)
            keys = tx.memories.reach([key], "later", "earlier")
            seen = View(Caller(scope, memory.peer)).condition(tx)
            current, past = tx.memories.by_keys(keys, TRUSTED & seen), tx.memories.standings(keys)
            return [
                Version(version, at in current, versions.as_dicts(past[at]))
                for at, version in tx.memories.by_keys(keys).items()
            ]

    def believed(
        self,
        *,
        valid_at: limits.Moment | None = None,
        known_at: limits.Moment | None = None,
        scope: str = DEFAULT_SCOPE,
        peer: str | None = None,
    ) -> list[Memory]:
        """For inspection: all that was trusted at `known_at` to hold at `valid_at`, even if revoked since.

        `known_at` defaults to now, and `valid_at` to `known_at`. It covers what `peer` sees in `scope`.
        """
        view = View(Caller(scope, peer), valid_at=valid_at, known_at=known_at)
        with self._store.database.read(scope) as tx:
            found = tx.memories.select(RECALLABLE & view.believed(tx))
            return list(versions.as_known(tx, found, view.known_at).values())

    def consolidate(
        self, *, newest: int = 1000, dry_run: bool = False, **who: Unpack[Who]
    ) -> list[merging.Merge]:
        """Merges memories that certainly say the same, and sends doubtful pairs to review.

        Only the `newest` so many are searched for doubtful pairs. `dry_run` reports and changes nothing.
        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        limits.count(newest, "newest", high=10**9)
        return merging.consolidate(self._store, Caller(**who), newest, limits.flag(dry_run, "dry_run"))

    def unmerge(self, id: str, **who: Unpack[Who]) -> None:
        """Brings the merged duplicate `id` back, and keeps the two apart from now on.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        changes.run(self._store.database, Caller(**who), merging.UNMERGE, {"id": id})

    def extract(self, model: LanguageModel, ids: Iterable[str], **who: Unpack[Who]) -> list[Receipt]:
        """Stores the facts that a language `model` finds in the vetted messages or memories `ids`.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        return extraction.extract(self._store, Caller(**who), model, ids)

    def reflect(
        self, model: LanguageModel, query: str = "", *, k: int = 10, **who: Unpack[Who]
    ) -> Receipt | None:
        """Stores a language `model`'s summary of `k` vetted memories, if there are two or more.

        They are the best matches of `query`, or the newest if it is empty.
        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        return extraction.reflect(self._store, Caller(**who), model, query, k)
