"""Cuts token sequences into windows and spans, and pools their states."""

from collections.abc import Sequence

import numpy as np

from mind.types import Floats


def cover(length: int, size: int, overlap: int) -> list[tuple[int, int]]:
    """The fewest evenly spread ranges of `size` that cover `length` and share at least `overlap`."""
    if size == 0 or length <= size:
        return [(0, length)]
    gaps = -(-(length - size) // (size - overlap))
    starts = (index * (length - size) // gaps for index in range(gaps + 1))
    return [(start, start + size) for start in starts]


def pool(
    tokens: Floats, closing: Floats, ranges: Sequence[tuple[int, int]], pooling: Sequence[str]
) -> Floats:
    """A row for each range of a window's states, [token, layer, width]. `closing` is its final state."""
    parts = {
        "last": lambda: [tokens[end - 1] for _, end in ranges],
        "mean": lambda: [tokens[start:end].mean(axis=0) for start, end in ranges],
        "max": lambda: [tokens[start:end].max(axis=0) for start, end in ranges],
        "window": lambda: [tokens.mean(axis=0)] * len(ranges),
        "closing": lambda: [closing] * len(ranges),
    }
    return np.stack([np.stack(parts[name]()) for name in pooling], axis=1).reshape(len(ranges), -1)
