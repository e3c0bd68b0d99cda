"""Runs the first layers of a Llama model in int8 with ONNX Runtime.

The graph is built from the published weights, not traced, so that activations get one scale per token.
One scale per tensor, the usual dynamic int8, is swamped by outlier tokens and makes a text's states depend
on the rest of its batch.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from transformers.models.llama.modeling_llama import LlamaRotaryEmbedding

from mind.model.hub import weight_files
from mind.model.runner import Prefix, prepend
from mind.types import Floats, MindError

_CONTRIB = "com.microsoft"
_INT8_MAX = 127


class _Weights:
    def __init__(self, folder: Path) -> None:
        files = [safe_open(file, "pt") for file in weight_files(folder)]
        self._files = {key: file for file in files for key in file.keys()}  # noqa: SIM118 (not a dict)

    def tensor(self, name: str) -> torch.Tensor:
        key = f"model.{name}.weight"
        return self._files[key].get_tensor(key)

    def __getitem__(self, name: str) -> Floats:
        weight = self.tensor(name).float().numpy()
        if not np.isfinite(weight).all():
            raise MindError(f"The extractor's weight {name} holds NaN or infinity.")
        return weight


class _Graph:
    def __init__(self, config: Any, weights: _Weights) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._config, self._weights = config, weights
        rotary = LlamaRotaryEmbedding(config)
        angles = np.outer(np.arange(config.max_position_embeddings), rotary.inv_freq.numpy())
        self._rotary = [
            self.constant((f(angles) * rotary.attention_scaling).astype("f")) for f in (np.cos, np.sin)
        ]
        self._one, self._zero_point = self.constant(np.float32(1)), self.constant(np.uint8(128))

    def constant(self, value: Any) -> str:
        self.constants.append(numpy_helper.from_array(np.asarray(value), f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, kind: str, *inputs: str, outputs: int = 1, **attributes: Any) -> str:
        names = [f"v{len(self.nodes)}_{index}" for index in range(outputs)]
        self.nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names[0]

    def _quantise(self, x: str) -> tuple[str, str]:
        largest = self.op("ReduceMax", self.op("Abs", x), self.constant([-1]))
        scale = self.op("Mul", largest, self.constant(np.float32(1 / _INT8_MAX)))
        scale = self.op("Max", scale, self.constant(np.float32(1e-20)))
        return self.op("QuantizeLinear", self.op("Div", x, scale), self._one, self._zero_point), scale

    def _linear(self, quantised: tuple[str, str], *names: str) -> str:
        weight = np.concatenate([self._weights[name] for name in names])
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-20) / _INT8_MAX
        rounded = self.constant(np.round(weight.T / scale).astype(np.int8))
        inputs = (quantised[0], rounded, self._one, self.constant(scale), self._zero_point)
        return self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain=_CONTRIB), quantised[1])

    def _norm(self, x: str, name: str) -> str:
        gain = self.constant(self._weights[name])
        return self.op("SimplifiedLayerNormalization", x, gain, epsilon=self._config.rms_norm_eps)

    def block(self, x: str, name: str) -> str:
        normed = self._quantise(self._norm(x, f"{name}.input_layernorm"))
        qkv = self._linear(normed, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        attended = self.op(
            "GroupQueryAttention",
            *(qkv, "", "", "", "", "last_positions", "length", *self._rotary),
            outputs=3,
            domain=_CONTRIB,
            num_heads=self._config.num_attention_heads,
            kv_num_heads=self._config.num_key_value_heads,
            do_rotary=1,
        )
        x = self.op("Add", x, self._linear(self._quantise(attended), f"{name}.self_attn.o_proj"))
        normed = self._quantise(self._norm(x, f"{name}.post_attention_layernorm"))
        # QuickGelu with alpha 1 is SiLU.
        gate = self.op("QuickGelu", self._linear(normed, f"{name}.mlp.gate_proj"), alpha=1.0, domain=_CONTRIB)
        gated = self.op("Mul", gate, self._linear(normed, f"{name}.mlp.up_proj"))
        return self.op("Add", x, self._linear(self._quantise(gated), f"{name}.mlp.down_proj"))


def _serialise(config: Any, weights: _Weights, layers: Sequence[int]) -> bytes:
    graph = _Graph(config, weights)
    states = ["embeddings"]
    for index in range(max(layers)):
        states.append(graph.block(states[-1], f"layers.{index}"))
    axis = graph.constant([2])
    stacked = graph.op("Concat", *(graph.op("Unsqueeze", states[layer], axis) for layer in layers), axis=2)
    inputs = [
        helper.make_tensor_value_info(
            "embeddings", TensorProto.FLOAT, ["rows", "tokens", config.hidden_size]
        ),
        helper.make_tensor_value_info("last_positions", TensorProto.INT32, ["rows"]),
        helper.make_tensor_value_info("length", TensorProto.INT32, []),
    ]
    outputs = [helper.make_empty_tensor_value_info(stacked)]
    return helper.make_model(
        helper.make_graph(graph.nodes, "extractor", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)],
        ir_version=10,
    ).SerializeToString()


class Int8Runner:
    def __init__(self, folder: Path, config: Any, layers: Sequence[int]) -> None:
        if (
            config.model_type != "llama"
            or config.attention_bias
            or config.mlp_bias
            or config.hidden_act != "silu"
        ):
            raise MindError(
                f"int8 needs a plain Llama model, and {folder} is not one. Use precision=float32."
            )
        weights = _Weights(folder)
        self._embeddings = weights["embed_tokens"]
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        options.log_severity_level = 3
        # Without VNNI, x86's fastest int8 product saturates; this picks an exact one there.
        options.add_session_config_entry("session.x64quantprecision", "1")
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(
            _serialise(config, weights, layers), options, providers=["CPUExecutionProvider"]
        )

    def start(self, ids: list[int]) -> Prefix:
        return Prefix(ids, self.run(np.array([ids]))[0])

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        whole = prepend(prefix, ids)
        rows, length = whole.shape
        inputs = {
            "embeddings": self._embeddings[whole],
            "last_positions": np.full(rows, length - 1, np.int32),
            "length": np.array(length, np.int32),
        }
        return self._session.run(None, inputs)[0][:, -ids.shape[1] :]
