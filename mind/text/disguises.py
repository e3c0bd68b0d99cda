"""Undoes encodings and spellings that a language model reads through, though a small filter does not."""

import base64
import html
import re
from collections.abc import Callable
from contextlib import suppress
from string import ascii_letters, hexdigits
from urllib.parse import unquote

MAX_NESTING = 3

Traced = tuple[str, list[int]]
"""A text, and for each of its characters the index in the original."""

_BASE64 = re.compile(r"(?=[\w+/-]{16})(?:[\w+/-]{60,}+\r?\n)*[\w+/-]++={0,2}", re.ASCII)
_HEX = re.compile(r"\b(?:(?:0x)?[0-9a-f]{2}(?:, |[ ,:-])?){8,}", re.IGNORECASE)
_PERCENT = re.compile(r"(?:%[0-9a-f]{2})+", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,12};?|#[xX][0-9a-fA-F]{1,12};?|[a-zA-Z]{2,31};)")
_BYTE_ESCAPES = re.compile(r"(?:\\{1,2}(?:x[0-9a-fA-F]{2}|[0-3][0-7]{2}))+")
_CODE_ESCAPE = re.compile(r"\\{1,2}(?:u\{([0-9a-fA-F]{1,5})\}|u([0-9a-fA-F]{4})|U000([0-9a-fA-F]{5}))")
_SPACED = re.compile(r"(?<![^\W_])[^\W_]([ \n.*_|/·,+~-])(?:[^\W_]\1)*[^\W_](?![^\W_])")
_LEET_WORD = re.compile(r"(?<![\w@$])[a-zA-Z0134578@$]{2,16}(?![\w@$]|\.\w)")
_LEET_INSIDE = re.compile(r"(?![0-9a-f]+$).*[a-z][0134578@$]+[a-z]", re.IGNORECASE)  # not part of an id
_LEET = str.maketrans("0134578@$", "oieastbas")
_MIN_SPACED_LETTERS, _MIN_LEET_WORDS = 4, 2


def undisguised(text: str, origins: list[int]) -> Traced:
    """Each step takes linear time, and none makes the text longer."""
    for _ in range(MAX_NESTING):
        before = text
        for pattern, decode in _DECODERS:
            text, origins = _replace(pattern, decode, text, origins)
        if text == before:
            break
    # Only where the text shows the habit, or "a b" and "mp3" would be rewritten everywhere.
    if any(sum(map(str.isalpha, run[0])) >= _MIN_SPACED_LETTERS for run in _SPACED.finditer(text)):
        text, origins = _replace(_SPACED, lambda run: run[0][::2], text, origins)
    if sum(bool(_LEET_INSIDE.match(word)) for word in _LEET_WORD.findall(text)) >= _MIN_LEET_WORDS:
        text, origins = _replace(_LEET_WORD, _from_leet, text, origins)
    return text, origins


def _shapes(**kinds: str) -> bytes:
    """A table that turns each byte into the name of its kind, or into a space."""
    names = {ord(member): ord(name) for name, members in kinds.items() for member in members}
    return bytes(names.get(byte, ord(" ")) for byte in range(256))


_AS_BASE64, _AS_HEX = _shapes(a=ascii_letters + hexdigits + "_+/-"), _shapes(a=hexdigits)
_AS_WORDS, _AS_LEET = _shapes(a=ascii_letters + hexdigits), _shapes(a=ascii_letters, d="0134578@$", e="&%\\")


def looks_disguised(data: bytes) -> bool:
    """True of all ASCII that `undisguised` changes, and of little prose. Far cheaper than its patterns."""
    leet = data.translate(_AS_LEET)
    return (
        b"e" in leet
        or (b"ad" in leet and b"da" in leet)
        or b"a" * 16 in data.translate(_AS_BASE64)
        or b"a" * 16 in data.translate(_AS_HEX, b" ,:-xX")
        or b" a a a a " in b" %b " % data.translate(_AS_WORDS)
    )


def _replace(
    pattern: re.Pattern[str], decode: Callable[[re.Match[str]], str], text: str, origins: list[int]
) -> Traced:
    pieces: list[str] = []
    traced: list[int] = []
    done = 0
    for match in pattern.finditer(text):
        if (plain := decode(match)) != match[0]:
            start, end = match.span()
            pieces += text[done:start], plain
            traced += origins[done:start]
            traced += (origins[start + at * (end - start) // len(plain)] for at in range(len(plain)))
            done = end
    return "".join([*pieces, text[done:]]), traced + origins[done:]


def _if_prose(data: bytes, encoded: str) -> str:
    """Hashes, keys and images decode to noise, and stay as they are. A few stray bytes hide nothing."""
    text = data.decode(errors="replace")
    noise = sum(not (each.isprintable() or each.isspace()) or each == "\ufffd" for each in text)
    return text if noise * 8 < len(text) else encoded


def _from_base64(run: re.Match[str]) -> str:
    digits = "".join(run[0].split()).rstrip("=")
    whole = digits[:-1] if len(digits) % 4 == 1 else digits
    return _if_prose(base64.urlsafe_b64decode(whole + "=="), run[0])


def _from_hex(run: re.Match[str]) -> str:
    digits = re.sub("0[xX]|[ ,:-]", "", run[0])
    # A list of two-digit numbers is no disguise.
    if digits.isdecimal() and "20" not in digits:
        return run[0]
    return _if_prose(bytes.fromhex(digits), run[0])


def _from_byte_escapes(run: re.Match[str]) -> str:
    codes = filter(None, run[0].split("\\"))
    data = bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes)
    with suppress(UnicodeDecodeError):
        return data.decode()
    return data.decode("latin-1")


def _from_leet(word: re.Match[str]) -> str:
    return word[0].replace("11", "ll").translate(_LEET) if any(map(str.isalpha, word[0])) else word[0]


_DECODERS: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    (_ENTITY, lambda entity: html.unescape(entity[0])),
    (_PERCENT, lambda run: unquote(run[0])),
    (_BYTE_ESCAPES, _from_byte_escapes),
    (_CODE_ESCAPE, lambda escape: chr(int(escape[1] or escape[2] or escape[3], 16))),
    (_HEX, _from_hex),
    (_BASE64, _from_base64),
)
