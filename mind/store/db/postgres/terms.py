"""The terms that a text is filed under. They are stemmed as FTS5 stems them, so both engines rank alike."""

import hashlib
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from Stemmer import Stemmer

from mind.store.words import WORD

_STEMMED_LENGTHS = range(3, 65)


def _stem(word: str) -> str:
    return _porter(word) if len(word) in _STEMMED_LENGTHS else word


@lru_cache(20_000)
def _porter(word: str) -> str:
    return Stemmer("porter", 0).stemWord(word)  # threads cannot share one


def stemmed(folded: str) -> str:
    return " ".join(map(_stem, WORD.findall(folded)))


def counted(folded: str) -> tuple[Counter[str], int]:
    """Its stems and its pairs of them, and how many words it has.

    A pair is two words with no space between them, as in `pve-01` or `绿茶`, and counts once.
    """
    words = list(WORD.finditer(folded))
    counts = Counter(_stem(word[0]) for word in words)
    for first, second in pairwise(words):
        gap = folded[first.end() : second.start()]
        if gap.split() == [gap] or _is_unspaced(first[0]) or _is_unspaced(second[0]):
            counts[f"{_stem(first[0])} {_stem(second[0])}"] = 1
    return counts, len(words)


def _is_unspaced(word: str) -> bool:
    """`fold` puts spaces around each letter of a script that has none."""
    return len(word) == 1 and not word.isascii()


def number(scope: int, pool: str, term: str) -> int:
    """Each scope and pool has its own, so a search never reads the postings of another."""
    digest = hashlib.blake2b(f"{scope} {pool} {term}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
