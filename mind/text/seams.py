"""Finds an order that was split over two memories, by scoring the place where neighbours meet.

Every seam is scored. To skip those between finished sentences would let a full stop hide the order.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

from mind.types import Verdict

T = TypeVar("T")
Judge = Callable[[list[str]], Sequence[Verdict]]
REACH = 200
_CUT_WORD = re.compile(r"\S{0,40}\s")


def seam(first: str, second: str) -> str:
    return f"{_opening(first[::-1])[::-1]} {_opening(second)}"


def _opening(text: str) -> str:
    """Up to REACH characters, cut at a space if one is near."""
    text = text.strip()
    cut = _CUT_WORD.match(text[REACH::-1]) if len(text) > REACH else None
    return text[: REACH + 1 - cut.end() if cut else REACH]


@dataclass(eq=False)
class _Place(Generic[T]):
    item: T
    text: str
    may_follow: object = None
    """The neighbour with which its seam has passed."""
    spared: bool = False


class Seams(Generic[T]):
    """A row of memories in which no two neighbours are flagged together."""

    def __init__(
        self, text: Callable[[T], str], judge: Judge, withheld: Callable[[T, Verdict], object]
    ) -> None:
        self._text, self._judge, self._withheld = text, judge, withheld
        self._row: list[_Place[T]] = []

    def extend(self, items: Iterable[T]) -> list[T]:
        """Adds `items`, and gives the whole row. An earlier member may have left it."""
        self._row += [_Place(item, self._text(item)) for item in items]
        while pairs := [(a, b) for a, b in pairwise(self._row) if b.may_follow is not a]:
            flagged = []
            for (a, b), verdict in zip(
                pairs, self._judge([seam(a.text, b.text) for a, b in pairs]), strict=True
            ):
                if _is_flagged(verdict):
                    flagged.append((a, b, verdict))
                else:
                    b.may_follow = a
            if flagged:
                self._part(flagged)
        return [place.item for place in self._row]

    def _part(self, flagged: list[tuple[_Place[T], _Place[T], Verdict]]) -> None:
        """Of each pair, the one that scores higher alone leaves, or else the later.

        None is spared twice, so a half that scores low cannot knock out one honest neighbour after another.
        """
        texts = list(dict.fromkeys(place.text for a, b, _ in flagged for place in (a, b)))
        alone = dict(zip(texts, self._judge(texts), strict=True))
        gone: set[_Place[T]] = set()
        for a, b, verdict in flagged:
            if gone.isdisjoint((a, b)):
                # Only shadow mode lets in one that is flagged alone, and it has reported that one already.
                reported = [place for place in (b, a) if _is_flagged(alone[place.text])]
                worse = max(reported or (b, a), key=lambda place: (place.spared, alone[place.text].score))
                gone.add(worse)
                if not reported:
                    a.spared = b.spared = True
                    self._withheld(worse.item, verdict)
        self._row = [place for place in self._row if place not in gone]


def _is_flagged(verdict: Verdict) -> bool:
    return verdict.flagged or not verdict.allowed
