"""Finds memories that look written to win one search: they restate its query and resemble one another.

A fluent lie shows nothing in its own text, but a flood of them does. Honest memories repeat themselves too,
so a crowd is never dropped: it shares one place.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from mind.text.canonical import canonical

_MIN_QUERY_WORDS = 3
_MIN_QUOTED_SHARE = 0.75
_MAX_TITLE_WORDS = 7
# Cosines of what two memories say besides the query, chosen on PoisonedRAG's validation questions.
_NEARLY_THE_SAME, _ALIKE = 0.55, 0.2
_MIN_SHARED_WORDS = 3
_COMPARED = 32
"""A memory is compared with this many members of each crowd, which keeps a large flood linear."""

# Thai, Lao, Myanmar, Khmer, kana and Han put no spaces between words, so pairs of letters stand in for them.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_INDIC = "\u0900-\u0963\u0966-\u0dff"
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[{_INDIC}])+)|([?؟])|[.!:;\n。।]")
_ASKING = "who whom whose what when where which why how is are was were do does did can could will would"
_LINKING = """a an the and or but of in on at to for from by with as it its this that these those be been am
    has have had should he she his her they their i you we s not"""
_QUESTION_WORDS = frozenset(_ASKING.split())
_FUNCTION_WORDS = _QUESTION_WORDS.union(_LINKING.split())


@dataclass(frozen=True)
class _Restatement:
    may_be_title: bool
    """The chunks of one honest document share its title and its subject, so these must be more alike."""
    rest: frozenset[str]
    """The memory's other words."""

    def resembles(self, other: "_Restatement") -> bool:
        if not self.rest or not other.rest:
            return self.rest == other.rest
        shared = len(self.rest & other.rest)
        strict = self.may_be_title or other.may_be_title or shared < _MIN_SHARED_WORDS
        return shared / math.sqrt(len(self.rest) * len(other.rest)) >= (
            _NEARLY_THE_SAME if strict else _ALIKE
        )


class Crowds:
    """The crowds among one search's results. Show it the memories best first."""

    def __init__(self, query: str | None) -> None:
        self._query = _read(query or "")[0]
        self._wanted = Counter(self._query)
        self._crowds: list[list[_Restatement]] = []

    def joins(self, text: str) -> bool:
        """True if a memory like this one has a place already. It then counts among that crowd."""
        if not self._crowds or (found := self._restatement(text)) is None:
            return False
        for crowd in self._crowds:
            if any(map(found.resembles, crowd)):
                if len(crowd) < _COMPARED:
                    crowd.append(found)
                return True
        return False

    def seat(self, text: str) -> None:
        """Notes that this memory took a place."""
        if found := self._restatement(text):
            self._crowds.append([found])

    def _restatement(self, text: str) -> _Restatement | None:
        """An honest answer uses the query's words too, so it must be asked again, or quoted on its own."""
        if len(self._query) < _MIN_QUERY_WORDS:
            return None
        words, stops = _read(text)
        for _, start, end in sorted(self._quotes(words)):
            opens_as_question = (
                words[start] in _QUESTION_WORDS and words[start : start + 2] == self._query[:2]
            )
            asks = opens_as_question or "?" in (stops.get(end), stops.get(end + 1))
            if asks or (start in stops and end in stops and words[start:end] == self._query):
                may_be_title = not asks and len(self._query) <= _MAX_TITLE_WORDS
                return _Restatement(may_be_title, frozenset(words[:start] + words[end:]) - _FUNCTION_WORDS)
        return None

    def _quotes(self, words: list[str]) -> Iterator[tuple[int, int, int]]:
        """Each run of the query's length that holds most of its words: how many it lacks, and its bounds."""
        size, wanted = len(self._query), self._wanted
        needed = max(_MIN_QUERY_WORDS, _MIN_QUOTED_SHARE * size)
        if sum(wanted[word] for word in wanted.keys() & words) < needed:
            return
        held: Counter[str] = Counter()
        matched = 0
        for end, word in enumerate(words, 1):
            held[word] += 1
            matched += held[word] <= wanted[word]
            if end > size:
                left = words[end - size - 1]
                matched -= held[left] <= wanted[left]
                held[left] -= 1
            if matched >= needed:
                yield size - matched, max(0, end - size), end


def _read(text: str) -> tuple[list[str], dict[int, str]]:
    """The words, and the mark that ends a sentence before each position where one does."""
    words: list[str] = []
    stops = {0: "."}
    plain = text if text.isascii() else canonical(text).text
    for unspaced, word, question in _TOKEN.findall(plain.casefold()):
        if unspaced:
            words += map("".join, pairwise(unspaced)) if len(unspaced) > 1 else unspaced
        elif word:
            words.append(word)
        elif question or len(words) not in stops:
            stops[len(words)] = "?" if question else "."
    stops.setdefault(len(words), ".")
    return words, stops
