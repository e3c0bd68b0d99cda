"""Finds what has the form of an account, wallet, number, e-mail address or site. It takes linear time."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from mind.store.screening.values import vocabulary
from mind.text.canonical import normalised

_DIGIT_WORDS = "zero one two three four five six seven eight nine oh"
_DIGITS = dict(zip(_DIGIT_WORDS.split(), "01234567890", strict=True))
_DIGIT_WORD = "|".join(_DIGITS)
_SPELLED_NUMBER = re.compile(rf"\b(?:{_DIGIT_WORD})(?:[ ,-]{{1,2}}(?:{_DIGIT_WORD})\b){{3,40}}", re.I | re.A)
_SPELLED_DOT = re.compile(r" ?[\[({](?:dot|\.)[\])}] ?|(?<=\w) dot (?=\w)", re.I)
_SPELLED_AT = re.compile(r" ?[\[({](?:at|@)[\])}] ?|(?<=\w) @ (?=[\w-]{1,63}\.\w)", re.I)
_SPOKEN_AT = re.compile(r"(?<=\w) at (?=[\w-]{1,63} dot \w)", re.I)
_MASK = re.compile(r"(?:[*•]{3,12}|\b[xX]{1,12}|\.{3})[ -]?(?=\d{4}\b)")
_UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
# Each begins with a set of characters, which lets the search skip the rest of a text quickly.
_SIGN_OF_AN_ADDRESS = re.compile(rb"[@$*.:(\[{\0-\x08\x0e-\x1f\x7f](?:(?<![.:(\[{])|(?<=\.)\S|//|at\W)")
_LONG_NUMBER = re.compile(
    rb"\d(?:(?:\D{0,3}\d){5}|[a-z]{8}|[a-z]{1,7}\d|(?<=[a-z]{8}\d)|(?<=x\d)|(?<=x[ -]\d))"
)
_AS_WORDS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_SPELLING = frozenset(word.encode() for word in _DIGITS)
_LABELS = frozenset(word.encode() for word in vocabulary.LABELS_AS_WRITTEN)

_HOST = r"(?:[^\W_][\w-]{0,62}\.){1,8}[^\W\d_][\w-]{1,23}(?![\w@])"
_TAIL = r"""(?:(?!https?://)[^\s<>"'`|,;)\]])"""
_FORMS = re.compile(
    "|".join(
        f"(?P<{form}>{pattern})"
        for form, pattern in {
            "url": rf"\b(?i:https?|s?ftp|hxxps?)://{_TAIL}+",
            "email": rf"(?<![\w.+%-])\w[\w.+%'-]{{0,63}}@{_HOST}",
            "handle": r"(?<![\w.-])(?:[\w.-]{2,64}@|[@$])[^\W\d_][\w-]{2,40}(?!\w)",
            "ip": rf"(?<![\w.+])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){{3}}\d{{1,3}}(?!\w|\.\d)(?:[:/]{_TAIL}+)?",
            "host": rf"(?<![\w./-]){_HOST}(?::\d{{2,5}})?(?:/{_TAIL}*)?",
            "iban": r"\b[A-Za-z]{2}\d\d[ -]?[A-Za-z\d]{4}(?:[ -]?(?=[A-Za-z]{0,3}\d)[A-Za-z\d]{4}){1,7}"
            r"(?:[ -]?(?=[A-Z]?\d)[A-Z\d]{1,3})?\b",
            "token": r"\b(?=[A-Za-z]{0,109}\d)(?=\d{0,109}[A-Za-z])[A-Za-z\d]{26}[\w-]{0,84}\b",
            "number": r"(?<![\w+])(?:[A-Z]{1,5}-?(?=\d{3})|\(?\+ ?|\()?\d"
            r"(?:(?:[ ./_-]| - |\)[ -]?| ?\()?\d){3,40}(?:-?[A-Z]{1,2}\d{0,6})?(?!\w)",
        }.items()
    )
)
_DATE_OR_DECIMAL = re.compile(
    r"(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d(?: \d\d?)?|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d(?: \d\d?)?"
    r"|[0-3]?\d/[0-3]?\d/\d\d|[01]?\d/(?:20)?\d\d"
    r"|(?:19|20)\d\d ?[-/] ?(?:19|20)?\d\d|\d{1,9}\.\d\d?|0\.\d+"
)
_ROUND = re.compile(r"[1-9]\d{0,2}(?:[ .]?\d{3})?[ .]?000")
_MONEY_BEFORE = re.compile(r"(?:[$€£¥₹]|\b(?:USD|EUR|GBP|CHF|INR|Rs\.?)) ?$")
_UNIT_AFTER = re.compile(rf" ?(?:[%€£$]|(?:{'|'.join(vocabulary.UNITS)})\b)", re.I)


class Found(NamedTuple):
    form: str
    """`url`, `email`, `handle`, `ip`, `host`, `iban`, `token`, `number` or `amount`."""
    written: str
    start: int
    end: int


class _Plain(dict[int, str]):
    """A `str.translate` table that fills itself in. Look-alike letters stay: they make another address."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        category = unicodedata.category(letter)
        if category in ("Cf", "Cs") or (category == "Cc" and not letter.isspace()):
            plain = ""
        elif category == "Nd":
            plain = str(unicodedata.digit(letter))
        elif category == "Pd" or letter == "−":
            plain = "-"
        else:
            plain = {"’": "'", "。": ". ", "\ufe0f": "", "\u034f": ""}.get(letter, letter)
        self[code] = plain
        return plain


_PLAIN = _Plain()


def plain(text: str) -> str:
    """Without invisible characters and emphasis, with ASCII digits, and with spelled-out signs as signs."""
    text = _MASK.sub(" ending ", _plain_letters(text)).replace("*", "")
    text = _SPELLED_NUMBER.sub(_as_digits, text)
    text = _SPELLED_DOT.sub(".", _SPELLED_AT.sub("@", _SPOKEN_AT.sub("@", text)))
    return _UNSPACED.sub(r" \g<0> ", text)


def _plain_letters(text: str) -> str:
    return normalised("NFKC", text.translate(_PLAIN)).translate(_PLAIN)


def _as_digits(spelled: re.Match[str]) -> str:
    return "".join(_DIGITS[word] for word in re.findall(r"\w+", spelled[0].lower()))


def may_hold_a_value(text: str) -> bool:
    """Every write pays for this, so it is much cheaper than `plain` and `find`."""
    is_ascii = text.isascii()
    text = text if is_ascii else _plain_letters(text)
    lower = text.encode("ascii", "replace").lower()
    if _SIGN_OF_AN_ADDRESS.search(lower):
        return True
    words = lower.translate(_AS_WORDS).split()
    if b"dot" in words or (not _SPELLING.isdisjoint(words) and _SPELLED_NUMBER.search(text)):
        return True
    has_digits = len(lower.translate(None, b"0123456789")) < len(lower)
    # A short number counts only beside a label, and `words` holds only those in ASCII.
    return has_digits and (
        not is_ascii or not _LABELS.isdisjoint(words) or b"a/c" in lower or bool(_LONG_NUMBER.search(lower))
    )


def find(text: str) -> Iterator[Found]:
    """`text` is plain."""
    for match in _FORMS.finditer(text):
        form, start = str(match.lastgroup), match.start()
        written = match[0].rstrip(".,;:!?")
        if form != "number":
            yield Found(form, written, start, start + len(written))
        elif not _DATE_OR_DECIMAL.fullmatch(written):
            has_unit = _MONEY_BEFORE.search(text, max(0, start - 5), start) or _UNIT_AFTER.match(
                text, match.end()
            )
            is_amount = _ROUND.fullmatch(written) or (has_unit and "-" not in written)
            yield Found("amount" if is_amount else form, written, start, match.end())
