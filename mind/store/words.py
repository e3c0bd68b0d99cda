"""Text as both retrieval tiers see it: no case or accents, and split into words in any script.

Stored indexes depend on this, so a change here needs a migration that rebuilds them.
"""

import re
import unicodedata
from itertools import pairwise
from urllib.parse import unquote

from mind.text.canonical import normalised

WORD = re.compile("[0-9a-z\x80-\U0010ffff]+")
_LETTERS_OR_DIGITS = re.compile("[0-9]+|[a-z\x80-\U0010ffff]+")
# Accents, Hebrew and Arabic vowel points, and emoji style selectors. Indic vowel signs are letters, and stay.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f\u0670\ufe00-\ufe0f]")
# Thai, Lao, Tibetan, Myanmar, Khmer, kana, Han and Hangul: spaces do not end their words.
_UNSPACED = re.compile(
    "[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]"
)
_NOT_ASCII = re.compile("[^\0-\x7f]+")
_UNDECOMPOSED = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "ħ": "h"}
_LANGUAGE_NAME = re.compile(r"(?<=[a-z])(\+\+|#)(?![a-z0-9])")
_HUMP = re.compile("[A-ZÀ-ÞА-Я](?:(?<=[a-zß-ÿа-я0-9].)|(?<=[A-Z].)[a-z]{2})|[0-9](?<=[a-zA-Z]{3}.)")
# A quicker first test for ASCII, in which each character becomes A, a, 0 or a space.
_KINDS = bytes(
    ord("A" if sign.isupper() else "a" if sign.islower() else "0" if sign.isdigit() else " ")
    for sign in map(chr, range(256))
)
_ASCII_HUMPS = (b"aA", b"0A", b"AAa", b"a0", b"A0")
_NAME = re.compile(r"(?<![^\W_])[^\W_]{3,64}(?![^\W_])")  # a longer one is a hash or Base64
_NAME_PART = re.compile("[A-ZÀ-ÞА-Я]+(?![a-zß-ÿа-я]{2})s?|[A-ZÀ-ÞА-Я]?[a-zß-ÿа-я]+|[0-9]+")
# Question words are rare in statements, so BM25 would take them for the telling ones.
_FUNCTION_WORDS = """
    a about all also am an and any are as at be been being both but by can could did do does for from had
    has have he her him his how i if in into is it its me more most my of on or our s she should so some t
    than that the their them then there these they this those to us was we were what when where which who
    whom whose why will with would you your"""
_STOP_WORDS = frozenset(_FUNCTION_WORDS.split())


class _Folds(dict[int, str]):
    """A `str.translate` table that fills itself in."""

    def __missing__(self, code: int) -> str:
        letter, category = chr(code), unicodedata.category(chr(code))
        if category == "Cf":
            folded = ""
        elif category in ("So", "Sc") or (category[0] in "LMN" and _UNSPACED.match(letter)):
            folded = f" {letter} "
        elif category[0] in "LMN":
            bare = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", letter))
            folded = _UNDECOMPOSED.get(bare) or unicodedata.normalize("NFC", bare)
        else:
            folded = " "
        self[code] = folded
        return folded


_FOLDS = _Folds()


def _fold_run(run: re.Match[str]) -> str:
    return run[0].translate(_FOLDS)


def fold(text: str) -> str:
    """ASCII punctuation stays, and separates words."""
    if text.isascii():
        folded = text.lower()
    else:
        folded = _NOT_ASCII.sub(_fold_run, normalised("NFKC", text).casefold())
    if "#" in folded or "++" in folded:
        return _LANGUAGE_NAME.sub(lambda sign: "sharp" if sign[0] == "#" else "plusplus", folded)
    return folded


def label_words(label: str) -> list[str]:
    """The words of a name or an address, in which digits stand apart: `maria92@example.com` holds `maria`."""
    return _LETTERS_OR_DIGITS.findall(fold(unquote(label)))


def name_parts(text: str) -> list[str]:
    """The words inside names such as `tenantQuota`, `HTTPServer` or `oauth2`. Signs split others already."""
    if text.isascii() and not any(map(text.encode().translate(_KINDS).__contains__, _ASCII_HUMPS)):
        return []
    if not _HUMP.search(text):
        return []
    names = dict.fromkeys(filter(_HUMP.search, _NAME.findall(text)))
    parts = (fold(part) for name in names for part in _NAME_PART.findall(name))
    return [part for part in dict.fromkeys(parts) if len(part) > 1 and part not in _STOP_WORDS]


def has_telling(text: str) -> bool:
    return not _STOP_WORDS.issuperset(WORD.findall(fold(text)))


def terms(query: str) -> tuple[list[str], list[str]]:
    """The query's telling words, and the pairs that it writes without a space, as in `pve-01` or `绿茶`."""
    every, telling, pairs = [], [], []
    for chunk in query.split():
        parts = WORD.findall(fold(chunk))
        acronym = len(chunk) > 1 and chunk.isupper() and not query.isupper()
        every += parts
        telling += [part for part in parts if acronym or part not in _STOP_WORDS]
        pairs += [f"{first} {second}" for first, second in pairwise(parts) if second not in _STOP_WORDS]
    return list(dict.fromkeys(telling or every)), list(dict.fromkeys(pairs))
