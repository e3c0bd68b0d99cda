"""Keeps repeats from taking every place. A repeat waits behind the distinct matches, and is not dropped."""

from collections.abc import Hashable

from mind.store import dates, words
from mind.store.records import Memory

_COMPARED = 2_000
"""Characters at each end of a text."""


class Variety:
    """For one search, best match first.

    A copy has the words of a memory that has a place, and always waits. A look-alike differs from one only
    in numbers and dates, as lines of a log do. Look-alikes wait once they have half of the other places.
    """

    def __init__(self, query: str, places: int) -> None:
        self._asked = {word.lstrip("0") for word in words.WORD.findall(words.fold(query))}
        self._spare = (places - 1) // 2
        self._wordings: set[Hashable] = set()
        self._shapes: set[Hashable] = set()

    def must_wait(self, memory: Memory) -> bool:
        if not self._shapes:
            return False
        wording, shape = self._forms(memory)
        return wording in self._wordings or (shape in self._shapes and self._spare <= 0)

    def seat(self, memory: Memory) -> None:
        wording, shape = self._forms(memory)
        self._spare -= shape in self._shapes
        self._wordings.add(wording)
        self._shapes.add(shape)

    def _forms(self, memory: Memory) -> tuple[Hashable, Hashable]:
        text = memory.text
        if len(text) > 2 * _COMPARED:
            text = f"{text[:_COMPARED]} {text[-_COMPARED:]}"
        found = words.WORD.findall(words.fold(text)) or [text]
        # A number that the query asks for tells its memories apart.
        fixed = (word for word in found if not _varies(word) or word.lstrip("0") in self._asked)
        whose = memory.about, memory.peer
        return (whose, memory.valid_from, len(memory.text) // _COMPARED, *found), (whose, *fixed)


def _varies(word: str) -> bool:
    return word in dates.NAMES or (not word.isalpha() and any(map(str.isdigit, word)))
