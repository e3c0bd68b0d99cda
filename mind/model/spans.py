"""Cuts token sequences into windows and spans, and pools their states."""

from collections.abc import Iterator, Sequence

import numpy as np

from mind.types import Floats

_BATCH_TOKENS = 1024
_MAX_PADDING = 1.1


def cover(length: int, size: int, overlap: int) -> list[tuple[int, int]]:
    """The fewest evenly spread ranges of `size` that cover `length` and share at least `overlap`."""
    if size == 0 or length <= size:
        return [(0, length)]
    gaps = -(-(length - size) // (size - overlap))
    starts = (index * (length - size) // gaps for index in range(gaps + 1))
    return [(start, start + size) for start in starts]


def pool(tokens: Floats, closing: Floats, pooling: Sequence[str]) -> Floats:
    """One vector from a span's states, [token, layer, width], and the state that closes its window."""
    parts = {
        "last": lambda: tokens[-1],
        "mean": lambda: tokens.mean(axis=0),
        "max": lambda: tokens.max(axis=0),
        "closing": lambda: closing,
    }
    return np.stack([parts[name]() for name in pooling]).ravel()


def batches_by_length(lengths: Sequence[int]) -> Iterator[list[int]]:
    """Indices grouped so that a batch is bounded in size and wastes little on padding."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        length = lengths[index]
        if batch and (length * (len(batch) + 1) > _BATCH_TOKENS or length > lengths[batch[0]] * _MAX_PADDING):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
