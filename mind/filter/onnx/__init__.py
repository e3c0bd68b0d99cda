"""Runs an extractor's first layers in int8 with ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray

from mind.filter.onnx.architectures import ARCHITECTURES
from mind.filter.onnx.graph import Graph, Weights, products_saturate
from mind.models.runner import Prefix
from mind.types import Floats, MindError


class Int8Runner:
    def __init__(self, folder: Path, config: Any, layers: Sequence[int]) -> None:
        architecture = ARCHITECTURES.get(config.model_type)
        if architecture is None or config.hidden_act != architecture.activation:
            raise MindError(
                f"int8 needs a Llama or RoBERTa model, and {folder} is neither. Use precision=float32."
            )
        onnxruntime.disable_telemetry_events()
        graph = Graph(Weights(folder, architecture.prefix), unsigned=products_saturate())
        graph.input("embeddings", "rows", "tokens", config.hidden_size)
        self._model = architecture(config, graph.weights)
        states = self._model.states(graph, max(layers))
        serialised = graph.serialise([states[layer] for layer in layers])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(serialised, options, providers=["CPUExecutionProvider"])
        self._carried = {each.name: each.shape for each in self._session.get_inputs()[1:]}

    def start(self, ids: list[int]) -> Prefix:
        states, past = self.forward(np.array([ids]))
        return Prefix(ids, states[0], past)

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        if prefix is None:
            return self.forward(ids)[0]
        # The attention kernel continues only one row at a time.
        return np.concatenate([self.forward(row[None], prefix.past)[0] for row in ids])

    def forward(self, ids: NDArray[np.int64], past: Sequence[Floats] = ()) -> tuple[Floats, list[Floats]]:
        """The states of tokens that follow `past`, and the next past: keys and values, [row, head, token]."""
        past = past or [
            np.empty((len(ids), heads, 0, width), "f") for _, heads, _, width in self._carried.values()
        ]
        inputs = {"embeddings": self._model.embed(ids), **dict(zip(self._carried, past, strict=True))}
        states, *present = self._session.run(None, inputs)
        return states, present
