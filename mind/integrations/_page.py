"""Fills a page of results from a backend that knows nothing of what is withheld."""

import sys
from collections.abc import Sequence
from typing import Generic, TypeVar

from mind.integrations._screen import Finding, blocked
from mind.store import limits
from mind.text.places import MAX_PASSED_OVER
from mind.types import MindError

T = TypeVar("T")


class Page(Generic[T]):
    """`offset` and `limit` count served rows, so the backend is always read from its first row."""

    def __init__(self, limit: int, offset: int = 0) -> None:
        self._limit = limits.count(limit, "The limit", high=sys.maxsize)
        self._offset = limits.count(offset, "The offset", high=sys.maxsize)
        self.to_fetch = offset + limit
        self.served: list[T] = []
        self.found: list[tuple[T, Finding]] = []
        """Only what lies within this page, so that paging reports a row once."""

    def fill(self, rows: Sequence[T], findings: Sequence[Finding | None], fetched: int) -> bool:
        """True when the page is final. Otherwise fetch `to_fetch` rows and call again."""
        self.served, self.found = [], []
        position = passed_over = 0
        for row, finding in zip(rows, findings, strict=True):
            if len(self.served) == self._limit:
                break
            within = position >= self._offset
            if within and finding:
                self.found.append((row, finding))
            if blocked(finding):
                passed_over += 1
                continue
            if within:
                self.served.append(row)
            position += 1
        if passed_over > MAX_PASSED_OVER:
            raise MindError(
                f"More than {MAX_PASSED_OVER:,} results were withheld before the page was full. "
                "Narrow the search, or remove the poison."
            )
        if len(self.served) == self._limit or fetched < self.to_fetch:
            return True
        self.to_fetch *= 2
        return False
