"""A Llama, RoBERTa or BERT model as it is published: its config and its weights, read with NumPy."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from safetensors import safe_open

from mind.models.hub import weight_files
from mind.types import NO_TENSORS, Floats, MindError, Tensors

_ACTIVATIONS = {"llama": "silu", "roberta": "gelu", "bert": "gelu"}
_POSITIONS = "embeddings.position_embeddings.weight"


class ModelConfig(BaseModel):
    """The defaults are those of transformers."""

    model_type: str
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    max_position_embeddings: int = 2048
    num_key_value_heads: int | None = None
    head_dim: int | None = None
    rms_norm_eps: float = 1e-6
    rope_theta: float = 10_000
    rope_scaling: dict[str, Any] | None = None
    rope_parameters: dict[str, Any] | None = None
    layer_norm_eps: float = 1e-12
    pad_token_id: int | None = 1

    @property
    def key_value_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    @property
    def head_width(self) -> int:
        return self.head_dim or self.hidden_size // self.num_attention_heads


class Weights:
    """Reads one tensor at a time, by its name inside the base model. `tuned` ones replace the files'."""

    def __init__(self, folder: Path, prefix: str, tuned: Tensors) -> None:
        self._tuned = tuned
        self._places: dict[str, tuple[Path, str]] = {}
        for path in weight_files(folder):
            with safe_open(path, "np") as file:
                self._places |= {key.removeprefix(prefix): (path, key) for key in file.keys()}  # noqa: SIM118
        for name, weight in tuned.items():
            if name not in self or self.rows(name).get_shape() != list(weight.shape):
                raise MindError(f"This checkpoint was made for another extractor: its {name} fits no weight.")

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def __getitem__(self, name: str) -> Floats:
        weight = (self._tuned[name] if name in self._tuned else self.rows(name)[:]).astype(np.float32)
        if not np.isfinite(weight).all():
            raise MindError(f"The extractor's weight {name} holds NaN or infinity.")
        return weight

    def rows(self, name: str) -> Any:
        """A tensor that stays on disk until it is sliced."""
        path, key = self._places[name]
        return safe_open(path, "np").get_slice(key)


class PublishedModel:
    def __init__(self, folder: Path, tuned: Tensors = NO_TENSORS) -> None:
        fields = json.loads((folder / "config.json").read_bytes())
        activation = _ACTIVATIONS.get(fields.get("model_type"))
        if activation is None or fields.get("hidden_act", activation) != activation:
            raise MindError(
                f"int8 needs a Llama, RoBERTa or BERT model, and {folder} is none. Use precision=float32."
            )
        self.folder, self.tuned, self.config = folder, tuned, ModelConfig(**fields)
        kind = self.config.model_type
        self.causal = kind == "llama"
        self.weights = weights = Weights(folder, "model." if self.causal else f"{kind}.", tuned)
        table = "embed_tokens.weight" if self.causal else "embeddings.word_embeddings.weight"
        self._table = weights.rows(table)
        if not self.causal:
            first = (self.config.pad_token_id or 0) + 1 if kind == "roberta" else 0
            positions = weights[_POSITIONS][first:]
            self._positions = positions + weights["embeddings.token_type_embeddings.weight"][0]

    def embed(self, ids: NDArray[np.int64]) -> Floats:
        """Reads only the rows that it needs, since the whole table is larger than the int8 graph."""
        distinct, places = np.unique(ids.ravel(), return_inverse=True)
        rows = np.concatenate([self._table[row : row + 1] for row in distinct.tolist()]).astype(np.float32)
        embeddings = rows[places.reshape(ids.shape)]
        return embeddings if self.causal else embeddings + self._positions[: ids.shape[1]]
