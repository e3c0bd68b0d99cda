"""What the extractor needs of a frozen model, whether torch or ONNX Runtime runs it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from mind.models.batches import BatchLimits
from mind.models.tokenizer import Tokenizer
from mind.types import Floats, MindError


@dataclass(frozen=True)
class Prefix:
    """Tokens that several sequences start with."""

    ids: list[int]
    states: Floats
    past: Any = None


class Runner(Protocol):
    tokenizer: Tokenizer
    causal: bool
    max_positions: int | None
    batch_limits: BatchLimits

    def start(self, ids: list[int]) -> Prefix: ...

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        """States as [row, token, layer, width]. Only a causal model's rows may be padded, on the right."""


def require_depth(folder: Path, depth: int, layers: Sequence[int]) -> None:
    if max(layers) > depth:
        raise MindError(f"The model in {folder} has {depth} layers, so no layer {max(layers)}.")
