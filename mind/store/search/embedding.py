"""Runs an embedder, packs its vectors for the file, and ties the file to it."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection

import numpy as np

from mind.store.db.sqlite.database import set_setting, setting
from mind.store.db.sqlite.rows import IN_LIST
from mind.store.search.trigrams import TrigramEmbedder
from mind.types import Embedder, Floats, MindError

_BATCH_TEXTS = 256
_BATCH_CHARACTERS = 1_000_000


class Embedding:
    def __init__(self, embedder: Embedder) -> None:
        if not callable(getattr(embedder, "embed", None)) or not hasattr(embedder, "name"):
            raise MindError("embedder needs a `name` and an `embed` method, as SentenceEmbedder(name) has.")
        self.embedder = embedder
        self.ternary = isinstance(embedder, TrigramEmbedder)
        self.width = 0
        self.width = self.embed(["width"]).shape[1]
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
        return [blob for batch in _batches(texts) for blob in self._pack(self.embed(batch))]

    def unpack(self, blobs: Sequence[bytes | None]) -> Floats:
        """Unit-length rows."""
        size = self.width // 4 if self.ternary else 2 * self.width
        whole = [blob for blob in blobs if isinstance(blob, bytes) and len(blob) == size]
        if len(whole) != len(blobs):
            raise MindError("The vector tier has lost or damaged rows. Run `mind reindex`.")
        if not self.ternary:
            return unit(np.frombuffer(b"".join(whole), "<f2").reshape(-1, self.width).astype(np.float32))
        bits = (
            np.unpackbits(np.frombuffer(b"".join(whole), np.uint8)).view(np.int8).reshape(-1, 2, self.width)
        )
        return unit((bits[:, 0] - bits[:, 1]).astype(np.float32))

    def stored(self, sql: Connection, keys: list[int]) -> Floats:
        blobs = dict(sql.execute(f"SELECT key, vector FROM vectors WHERE key {IN_LIST}", (json.dumps(keys),)))
        return self.unpack([blobs.get(key) for key in keys])

    def claim(self, sql: Connection) -> None:
        set_setting(sql, "embedder", self.identity)

    def check(self, sql: Connection) -> None:
        """Runs with every read and write, since another process may reindex the file."""
        stored = setting(sql, "embedder")
        if stored != self.identity:
            raise MindError(
                f"The store was indexed with the embedder {stored['name']!r} (width {stored['width']}), but "
                f"is open with {self.embedder.name!r} (width {self.width}). Use the former, or switch with "
                f"`mind reindex --embedder {self.embedder.name}` or MemoryStore(..., reindex=True)."
            )

    def _pack(self, vectors: Floats) -> list[bytearray]:
        """Two bits a dimension for the trigram embedder, and otherwise half precision."""
        if self.ternary:
            table = np.hstack([np.packbits(vectors > 0, axis=1), np.packbits(vectors < 0, axis=1)])
        else:
            table = unit(vectors).astype("<f2").view(np.uint8)
        joined, size = bytearray(table.tobytes()), table.shape[1]  # sqlite3 binds these faster than bytes
        return [joined[start : start + size] for start in range(0, len(joined), size)]


def unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), 1e-30))[:, None]


def _batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if end - start == _BATCH_TEXTS or size >= _BATCH_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0
