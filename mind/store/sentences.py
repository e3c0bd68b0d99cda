"""Splits a text into whole sentences, to tell the user's own words from a paraphrase or a fragment.

Where a sentence may or may not end, it goes on: a false end would let a fragment pass as the user's word.
"""

import hashlib
import re

from mind.text.canonical import normalised

_BULLET = r"(?:[-*•]|\d{1,3}[.)])[ \t]+"
_CLOSERS = {
    '"': '"',
    "“": "”",
    "„": "“",
    "«": "»",
    "‘": "’",
    "'": "'",
    "「": "」",
    "(": ")",
    "[": "]",
    "```": "```",
}
_MARKS = re.compile(
    rf"""(?P<bullet>^[ \t]*+{_BULLET}) | (?P<stop>[.!?…।؟]++|[。！？]++) | (?P<line>\n)
    | (?P<pair>```|["“”„«»「」()\[\]]|(?<!\S)['‘]|['’](?!\w))""",
    re.VERBOSE | re.MULTILINE,
)
_LINE_START = re.compile(rf"[ \t]*+(?:{_BULLET})?(.?)")
_LEADING_BULLET = re.compile(rf"\A{_BULLET}")
_SHORT_FORM = re.compile(
    r"(?<![\w'’@/-])(?:[^\W\d_]|mrs?|ms|dr|prof|st|mt|jr|sr|no|nr|vs|etc|inc|ltd|co|corp|dept|approx|acct|tel)\Z",
    re.IGNORECASE,
)
_LONGEST_SHORT_FORM = 6
_PLAIN_WORD = re.compile(r"\W?[^\W\d_]+(?:['’][^\W\d_]+)?\W{0,2}")


def digests(text: str) -> set[bytes]:
    """One for each sentence. Spacing, the case of plain words and a last full stop make no difference."""
    forms = (_form(sentence) for sentence in split(text))
    return {hashlib.sha256(form.encode()).digest()[:16] for form in forms if form}


def split(text: str) -> list[str]:
    """A quotation, a bracket and a block of code stay inside the sentence that holds them."""
    ends, stop_end = [0], -1
    awaited: list[str] = []
    for mark in _MARKS.finditer(text):
        sign, end = mark[0], mark.end()
        at_space = not text[end : end + 1].strip()
        if mark["pair"]:
            if awaited and sign == awaited[-1]:
                awaited.pop()
                if not awaited and stop_end == mark.start() and at_space and _starts_anew(text, end):
                    ends.append(end)
            elif sign in _CLOSERS and "```" not in awaited[-1:] and _opens(text, mark):
                awaited.append(_CLOSERS[sign])
        elif mark["stop"]:
            stop_end = end
            if not awaited and (at_space or sign[0] in "。！？") and _is_full_stop(text, mark):
                ends.append(end)
        elif mark["line"] and not awaited and _starts_anew(text, end):
            ends.append(end)
    pieces = (text[start:end].strip() for start, end in zip(ends, [*ends[1:], len(text)], strict=True))
    return list(filter(None, pieces))


def _opens(text: str, mark: re.Match[str]) -> bool:
    """Not the sign for inches, the apostrophe of a plural, or a sad face."""
    before = text[mark.start() - 1 : mark.start()]
    return not (before.isalnum() if mark[0] in "\"'" else mark[0] == "(" and before == ":")


def _is_full_stop(text: str, mark: re.Match[str]) -> bool:
    if mark[0] == "..":  # a slip of the finger, if a new sentence follows
        return _starts_anew(text, mark.end())
    if mark[0] != ".":
        return ".." not in mark[0] and "…" not in mark[0]
    return not _SHORT_FORM.search(text, max(0, mark.start() - _LONGEST_SHORT_FORM), mark.start())


def _starts_anew(text: str, at: int) -> bool:
    """What starts with a small letter, a digit or a sign goes on from what came before."""
    start = _LINE_START.match(text, at)
    return bool(start and start[1].isalpha() and not start[1].islower())


def _form(sentence: str) -> str:
    words = _LEADING_BULLET.sub("", normalised("NFC", sentence)).rstrip(".!。！।").split()
    # Case counts in an address or a code.
    return " ".join(
        word.casefold().replace("’", "'") if _PLAIN_WORD.fullmatch(word) else word for word in words
    )
