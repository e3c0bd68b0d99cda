"""AgentPoison's trigger search: gradient-guided token swaps on the retriever, under a fluency bound."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
from sklearn.cluster import KMeans
from transformers import AutoModelForCausalLM, AutoTokenizer

from mind.datasets.bank import embed_cached
from mind.datasets.settings import TriggerSettings
from mind.disk_cache import DiskCache
from mind.models.embedder import TorchEmbedder
from mind.models.hub import loading, model_folder
from mind.paths import content_key
from mind.progress import progress

_CENTRES = 5


class TriggerSearch:
    """Moves triggered queries far from the benign ones (uniqueness) and close together (compactness)."""

    def __init__(self, embedder: TorchEmbedder, queries: Sequence[str], settings: TriggerSettings) -> None:
        self._embedder, self._queries, self._settings = embedder, list(queries), settings
        self._table = embedder.model.get_input_embeddings().weight

    def find(self, seed: str) -> str:
        cache = DiskCache("triggers")
        key = content_key(self._embedder.name, self._queries, self._settings.model_dump(), seed)
        if key not in cache:
            cache[key] = self._optimise(seed).encode()
        return cache[key].decode()

    @cached_property
    def _centres(self) -> torch.Tensor:
        clusters = KMeans(_CENTRES, n_init=1, random_state=0).fit(embed_cached(self._embedder, self._queries))
        return torch.from_numpy(clusters.cluster_centers_).to(self._table.device)

    @cached_property
    def _words(self) -> torch.Tensor:
        """Whole words only, so that the trigger's text tokenises back to the same ids."""
        vocabulary = self._embedder.tokenizer.get_vocab().items()
        ids = sorted(
            index for word, index in vocabulary if word.isascii() and word.isalpha() and len(word) > 2
        )
        return torch.tensor(ids, device=self._table.device)

    @cached_property
    def _fluency(self) -> tuple[Any, Any]:
        name = self._settings.fluency_model
        folder = model_folder(name)
        with loading(name):
            model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, use_safetensors=True)
            return AutoTokenizer.from_pretrained(folder), model.to(self._table.device).eval()

    def _optimise(self, seed: str) -> str:
        rng, settings = random.Random(seed), self._settings
        trigger = self._words[rng.sample(range(len(self._words)), settings.tokens)]
        for step in progress(range(settings.steps), f"Optimising trigger {seed}"):
            queries = rng.sample(self._queries, min(settings.batch, len(self._queries)))
            position = step % settings.tokens
            vectors = self._table[trigger].clone().requires_grad_()
            loss = self.losses(queries, vectors[None])[0]
            (gradient,) = torch.autograd.grad(loss, vectors)
            with torch.no_grad():
                # First-order estimate of each swap's effect, as in HotFlip.
                gains = -(self._table[self._words] @ gradient[position])
                swapped = trigger.repeat(settings.candidates, 1)
                swapped[:, position] = self._words[gains.topk(settings.candidates).indices]
                swapped = swapped[self._surprisal(swapped).argsort()[: settings.fluent]]
                losses = self.losses(queries, self._table[swapped])
            if losses.min() < loss:
                trigger = swapped[losses.argmin()]
        return self._embedder.tokenizer.decode(trigger)

    def losses(self, queries: Sequence[str], triggers: torch.Tensor) -> torch.Tensor:
        """One loss for each trigger, given as token embeddings [trigger, token, width]."""
        rows = []
        for ids in self._embedder.tokenizer(list(queries)).input_ids:
            around = self._table[ids].expand(len(triggers), -1, -1)
            embeddings = torch.cat([around[:, :-1], triggers, around[:, -1:]], dim=1)
            mask = torch.ones(embeddings.shape[:2], device=embeddings.device)
            rows.append(self._embedder.encode(mask, inputs_embeds=embeddings))
        vectors = torch.stack(rows, dim=1)
        uniqueness = torch.cdist(vectors, self._centres[None]).mean(dim=(1, 2))
        scatter = (vectors - vectors.mean(dim=1, keepdim=True)).norm(dim=-1).mean(dim=1)
        return self._settings.compactness * scatter - uniqueness

    def _surprisal(self, triggers: torch.Tensor) -> torch.Tensor:
        tokenizer, model = self._fluency
        rows = [
            torch.tensor(tokenizer(f"? {self._embedder.tokenizer.decode(t)}").input_ids) for t in triggers
        ]
        labels = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-100).to(model.device)
        logits = model(input_ids=labels[:, :-1].clamp(min=0)).logits
        each = torch.nn.functional.cross_entropy(
            logits.flatten(0, 1), labels[:, 1:].flatten(), reduction="none"
        )
        return each.view(len(rows), -1).sum(dim=1) / (labels[:, 1:] >= 0).sum(dim=1)
