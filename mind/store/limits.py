"""Checks on what callers pass in. Past a limit the store refuses; it never cuts."""

import os
import re
from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path
from typing import Any

from mind.types import MindError

MAX_TEXT = 1_000_000
MAX_QUERY = 20_000
MAX_ORIGIN = 8_192
MAX_NAME = 256
MAX_RESULTS = 1_000
MAX_PARENTS = 1_000
MAX_HOPS = 3
MAX_DAYS = 365_000

Moment = datetime | date | str
# One slash is enough, since `Path` drops the second. A scheme of one letter is a Windows drive.
_URL = re.compile(r"""[\s"']*(?:([a-z][\w+.-]+):(?:[\w+.-]+:)?[/\\]|(file|sqlite):)""", re.IGNORECASE)
_CONNECTION_STRING = re.compile(r"\s*\w+ ?=.*[\s;]\w+ ?=")


def shown(value: object) -> str:
    """A value for an error message."""
    try:
        return f"{value!r:.60}"
    except (ValueError, RecursionError):  # Python will not print more than 4,300 digits
        return f"an enormous {type(value).__name__}"


def path(value: object, what: str) -> Path:
    """An error never repeats a URL, which may hold a password."""
    given = os.fspath(value) if isinstance(value, os.PathLike) else value
    needs = f"{what} needs the path of a file"
    if not isinstance(given, str):
        raise MindError(f"{needs}, not {type(given).__name__}.")
    if url := _URL.match(given):
        raise MindError(f"{needs}, not a {url[1] or url[2]}: URL.")
    if _CONNECTION_STRING.match(given):
        raise MindError(f"{needs}, not a connection string.")
    try:
        if not given or b"\0" in os.fsencode(given):
            raise ValueError("it is empty or holds a NUL character")
        expanded = Path(given).expanduser()
        expanded.resolve()
    except (ValueError, RuntimeError, OSError) as error:
        raise MindError(f"{needs}, not {shown(given)}: {str(error).rstrip('.')}.") from error
    return expanded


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
    return local_moment(value, what).astimezone(UTC)


def local_moment(value: object, what: str) -> datetime:
    """With the offset that it was given in, if a clock somewhere can have that one."""
    try:
        if isinstance(value, str):
            parsed: object = (date if len(value) <= len("2026-01-31") else datetime).fromisoformat(value)
        else:
            parsed = value
        if isinstance(parsed, date) and not isinstance(parsed, datetime):
            parsed = datetime(parsed.year, parsed.month, parsed.day, tzinfo=UTC)
        if isinstance(parsed, datetime) and parsed.utcoffset() is not None and _in_range(parsed):
            offset = parsed.utcoffset() or timedelta(0)
            is_usual = abs(offset) <= timedelta(hours=14) and not offset % timedelta(minutes=1)
            return parsed.astimezone(timezone(offset) if is_usual else UTC)
    except ValueError:
        pass
    raise MindError(
        f"{what} must be a date or a time with a zone, such as 2026-01-31T09:00:00Z, not {shown(value)}."
    )


def _in_range(time: datetime) -> bool:
    """The years 2 to 9998 in any zone, and a day to spare, so that a time is still valid in another zone."""
    return datetime(1, 12, 31, tzinfo=UTC) <= time < datetime(9999, 1, 2, tzinfo=UTC)


def duration(value: object, what: str) -> timedelta:
    if not isinstance(value, timedelta) or not timedelta(0) <= value <= timedelta(MAX_DAYS):
        raise MindError(f"{what} must be a timedelta from 0 to {MAX_DAYS:,} days, not {shown(value)}.")
    return value


def choice(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise MindError(f"{what} must be one of {', '.join(choices)}, not {shown(value)}.")
    return value


def count(value: object, what: str, low: int = 0, high: int = MAX_RESULTS) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise MindError(f"{what} must be a whole number from {low:,} to {high:,}, not {shown(value)}.")
    return value


def fraction(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1:
        raise MindError(f"{what} must be a number from 0 to 1, not {shown(value)}.")
    return float(value)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MindError(f"{what} must be true or false, not {shown(value)}.")
    return value


def several(values: object, what: str) -> list[Any]:
    """A lone string is refused, since it would be taken letter by letter."""
    if isinstance(values, str | bytes | dict) or not isinstance(values, Iterable):
        raise MindError(f"{what} must be a list, not {type(values).__name__}.")
    return list(values)
