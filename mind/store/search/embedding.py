"""Runs an embedder, and ties a store to it."""

from collections.abc import Iterator, Sequence

import numpy as np

from mind.store import audit
from mind.store.db import Database, Transaction
from mind.store.db.packing import Packing
from mind.store.search.trigrams import TrigramEmbedder
from mind.types import Embedder, Floats, MindError

_BATCH_TEXTS = 256
_BATCH_CHARACTERS = 1_000_000


class Embedding:
    def __init__(self, embedder: Embedder) -> None:
        if not callable(getattr(embedder, "embed", None)) or not hasattr(embedder, "name"):
            raise MindError("embedder needs a `name` and an `embed` method, as SentenceEmbedder(name) has.")
        self.embedder = embedder
        self.width = 0
        self.width = self.embed(["width"]).shape[1]
        self.packing = Packing(self.width, ternary=isinstance(embedder, TrigramEmbedder))
        self.identity = {"name": embedder.name, "width": self.width}

    def embed(self, texts: Sequence[str]) -> Floats:
        try:
            vectors = np.ascontiguousarray(self.embedder.embed(texts), np.float32)
        except MindError:
            raise
        except Exception as error:
            raise MindError(f"The embedder {self.embedder.name!r} failed: {error}") from error
        shaped = vectors.ndim == 2 and vectors.shape == (len(texts), self.width or vectors.shape[1] or 1)
        if not shaped or not np.isfinite(vectors).all():
            raise MindError(f"The embedder {self.embedder.name!r} did not give one finite vector a text.")
        return vectors

    def packed(self, texts: Sequence[str]) -> list[bytearray]:
        return [blob for batch in _batches(texts) for blob in self.packing.pack(self.embed(batch))]

    def claim(self, database: Database, reindex: bool) -> None:
        """Takes a new store, or with `reindex` any store, for this embedder. Otherwise it must match."""
        with database.read_all() as tx:
            is_new = tx.setting("embedder") is None
        with database.write_all() if is_new or reindex else database.read_all() as tx:
            if reindex:
                tx.memories.mark_again()
                tx.search.reindex(self.packed)
                audit.record(tx, "reindex", audit.OPERATOR, embedder=self.identity)
            if reindex or tx.setting("embedder") is None:
                tx.set_setting("embedder", self.identity)
            self.check(tx)

    def check(self, tx: Transaction) -> None:
        """Runs with every read and write, since another process may reindex the store."""
        stored = tx.setting("embedder")
        if stored != self.identity:
            raise MindError(
                f"The store was indexed with the embedder {stored['name']!r} (width {stored['width']}), but "
                f"is open with {self.embedder.name!r} (width {self.width}). Use the former, or switch with "
                f"`mind reindex --embedder {self.embedder.name}` or MemoryStore(..., reindex=True)."
            )


def _batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if end - start == _BATCH_TEXTS or size >= _BATCH_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0
