"""Groups token sequences into batches of a size that suits the device."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch


class BatchLimits(NamedTuple):
    tokens: int
    padding: float
    """The longest row of a batch against its shortest."""


_CPU = BatchLimits(1024, 1.1)
_MAX_GPU_TOKENS = 32_768
_GPU_PADDING = 4.0  # a GPU loses less to padding than to another pass
_WORKING_VECTORS = 24  # what one layer holds for a token at its peak, in vectors of the model's width


def batch_limits(device: torch.device, width: int, layers: int) -> BatchLimits:
    """On a GPU, what fits in a quarter of the memory that the weights left free."""
    if device.type != "cuda":
        return _CPU
    token_bytes = 4 * width * (_WORKING_VECTORS + 2 * layers)  # each layer may keep a key and a value
    return BatchLimits(
        min(torch.cuda.mem_get_info(device.index)[0] // 4 // token_bytes, _MAX_GPU_TOKENS), _GPU_PADDING
    )


def batches_by_length(
    lengths: Sequence[int], limits: BatchLimits = _CPU, may_pad: bool = True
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
