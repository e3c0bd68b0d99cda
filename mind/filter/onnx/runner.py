"""The int8 extractor, as a `Runner`."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mind.filter.onnx.published import PublishedModel
from mind.filter.onnx.sessions import extractor_session
from mind.models.batches import CPU_LIMITS
from mind.models.runner import Prefix, require_depth
from mind.models.tokenizer import load_tokenizer
from mind.types import NO_TENSORS, Floats, Tensors


class Int8Runner:
    def __init__(self, folder: Path, layers: Sequence[int], tuned: Tensors = NO_TENSORS) -> None:
        self._model = model = PublishedModel(folder, tuned)
        require_depth(folder, model.config.num_hidden_layers, layers)
        self.tokenizer = load_tokenizer(folder)
        self.causal, self.batch_limits = model.causal, CPU_LIMITS
        self.max_positions: int | None = model.config.max_position_embeddings
        self._session = extractor_session(model, layers)
        self._carried = {each.name: each.shape for each in self._session.get_inputs()[1:]}

    def start(self, ids: list[int]) -> Prefix:
        states, past = self._forward(np.array([ids]))
        return Prefix(ids, states[0], past)

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        if prefix is None:
            return self._forward(ids)[0]
        # The attention kernel continues only one row at a time.
        return np.concatenate([self._forward(row[None], prefix.past)[0] for row in ids])

    def _forward(self, ids: NDArray[np.int64], past: Sequence[Floats] = ()) -> tuple[Floats, list[Floats]]:
        """The states of tokens that follow `past`, and the next past: keys and values, [row, head, token]."""
        past = past or [
            np.empty((len(ids), heads, 0, width), "f") for _, heads, _, width in self._carried.values()
        ]
        inputs = {"embeddings": self._model.embed(ids), **dict(zip(self._carried, past, strict=True))}
        states, *present = self._session.run(None, inputs)
        return states, present
