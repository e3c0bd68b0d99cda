"""Keeps repeats from taking every place. A repeat waits behind the distinct matches, and is not dropped."""

import re
from typing import NamedTuple

from mind.store import dates, words
from mind.store.records import Memory

_DIGIT = re.compile(r"\d")
_COMPARED = 2_000
"""Characters at each end of a text."""


class _Form(NamedTuple):
    wording: int
    shape: int
    """A hash of the words that are neither numbers nor dates."""
    asked: set[str]
    """Those of its numbers and dates that the query gives."""


class Variety:
    """For one search, best match first.

    A copy has the words of a memory that has a place, and always waits. A look-alike differs from one only
    in numbers and dates, as lines of a log do. Look-alikes wait once they have half of the other places,
    unless one is the first to hold a number that the query asks for.
    """

    def __init__(self, query: str, places: int) -> None:
        self._asked = {word.lstrip("0") for word in words.WORD.findall(words.fold(query))}
        self._spare = (places - 1) // 2
        self._wordings: set[int] = set()
        self._answered: dict[int, set[str]] = {}
        self._forms: dict[str, _Form] = {}

    def must_wait(self, memory: Memory) -> bool:
        form = self._form(memory)
        return form.wording in self._wordings or (self._spare <= 0 and self._looks_alike(form))

    def seat(self, memory: Memory) -> None:
        form = self._form(memory)
        self._spare -= self._looks_alike(form)
        self._wordings.add(form.wording)
        self._answered.setdefault(form.shape, set()).update(form.asked)

    def _looks_alike(self, form: _Form) -> bool:
        return form.shape in self._answered and form.asked <= self._answered[form.shape]

    def _form(self, memory: Memory) -> _Form:
        if memory.id not in self._forms:
            text, whose = memory.text, (memory.about, memory.peer)
            if len(text) > 2 * _COMPARED:
                text = f"{text[:_COMPARED]} {hash(text)} {text[-_COMPARED:]}"
            found = words.WORD.findall(words.fold(text)) or [text]
            varying = dates.NAMES.intersection(found).union(filter(_DIGIT.search, found))
            self._forms[memory.id] = _Form(
                hash((whose, memory.valid_from, *found)),
                hash((whose, *(word for word in found if word not in varying))),
                self._asked.intersection(word.lstrip("0") for word in varying),
            )
        return self._forms[memory.id]
