"""The device that torch runs a model on, and what suits it."""

from typing import Any

import torch

from mind.models.batches import CPU_LIMITS, BatchLimits
from mind.models.hub import first_line
from mind.types import MindError

_MAX_GPU_TOKENS = 32_768
_GPU_PADDING = 4.0  # a GPU loses less to padding than to another pass
_WORKING_VECTORS = 24  # what one layer holds for a token at its peak, in vectors of the model's width


def resolve_device(device: Any) -> torch.device:
    if device == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        resolved = torch.device(device)
        torch.zeros(1, device=resolved).item()
    except (RuntimeError, AssertionError, ImportError, TypeError) as error:
        raise MindError(f"The device {device!r} is not available: {first_line(error)}") from error
    return resolved


def fastest_dtype(device: torch.device) -> torch.dtype:
    """A CPU without bfloat16 instructions emulates them, far slower than float32."""
    native = device.type != "cpu" or torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def device_map(device: torch.device) -> str | dict[str, torch.device]:
    """For accelerate: plain `cuda` may spread a large model over every GPU."""
    return "auto" if device == torch.device("cuda") else {"": device}


def batch_limits(device: torch.device, width: int, layers: int) -> BatchLimits:
    """On a GPU, what fits in a quarter of the memory that the weights left free."""
    if device.type != "cuda":
        return CPU_LIMITS
    token_bytes = 4 * width * (_WORKING_VECTORS + 2 * layers)  # each layer may keep a key and a value
    return BatchLimits(
        min(torch.cuda.mem_get_info(device.index)[0] // 4 // token_bytes, _MAX_GPU_TOKENS), _GPU_PADDING
    )
