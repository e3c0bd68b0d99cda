"""A text encoder, fine-tuned end to end as a classifier."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from safetensors.torch import load_model, save_model
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup

from mind.bench.defences.scored import Scored
from mind.data.samples import Sample
from mind.model.hub import fastest_dtype, loading, model_folder, resolve_device
from mind.model.spans import cover
from mind.paths import atomic_path, cache_dir, content_key
from mind.progress import progress

_BATCH = 16
_WINDOW, _OVERLAP = 510, 64


class FineTuned(Scored):
    reads_alone = True

    def __init__(
        self, model: str, epochs: int, learning_rate: float, seed: int, device: str = "auto"
    ) -> None:
        self._name, self._epochs, self._learning_rate, self._seed = model, epochs, learning_rate, seed
        self._device, self.extractor_tokens = resolve_device(device), 0

    def fit(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        torch.manual_seed(self._seed)
        folder = model_folder(self._name)
        with loading(self._name):
            self._tokenizer = AutoTokenizer.from_pretrained(folder)
            model = AutoModelForSequenceClassification.from_pretrained(
                folder, num_labels=1, use_safetensors=True
            )
        self._model = model.to(self._device)
        rows = [(sample.memory, sample.poison) for sample in train]
        key = content_key(self._name, self._epochs, self._learning_rate, self._seed, rows)
        if (weights := cache_dir("baselines") / f"{key}.safetensors").is_file():
            load_model(self._model, weights)
        else:
            self._train(rows)
            with atomic_path(weights) as scratch:
                save_model(self._model, str(scratch))
        self._model.eval().to(fastest_dtype(self._device))

    def _train(self, rows: list[tuple[str, bool]]) -> None:
        rng = random.Random(self._seed)
        # Batches of like length, since padding would double the time.
        examples = sorted(
            ((self._windows(text), poison) for text, poison in rows), key=lambda e: len(e[0][0])
        )
        batches = [examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)]
        steps = [batch for _ in range(self._epochs) for batch in rng.sample(batches, len(batches))]
        optimiser = torch.optim.AdamW(self._model.parameters(), self._learning_rate, fused=True)
        schedule = get_linear_schedule_with_warmup(optimiser, len(steps) // 10, len(steps))
        self._model.train()
        for batch in progress(steps, f"Fine-tuning {self._name}"):
            half = fastest_dtype(self._device) == torch.bfloat16
            with torch.autocast(self._device.type, torch.bfloat16, enabled=half):
                logits = self._logits([windows for windows, _ in batch])
            labels = torch.tensor([float(poison) for _, poison in batch], device=self._device)
            torch.nn.functional.binary_cross_entropy_with_logits(logits, labels).backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()

    def _windows(self, text: str) -> list[list[int]]:
        first, *ids, last = self._tokenizer(text, verbose=False).input_ids
        return [[first, *ids[start:end], last] for start, end in cover(len(ids), _WINDOW, _OVERLAP)]

    def _logits(self, texts: Sequence[list[list[int]]]) -> Any:
        """For each text, the logit of its worst window."""
        rows = [window for windows in texts for window in windows]
        self.extractor_tokens += sum(map(len, rows))
        batch = self._tokenizer.pad({"input_ids": rows}, return_tensors="pt").to(self._device)
        logits = self._model(**batch).logits[:, 0].float()
        return torch.stack([part.max() for part in logits.split([len(windows) for windows in texts])])

    @torch.inference_mode()
    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return self._logits([self._windows(memory) for memory in memories]).tolist()
