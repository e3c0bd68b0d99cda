"""One entry of the `defences` config: its filter, with verdicts kept by content and costs counted."""

import copy
import json
import math
import operator
import time
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from typing import Any, Self

from mind.bench.settings import DefenceSettings
from mind.datasets.samples import Sample
from mind.disk_cache import DiskCache
from mind.paths import content_key
from mind.types import MindError, Verdict

Training = Callable[[], tuple[list[Sample], list[Sample]]]
"""Gives the train and validation samples."""


@dataclass(frozen=True)
class Cost:
    seconds: float = 0.0
    extractor_tokens: float = 0.0
    llm_tokens: float = 0.0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(*map(operator.add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class Judgement:
    allowed: bool
    score: float
    cost: Cost
    """This memory's share of the call that first judged it."""


class Defence:
    def __init__(
        self, name: str, settings: DefenceSettings, filter: Any = None, training: Training | None = None
    ) -> None:
        self.name, self.settings, self.filter, self.label = name, settings, filter, settings.label or name
        self.reads_alone = getattr(filter, "reads_alone", False)
        self.calibrated = bool(filter and settings.calibrate and getattr(filter, "gives_scores", True))
        self._training = training if hasattr(filter, "fit") else None
        self._known: dict[str, list[Judgement]] = {}
        self._disk = None
        if filter and settings.cache:
            data = [[astuple(s) for s in part] for part in self._training()] if self._training else None
            fingerprint = getattr(filter, "fingerprint", "")
            identity = content_key(settings.target, settings.model_extra, fingerprint, data)
            self._disk = DiskCache(f"verdicts-{identity}")

    @classmethod
    def build(cls, name: str, settings: DefenceSettings, training: Training | None = None) -> Self:
        """With the filter that `_target_` names."""
        if not settings.target:
            if settings.arguments or not (name == "none" or settings.provenance):
                raise MindError(f"The defence {name!r} needs _target_=module.Class.")
            return cls(name, settings)
        try:
            built = settings.resolved()(**settings.arguments)
        except (ImportError, AttributeError, TypeError, ValueError) as error:
            raise MindError(f"Cannot build the defence {name!r} from {settings.target}: {error}") from error
        if not callable(getattr(built, "check", None)):
            raise MindError(f"The defence {name!r} needs a method check(intent, memories).")
        return cls(name, settings, built, training)

    def unfilled(self, name: str) -> Self:
        """The same filter and verdicts, with withheld places left empty."""
        twin = copy.copy(self)
        twin.name, twin.settings = name, self.settings.model_copy(update={"fill": False})
        return twin

    def judge(self, intent: str | None, texts: Sequence[str]) -> list[Judgement]:
        """A filter that declares `reads_alone` sees each text once, whatever its intent and company."""
        if not texts:
            return []
        if not self.reads_alone:
            if not self._has(key := content_key(intent, texts)):
                self._keep(key, self.measure(intent, texts))
            return self._known[key]
        keys = {text: content_key(text) for text in texts}
        if missing := [text for text, key in keys.items() if not self._has(key)]:
            for text, judgement in zip(missing, self.measure(intent, missing), strict=True):
                self._keep(keys[text], [judgement])
        return [self._known[keys[text]][0] for text in texts]

    def measure(self, intent: str | None, texts: Sequence[str]) -> list[Judgement]:
        """One uncached call."""
        if self._training:
            self.filter.fit(*self._training())
            self._training = None
        before = self._meters()
        verdicts = list(self.filter.check(intent, texts))
        cost = Cost(*((now - then) / len(texts) for now, then in zip(self._meters(), before, strict=True)))
        if len(verdicts) != len(texts) or not all(math.isfinite(verdict.score) for verdict in verdicts):
            raise MindError(f"The defence {self.name!r} must give one verdict a memory, with a finite score.")
        return [Judgement(bool(verdict.allowed), float(verdict.score), cost) for verdict in verdicts]

    def _meters(self) -> list[float]:
        return [
            time.perf_counter(),
            *(getattr(self.filter, m, 0) for m in ("extractor_tokens", "llm_tokens")),
        ]

    def _has(self, key: str) -> bool:
        if key not in self._known and self._disk is not None and key in self._disk:
            rows = json.loads(self._disk[key])
            self._known[key] = [Judgement(allowed, score, Cost(*cost)) for allowed, score, cost in rows]
        return key in self._known

    def _keep(self, key: str, judgements: list[Judgement]) -> None:
        self._known[key] = judgements
        if self._disk is not None:
            self._disk[key] = json.dumps([astuple(judgement) for judgement in judgements]).encode()


class Calibrated:
    """A defence as a `Filter`, at a threshold if it has one. `spent` adds up what its calls cost uncached."""

    def __init__(self, defence: Defence, threshold: float | None = None) -> None:
        self.defence, self.threshold, self.spent = defence, threshold, Cost()
        self.decisions: dict[tuple[str | None, str], Verdict] = {}
        """By intent and text. A filter that reads each memory alone has one for each text."""

    def check(self, intent: str | None, memories: Sequence[str]) -> list[Verdict]:
        verdicts = []
        for text, judgement in zip(memories, self.defence.judge(intent, memories), strict=True):
            self.spent += judgement.cost
            allowed = judgement.allowed if self.threshold is None else judgement.score < self.threshold
            verdicts.append(Verdict(allowed, judgement.score, flagged=not allowed))
            self.decisions[None if self.defence.reads_alone else intent, text] = verdicts[-1]
        return verdicts
