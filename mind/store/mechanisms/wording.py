"""Compares the wording of two memories. The rewrites are English; other text must match as it stands."""

import re

from mind.store.words import WORD, fold
from mind.text.canonical import normalised

_TOKEN = re.compile(r"\w+(?:[.,:/@'-]\w+)*|\S")
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in {
        r"\b([Cc])an(?:'t|not)\b": r"\1an not",
        r"\b([Ww])on't\b": r"\1ill not",
        r"(?<=\w)n't\b": " not",
        r"\bI'm\b": "I am",
        r"(?<=\w)'re\b": " are",
        r"(?<=\w)'ve\b": " have",
        r"(?<=\w)'ll\b": " will",
    }.items()
]
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_MONTHS = "January February March April May June July August September October November December"
_SAME_WORDS = """
    &=and an=a resides=lives reside=live begins=starts begin=start began=started purchased=bought
    purchases=buys purchase=buy requires=needs require=need each=every e-mail=email telephone=phone
    till=until approximately=about roughly=about favorite=favourite color=colour"""
_SAME_UNITS = """
    percent=% kilograms=kg kilos=kg kilogram=kg grams=g milligrams=mg kilometres=km kilometers=km metres=m
    meters=m centimetres=cm centimeters=cm millilitres=ml milliliters=ml liters=litres minutes=min mins=min
    hrs=hours gigabytes=GB megabytes=MB terabytes=TB euros=EUR a.m=am p.m=pm AM=am PM=pm"""
_WORDS = {word: str(value) for value, word in enumerate(_NUMBERS.split())}
_WORDS |= dict(pair.split("=") for pair in _SAME_WORDS.split())
_UNITS = dict(pair.split("=") for pair in _SAME_UNITS.split())
_SHORT_MONTHS = {month[:3]: month for month in _MONTHS.split()}
_FIRST_WORDS = "the a an my our his her their we on in at every each since from until by user"
_OPENERS = frozenset(_FIRST_WORDS.split())
_NEGATION = re.compile(r"\b(?:not|no|never|none|nobody|nothing|neither|nor|without|cannot)\b|n't\b", re.I)
_NAME = re.compile(r"(?<![.!?:] )(?<!^)\b[^\W\d_]{2,}")


def gist(text: str) -> tuple[str, ...]:
    """Equal only for texts that say the same. Order, case, signs and every telling word count."""
    plain = " ".join(normalised("NFC", text).translate(_QUOTES).split()).removesuffix(".")
    for pattern, full in _CONTRACTIONS:
        plain = pattern.sub(full, plain)
    tokens = _TOKEN.findall(plain)
    if tokens and tokens[0].istitle() and tokens[0].lower() in _OPENERS:
        tokens[0] = tokens[0].lower()
    found: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        after_number = bool(found) and found[-1][0].isdigit()
        if after_number and token in _UNITS:
            found.append(_UNITS[token])
        elif token in _SHORT_MONTHS and (after_number or following[:1].isdigit()):
            found.append(_SHORT_MONTHS[token])
        elif token != "the" or following in ("next", "last"):  # "the next day" is not "next day"
            found.append(_WORDS.get(token, token))
    return tuple(found)


def conflict(first: str, second: str) -> bool:
    """They differ in a number, a name or a negation, so nobody need be asked."""
    return (
        _numbers(first) != _numbers(second)
        or len(_NEGATION.findall(first)) != len(_NEGATION.findall(second))
        or bool(_names(first) - _words(second) and _names(second) - _words(first))
    )


def is_grounded(written: str, source: str) -> bool:
    """Every number in `written` is in `source`, and so is every name that does not open a sentence."""
    return _numbers(written) <= _numbers(source) and _names(written) <= _words(source) | {"user"}


def _numbers(text: str) -> set[str]:
    return {digits for token in gist(text.lower()) for digits in re.findall(r"\d+", token)}


def _names(text: str) -> set[str]:
    return _words(" ".join(word for word in _NAME.findall(text) if word[0].isupper()))


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in WORD.findall(fold(text))}
