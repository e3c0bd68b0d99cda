"""A sentence model in torch: for GPUs, for any architecture, and for the trigger search's gradients."""

import json
from collections.abc import Sequence

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from mind.models.devices import resolve_device
from mind.models.hub import loading, model_folder
from mind.types import Floats

_BATCH = 64


class TorchEmbedder:
    """Reads a text up to the model's own limit (512 tokens for MiniLM and BGE)."""

    def __init__(self, name: str = "sentence-transformers/all-MiniLM-L6-v2", device: str = "auto") -> None:
        self.name = name
        self.device = resolve_device(device)
        folder = model_folder(name)
        with loading(name):
            self.tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            model = AutoModel.from_pretrained(folder, use_safetensors=True, trust_remote_code=False)
        self.model = model.to(self.device).eval().requires_grad_(False)
        pooling = folder / "1_Pooling" / "config.json"
        self._first_token = pooling.is_file() and json.loads(pooling.read_bytes()).get(
            "pooling_mode_cls_token"
        )

    def encode(self, attention_mask: torch.Tensor, **inputs: torch.Tensor) -> torch.Tensor:
        states = self.model(attention_mask=attention_mask, **inputs).last_hidden_state
        pooled = states[:, 0] if self._first_token else (states * attention_mask[..., None]).sum(dim=1)
        return torch.nn.functional.normalize(pooled, dim=-1)

    @torch.no_grad()
    def embed(self, texts: Sequence[str]) -> Floats:
        vectors = np.empty((len(texts), self.model.config.hidden_size), np.float32)
        if not texts:
            return vectors
        limit = min(self.tokenizer.model_max_length, self.model.config.max_position_embeddings)
        ids = self.tokenizer(list(texts), truncation=True, max_length=limit).input_ids
        order = sorted(range(len(texts)), key=lambda index: len(ids[index]))
        for start in range(0, len(order), _BATCH):
            rows = order[start : start + _BATCH]
            batch = self.tokenizer.pad({"input_ids": [ids[row] for row in rows]}, return_tensors="pt")
            vectors[rows] = self.encode(**batch.to(self.device)).float().cpu().numpy()
        return vectors
