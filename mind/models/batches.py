"""Groups token sequences into batches of a size that suits the device."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class BatchLimits(NamedTuple):
    tokens: int
    padding: float
    """The longest row of a batch against its shortest."""


CPU_LIMITS = BatchLimits(1024, 1.1)


def batches_by_length(
    lengths: Sequence[int], limits: BatchLimits = CPU_LIMITS, may_pad: bool = True
) -> Iterator[list[int]]:
    """Indices grouped so that a batch is bounded in size and wastes little on padding."""
    batch: list[int] = []
    slack = limits.padding if may_pad else 1
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        length = lengths[index]
        if batch and (length * (len(batch) + 1) > limits.tokens or length > lengths[batch[0]] * slack):
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
