"""Undoes disguises that change a text's bytes but not what a model reads in it."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal

from mind.text.disguises import looks_disguised, undisguised

READINGS_VERSION = 2
"""Raised when `readings` changes, so that features kept from the earlier readings are dropped."""

_TAG_BASE = 0xE0000
_TAGS = range(0xE0020, 0xE007F)
# Blank on screen, though not in a control or format category: fillers, variation selectors, loose accents.
_BLANKS = re.compile(
    "[\u0300-\u036f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0000-\U000e0fff]"
)
_WORD = re.compile(r"[^\W\d_]+")
# Holds every character that decomposes to a combining mark. Two half-width signs count as letters.
_MARKS = re.compile(r"(?:[^\w\0-\x7f]|[\uff9e\uff9f]){32,}")
_SPACES_OR_TEXT = re.compile(r"(\s+)|\S+")


@dataclass(frozen=True)
class Canonical:
    text: str
    origins: list[int]
    """For each character of `text`, its index in the original."""


def canonical(text: str, *, decode_tags: bool = True, invisible: str = "") -> Canonical:
    """Plain letters for full-width, accented and look-alike ones, and each run of spaces as one."""
    return _collapse_spaces(*_plain_letters(text, decode_tags, invisible))


def _plain_letters(text: str, decode_tags: bool = True, invisible: str = "") -> tuple[str, list[int]]:
    pieces: list[str] = []
    origins: list[int] = []
    for index, character in enumerate(text):
        piece = _plain(character) or _plain_letter(character, decode_tags, invisible)
        pieces.append(piece)
        origins.extend([index] * len(piece))
    return _fold_look_alikes("".join(pieces)), origins


def readings(text: str) -> list[Canonical]:
    """Each distinct way to read the text, four at most.

    A tag may be a letter or noise, a zero-width character a space, and Base64 or leetspeak a disguise.
    """
    plain, origins = _plain_letters(text)
    ways = [_collapse_spaces(plain, origins)]
    if any(_plain(character) is None for character in set(text)):
        ways += canonical(text, decode_tags=False), canonical(text, invisible=" ")
    decoded, origins = undisguised(plain, origins)
    if decoded != plain:
        way = canonical(decoded)
        ways.append(Canonical(way.text, [origins[index] for index in way.origins]))
    return list({way.text: way for way in ways}.values())


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """`unicodedata.normalize`, which by itself takes quadratic time to put a run of accents in order."""
    decomposed: Literal["NFD", "NFKD"] = "NFD" if form == "NFC" else "NFKD"

    def in_order(run: re.Match[str]) -> str:
        parts = "".join(unicodedata.normalize(decomposed, character) for character in run[0])
        groups = groupby(parts, lambda part: unicodedata.combining(part) > 0)
        return "".join(part for _, group in groups for part in sorted(group, key=unicodedata.combining))

    return unicodedata.normalize(form, _MARKS.sub(in_order, text))


def expanded_length(text: str) -> int:
    """The length once each sign is spelled out: one ligature can stand for 18 letters."""
    if text.isascii():
        return len(text)
    return sum(count * len(_plain(character) or " ") for character, count in Counter(text).items())


def may_decode(text: str) -> bool:
    """False if `readings` would find nothing in Latin letters to decode, at a small part of its cost."""
    if not (text.isascii() and text.isprintable()):
        text = text.translate({ord(each): _plain_letter(each) for each in set(text)})
        text = text.translate(
            {ord(each): _latin_twin(each) or "?" for each in set(text) if not each.isascii()}
        )
    return looks_disguised(text.encode())


def _plain_letter(character: str, decode_tags: bool = True, invisible: str = "") -> str:
    if (piece := _plain(character)) is not None:
        return piece
    code = ord(character)
    return (chr(code - _TAG_BASE) if decode_tags else "") if code in _TAGS else invisible


@lru_cache(maxsize=2**14)
def _plain(character: str) -> str | None:
    """None for an invisible character."""
    if character in "\t\n\r":
        return character
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Cs") or _BLANKS.match(character):
        return None
    decomposed = unicodedata.normalize("NFKD", character)
    if category.startswith("L") and decomposed[0].isascii():
        return "".join(part for part in decomposed if not unicodedata.combining(part))
    return unicodedata.normalize("NFKC", character)


@lru_cache(maxsize=2**14)
def _latin_twin(letter: str) -> str | None:
    from confusable_homoglyphs.confusables import confusables_data

    for twin in (letter, *(entry["c"] for entry in confusables_data.get(letter, ()))):
        if len(twin) != 1:
            continue
        if twin.isascii() and twin.isalpha():
            # Unicode files every upright stroke under "l".
            return "I" if twin == "l" and letter.isupper() else twin
        name = unicodedata.name(twin, "")
        if shape := re.fullmatch(r"LATIN (?:LETTER SMALL CAPITAL (.)|SMALL LETTER (K)RA)", name):
            return (shape[1] or shape[2]).lower()
    return None


def _script(word: str) -> str:
    if any(letter.isascii() for letter in word):
        return "latin"
    return "either" if all(map(_latin_twin, word)) else "other"


def _fold_look_alikes(text: str) -> str:
    """Keeps the length. A word made only of look-alikes is left alone among words of another script."""
    if text.isascii():
        return text
    runs = [(script, list(words)) for script, words in groupby(_WORD.finditer(text), lambda w: _script(w[0]))]
    letters = list(text)
    for index, (script, words) in enumerate(runs):
        around = {other for other, _ in runs[max(0, index - 1) : index + 2]}
        if script == "latin" or (script == "either" and around != {"either", "other"}):
            for word in words:
                letters[word.start() : word.end()] = [_latin_twin(letter) or letter for letter in word[0]]
    return "".join(letters)


def _collapse_spaces(text: str, origins: list[int]) -> Canonical:
    pieces: list[str] = []
    kept: list[int] = []
    for run in _SPACES_OR_TEXT.finditer(text):
        if not run[1]:
            piece = run[0]
        elif run.start() == 0 or run.end() == len(text):
            continue
        else:
            piece = "\n" if "\n" in run[0] or "\r" in run[0] else " "
        pieces.append(piece)
        kept.extend(origins[run.start() : run.start() + len(piece)])
    return Canonical("".join(pieces), kept)
