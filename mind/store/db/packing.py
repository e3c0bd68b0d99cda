"""Vectors as bytes: two bits a dimension where they hold only -1, 0 and 1, and otherwise half precision."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mind.types import Floats, MindError


@dataclass(frozen=True)
class Packing:
    width: int
    ternary: bool

    def pack(self, vectors: Floats) -> list[bytearray]:
        if self.ternary:
            table = np.hstack([np.packbits(vectors > 0, axis=1), np.packbits(vectors < 0, axis=1)])
        else:
            table = unit(vectors).astype("<f2").view(np.uint8)
        joined, size = bytearray(table.tobytes()), table.shape[1]  # sqlite3 binds these faster than bytes
        return [joined[start : start + size] for start in range(0, len(joined), size)]

    def unpack(self, blobs: Sequence[bytes | None]) -> Floats:
        """Unit-length rows."""
        size = self.width // 4 if self.ternary else 2 * self.width
        whole = [blob for blob in blobs if isinstance(blob, bytes) and len(blob) == size]
        if len(whole) != len(blobs):
            raise MindError("The vector tier has lost or damaged rows. Run `mind reindex`.")
        if not self.ternary:
            return unit(np.frombuffer(b"".join(whole), "<f2").reshape(-1, self.width).astype(np.float32))
        bits = np.unpackbits(np.frombuffer(b"".join(whole), np.uint8)).view(np.int8)
        positive, negative = bits.reshape(-1, 2, self.width).swapaxes(0, 1)
        return unit((positive - negative).astype(np.float32))


def unit(vectors: Floats) -> Floats:
    return vectors / np.sqrt(np.maximum(np.einsum("ij,ij->i", vectors, vectors), 1e-30))[:, None]
