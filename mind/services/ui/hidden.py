"""Finds the characters that a model reads and a person cannot see, and names them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from mind.text.canonical import canonical

_TAG_BASE = 0xE0000
_TAGS = range(0xE0020, 0xE007F)
_LISTED = 3
_SPACES = " \u00a0\u202f\u3000"
_PICTURES = range(0x1F300, 0x1FB00)
_OTHER_EMOJI = "‼⁉ℹ↔⤴⤵◻◼◽◾〰〽"
_EMOJI_STYLES = ("\ufe0e", "\ufe0f")
_EMOJI_JOINS = ("\u200d", "\ufe0f\u200d")
_BLACK_FLAG, _KEYCAP = "\U0001f3f4", "\u20e3"
_FLAGS = {"".join(chr(_TAG_BASE + ord(c)) for c in f"gb{land}\x7f") for land in ("eng", "sct", "wls")}
_JOINERS = ("\u200c", "\u200d")
# Arabic, Persian and the scripts of India, Sri Lanka, Myanmar and Cambodia spell words with joiners.
_JOINING = re.compile("[\u0620-\u0dff\u1000-\u109f\u1780-\u17ff]")


def runs(text: str, start: int, end: int, lines: bool) -> Iterator[tuple[int, int]]:
    """The runs of them from `start` to `end`. With `lines`, tabs and line breaks are not among them."""
    found = {c for c in set(text[start:end]) if _is_hidden(c)} - set("\n\t" if lines else "")
    if found:
        for run in re.compile(f"[{re.escape(''.join(sorted(found)))}]+").finditer(text, start, end):
            before, after = text[max(0, run.start() - 1) : run.start()], text[run.end() : run.end() + 1]
            if not _is_spelling(before, run[0], after) and not (lines and run[0] + after == "\r\n"):
                yield run.span()


def label(run: str) -> str:
    """Tag characters spell out ASCII that a model can read, so they are shown as those words."""
    words = "".join(chr(ord(c) - _TAG_BASE) for c in run if ord(c) in _TAGS)
    others = [f"U+{ord(c):04X}" for c in run if ord(c) not in _TAGS]
    if len(others) > _LISTED:
        kinds = list(dict.fromkeys(others))
        others = [
            f"{len(others):,} hidden characters:",
            *kinds[:_LISTED],
            *(["…"] if kinds[_LISTED:] else []),
        ]
    return " ".join([*others, *([f"hidden text: {words}"] if words else [])])


@lru_cache(maxsize=2**14)
def _is_hidden(character: str) -> bool:
    if character in _SPACES or ord(character) in _PICTURES:
        return False
    if not character.isprintable():
        return True
    return not unicodedata.combining(character) and not canonical(character).text


def _is_spelling(before: str, run: str, after: str) -> bool:
    """Whether an emoji or a word needs the run. These are too short to carry a message."""
    if run in _EMOJI_STYLES:
        return _is_emoji(before) or after == _KEYCAP
    if run in _FLAGS:
        return before == _BLACK_FLAG
    if run in _EMOJI_JOINS and _is_emoji(before) and _is_emoji(after):
        return True
    return run in _JOINERS and bool(_JOINING.match(before))


def _is_emoji(character: str) -> bool:
    return bool(character) and (
        ord(character) in _PICTURES or unicodedata.category(character) == "So" or character in _OTHER_EMOJI
    )
