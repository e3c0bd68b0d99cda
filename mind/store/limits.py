"""Checks on what callers pass in. Past a limit the store refuses; it never cuts."""

from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime
from typing import Any

from mind.types import MindError

MAX_TEXT = 1_000_000
MAX_QUERY = 20_000
MAX_ORIGIN = 8_192
MAX_NAME = 256
MAX_RESULTS = 1_000
MAX_PARENTS = 1_000
MAX_HOPS = 3

Moment = datetime | date | str


def text(value: object, what: str, limit: int = MAX_TEXT) -> str:
    if not isinstance(value, str):
        raise MindError(f"{what} must be a string, not {type(value).__name__}.")
    if len(value) > limit:
        raise MindError(f"{what} has {len(value):,} characters; the limit is {limit:,}.")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError as error:
            raise MindError(f"{what} is not valid Unicode: a lone surrogate at {error.start}.") from None
    return value


def name(value: object, what: str, limit: int = MAX_NAME) -> str:
    checked = text(value, what, limit)
    if not checked.strip() or "\0" in checked:
        raise MindError(f"{what} must not be blank or hold a NUL character.")
    return checked


def optional_name(value: object, what: str) -> str | None:
    return None if value is None else name(value, what)


def moment(value: object, what: str) -> datetime:
    """In UTC. A date alone is its first instant there."""
    try:
        if isinstance(value, str):
            parsed: object = (date if len(value) <= len("2026-01-31") else datetime).fromisoformat(value)
        else:
            parsed = value
        if isinstance(parsed, date) and not isinstance(parsed, datetime):
            parsed = datetime(parsed.year, parsed.month, parsed.day, tzinfo=UTC)
        if isinstance(parsed, datetime) and parsed.utcoffset() is not None and 1 < parsed.year < 9999:
            return parsed.astimezone(UTC)
    except ValueError:
        pass
    raise MindError(
        f"{what} must be a date or a time with a zone, such as 2026-01-31T09:00:00Z, not {value!r:.60}."
    )


def choice(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MindError(f"{what} must be one of {', '.join(choices)}, not {value!r:.60}.")
    return value


def count(value: object, what: str, low: int = 0, high: int = MAX_RESULTS) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise MindError(f"{what} must be a whole number from {low:,} to {high:,}, not {value!r:.60}.")
    return value


def fraction(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise MindError(f"{what} must be a number from 0 to 1, not {value!r:.60}.")
    return float(value)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MindError(f"{what} must be true or false, not {value!r:.60}.")
    return value


def several(values: object, what: str) -> list[Any]:
    """A lone string is refused, since it would be taken letter by letter."""
    if isinstance(values, str | bytes | dict) or not isinstance(values, Iterable):
        raise MindError(f"{what} must be a list, not {type(values).__name__}.")
    return list(values)
