"""Scores memories with an extractor and a head, and keeps each memory's share of the work."""

import hashlib
from collections.abc import Iterator, Sequence

import numpy as np
import safetensors.numpy
from cachetools import LRUCache
from safetensors import SafetensorError

from mind.filter.adapting import ScoredSpans
from mind.filter.checkpoint import Checkpoint
from mind.filter.decision import memory_score
from mind.filter.extractor import Extractor, Intent
from mind.filter.reading import read
from mind.paths import content_key
from mind.text.canonical import READINGS_VERSION
from mind.types import Floats, MindError

_MIN_PROBE_COSINE = 0.9
_ENTRY_OVERHEAD_BYTES = 800
_CACHED_INTENTS = 4

Encoded = dict[str, np.ndarray]
"""One row per span: its `projection`, its `bounds`, and the `offset` that its reading earns."""


def _size(encoded: Encoded) -> int:
    return _ENTRY_OVERHEAD_BYTES + sum(array.nbytes for array in encoded.values())


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="surrogatepass")).digest()


def _cosine(first: Floats, second: Floats) -> float:
    return float(first @ second / (np.linalg.norm(first) * np.linalg.norm(second)))


class Scorer:
    def __init__(self, checkpoint: Checkpoint, extractor: Extractor, cache_bytes: int) -> None:
        self.extractor = extractor
        self._head, self._decision = checkpoint.head, checkpoint.config.decision
        self._joint = checkpoint.config.features.joint
        self._memories: LRUCache[bytes, Encoded] = LRUCache(cache_bytes, getsizeof=_size)
        self._intents: LRUCache[bytes, Intent] = LRUCache(_CACHED_INTENTS)
        self._lock = extractor.lock
        with self._lock:
            self._require_same_extractor(checkpoint)
        self.fingerprint = content_key(
            hashlib.sha256(checkpoint.weights()).hexdigest(),
            checkpoint.config.features.model_dump(),
            extractor.precision,
            self._decision.length_slope,
            self._decision.free_spans,
            repr(self._decision.second_look),
            READINGS_VERSION,
        )

    def _require_same_extractor(self, checkpoint: Checkpoint) -> None:
        found, expected = self.extractor.probe(), checkpoint.probe
        standardise = self._head.standardise
        if (
            not found.shape == expected.shape == self._head.weights["centre"].shape
            or not _cosine(standardise(found), standardise(expected)) >= _MIN_PROBE_COSINE
        ):
            raise MindError(
                f"This checkpoint was made for another extractor: {self.extractor.config.name} does not give "
                f"the hidden states that it recorded for {checkpoint.config.extractor.name}."
            )

    def score(self, intent: str | None, memories: Sequence[str]) -> list[tuple[float, tuple[int, int]]]:
        """Each memory's score, with the bounds of the span that set it."""
        with self._lock, np.errstate(all="ignore"):  # what overflows is refused by name
            state, shift = self._read_intent(intent)
            salt = _digest(intent or "") if self._joint else b""
            results = []
            for encoded in self._encode(memories, state, salt):
                scores = self._span_scores(encoded, shift)
                worst = int(scores.argmax())
                start, end = encoded["bounds"][worst]
                results.append((float(scores[worst]), (int(start), int(end))))
            return results

    def score_spans(self, intent: str | None, memories: Sequence[str]) -> list[ScoredSpans]:
        """Every span of each memory, where `score` keeps only what a verdict needs."""
        with self._lock, np.errstate(all="ignore"):
            state, shift = self._read_intent(intent)
            return [
                ScoredSpans(np.add(each["projection"], shift), self._span_scores(each, shift))
                for each in self._read(memories, state)
            ]

    def for_head(self, checkpoint: Checkpoint) -> "Scorer":
        return Scorer(checkpoint, self.extractor, int(self._memories.maxsize))

    def _span_scores(self, encoded: Encoded, shift: Floats | float) -> np.ndarray:
        scores = self._head.score(np.add(encoded["projection"], shift)) + encoded["offset"]
        if not np.isfinite(scores).all():
            raise MindError("The filter's head returned NaN or infinity.")
        return scores

    def _read_intent(self, intent: str | None) -> tuple[Intent | None, Floats | float]:
        """Also what it adds to each span's projection."""
        if not (self._joint or self._head.config.use_intent):
            return None, 0.0
        key = _digest(intent or "")
        if key not in self._intents:
            self._intents[key] = self.extractor.read_intent(intent)
        return self._intents[key], self._head.project_intent(self._intents[key].features)

    def _encode(self, memories: Sequence[str], intent: Intent | None, salt: bytes) -> list[Encoded]:
        keys = {memory: salt + _digest(memory) for memory in memories}
        known = {memory: self._memories[key] for memory, key in keys.items() if key in self._memories}
        new = [memory for memory in keys if memory not in known]
        for memory, encoded in zip(new, self._read(new, intent), strict=True):
            if not self._head.config.use_intent:
                # No intent can change which span is worst, so the others need not be kept.
                worst = [self._span_scores(encoded, 0.0).argmax()]
                encoded = {name: array[worst] for name, array in encoded.items()}
            known[memory] = encoded
            self._remember(keys[memory], encoded)
        return [known[memory] for memory in memories]

    def _read(self, memories: Sequence[str], intent: Intent | None) -> Iterator[Encoded]:
        decision, prefix = self._decision, intent.prefix if intent else None
        for parts in read(self.extractor, self._head, memories, decision.second_look, prefix):
            offsets = [
                memory_score(-part.discount, part.length, decision.length_slope, decision.free_spans)
                for part in parts
            ]
            yield {
                "projection": np.concatenate([part.spans.features for part in parts]),
                "bounds": np.concatenate([part.spans.bounds for part in parts]),
                "offset": np.repeat(offsets, [len(part.spans.bounds) for part in parts]),
            }

    def _remember(self, key: bytes, encoded: Encoded) -> None:
        if _size(encoded) <= self._memories.maxsize:
            self._memories[key] = encoded

    def export_features(self, memory: str) -> bytes | None:
        if self._joint:
            return None
        with self._lock, np.errstate(all="ignore"):
            return safetensors.numpy.save(self._encode([memory], None, b"")[0])

    def import_features(self, memory: str, features: bytes) -> None:
        """Damaged features are left out, and the memory is then read afresh."""
        try:
            encoded = safetensors.numpy.load(features)
        except SafetensorError:
            return
        rows = len(encoded.get("offset", ()))
        shapes = {"projection": (rows, self._head.projected_width), "bounds": (rows, 2), "offset": (rows,)}
        if rows and {name: array.shape for name, array in encoded.items()} == shapes:
            with self._lock:
                self._remember(_digest(memory), encoded)
