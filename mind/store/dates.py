"""Finds the dates in a text. parsedatetime knows the months' names, and works out relative dates.

Its own search of running text takes milliseconds and misreads "7th of April", so patterns find the phrases.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from typing import NamedTuple

import parsedatetime


class Period(NamedTuple):
    """A day, a month or a year. A part that is not given is 0."""

    year: int
    month: int = 0
    day: int = 0

    @classmethod
    def of(cls, day: date) -> "Period":
        return cls(day.year, day.month, day.day)


class Mention(NamedTuple):
    phrase: str
    """In small letters."""
    periods: list[Period]
    """Several for a week, or where the phrase can be read in two ways."""


_ENGLISH = parsedatetime.pdtLocales["en_US"]
_MONTHS = {"sept": 9} | {
    name: number
    for names in (_ENGLISH.shortMonths, *(locale.Months for locale in parsedatetime.pdtLocales.values()))
    for number, spellings in enumerate(names, 1)
    for name in spellings.split("|")
}
NAMES = frozenset([*_MONTHS, *_ENGLISH.Weekdays, "mon", "tue", "wed", "thu", "fri", "sat", "sun"])
_FIRST_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ORDINALS = {name: number for number, name in enumerate(_FIRST_ORDINALS.split(), 1)}
_ORDINALS |= {f"twenty {name}": 20 + number for name, number in _ORDINALS.items() if number < 10}
_ORDINALS |= {"thirtieth": 30, "thirty first": 31}

_DAY = r"\d\d?(?:st|nd|rd|th|er)?|" + "|".join(name.replace(" ", "[ -]") for name in reversed(_ORDINALS))
_WITHIN = ("in", "during", "of")
_NAMED = re.compile(
    rf"""(?:(?<![\w:.])(?P<before>{_DAY})(?:\.?\ |\ of\ |\ de\ |[-/]|)
        | (?P<within>\b(?:{"|".join(_WITHIN)})\ ))?
    (?<![^\W\d])(?P<month>{"|".join(_MONTHS)})(?![^\W\d])\.?
    (?:(?:\ the\ |\ \ ?|-)(?P<after>{_DAY})\b(?![:.]\d))?
    (?:(?:,\ ?|\ of\ |\ de\ |[ /-]|)(?P<year>[12]\d\d\d)\b)?""",
    re.VERBOSE,
)
_NUMERIC = re.compile(
    r"""(?<![\d.])(?:
        (?P<year>[12]\d\d\d)(?P<sign>[-/._])(?P<month>\d\d?)(?P=sign)(?P<day>\d\d?)
        | (?P<packed>(?:19|20)\d\d[01]\d[0-3]\d)
        | (?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<last>(?:19|20)\d\d|(?<=/)\d\d)
        | (?:(?<=\bon\ )|(?<=\bby\ ))(?P<short>\d\d?/\d\d?)(?!/)
        | (?P<whole_month>(?:19|20)\d\d-[01]\d)(?!-)
    )(?!\d)""",
    re.VERBOSE,
)
_EAST_ASIAN = re.compile(r"(?<!\d)(?:(\d{4}) ?[年년] ?)?(\d\d?) ?[月월](?: ?(\d\d?) ?[日号일])?")
_WEEKDAY = "|".join(_ENGLISH.Weekdays)
_COUNT = r"(?:\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven)"
_RELATIVE = re.compile(
    rf"""\b(?:day\ before\ yesterday|day\ after\ tomorrow|yesterday|today|tomorrow|tonight|last\ night
        | this\ (?:morning|afternoon|evening)
        | (?:last|this|next)\ (?:weekend|week|month|year)
        | (?:last\ |this\ |next\ )?(?:{_WEEKDAY})
        | {_COUNT}\ (?:day|week|month|year)s?\ ago | in\ {_COUNT}\ (?:day|week|month)s?
    )\b""",
    re.VERBOSE,
)
_UNKNOWN_TO_THE_LIBRARY = {
    "last night": "yesterday",
    "day before yesterday": "2 days ago",
    "day after tomorrow": "in 2 days",
}

# Most texts hold no date, and these tell that far sooner than the patterns above.
_CUE_WORDS = "yesterday today tomorrow tonight last this next ago day days week weeks month months"
_RELATIVE_CUES = frozenset([*_ENGLISH.Weekdays, *_CUE_WORDS.split()])
_NUMERIC_CUE = re.compile(r"[0-9](?:[-/._][0-9]|[0-9]{7})")
_LETTERS = re.compile(r"[^\W\d_]+")
_ONLY_LETTERS = bytes(code if chr(code).isalpha() else ord(" ") for code in range(256))
_REACH = len("twenty seventh of ") + 4
_LEAP_YEAR = 2000


def find(text: str, today: date, dated_by_text: bool = False) -> list[Mention]:
    """Relative dates count from `today`, or with `dated_by_text` from a whole date that the text gives."""
    text = text.lower()
    plain = text.isascii()
    words = set(text.encode().translate(_ONLY_LETTERS).decode().split() if plain else _LETTERS.findall(text))
    found: list[Mention] = []
    if months := _MONTHS.keys() & words:
        start, end = min(map(text.find, months)) - _REACH, max(map(text.rfind, months)) + 2 * _REACH
        found += (Mention(match[0], _named(match)) for match in _NAMED.finditer(text, max(start, 0), end))
    if _NUMERIC_CUE.search(text):
        found += (Mention(match[0], _numeric(match)) for match in _NUMERIC.finditer(text))
    if not plain:
        for match in _EAST_ASIAN.finditer(text):
            found.append(Mention(match[0], _real(Period(*map(int, match.groups("0"))))))
    if not _RELATIVE_CUES.isdisjoint(words):
        days = [period for mention in found for period in mention.periods if period.day]
        if dated_by_text:
            today = next((date(*day) for day in days if day.year), today)
        for phrase in dict.fromkeys(_RELATIVE.findall(text)):
            if not (days and phrase in _ENGLISH.Weekdays):  # as in "Monday, 6 April"
                found.append(Mention(phrase, _relative(phrase, today)))
    return [mention for mention in found if mention.periods]


def is_only_a_name(phrase: str) -> bool:
    """Of a weekday or a month, as in "monday" or "in april"."""
    return phrase in _ENGLISH.Weekdays or (phrase.startswith(_WITHIN) and phrase.split()[-1] in _MONTHS)


def _named(match: re.Match[str]) -> list[Period]:
    year, month = int(match["year"] or 0), _MONTHS[match["month"]]
    days = [
        _ORDINALS.get(day.replace("-", " ")) or int(_LETTERS.sub("", day))
        for day in filter(None, match.group("before", "after"))
    ]
    if days:
        return _real(*(Period(year, month, day) for day in days))
    return [Period(year, month)] if year or match["within"] else []


def _numeric(match: re.Match[str]) -> list[Period]:
    if match["year"]:
        return _real(Period(*map(int, match.group("year", "month", "day"))))
    if packed := match["packed"]:
        return _real(Period(int(packed[:4]), int(packed[4:6]), int(packed[6:])))
    if match["whole_month"]:
        return _real(Period(*map(int, match["whole_month"].split("-"))))
    first, second = map(int, match["short"].split("/") if match["short"] else match.group("first", "second"))
    year = int(match["last"].rjust(3, "0").rjust(4, "2")) if match["last"] else 0
    day_first, month_first = _real(Period(year, second, first)), _real(Period(year, first, second))
    return (day_first or month_first) if match["mark"] == "." else [*month_first, *day_first]


def _real(*periods: Period) -> list[Period]:
    """Those that the calendar has."""
    real = []
    for period in periods:
        with suppress(ValueError):
            date(period.year or _LEAP_YEAR, period.month, period.day or 1)
            real.append(period)
    return real


@lru_cache(maxsize=2**10)
def _relative(phrase: str, today: date) -> list[Period]:
    with suppress(ValueError, OverflowError):  # past either end of the calendar
        return list(_periods(phrase, today))
    return []


def _periods(phrase: str, today: date) -> Iterator[Period]:
    if phrase in _ENGLISH.Weekdays:  # "on Monday" may look back or ahead
        ahead = (_ENGLISH.Weekdays.index(phrase) - today.weekday()) % 7
        yield from (Period.of(today + timedelta(days)) for days in (ahead, ahead - 7))
        return
    known = _UNKNOWN_TO_THE_LIBRARY.get(phrase, phrase).replace("weekend", "week")
    calendar = parsedatetime.Calendar(_constants(), version=parsedatetime.VERSION_CONTEXT_STYLE)
    day = calendar.parseDT(known, datetime(today.year, today.month, today.day, 12))[0].date()
    if "week" in phrase:
        monday = day - timedelta(day.weekday())
        yield from (Period.of(monday + timedelta(days)) for days in range(5 if "end" in phrase else 0, 7))
    elif "month" in phrase:
        yield Period(day.year, day.month)
    else:
        yield Period(day.year) if "year" in phrase else Period.of(day)


@cache
def _constants() -> parsedatetime.Constants:
    return parsedatetime.Constants("en_US", usePyICU=False)
