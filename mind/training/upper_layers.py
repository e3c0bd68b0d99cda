"""The upper layers of a BERT encoder, trainable, on texts that are packed end to end without padding."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm, linear, scaled_dot_product_attention

from mind.filter.onnx.published import PublishedModel

_PARTS = (
    *(f"attention.self.{part}" for part in ("query", "key", "value")),
    *("attention.output.dense", "attention.output.LayerNorm"),
    *("intermediate.dense", "output.dense", "output.LayerNorm"),
)


class UpperLayers(nn.Module):
    """Packing lets a batch mix long and short texts, and so mix sources, at no cost."""

    def __init__(self, model: PublishedModel, frozen: int, depth: int) -> None:
        super().__init__()
        self._config = model.config
        self._layers = [f"encoder.layer.{index}" for index in range(frozen, depth)]
        names = [f"{a}.{b}.{c}" for a in self._layers for b in _PARTS for c in ("weight", "bias")]
        self._places = {name: place for place, name in enumerate(names)}
        self.weights = nn.ParameterList(torch.from_numpy(model.weights[name]) for name in names)

    def forward(self, states: Tensor, lengths: Sequence[int]) -> Tensor:
        """[token, width], for texts of these lengths."""
        heads = self._config.num_attention_heads
        for layer in self._layers:
            projected = (linear(states, *self._terms(f"{layer}.{part}")) for part in _PARTS[:3])
            by_text = (each.view(1, len(states), heads, -1).split(list(lengths), 1) for each in projected)
            attended = [
                scaled_dot_product_attention(*(each.transpose(1, 2) for each in qkv)).transpose(1, 2)
                for qkv in zip(*by_text, strict=True)
            ]
            states = self._output(torch.cat(attended, 1).view_as(states), states, f"{layer}.attention.output")
            inner = gelu(linear(states, *self._terms(f"{layer}.intermediate.dense")))
            states = self._output(inner, states, f"{layer}.output")
        return states

    def _output(self, x: Tensor, residual: Tensor, name: str) -> Tensor:
        summed = residual + linear(x, *self._terms(f"{name}.dense"))
        gain, bias = self._terms(f"{name}.LayerNorm")
        return layer_norm(summed, summed.shape[-1:], gain, bias, self._config.layer_norm_eps)

    def _terms(self, name: str) -> tuple[Tensor, Tensor]:
        return self.weights[self._places[f"{name}.weight"]], self.weights[self._places[f"{name}.bias"]]

    def export(self) -> dict[str, np.ndarray]:
        """In float16, which halves the checkpoint and is still far finer than int8."""
        return {name: self.weights[at].detach().cpu().half().numpy() for name, at in self._places.items()}
