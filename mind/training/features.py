"""Extracts each sample's features once, and keeps them on disk."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import safetensors.numpy
import torch
from torch import Tensor

from mind.datasets.samples import Sample
from mind.disk_cache import DiskCache
from mind.filter.extractor import Extractor, Spans
from mind.models.hub import weights_identity
from mind.paths import content_key
from mind.progress import progress
from mind.text.canonical import canonical
from mind.training import processes
from mind.types import Floats

_CHUNK = 256
_MIN_PAYLOAD_SHARE = 0.7


@dataclass(frozen=True)
class Bags:
    """Each sample is a bag of spans, and is as suspect as its worst one."""

    spans: Tensor
    rows: Tensor
    """[sample, span]: rows of `spans`, padded with -1."""
    targets: Tensor
    """Like `rows`, True where a span may carry the label: in a poisoned sample, those on the payload."""
    intents: Tensor
    """Row 0 stands for no intent."""
    intent_rows: Tensor
    poison: Tensor
    ordinary: Tensor
    needs_intent: Tensor

    @classmethod
    def gather(
        cls, samples: Sequence[Sample], spans: Sequence[Spans], intents: dict[str | None, Floats]
    ) -> Self:
        counts = [len(found.bounds) for found in spans]
        order = {intent: row for row, intent in enumerate(dict.fromkeys([None, *intents]))}
        pad = torch.nn.utils.rnn.pad_sequence
        return cls(
            torch.from_numpy(np.concatenate([found.features for found in spans])),
            pad(list(torch.arange(sum(counts)).split(counts)), batch_first=True, padding_value=-1),
            pad([_on_payload(*pair) for pair in zip(samples, spans, strict=True)], batch_first=True),
            torch.from_numpy(np.stack([intents[intent] for intent in order])),
            torch.tensor([order.get(sample.intent, 0) for sample in samples]),
            torch.tensor([sample.poison for sample in samples]),
            torch.tensor([sample.ordinary for sample in samples]),
            torch.tensor([sample.needs_intent for sample in samples]),
        )

    def __len__(self) -> int:
        return len(self.poison)


def _on_payload(sample: Sample, spans: Spans) -> Tensor:
    if not sample.poison or sample.start == sample.end:
        return torch.ones(len(spans.bounds), dtype=torch.bool)
    shared = (np.minimum(spans.bounds[:, 1], sample.end) - np.maximum(spans.bounds[:, 0], sample.start)).clip(
        0
    )
    return torch.from_numpy(shared >= _MIN_PAYLOAD_SHARE * shared.max())


def extractor_identity(extractor: Extractor) -> str:
    weights = weights_identity(extractor.folder)
    return content_key(weights, extractor.config.layers, extractor.precision, extractor.features.model_dump())


class FeatureCache:
    def __init__(self, extractor: Extractor) -> None:
        self._extractor = extractor
        self._cache = DiskCache(f"features-{extractor_identity(extractor)}")

    def bags(self, samples: Sequence[Sample], use_intent: bool, description: str = "features") -> Bags:
        joint = self._extractor.features.joint
        keys = [
            content_key("memory", s.intent if joint else None, canonical(s.memory).text, s.memory)
            for s in samples
        ]
        missing: dict[str | None, dict[str, str]] = defaultdict(dict)
        for key, sample in zip(keys, samples, strict=True):
            # Shared out by key, so that no share depends on what the others have done so far.
            if _is_own(content_key(sample.intent) if joint else key) and key not in self._cache:
                missing[sample.intent if joint else None][key] = sample.memory
        jobs = []
        for intent, memories in missing.items():
            by_length = sorted(memories.items(), key=lambda item: len(item[1]))
            jobs += [(intent, dict(by_length[i : i + _CHUNK])) for i in range(0, len(by_length), _CHUNK)]
        for intent, memories in progress(jobs, f"Extracting {description}"):
            self._extract(intent, memories)
        wanted = list(dict.fromkeys([None, *(sample.intent for sample in samples if use_intent)]))
        for intent in wanted:
            if _is_own(_intent_key(intent)):
                self.intent(intent)
        processes.wait_for_all()
        intents = {intent: self.intent(intent) for intent in wanted}
        return Bags.gather(
            samples, [Spans(**safetensors.numpy.load(self._cache[key])) for key in keys], intents
        )

    def _extract(self, intent: str | None, memories: dict[str, str]) -> None:
        prefix = None
        if self._extractor.features.joint:
            state = self._extractor.read_intent(intent)
            self._cache[_intent_key(intent)], prefix = state.features.tobytes(), state.prefix
        found = self._extractor.read_memories([canonical(memory) for memory in memories.values()], prefix)
        for key, spans in zip(memories, found, strict=True):
            self._cache[key] = safetensors.numpy.save(vars(spans))

    def intent(self, intent: str | None) -> Floats:
        if (key := _intent_key(intent)) not in self._cache:
            self._cache[key] = self._extractor.read_intent(intent).features.tobytes()
        return np.frombuffer(self._cache[key], np.float32)


def _is_own(key: str) -> bool:
    return int(key, 16) % processes.count() == processes.rank()


def _intent_key(intent: str | None) -> str:
    return content_key("intent", canonical(intent or "").text)
