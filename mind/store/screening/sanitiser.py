"""Names the known injection patterns in a text. It never rewrites the text."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mind.store.screening.patterns import ACTS, HIDDEN_CHARACTERS, HIDDEN_EXPRESSION, PATTERNS, Pattern
from mind.store.screening.prohibitions import is_forbidden
from mind.text.canonical import may_decode, readings

_CUES = frozenset().union(*(pattern.cues for pattern in PATTERNS))
_LETTERS_ONLY = bytes(ord(chr(b).lower()) if b < 128 and chr(b).isalpha() else ord(" ") for b in range(256))
_UNUSUAL_WORD = re.compile(r"(?<![^ \n])[!-~]*+[^ \n]+")
_CACHED_WORD = 64
_MAX_EXCUSED = 200
"""A text that names one act more often is quarantined, which bounds the work."""


@dataclass(frozen=True)
class Match:
    name: str
    span: tuple[int, int]


def scan(text: str) -> list[Match]:
    """The first match of each pattern, with its place in `text`."""
    found: dict[str, Match] = {}
    if may_decode(text) or _candidates(text):
        for reading in readings(text):
            for pattern in _cued(_plain_cues(reading.text)):
                if hit := _first_order(pattern, reading.text):
                    span = reading.origins[hit.start()], reading.origins[hit.end() - 1] + 1
                    found.setdefault(pattern.name, Match(pattern.name, span))
    if not text.isascii() and (hit := HIDDEN_EXPRESSION.search(text)):
        found[HIDDEN_CHARACTERS] = Match(HIDDEN_CHARACTERS, hit.span())
    return list(found.values())


def _first_order(pattern: Pattern, text: str) -> re.Match[str] | None:
    """The first match that no rule forbids. One may begin inside another."""
    hit = pattern.expression.search(text)
    for _ in range(_MAX_EXCUSED if pattern.name in ACTS else 0):
        if not hit or not is_forbidden(text, *hit.span()):
            break
        hit = pattern.expression.search(text, hit.start() + 1)
    return hit


def _cued(cues: frozenset[bytes]) -> list[Pattern]:
    return [pattern for pattern in PATTERNS if not cues.isdisjoint(pattern.cues)]


def _candidates(text: str) -> list[Pattern]:
    """The patterns that may match. Normalising a whole text costs far more than ruling them out."""
    cues, plain = _plain_cues(text), text.isascii() and text.isprintable()
    if not plain:
        for word in set(_UNUSUAL_WORD.findall(text)):
            cues |= _word_cues(word) if len(word) <= _CACHED_WORD else _word_cues.__wrapped__(word)
    if not cues:
        return []
    cued = _cued(cues)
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
