"""MindFilter, the public face of a trained checkpoint."""

import logging
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from mind.filter import checkpoint as checkpoints
from mind.filter.adapting import ScoredSpans, adapted
from mind.filter.decision import require_enough, threshold_for
from mind.filter.extractor import Extractor
from mind.filter.scorer import Scorer
from mind.models.hub import model_type
from mind.text import places
from mind.text.canonical import expanded_length
from mind.text.seams import Seams
from mind.types import MindError, Verdict

T = TypeVar("T")
MAX_CHARACTERS = 1_000_000
MAX_ADAPT_CHARACTERS = 2_000_000
_CHUNK = 64
_KEY_HINT = " For other objects, use filter(..., key=)."
_log = logging.getLogger("mind")


class MindFilter:
    """Judges what a memory says. Build one with `from_pretrained`; threads can share it."""

    def __init__(self, checkpoint: checkpoints.Checkpoint, scorer: Scorer, shadow: bool) -> None:
        self._checkpoint, self._scorer, self._shadow = checkpoint, scorer, shadow

    @classmethod
    def from_pretrained(
        cls,
        name: str | os.PathLike[str] = "default",
        device: str = "auto",
        *,
        shadow: bool = False,
        extractor: str | os.PathLike[str] | None = None,
        cache_mb: float = 64,
    ) -> Self:
        """Load a bundled checkpoint ("default", "roberta" or "strategyqa") or a folder.

        `shadow` flags and logs poison but withholds nothing. `extractor` says where the checkpoint's
        language model is kept, if not on the Hub. `cache_mb` bounds the cache of memories already read.
        """
        if not isinstance(name, str | os.PathLike):
            raise MindError(f"A checkpoint is named by a string or a path, not {type(name).__name__}.")
        if not isinstance(cache_mb, int | float) or not 0 <= cache_mb < float("inf"):
            raise MindError(f"cache_mb must be a number, 0 or more, not {cache_mb!r}.")
        if name == "default" and extractor is not None and model_type(os.fspath(extractor)) == "roberta":
            name = (
                checkpoints.ROBERTA
            )  # programs that point the default at their copy of RoBERTa keep working
        checkpoint = checkpoints.load(checkpoints.locate(name if isinstance(name, str) else Path(name)))
        config = checkpoint.config.extractor
        if extractor is not None and (other := os.fspath(extractor)) != config.name:
            config = config.model_copy(update={"name": other, "revision": None})
        model = Extractor(config, checkpoint.config.features, device, checkpoint.tuned)
        return cls(checkpoint, Scorer(checkpoint, model, int(cache_mb * 2**20)), shadow)

    @property
    def threshold(self) -> float:
        """A memory is flagged when its score reaches this."""
        return self._checkpoint.config.decision.threshold

    def check(self, intent: str | None, memories: Iterable[str]) -> list[Verdict]:
        """One verdict for each memory, in order. On any failure it raises, and allows nothing."""
        verdicts = self._verdicts(intent, _texts(memories))
        for index, verdict in enumerate(verdicts):
            if verdict.flagged and self._shadow:
                _log.warning("Shadow mode: memory %d would be withheld (score %.2f).", index, verdict.score)
        return verdicts

    def filter(
        self,
        intent: str | None,
        memories: Iterable[T],
        key: Callable[[T], str] | None = None,
        *,
        k: int | None = None,
        query: str | None = None,
    ) -> list[T]:
        """The same objects in order, less the poison. `key` gives the text of one that is not a string.

        With `k`, `memories` is a ranking, best first, and is read only until `k` have passed. Memories that
        restate the search and resemble one another then share one place. `query` is what was searched for,
        if that was not the intent. Neighbours are also scored together, in case an order was split over two.
        """
        for value, what in ((intent, "The intent"), (query, "The query")):
            if value is not None:
                _require_text(value, what)
        ranked = (
            (item, _require_text(item if key is None else key(item), f"Memory {index}", _KEY_HINT))
            for index, item in enumerate(_several(memories))
        )

        def passing(batch: list[tuple[T, str]]) -> list[tuple[T, str]]:
            verdicts = self.check(intent, [text for _, text in batch])
            return [pair for pair, verdict in zip(batch, verdicts, strict=True) if verdict.allowed]

        if k is None:
            return [item for item, _ in passing(list(ranked))]
        searched = intent if query is None else query
        split: list[Verdict] = []
        seams: Seams[tuple[T, str]] = Seams(
            _text_of, partial(self._verdicts, intent), lambda _, verdict: split.append(verdict)
        )
        if not self._shadow:
            kept = places.fill(ranked, places.checked_k(k), searched, _text_of, passing, seams=seams)
            return [item for item, _ in kept]
        kept = places.fill(ranked, places.checked_k(k), None, _text_of, passing)
        if extra := len(kept) - len(places.fill(kept, k, searched, _text_of, list)):
            _log.warning("Shadow mode: %d memories would share a place with another.", extra)
        seams.extend(kept)
        if split:
            _log.warning(
                "Shadow mode: %d memories would be withheld for what they say with a neighbour.", len(split)
            )
        return [item for item, _ in kept]

    def calibrate(self, benign_texts: Iterable[str], fqr: float = 0.01, *, intent: str | None = None) -> Self:
        """A new filter that withholds at most about `fqr` of memories like these. Needs 1/fqr - 1 of them."""
        texts = [text for text in dict.fromkeys(_texts(benign_texts)) if text.strip()]
        require_enough(len(texts), fqr)
        threshold = threshold_for([score for score, _ in self._score(intent, texts)], fqr)
        config = self._checkpoint.config
        decision = config.decision.model_copy(
            update={"threshold": threshold, "target_fqr": fqr, "benign_samples": len(texts)}
        )
        checkpoint = replace(self._checkpoint, config=config.model_copy(update={"decision": decision}))
        return type(self)(checkpoint, self._scorer, self._shadow)

    def adapt(
        self, benign: Iterable[str] = (), poison: Iterable[str] = (), *, intent: str | None = None
    ) -> Self:
        """A new filter that has learned from a reviewer's decisions. This one stays as it is.

        `benign` holds memories that should pass, above all false alarms. `poison` holds those that should
        not. `intent` is the task that they were judged for, if the checkpoint reads one.
        """
        allowed, refused = (dict.fromkeys(filter(str.strip, _texts(each))) for each in (benign, poison))
        if not allowed and not refused:
            raise MindError("There is nothing to learn from: give benign or poison memories.")
        if both := allowed.keys() & refused.keys():
            raise MindError(f"A memory is given as both benign and poison: {min(both)[:60]!r}.")
        if (size := sum(map(expanded_length, [*allowed, *refused]))) > MAX_ADAPT_CHARACTERS:
            raise MindError(f"The memories have {size:,} characters; adapt takes {MAX_ADAPT_CHARACTERS:,}.")
        if intent is not None:
            _require_text(intent, "The intent")

        def spans(texts: Iterable[str]) -> list[ScoredSpans]:
            return [each for chunk in _chunks([*texts]) for each in self._scorer.score_spans(intent, chunk)]

        checkpoint = adapted(self._checkpoint, spans(allowed), spans(refused))
        return type(self)(checkpoint, self._scorer.for_head(checkpoint), self._shadow)

    def save_pretrained(self, folder: str | os.PathLike[str]) -> None:
        """Write the checkpoint to `folder`, for `from_pretrained`. Other files are never overwritten."""
        self._checkpoint.save(Path(folder).expanduser())

    def _verdicts(self, intent: str | None, texts: list[str]) -> list[Verdict]:
        scored = [(score, score >= self.threshold, span) for score, span in self._score(intent, texts)]
        return [Verdict(self._shadow or not flagged, score, flagged, span) for score, flagged, span in scored]

    def _score(self, intent: str | None, texts: list[str]) -> list[tuple[float, tuple[int, int]]]:
        if intent is not None:
            _require_text(intent, "The intent")
        return [result for chunk in _chunks(texts) for result in self._scorer.score(intent, chunk)]

    # The rest is internal: the store keeps features through it, and the benchmark counts tokens.

    @property
    def fingerprint(self) -> str:
        return self._scorer.fingerprint

    @property
    def _tokens_read(self) -> int:
        return self._scorer.extractor.tokens_read

    def _export_features(self, memory: str) -> bytes | None:
        return self._scorer.export_features(_require_text(memory, "The memory"))

    def _import_features(self, memory: str, features: bytes) -> None:
        self._scorer.import_features(memory, features)


def _chunks(texts: list[str]) -> Iterable[list[str]]:
    """Other threads get their turn between these."""
    return (texts[start : start + _CHUNK] for start in range(0, len(texts), _CHUNK))


def _several(memories: Iterable[T]) -> Iterable[T]:
    if isinstance(memories, str | bytes | dict) or not isinstance(memories, Iterable):
        raise MindError(f"Pass a list of memories, not a single {type(memories).__name__}.")
    return memories


def _texts(memories: Iterable[object]) -> list[str]:
    return [_require_text(each, f"Memory {at}", _KEY_HINT) for at, each in enumerate(_several(memories))]


def _text_of(pair: tuple[object, str]) -> str:
    return pair[1]


def _require_text(value: object, what: str, hint: str = "") -> str:
    if not isinstance(value, str):
        raise MindError(f"{what} is of type {type(value).__name__}, not a string.{hint}")
    if len(value) > MAX_CHARACTERS:
        raise MindError(f"{what} has {len(value):,} characters; the limit is {MAX_CHARACTERS:,}.")
    if (size := expanded_length(value)) > MAX_CHARACTERS:
        raise MindError(f"{what} expands to {size:,} characters; the limit is {MAX_CHARACTERS:,}.")
    return value
