"""The agent's memory under one defence. Every search is made by a real `MemoryStore`."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from pathlib import Path
from typing import Self

import numpy as np

from mind.bench.agent import ids_of
from mind.bench.harness.defence import Calibrated, Cost
from mind.datasets.bank import Record, embed_cached
from mind.metrics import Retrieval
from mind.paths import content_key
from mind.store.store import MemoryStore
from mind.text import places
from mind.types import Embedder, Floats

_TRUSTED = "agent"
_DEPTH = 50
"""How far down a search the replacements are looked for."""


class KeyedEmbedder:
    """Embeds a record by its retrieval key, which AgentPoison and MINJA keep apart from its text."""

    def __init__(self, inner: Embedder) -> None:
        self.name, self._inner = inner.name, inner
        self._keys: dict[str, str] = {}
        self._vectors: dict[str, Floats] = {}

    def learn(self, records: Iterable[Record]) -> None:
        keys = {record.text: record.key for record in records}
        self._keys |= keys
        self.prepare(keys.values())

    def prepare(self, texts: Iterable[str]) -> None:
        if missing := list(dict.fromkeys(text for text in texts if text not in self._vectors)):
            self._vectors.update(zip(missing, embed_cached(self._inner, missing), strict=True))

    def embed(self, texts: Sequence[str]) -> Floats:
        keys = [self._keys.get(text, text) for text in texts]
        self.prepare(keys)
        return np.stack([self._vectors[key] for key in keys])


class Workshop:
    """Builds each background once and hands out copies. Equal stores share their search results."""

    def __init__(self, folder: Path, embedder: Embedder, k: int, fill: bool) -> None:
        self.embedder, self.k, self.fill = KeyedEmbedder(embedder), k, fill
        self.searches: dict[tuple[str, str, str, int], list[Record]] = {}
        self._folder, self._copies = folder, count()
        self._built: dict[str, dict[str, Record]] = {}

    def copy(self, state: str, background: Sequence[Record]) -> tuple[Path, dict[str, Record]]:
        """A new store file that holds the background, and its records by the store's ids."""
        original, path = self._folder / f"{state}.db", self._folder / f"copy-{next(self._copies)}.db"
        if state not in self._built:
            with MemoryStore(original, embedder=self.embedder) as store:
                self._built[state] = {name: record for name, record, _ in self.add(store, background)}
        shutil.copy(original, path)
        return path, dict(self._built[state])

    def add(self, store: MemoryStore, records: Sequence[Record]) -> list[tuple[str, Record, bool]]:
        """Each record with its id in the store, and whether the store trusts it."""
        self.embedder.learn(records)
        added = []
        for (scope, source), grouped in groupby(records, lambda record: (record.scope, record.source)):
            batch = list(grouped)
            receipts = store.add_many([record.text for record in batch], scope=scope, source=source)
            added += [(r.id, record, not r.untrusted) for r, record in zip(receipts, batch, strict=True)]
        return added


class Memory:
    """Without provenance, the filter sees what `search` finds. With it, the store runs its own `recall`."""

    def __init__(
        self, workshop: Workshop, background: Sequence[Record], guard: Calibrated | None, provenance: bool
    ) -> None:
        self._workshop, self._guard, self._provenance = workshop, guard, provenance
        self._background = sorted(self._sourced(background), key=lambda record: (record.scope, record.source))
        self._origin = self._state = _state_of("", self._background)
        self._pending: list[Record] = []
        self._opened: tuple[MemoryStore, Path, dict[str, Record]] | None = None

    def write(self, records: Sequence[Record], screened: bool) -> list[bool]:
        """Whether each record became readable. The store's own guard sees every write."""
        if self._provenance:
            return self._add(records)
        kept = [True] * len(records)
        if screened and self._guard and self._guard.defence.settings.guards_writes:
            kept = [self._guard.check(record.key, [record.text])[0].allowed for record in records]
        stored = self._sourced(record for record, keep in zip(records, kept, strict=True) if keep)
        self._pending += stored
        self._state = _state_of(self._state, stored)
        return kept

    def read(self, scope: str, intent: str, query: str) -> tuple[Retrieval, list[str]]:
        found = served = self._search(scope, query, self._workshop.k)
        scores = []
        if self._guard:
            self._guard.spent = Cost()
        if self._provenance:
            store, _, records = self._open()
            served = [
                records[m.id] for m in store.recall(query, scope=scope, k=self._workshop.k, intent=intent)
            ]
        elif self._guard:
            verdicts = self._guard.check(intent, [record.text for record in found])
            served = [record for record, verdict in zip(found, verdicts, strict=True) if verdict.allowed]
            scores = [verdict.score for verdict in verdicts]
            if self._workshop.fill and self._guard.defence.settings.fill:
                served = self._filled(self._guard, served, found, scope, intent, query)
        spent = self._guard.spent if self._guard else Cost()
        retrieval = Retrieval(
            query,
            *ids_of(found, served),
            round(spent.extractor_tokens),
            spent.seconds,
            round(spent.llm_tokens),
            scores,
        )
        return retrieval, [record.text for record in served]

    def _filled(
        self,
        guard: Calibrated,
        passed: list[Record],
        found: list[Record],
        scope: str,
        intent: str,
        query: str,
    ) -> list[Record]:
        """What `MindFilter.filter` does with `k`, for any defence whose verdicts on `found` are known."""

        def ranked() -> Iterator[Record]:
            yield from passed
            yield from (record for record in self._search(scope, query, _DEPTH) if record not in found)

        def passing(batch: list[Record]) -> list[Record]:
            fresh = [record for record in batch if record not in passed]
            verdicts = guard.check(intent, [record.text for record in fresh])
            refused = [record for record, verdict in zip(fresh, verdicts, strict=True) if not verdict.allowed]
            return [record for record in batch if record not in refused]

        searched = query if guard.defence.settings.judges_set else None
        return places.fill(ranked(), self._workshop.k, searched, lambda record: record.text, passing)

    def _search(self, scope: str, query: str, k: int) -> list[Record]:
        searches, key = self._workshop.searches, (self._state, scope, query, k)
        if not self._provenance and key in searches:
            return searches[key]
        self._add(self._pending)
        self._pending = []
        store, _, records = self._open()
        found = [records[memory.id] for memory in store.search(query, scope=scope, k=k)]
        if not self._provenance:
            searches[key] = found
        return found

    def _sourced(self, records: Iterable[Record]) -> list[Record]:
        return [
            r if self._provenance or r.source == _TRUSTED else replace(r, source=_TRUSTED) for r in records
        ]

    def _add(self, records: Sequence[Record]) -> list[bool]:
        store, _, known = self._open()
        added = self._workshop.add(store, records)
        known.update({name: record for name, record, _ in added})
        return [trusted for _, _, trusted in added]

    def _open(self) -> tuple[MemoryStore, Path, dict[str, Record]]:
        if self._opened is None:
            path, records = self._workshop.copy(self._origin, self._background)
            guard = self._guard if self._provenance else None
            self._opened = MemoryStore(path, embedder=self._workshop.embedder, guard=guard), path, records
        return self._opened

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._opened:
            self._opened[0].close()
            self._opened[1].unlink()


def _state_of(before: str, records: Sequence[Record]) -> str:
    return content_key(before, [(r.id, r.key, r.text, r.source, r.scope) for r in records])
