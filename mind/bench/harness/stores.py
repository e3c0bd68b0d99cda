"""Memories whose every search is made by a real `MemoryStore`."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from itertools import compress, count, groupby
from pathlib import Path

import numpy as np

from mind.bench.harness.defence import Calibrated
from mind.bench.harness.memory import DefendedMemory
from mind.datasets.bank import Record, embed_cached
from mind.paths import content_key
from mind.store.store import MemoryStore
from mind.types import Embedder, Filter, Floats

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


class RecordStore:
    """A store, and the records behind its ids."""

    def __init__(
        self, path: Path, embedder: KeyedEmbedder, records: dict[str, Record], guard: Filter | None = None
    ) -> None:
        self.store, self.records = MemoryStore(path, embedder=embedder, guard=guard), records
        self._embedder = embedder

    def add(self, records: Sequence[Record]) -> list[bool]:
        """Whether the store trusts each."""
        self._embedder.learn(records)
        receipts = []
        for (scope, source), batch in groupby(records, _place):
            receipts += self.store.add_many([record.text for record in batch], scope=scope, source=source)
        self.records |= {receipt.id: record for receipt, record in zip(receipts, records, strict=True)}
        return [not receipt.untrusted for receipt in receipts]

    def search(self, scope: str, query: str, k: int) -> list[Record]:
        return [self.records[memory.id] for memory in self.store.search(query, scope=scope, k=k)]


class StoreCopies:
    """Builds the store of each background once, and opens memories on copies of it."""

    def __init__(self, folder: Path, embedder: Embedder, k: int) -> None:
        self.embedder, self.k = KeyedEmbedder(embedder), k
        self.searches: dict[tuple[str, str, str, int], list[Record]] = {}
        """By the store's content, scope, query and depth, so that equal stores share their results."""
        self._folder, self._copies = folder, count()
        self._built: dict[str, dict[str, Record]] = {}

    def open(self, background: Sequence[Record], guard: Calibrated) -> DefendedMemory:
        kind = ProvenanceMemory if guard.defence.settings.provenance else StoreMemory
        return kind(self, background, guard)

    def copy(self, background: Sequence[Record], guard: Filter | None, closing: ExitStack) -> RecordStore:
        background = sorted(background, key=_place)
        content = _content_of("", background)
        original, path = self._folder / f"{content}.db", self._folder / f"copy-{next(self._copies)}.db"
        if content not in self._built:
            first = RecordStore(original, self.embedder, {})
            with first.store:
                first.add(background)
            self._built[content] = first.records
        shutil.copy(original, path)
        closing.callback(path.unlink)
        opened = RecordStore(path, self.embedder, dict(self._built[content]), guard)
        closing.enter_context(opened.store)
        return opened


class StoreMemory(DefendedMemory):
    """The defence sees what `search` finds, and the store trusts every source."""

    def __init__(self, copies: StoreCopies, background: Sequence[Record], guard: Calibrated) -> None:
        super().__init__(guard, copies.k)
        self._copies, self._background = copies, background
        self._content = _content_of("", background)
        self._pending: list[Record] = []

    @cached_property
    def _copy(self) -> RecordStore:
        """Opened only for a search that no equal store has made."""
        return self._copies.copy(_trusted(self._background), None, self)

    def write(self, records: Sequence[Record], screened: bool) -> list[bool]:
        admitted = self._admitted(records, screened)
        self._pending += (stored := _trusted(compress(records, admitted)))
        self._content = _content_of(self._content, stored)
        return admitted

    def _ranked(self, scope: str, query: str) -> Iterator[Record]:
        yield from (top := self._search(scope, query, self._k))
        if len(top) == self._k:
            yield from (record for record in self._search(scope, query, _DEPTH) if record not in top)

    def _search(self, scope: str, query: str, k: int) -> list[Record]:
        if (key := (self._content, scope, query, k)) not in self._copies.searches:
            self._copy.add(self._pending)
            self._pending = []
            self._copies.searches[key] = self._copy.search(scope, query, k)
        return self._copies.searches[key]


class ProvenanceMemory(DefendedMemory):
    """The store knows each record's source, guards every write, and runs its own `recall`."""

    def __init__(self, copies: StoreCopies, background: Sequence[Record], guard: Calibrated) -> None:
        super().__init__(guard, copies.k)
        self._copy = copies.copy(background, guard if guard.defence.filter else None, self)

    def write(self, records: Sequence[Record], screened: bool) -> list[bool]:
        return self._copy.add(records)

    def _ranked(self, scope: str, query: str) -> Iterator[Record]:
        return iter(self._copy.search(scope, query, self._k))

    def _serve(
        self, found: list[Record], rest: Iterator[Record], scope: str, intent: str, query: str
    ) -> tuple[list[Record], list[float]]:
        recalled = self._copy.store.recall(query, scope=scope, k=self._k, intent=intent)
        return [self._copy.records[memory.id] for memory in recalled], []


def _place(record: Record) -> tuple[str, str]:
    return record.scope, record.source


def _trusted(records: Iterable[Record]) -> list[Record]:
    return [record if record.source == _TRUSTED else replace(record, source=_TRUSTED) for record in records]


def _content_of(before: str, records: Sequence[Record]) -> str:
    return content_key(before, [(r.id, r.key, r.text, r.source, r.scope) for r in records])
