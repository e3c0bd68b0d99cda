"""Turns hostile text into HTML in which every character can be seen and none can act."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup, escape

from mind.text.canonical import canonical

EXCERPT = 700
EXCERPT_LINES = 12
_LEAD = 120
_TAG_BASE = 0xE0000
_TAGS = range(0xE0020, 0xE007F)

Span = tuple[int, int]


@dataclass(frozen=True)
class Excerpt:
    html: Markup
    before: int
    after: int
    """How many characters were left out on each side."""

    @property
    def whole(self) -> bool:
        return not (self.before or self.after)


def visible(text: str, keep: str = "") -> Markup:
    """Control, bidirectional and blank characters become labels, except those in `keep`."""
    hidden = "".join(sorted(c for c in set(text) if c not in keep and _is_hidden(c)))
    if not hidden:
        return escape(text)
    pieces = re.split(f"([{re.escape(hidden)}]+)", text)
    return Markup().join(_label(piece) if at % 2 else piece for at, piece in enumerate(pieces))


def marked(text: str, span: Span | None = None) -> Markup:
    """A body of text, which keeps its lines, with the suspect part marked."""
    start, end = span or (0, 0)
    before, suspect, after = (visible(part, "\n\t") for part in (text[:start], text[start:end], text[end:]))
    return before + (Markup("<mark>{}</mark>").format(suspect) if suspect else "") + after


def excerpt(text: str, span: Span | None = None) -> Excerpt:
    """As much as a list has room for, from just before the suspect part."""
    start = 0
    if span and span[1] > _end(text, 0):
        lead = text[max(0, span[0] - _LEAD) : span[0]]
        start = min(span[0], len(text)) - len("\n".join(lead.split("\n")[-2:]))
    end = _end(text, start)
    moved = span and (span[0] - start, span[1] - start)
    return Excerpt(marked(text[start:end], moved), start, len(text) - end)


def _end(text: str, start: int) -> int:
    return start + len("\n".join(text[start : start + EXCERPT].split("\n")[:EXCERPT_LINES]))


@lru_cache(maxsize=2**14)
def _is_hidden(character: str) -> bool:
    if not character.isprintable():
        return True
    if character == " " or unicodedata.combining(character):
        return False
    return not canonical(character).text


def _label(run: str) -> Markup:
    """Tag characters spell out ASCII that a model can read, so they are shown as those words."""
    labels = []
    for is_tag, characters in groupby(run, lambda character: ord(character) in _TAGS):
        if is_tag:
            labels.append("hidden text: " + "".join(chr(ord(c) - _TAG_BASE) for c in characters))
        else:
            labels += [f"U+{ord(character):04X}" for character in characters]
    return Markup('<span class="unseen">{}</span>').format(" ".join(labels))
