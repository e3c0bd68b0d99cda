"""Runs an embedder, packs its vectors for the file, and ties the file to it."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

import numpy as np

from mind.store.database import set_setting, setting
from mind.types import Embedder, Floats, MindError

_BATCH_TEXTS = 256
_BATCH_CHARACTERS = 1_000_000
_TERNARY, _HALF = b"T", b"H"


class Embedding:
    def __init__(self, embedder: Embedder) -> None:
        if not callable(getattr(embedder, "embed", None)) or not hasattr(embedder, "name"):
            raise MindError("embedder needs a `name` and an `embed` method, as SentenceEmbedder(name) has.")
        self.embedder = embedder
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
        return [blob for batch in _batches(texts) for blob in _pack(self.embed(batch))]

    def unpack(self, blobs: Sequence[bytes | None]) -> Floats:
        """Unit-length rows."""
        plane = (self.width + 7) // 8
        vectors = np.zeros((len(blobs), self.width), np.float32)
        ternary = [at for at, blob in enumerate(blobs) if _is(blob, _TERNARY, 2 * plane)]
        half = [at for at, blob in enumerate(blobs) if _is(blob, _HALF, 2 * self.width)]
        if len(ternary) + len(half) != len(blobs):
            raise MindError("The vector tier has lost or damaged rows. Run `mind reindex`.")
        if ternary:
            planes = _joined(blobs, ternary, np.uint8).reshape(-1, 2, plane)
            bits = np.unpackbits(planes, axis=2, count=self.width).view(np.int8)
            vectors[ternary] = bits[:, 0] - bits[:, 1]
        if half:
            vectors[half] = _joined(blobs, half, "<f2").reshape(-1, self.width)
        return unit(vectors)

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


def unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), 1e-30))[:, None]


def _batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if end - start == _BATCH_TEXTS or size >= _BATCH_CHARACTERS or end == len(texts):
            yield texts[start:end]
            start, size = end, 0


def _pack(vectors: Floats) -> list[bytearray]:
    """Two bits a dimension where that loses nothing, and otherwise half precision."""
    sizes = np.abs(vectors)
    if ((sizes == sizes.max(1, keepdims=True)) | (sizes == 0)).all():
        tag, planes = _TERNARY, [np.packbits(vectors > 0, axis=1), np.packbits(vectors < 0, axis=1)]
    else:
        tag, planes = _HALF, [unit(vectors).astype("<f2").view(np.uint8)]
    table = np.hstack([np.full((len(vectors), 1), ord(tag), np.uint8), *planes])
    joined, size = bytearray(table.tobytes()), table.shape[1]  # sqlite3 binds these faster than bytes
    return [joined[start : start + size] for start in range(0, len(joined), size)]


def _is(blob: bytes | None, tag: bytes, size: int) -> bool:
    return isinstance(blob, bytes) and len(blob) == 1 + size and blob.startswith(tag)


def _joined(blobs: Sequence[bytes | None], chosen: list[int], dtype: type | str) -> np.ndarray:
    return np.frombuffer(b"".join((blobs[at] or b"")[1:] for at in chosen), dtype)
