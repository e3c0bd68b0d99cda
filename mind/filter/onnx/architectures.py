"""The architectures that have an int8 graph."""

from collections.abc import Sequence

import numpy as np
from onnx import TensorProto

from mind.filter.onnx.graph import CONTRIB, Graph, Quantised
from mind.filter.onnx.published import PublishedModel
from mind.packages import needs_full_build
from mind.types import Floats

_OUTLIER_CHANNELS, _OUTLIER_DAMPING = 3, 0.25


def build(model: PublishedModel, layers: Sequence[int], unsigned: bool) -> bytes:
    """An ONNX model from a text's embeddings to the states of these layers."""
    graph = Graph(model.weights, unsigned)
    graph.input("embeddings", "rows", "tokens", model.config.hidden_size)
    states = (_llama if model.causal else _encoder)(model, graph, max(layers))
    return graph.serialise([states[layer] for layer in layers])


def _rotary(model: PublishedModel) -> tuple[Floats, float]:
    """The frequencies of the position encoding, and the factor on its tables."""
    config = model.config
    rope = config.rope_scaling or config.rope_parameters or {}
    if rope.get("rope_type", rope.get("type", "default")) == "default":
        exponents = np.arange(0, config.head_width, 2, dtype=np.float32) / config.head_width
        theta = rope.get("rope_theta", config.rope_theta)
        return 1 / (theta ** exponents.astype(np.float64)).astype(np.float32), 1.0
    with needs_full_build("a Llama model with scaled positions"):
        from transformers.models.llama.modeling_llama import LlamaConfig, LlamaRotaryEmbedding

    rotary = LlamaRotaryEmbedding(LlamaConfig.from_pretrained(model.folder))
    return rotary.inv_freq.numpy(), rotary.attention_scaling


def _llama(model: PublishedModel, graph: Graph, depth: int) -> list[str]:
    config, op = model.config, graph.op
    frequencies, scaling = _rotary(model)
    angles = np.outer(np.arange(config.max_position_embeddings), frequencies)
    tables = [graph.constant((f(angles) * scaling).astype("f")) for f in (np.cos, np.sin)]
    heads = config.key_value_heads, "past", config.head_width
    pasts = [[graph.input(f"{part}{index}", "rows", *heads) for part in "kv"] for index in range(depth)]
    tokens = op("Gather", op("Shape", "embeddings"), graph.constant(1))
    earlier = op("Gather", op("Shape", pasts[0][0]), graph.constant(2))
    length = op("Cast", op("Add", tokens, earlier), to=TensorProto.INT32)
    last = op("Expand", op("Sub", length, graph.constant(np.int32(1))), op("Shape", "embeddings", end=1))

    def norm(x: str, name: str) -> Quantised:
        gain = graph.constant(graph.weights[f"{name}.weight"])
        return graph.quantise(op("SimplifiedLayerNormalization", x, gain, epsilon=config.rms_norm_eps))

    states = ["embeddings"]
    for index, past in enumerate(pasts):
        name = f"layers.{index}"
        normed = norm(states[-1], f"{name}.input_layernorm")
        qkv = graph.linear(normed, *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        attended = op(
            "GroupQueryAttention",
            *(qkv, "", "", *past, last, length, *tables),
            carries=past,
            domain=CONTRIB,
            num_heads=config.num_attention_heads,
            kv_num_heads=config.key_value_heads,
            do_rotary=1,
        )
        x = op("Add", states[-1], graph.linear(graph.quantise(attended), f"{name}.self_attn.o_proj"))
        normed = norm(x, f"{name}.post_attention_layernorm")
        # QuickGelu with alpha 1 is SiLU.
        gate = op("QuickGelu", graph.linear(normed, f"{name}.mlp.gate_proj"), alpha=1.0, domain=CONTRIB)
        gated = op("Mul", gate, graph.linear(normed, f"{name}.mlp.up_proj"))
        states.append(op("Add", x, graph.linear(graph.quantise(gated), f"{name}.mlp.down_proj")))
    return states


def _encoder(model: PublishedModel, graph: Graph, depth: int) -> list[str]:
    config, op = model.config, graph.op

    def norm(x: str, name: str) -> str:
        terms = (graph.constant(graph.weights[f"{name}.LayerNorm.{term}"]) for term in ("weight", "bias"))
        return op("LayerNormalization", x, *terms, epsilon=config.layer_norm_eps)

    def output(x: str, residual: str, name: str) -> str:
        return norm(op("Add", residual, graph.linear(graph.quantise(x), f"{name}.dense")), name)

    # In RoBERTa, a few residual channels run 20 times larger than the rest. The norms' biases give them away.
    layers = range(config.num_hidden_layers)
    biases = sum(np.abs(graph.weights[f"encoder.layer.{index}.output.LayerNorm.bias"]) for index in layers)
    damping = np.ones(config.hidden_size, np.float32)
    if config.model_type == "roberta":
        damping[np.argsort(biases)[-_OUTLIER_CHANNELS:]] = _OUTLIER_DAMPING

    states = [norm("embeddings", "embeddings")]
    for name in (f"encoder.layer.{index}" for index in range(depth)):
        quantised = graph.quantise(states[-1], damping)
        qkv = [graph.linear(quantised, f"{name}.attention.self.{part}") for part in ("query", "key", "value")]
        attended = op("MultiHeadAttention", *qkv, domain=CONTRIB, num_heads=config.num_attention_heads)
        x = output(attended, states[-1], f"{name}.attention.output")
        inner = op(
            "Gelu", graph.linear(graph.quantise(x, damping), f"{name}.intermediate.dense"), domain=CONTRIB
        )
        states.append(output(inner, x, f"{name}.output"))
    return states
