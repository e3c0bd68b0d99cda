"""What the keyword index holds besides a memory's words: its days, its speakers, and the parts of its names.

A mark starts with a sign that `fold` removes, so no text can spell one. Raise `VERSION` with any change
to what a memory is marked with: each store then rebuilds its index when it is next opened.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime
from itertools import pairwise
from typing import NamedTuple

from mind.store import dates, sections, words
from mind.store.dates import Period
from mind.store.records import Memory, now, to_datetime

VERSION = 1
SIGN = "§"
# How well a mark answers a date in the query, where the same day in the text or times is 1.
_WITHOUT_YEAR, _OTHER_YEAR, _WRITTEN, _SAME_MONTH = 0.9, 0.8, 0.5, 0.2
_PART_WEIGHT = 0.5
_MAX_NAME_WORDS = 4
_MAX_DATES = 16
"""In a query. Further ones are searched for as words."""
_PEOPLE = ("admin", "user", "group")
_OPENING = 100
_SPEAKER = re.compile(
    r"(?:^|(?<=[\])>|*])|(?<=[\])>|.,:\d-] ))([^\W\d_a-z][\w'-]*(?: [^\W_a-z][\w'-]*)?|^[a-z]+)"
    r"(?: \([^()]*\))?\**(?::\**\s|：| said\b)"
)


class Keywords(NamedTuple):
    """What to look for in the keyword index."""

    text: str
    weights: dict[str, float]
    """By folded word, pair of adjacent words, or mark. With none, `text` is looked for as it is."""


class Asked(NamedTuple):
    """A query, taken apart."""

    words: Keywords
    days: dict[str, float]
    """Marks, and how well each matches, up to 1."""
    speakers: frozenset[str]
    """The marks that its words would be as names."""
    is_only_a_date: bool

    @property
    def words_and_days(self) -> Keywords:
        """The rest of a day's month only lifts what is found anyway."""
        days = {mark: match for mark, match in self.days.items() if match > _SAME_MONTH}
        return Keywords(self.words.text, self.words.weights | days)


def of_texts(texts: Iterable[str], like: Memory) -> list[str]:
    """The marks of each text, as a memory with the labels and times of `like`."""
    written = _local_day(like.created_at)
    sent = sections.sent_at(like.fields) if like.section == sections.MESSAGE else None
    began = sent or like.valid_from
    today = began.date() if began else written
    shared = [_written(Period.of(written))]
    for name in filter(None, map(_name_words, (like.peer, like.about, _sender(like)))):
        shared += [*name, *_speaker(name)]  # as if it opened the text
    for time in filter(None, (sent, like.valid_from, like.valid_to)):
        shared += _stated(Period.of(time))

    def of_text(text: str) -> str:
        marks = shared + words.name_parts(text)
        opening = text[:_OPENING]
        if (":" in opening or " said" in opening or "：" in opening) and (said := _SPEAKER.search(opening)):
            name = _name_words(said[1])
            marks += _speaker(name)
        for _, periods in dates.find(text, today, dated_by_text=not began):
            # "Last week" names no day.
            named = periods if len(periods) <= 2 else [Period(*periods[3][:2])]
            marks += (mark for period in named for mark in _stated(period))
        return " ".join(dict.fromkeys(marks))

    return list(map(of_text, texts))


def asked(query: str) -> Asked:
    today = _local_day(to_datetime(now()))
    mentions = dates.find(query, today)[:_MAX_DATES]
    days: dict[str, float] = {}
    rest = query
    for phrase, periods in mentions:
        for mark, match in (each for period in periods for each in _answers(period, today)):
            days[mark] = max(match, days.get(mark, 0))
        # The 7 of "April 7" must not find "7 files", but "on Monday" should find "Mondays".
        if not dates.is_only_a_name(phrase):
            rest = re.sub(re.escape(phrase), " ", rest, flags=re.IGNORECASE)
    is_only_a_date = bool(mentions) and not words.has_telling(rest)
    single, pairs = words.terms(query if is_only_a_date else rest)
    weights = dict.fromkeys(words.name_parts(rest), _PART_WEIGHT) | dict.fromkeys([*single, *pairs], 1.0)
    speakers = frozenset(_speaker(single))
    return Asked(Keywords(query, weights), days, speakers, is_only_a_date)


def _local_day(time: datetime) -> date:
    return time.astimezone(datetime.now(UTC).astimezone().tzinfo).date()


def _day(year: int | str, month: int, day: int) -> str:
    return f"{SIGN}{year}m{month}d{day}"


def _written(day: Period) -> str:
    return _day(f"w{day.year}", day.month, day.day)


def _stated(period: Period) -> list[str]:
    """The period and those that hold it, each with its year and for any year."""
    year, month, day = period
    marks = [_day(year, 0, 0)] if year else []
    for within in (0, day) if month else ():
        marks += [_day(year, month, within), _day("any", month, within)]
    return marks


def _answers(period: Period, today: date) -> Iterator[tuple[str, float]]:
    year, month, day = period
    if year:
        yield _day(year, month, day), 1
        yield _day(0, month, day), _WITHOUT_YEAR
    else:
        # The last such day may be the one meant, or the next.
        year = today.year - ((month, day) > (today.month, today.day))
        yield from ((_day(each, month, day), 1) for each in (0, year, year + 1))
        yield _day("any", month, day), _OTHER_YEAR
    if day:
        yield _day(period.year or "any", month, 0), _SAME_MONTH
    if month:
        days = [day] if day else range(1, 32)
        yield from ((_written(Period(year, month, each)), _WRITTEN) for each in days)


def _sender(memory: Memory) -> str | None:
    """The name in its origin. A tool, a web address or a file is no speaker."""
    if memory.source not in _PEOPLE and memory.section != sections.MESSAGE:
        return None
    name, at, _ = (memory.origin or "").lstrip("@").partition("@")
    return None if "/" in name or ("." in name and not at and " " not in name) else name


def _name_words(label: str | None) -> list[str]:
    parts = words.WORD.findall(words.fold(label or ""))
    return parts if len(parts) <= _MAX_NAME_WORDS else []


def _speaker(parts: list[str]) -> list[str]:
    """One letter is no name, but two in a script without spaces are."""
    joined = [first + second for first, second in pairwise(parts) if len(first + second) == 2]
    return [f"{SIGN}by{name}" for name in (*parts, *joined) if len(name) > 1]
