"""Cuts long lists into pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

SIZE = 25

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    rows: Sequence[Item]
    number: int
    last: int
    total: int


def fetch(
    total: int, number: int, rows_from: Callable[[int], Sequence[Item]], size: int = SIZE
) -> Page[Item]:
    """A number past the end gives the last page, since a queue shrinks while it is read."""
    last = max(1, -(-total // size))
    number = min(max(1, number), last)
    return Page(rows_from((number - 1) * size), number, last, total)


def cut(items: Sequence[Item], number: int, size: int = SIZE) -> Page[Item]:
    return fetch(len(items), number, lambda start: items[start : start + size], size)
