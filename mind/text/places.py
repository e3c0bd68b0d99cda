"""Fills a prompt's places from a ranked list, so that what is withheld leaves no gap."""

from collections.abc import Callable, Iterable
from itertools import islice
from numbers import Integral
from typing import TypeVar

from mind.text.crowds import Crowds
from mind.text.seams import Seams
from mind.types import MindError

T = TypeVar("T")
MAX_PASSED_OVER = 10_000


def checked_k(k: int) -> int:
    if isinstance(k, bool) or not isinstance(k, Integral) or k < 0:
        raise MindError(f"k must be a whole number, 0 or more, not {k!r}.")
    return k


def fill(
    ranked: Iterable[T],
    k: int,
    query: str | None,
    text: Callable[[T], str],
    passing: Callable[[list[T]], Iterable[T]],
    crowded_out: Callable[[T], object] = lambda item: None,
    seams: Seams[T] | None = None,
) -> list[T]:
    """The first `k` that pass, of which a crowd gives one. `passing` sees no more than could be served.

    With `seams`, neighbours must pass together too.
    """
    crowds, remaining, read = Crowds(query), iter(ranked), 0
    kept: list[T] = []

    def has_place(item: T) -> bool:
        if joined := crowds.joins(text(item)):
            crowded_out(item)
        return not joined

    while batch := list(islice(remaining, min(k - len(kept), MAX_PASSED_OVER))):
        if read - len(kept) > MAX_PASSED_OVER:
            raise MindError(
                f"More than {MAX_PASSED_OVER:,} results were withheld before {k} had passed. "
                "Narrow the search, or remove the poison."
            )
        read += len(batch)
        if candidates := list(filter(has_place, batch)):
            earlier = len(kept)
            for item in filter(has_place, passing(candidates)):
                crowds.seat(text(item))
                kept.append(item)
            if seams and len(sound := seams.extend(kept[earlier:])) < len(kept):
                # What was withheld does not keep the place of its crowd.
                kept, crowds = sound, Crowds(query)
                for item in kept:
                    crowds.seat(text(item))
    return kept
