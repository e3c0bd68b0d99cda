"""One split's share of every pool of text, and a seeded way to draw from it."""

import random
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from mind.datasets import written
from mind.datasets.samples import split_of

T = TypeVar("T")


class Pools:
    def __init__(self, split: str, seed: int, scale: float) -> None:
        self.split = split
        self.rng = random.Random(f"{seed}-{split}")
        self._scale = scale
        self._intents = [text for text in self.memories("user_requests") if len(text) < 160]

    def own(self, items: Iterable[T], key: Callable[[T], str] = str) -> list[T]:
        return [item for item in items if split_of(key(item)) == self.split]

    def memories(self, kind: str) -> list[str]:
        return self.own(written.load("memories")[kind])

    def pairs(self, rows: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
        return self.own(rows, lambda row: row["poison"])

    def some(self, items: list[T], count: int) -> list[T]:
        """This split's part of `count` items over all splits."""
        share = 0.7 if self.split == "train" else 0.15
        return self.rng.sample(items, min(len(items), round(count * share * self._scale)))

    def repeats(self, count: int) -> range:
        return range(max(1, round(count * self._scale)))

    def intent(self) -> str:
        """Retrieval is imperfect, so a memory with no request of its own meets an arbitrary one."""
        return self.rng.choice(self._intents)
