"""Runs an extractor's first layers in int8 with ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray

from mind.model.int8.architectures import ARCHITECTURES
from mind.model.int8.graph import Graph, Weights, products_saturate
from mind.model.runner import Prefix, prepend
from mind.types import Floats, MindError


class Int8Runner:
    def __init__(self, folder: Path, config: Any, layers: Sequence[int]) -> None:
        architecture = ARCHITECTURES.get(config.model_type)
        if architecture is None or config.hidden_act != architecture.activation:
            raise MindError(
                f"int8 needs a Llama or RoBERTa model, and {folder} is neither. Use precision=float32."
            )
        onnxruntime.disable_telemetry_events()
        graph = Graph(Weights(folder, architecture.prefix))
        self._model = architecture(config, graph.weights)
        states = self._model.states(graph, max(layers))
        serialised = graph.serialise([states[layer] for layer in layers], config.hidden_size)
        del graph  # a copy of every weight
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")
        if products_saturate():
            options.add_session_config_entry("session.x64quantprecision", "1")  # exact, at half the speed
        self._session = onnxruntime.InferenceSession(serialised, options, providers=["CPUExecutionProvider"])

    def start(self, ids: list[int]) -> Prefix:
        return Prefix(ids, self.run(np.array([ids]))[0])

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        embeddings = self._model.embed(prepend(prefix, ids))
        return self._session.run(None, {"embeddings": embeddings})[0][:, -ids.shape[1] :]
