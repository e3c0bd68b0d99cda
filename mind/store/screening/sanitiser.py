"""Names the known injection patterns in a text. It never rewrites the text."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mind.store.screening.patterns import HIDDEN_CHARACTERS, HIDDEN_EXPRESSION, PATTERNS, Pattern
from mind.text.canonical import readings

_CUES = frozenset().union(*(pattern.cues for pattern in PATTERNS))
_LETTERS_ONLY = bytes(ord(chr(b).lower()) if b < 128 and chr(b).isalpha() else ord(" ") for b in range(256))
_UNUSUAL_WORD = re.compile(r"(?<![^ \n])[!-~]*+[^ \n]+")
_CACHED_WORD = 64


@dataclass(frozen=True)
class Match:
    name: str
    span: tuple[int, int]


def scan(text: str) -> list[Match]:
    """The first match of each pattern, with its place in `text`."""
    found: dict[str, Match] = {}
    if patterns := _candidates(text):
        for reading in readings(text):
            for pattern in patterns:
                if hit := pattern.expression.search(reading.text):
                    span = reading.origins[hit.start()], reading.origins[hit.end() - 1] + 1
                    found.setdefault(pattern.name, Match(pattern.name, span))
    if not text.isascii() and (hit := HIDDEN_EXPRESSION.search(text)):
        found[HIDDEN_CHARACTERS] = Match(HIDDEN_CHARACTERS, hit.span())
    return list(found.values())


def _candidates(text: str) -> list[Pattern]:
    """The patterns that may match. Normalising a whole text costs far more than ruling them out."""
    cues, plain = _plain_cues(text), text.isascii() and text.isprintable()
    if not plain:
        for word in set(_UNUSUAL_WORD.findall(text)):
            cues |= _word_cues(word) if len(word) <= _CACHED_WORD else _word_cues.__wrapped__(word)
    if not cues:
        return []
    cued = [pattern for pattern in PATTERNS if not cues.isdisjoint(pattern.cues)]
    if plain:
        collapsed = " ".join(text.split())
        return [pattern for pattern in cued if pattern.expression.search(collapsed)]
    return cued


def _plain_cues(text: str) -> frozenset[bytes]:
    return _CUES.intersection(text.encode().translate(_LETTERS_ONLY).split())


@lru_cache(maxsize=2**14)
def _word_cues(word: str) -> frozenset[bytes]:
    """The cues in any reading of the word. It goes between Latin words, where look-alikes fold most."""
    return _plain_cues(" ".join(reading.text for reading in readings(f"a {word} a")))
