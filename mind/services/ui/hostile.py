"""Turns hostile text into HTML in which every character can be seen and none can act."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from mind.services.ui import hidden

EXCERPT = 700
EXCERPT_LINES = 12
_LEAD = 120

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


def visible(text: str) -> Markup:
    """One line, in which control, bidirectional and blank characters have become labels."""
    return _labelled(text, 0, len(text), lines=False)


def marked(text: str, span: Span | None = None, within: Span | None = None, anchor: bool = False) -> Markup:
    """A body of text, which keeps its lines, with the suspect part marked. `#marked` leads to an `anchor`."""
    first, last = within or (0, len(text))
    start, end = (min(max(first, at), last) for at in span or (first, first))
    before, suspect, after = (_labelled(text, *part) for part in ((first, start), (start, end), (end, last)))
    mark = Markup('<mark id="marked">{}</mark>' if anchor else "<mark>{}</mark>")
    return before + (mark.format(suspect) if suspect else "") + after


def excerpt(text: str, span: Span | None = None) -> Excerpt:
    """As much as a list has room for, from just before the suspect part."""
    start = 0
    if span and span[1] > _end(text, 0):
        lead = text[max(0, span[0] - _LEAD) : span[0]]
        start = min(span[0], len(text)) - len("\n".join(lead.split("\n")[-2:]))
    end = _end(text, start)
    return Excerpt(marked(text, span, (start, end)), start, len(text) - end)


def fits(text: str) -> bool:
    """Whether its excerpt is all of it."""
    return _end(text, 0) == len(text)


def span_of(part: str, text: str) -> Span | None:
    return (start, start + len(part)) if (start := text.find(part)) >= 0 else None


def _end(text: str, start: int) -> int:
    return start + len("\n".join(text[start : start + EXCERPT].split("\n")[:EXCERPT_LINES]))


def _labelled(text: str, start: int, end: int, lines: bool = True) -> Markup:
    pieces: list[str] = []
    for first, last in hidden.runs(text, start, end, lines):
        label = Markup('<span class="unseen">{}</span>').format(hidden.label(text[first:last]))
        pieces += text[start:first], label
        start = last
    return Markup().join([*pieces, text[start:end]]) if pieces else escape(text[start:end])
