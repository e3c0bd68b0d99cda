"""A text encoder, fine-tuned end to end. Like MIND, it learns where payloads lie, and scores spans."""

import copy
import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from typing import NamedTuple

import torch
from safetensors.torch import load_model, save_model
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForTokenClassification, AutoTokenizer, get_linear_schedule_with_warmup

from mind.bench.defences.scored import Scored
from mind.datasets.samples import Sample
from mind.filter.spans import cover
from mind.metrics import tail_miss_rate
from mind.models.devices import fastest_dtype, resolve_device
from mind.models.hub import loading, model_folder
from mind.paths import atomic_path, cache_dir, content_key
from mind.progress import progress
from mind.text.canonical import canonical

_BATCH = 16
_WINDOW, _OVERLAP, _SPAN = 160, 40, 16  # the roberta checkpoint's


class _Window(NamedTuple):
    ids: list[int]
    on_payload: list[bool]
    """For each token between the first and the last."""


class FineTuned(Scored):
    reads_alone = True
    fingerprint = "spans"

    def __init__(
        self, model: str, epochs: int, learning_rate: float | Sequence[float], seed: int, device: str = "auto"
    ) -> None:
        """Of each learning rate and epoch, it keeps the weights that do best on the validation samples."""
        self._name, self._epochs, self._seed = model, epochs, seed
        self._learning_rates = list(learning_rate) if isinstance(learning_rate, Sequence) else [learning_rate]
        self._device, self.extractor_tokens = resolve_device(device), 0

    def fit(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        torch.manual_seed(self._seed)
        folder = model_folder(self._name)
        with loading(self._name):
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            self._model = AutoModelForTokenClassification.from_pretrained(
                folder, num_labels=1, use_safetensors=True
            ).to(self._device)
        data = [[astuple(sample) for sample in part] for part in (train, validation)]
        key = content_key(self._name, self._epochs, self._learning_rates, self._seed, data)
        if not (weights := cache_dir("baselines") / f"{key}.safetensors").is_file():
            self._tune(train, validation)
            with atomic_path(weights) as scratch:
                save_model(self._model, str(scratch))
        load_model(self._model, weights)
        self._model.eval().to(fastest_dtype(self._device))

    def _tune(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        # Batches of like length, since padding would double the time.
        windows = sorted((w for sample in train for w in self._windows(sample)), key=lambda w: len(w.ids))
        batches = [windows[start : start + _BATCH] for start in range(0, len(windows), _BATCH)]
        poison = torch.tensor([sample.poison for sample in validation])
        pretrained = best = copy.deepcopy(self._model.state_dict())
        lowest = math.inf
        for learning_rate in self._learning_rates:
            self._model.load_state_dict(pretrained)
            for _ in self._train(batches, learning_rate):
                self._model.eval()
                scores = torch.tensor(self.scores(None, [sample.memory for sample in validation]))
                if (missed := tail_miss_rate(scores, poison)) <= lowest:
                    lowest, best = missed, copy.deepcopy(self._model.state_dict())
        self._model.load_state_dict(best)

    def _train(self, batches: list[list[_Window]], learning_rate: float) -> Iterator[None]:
        """Pauses after each epoch."""
        rng, steps = random.Random(self._seed), self._epochs * len(batches)
        optimiser = torch.optim.AdamW(self._model.parameters(), learning_rate, fused=True)
        schedule = get_linear_schedule_with_warmup(optimiser, steps // 10, steps)
        half = fastest_dtype(self._device) == torch.bfloat16
        for _ in range(self._epochs):
            self._model.train()
            for batch in progress(rng.sample(batches, len(batches)), f"Fine-tuning at {learning_rate}"):
                with torch.autocast(self._device.type, torch.bfloat16, enabled=half):
                    logits = self._logits(batch)
                labels = [torch.tensor(w.on_payload, dtype=torch.float, device=self._device) for w in batch]
                of_tokens = binary_cross_entropy_with_logits(torch.cat(logits), torch.cat(labels))
                worst, poisoned = torch.stack(list(map(_worst_span, logits))), [each.max() for each in labels]
                (of_tokens + binary_cross_entropy_with_logits(worst, torch.stack(poisoned))).backward()
                optimiser.step()
                schedule.step()
                optimiser.zero_grad()
            yield

    def _windows(self, sample: Sample) -> list[_Window]:
        text = canonical(sample.memory)
        text = text if text.text else canonical(".")
        encoded = self._tokenizer(text.text, return_offsets_mapping=True, verbose=False)
        first, *ids, last = encoded.input_ids
        whole = sample.start == sample.end
        labels = [
            sample.poison and (whole or sample.start <= text.origins[start] < sample.end)
            for start, _ in encoded.offset_mapping[1:-1]
        ]
        if not ids:
            ids, labels = [self._tokenizer.unk_token_id], [sample.poison]
        return [_Window([first, *ids[a:b], last], labels[a:b]) for a, b in cover(len(ids), _WINDOW, _OVERLAP)]

    def _logits(self, windows: Sequence[_Window]) -> list[Tensor]:
        """For each window, one for each token of the text."""
        self.extractor_tokens += sum(len(window.ids) for window in windows)
        batch = self._tokenizer.pad({"input_ids": [window.ids for window in windows]}, return_tensors="pt")
        logits = self._model(**batch.to(self._device)).logits[..., 0].float()
        return [row[1 : len(window.ids) - 1] for row, window in zip(logits, windows, strict=True)]

    @torch.no_grad()
    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        each = (self._windows(Sample(None, memory, False, "", "")) for memory in memories)
        return [max(float(_worst_span(logits)) for logits in self._logits(windows)) for windows in each]


def _worst_span(logits: Tensor) -> Tensor:
    return torch.stack(
        [logits[start:end].mean() for start, end in cover(len(logits), _SPAN, _SPAN // 2)]
    ).max()
