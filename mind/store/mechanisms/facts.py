"""`store.facts`: the history of facts, their consolidation, and what a model makes of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Unpack

from mind.store import extras, limits, versions
from mind.store.db.sqlite import rows
from mind.store.mechanisms import distilling, duplicates
from mind.store.open_store import Parts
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
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def history(self, id: str, *, scope: str = DEFAULT_SCOPE) -> list[Version]:
        """For inspection: every version of a fact, of any trust, in the order that they were written."""
        with self._parts.database.read() as sql:
            where = rows.scope(sql, scope)
            key, memory = rows.require(sql, where, id)
            keys = versions.family(sql, key)
            seen = View(Caller(scope, memory.peer)).condition(sql, where)
            current, past = rows.by_keys(sql, where, keys, rows.IS_TRUSTED & seen), extras.of(sql, keys)
            return [
                Version(version, at in current, past[at]["standings"])
                for at, version in rows.by_keys(sql, where, keys).items()
            ]

    def believed(
        self,
        *,
        valid_at: limits.Moment | None = None,
        known_at: limits.Moment | None = None,
        scope: str = DEFAULT_SCOPE,
        peer: str | None = None,
    ) -> list[Memory]:
        """For inspection: all that was trusted at `known_at` to hold at `valid_at`, even if revoked since."""
        view = View(Caller(scope, peer), valid_at=valid_at, known_at=known_at)
        with self._parts.database.read() as sql:
            where = rows.scope(sql, scope)
            only = rows.RECALLABLE & view.believed(sql, where)
            found = rows.select(sql, where, f"{only.sql} ORDER BY key", *only.values)
            return list(versions.as_known(sql, found, view.known_at).values())

    def consolidate(
        self, *, newest: int = 1000, dry_run: bool = False, **who: Unpack[Who]
    ) -> list[duplicates.Merge]:
        """Merges memories that certainly say the same. Doubtful pairs of the `newest` go to review."""
        limits.count(newest, "newest", high=10**9)
        return duplicates.consolidate(self._parts, Caller(**who), newest, limits.flag(dry_run, "dry_run"))

    def unmerge(self, id: str, **who: Unpack[Who]) -> None:
        """Brings a merged duplicate back, and keeps the two apart from now on."""
        changes.run(self._parts.database, Caller(**who), duplicates.UNMERGE, {"id": id})

    def extract(self, model: LanguageModel, ids: Iterable[str], **who: Unpack[Who]) -> list[Receipt]:
        """Stores the facts that a model finds in these vetted messages or memories."""
        return distilling.extract(self._parts, Caller(**who), model, ids)

    def reflect(
        self, model: LanguageModel, query: str = "", *, k: int = 10, **who: Unpack[Who]
    ) -> Receipt | None:
        """Stores a summary of the `k` best or newest vetted memories, if there are two or more."""
        return distilling.reflect(self._parts, Caller(**who), model, query, k)
