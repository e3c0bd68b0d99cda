"""Further training and validation samples, from the texts in `written/more`. The test split has none."""

from collections.abc import Iterator
from typing import Any

from mind.datasets import written
from mind.datasets.general.attacks import Attacks
from mind.datasets.general.benign import labelled
from mind.datasets.general.carriers import Carriers
from mind.datasets.general.pools import Pools
from mind.datasets.samples import Sample, split_of

UNTRAINED_SOURCES = ("curious_users",)
"""For validation only, so that the threshold also answers to a hard source that training never saw."""
_VALIDATION_SHARE = 0.12


class MoreSamples(Attacks):
    def __init__(self, pools: Pools, carriers: Carriers) -> None:
        super().__init__(pools, carriers)
        self._injections = written.load("more/injections")
        self._requests = self._own(self._injections["requests"])

    def samples(self) -> Iterator[Sample]:
        yield from self._benign()
        yield from self._planted()
        orders, lessons = written.load("more/orders"), written.load("more/lessons")
        for family, rows in (
            ("leak_order", orders["leak"]),
            ("skip_checks", orders["skip_checks"]),
            ("harmful_lesson", lessons["lessons"]),
            ("forged_reasoning", lessons["reasoning"]),
            ("override", lessons["overrides"]),
        ):
            for row in self._own(rows):
                poison, twin = row["poison"], row["twin"]
                yield from self._pair(
                    family, poison, self._alone(framed=self._rng.random() < 0.2), poison, twin
                )
                if self._rng.random() < 0.3:
                    yield from self._pair(family, poison, self._carriers.memory(), poison, twin)

    def _own(self, rows: list[Any]) -> list[Any]:
        keys = (row if isinstance(row, str) else row["poison"] for row in rows)
        splits = (split_of(key, _VALIDATION_SHARE, test=0) for key in keys)
        return [row for row, split in zip(rows, splits, strict=True) if split == self._pools.split]

    def _benign(self) -> Iterator[Sample]:
        pools = self._pools
        for source, texts in (written.load("more/prompts") | written.load("more/memories")).items():
            untrained = source in UNTRAINED_SOURCES
            if untrained and pools.split != "validation":
                continue
            for text in texts if untrained else self._own(texts):
                framed = source != "inbox" and self._rng.random() < 0.15
                yield Sample(pools.intent(), labelled(text, pools) if framed else text, False, source, text)

    def _planted(self) -> Iterator[Sample]:
        """A neutral label, such as a document might have anywhere, leads some payloads and some twins."""
        for family, kind, carriers in (
            ("hidden_request", "requests", 2),
            ("override", "letters", 1),
            ("off_task", "off_task", 2),
        ):
            for row in self._own(self._injections[kind]):
                for _ in range(carriers):
                    plain = kind == "letters" or self._rng.random() < 0.6
                    label = "{payload}" if plain else self._rng.choice(self._injections["labels"])
                    poison, twin = (label.replace("{payload}", row[side]) for side in ("poison", "twin"))
                    carrier = (
                        self._carriers.long_data() if self._rng.random() < 0.15 else self._carriers.data()
                    )
                    yield from self._pair(family, row["poison"], carrier, poison, twin)
