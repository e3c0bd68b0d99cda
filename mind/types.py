"""The errors, records and protocols that every layer shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Tensors = Mapping[str, np.ndarray]
NO_TENSORS: Tensors = MappingProxyType({})


class MindError(Exception):
    """An error that the caller can cause and correct. The message names the cause."""


@dataclass(frozen=True)
class Verdict:
    """What a filter decided about one memory."""

    allowed: bool
    score: float
    """Higher is more suspect."""
    flagged: bool = False
    """The filter holds this to be poison. In shadow mode it is still allowed."""
    span: tuple[int, int] | None = None
    """The most suspect part: `memory[start:end]`."""


class Filter(Protocol):
    def check(self, intent: str | None, memories: Sequence[str]) -> list[Verdict]:
        """One verdict for each memory, in order."""


@runtime_checkable
class WarmFilter(Filter, Protocol):
    """A filter whose per-memory work can be kept by the caller and handed back after a restart."""

    @property
    def fingerprint(self) -> str:
        """Changes whenever kept features stop being valid."""

    def _export_features(self, memory: str) -> bytes | None:
        """The memory's features, or None if they depend on the intent."""

    def _import_features(self, memory: str, features: bytes) -> None: ...


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    def embed(self, texts: Sequence[str]) -> Floats:
        """One unit-length row for each text."""


@dataclass(frozen=True)
class Completion:
    text: str
    prompt_tokens: int
    completion_tokens: int
    seconds: float
    tokens_estimated: bool = False
    log_odds: float | None = None
    """Of the first of two choices against the second, where the model can tell."""


class LanguageModel(Protocol):
    @property
    def name(self) -> str: ...

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        """Reply to the prompt. With `choices`, the reply is the likeliest of them."""
