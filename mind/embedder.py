"""`SentenceEmbedder`: vectors that stand for a text's meaning."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import tokenizers

from mind.filter.onnx.published import PublishedModel
from mind.filter.onnx.sessions import extractor_session
from mind.models.batches import batches_by_length
from mind.models.cpu import is_cpu
from mind.models.hub import SENTENCEPIECE, has_xlmr_vocabulary, model_folder, naming_failures
from mind.models.tokenizer import load_tokenizer
from mind.packages import needs_full_build
from mind.types import Floats

if TYPE_CHECKING:
    from mind.models.embedder import TorchEmbedder


class SentenceEmbedder:
    """Reads a text up to the model's own limit (512 tokens for MiniLM and BGE)."""

    def __init__(self, name: str = "sentence-transformers/all-MiniLM-L6-v2", device: str = "auto") -> None:
        """Loads a model, and downloads it if need be.

        Args:
            name: A sentence model on the Hugging Face Hub, or its folder.
            device: `auto`, `cpu` or `cuda`. On a CPU, a BERT model such as MiniLM runs without torch.
        """
        self.name, self._device = name, device
        folder = model_folder(name)
        with naming_failures(name):
            self._runner = _Int8(folder) if _has_int8_graph(folder) and is_cpu(device) else self._torch

    def embed(self, texts: Sequence[str]) -> Floats:
        """One vector of unit length for each of the `texts`."""
        return self._runner.embed(texts)

    def __getattr__(self, name: str) -> Any:
        if name not in ("device", "encode", "model", "tokenizer"):
            raise AttributeError(f"SentenceEmbedder has no attribute {name!r}")
        return getattr(self._torch, name)

    @cached_property
    def _torch(self) -> "TorchEmbedder":
        with needs_full_build(f"the model {self.name}"):
            from mind.models.embedder import TorchEmbedder

        return TorchEmbedder(self.name, self._device)


def _settings(file: Path) -> dict[str, Any]:
    return json.loads(file.read_bytes()) if file.is_file() else {}


def _has_int8_graph(folder: Path) -> bool:
    config = _settings(folder / "config.json")
    usual = {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False}
    is_usual = all(config.get(name, value) == value for name, value in usual.items())
    return config.get("model_type") == "bert" and is_usual and (folder / "tokenizer.json").is_file()


class _Int8:
    """Gives nearly the vectors of `TorchEmbedder`, so a store can be opened with either."""

    def __init__(self, folder: Path) -> None:
        self._model = model = PublishedModel(folder)
        self._session = extractor_session(model, [model.config.num_hidden_layers])
        self._first_token = _settings(folder / "1_Pooling" / "config.json").get("pooling_mode_cls_token")
        positions = model.config.max_position_embeddings
        self._limit = min(
            positions, _settings(folder / "tokenizer_config.json").get("model_max_length", positions)
        )
        if has_xlmr_vocabulary(folder) and (folder / SENTENCEPIECE).is_file():
            pieces = load_tokenizer(folder)
            self._ids = lambda text: [*pieces.start, *pieces.prompt(text)[: self._limit - 2], *pieces.end]
        else:
            saved = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            saved.no_padding()
            saved.enable_truncation(self._limit)
            self._ids = lambda text: saved.encode(text).ids

    def embed(self, texts: Sequence[str]) -> Floats:
        ids = list(map(self._ids, texts))
        vectors = np.empty((len(ids), self._model.config.hidden_size), np.float32)
        for rows in batches_by_length(list(map(len, ids)), may_pad=False):  # the graph has no mask
            embeddings = self._model.embed(np.array([ids[row] for row in rows]))
            states = self._session.run(None, {"embeddings": embeddings})[0][:, :, 0]
            vectors[rows] = states[:, 0] if self._first_token else states.sum(axis=1)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
