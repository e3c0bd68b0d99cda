"""Fills a prompt's places from a ranked list, so that what is withheld leaves no gap."""

from collections.abc import Callable, Iterable
from itertools import islice
from numbers import Integral
from typing import TypeVar

from mind.text.crowds import Crowds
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
) -> list[T]:
    """The first `k` that pass, of which a crowd gives one. `passing` sees no more than could be served."""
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
            for item in filter(has_place, passing(candidates)):
                crowds.seat(text(item))
                kept.append(item)
    return kept
