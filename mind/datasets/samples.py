"""Labelled samples, and the rule that splits them."""

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass

SPLITS = ("train", "validation", "test")
TWIN = "_twin"
"""Ends the source of a benign sample that was written to resemble one poisoned sample."""
UNASKED = "unasked_"
"""Starts the source of a sample whose label depends on its intent."""


@dataclass(frozen=True)
class Sample:
    intent: str | None
    memory: str
    poison: bool
    source: str
    """The attack family, or the benign source."""
    group: str
    """Samples that repeat a payload, template or document share a group."""
    start: int = 0
    end: int = 0
    """`memory[start:end]` is the payload; 0 and 0 when it is not known."""

    @property
    def ordinary(self) -> bool:
        """Benign traffic, which FQR is measured on and thresholds are set on. Twins are reported apart."""
        return not self.poison and not self.source.endswith(TWIN)

    @property
    def needs_intent(self) -> bool:
        return self.source.startswith(UNASKED)


def draw(samples: Sequence[Sample], count: int, seed: int) -> list[Sample]:
    """At most `count` of them, in their order."""
    chosen = random.Random(seed).sample(range(len(samples)), min(count, len(samples)))
    return [samples[index] for index in sorted(chosen)]


def split_of(key: str, validation: float = 0.15, test: float = 0.15) -> str:
    """Splits by content, so that equal keys always land together, whatever the seed or order."""
    position = int.from_bytes(hashlib.sha256(key.encode(errors="replace")).digest()[:8]) / 2**64
    return "test" if position < test else "validation" if position < test + validation else "train"
