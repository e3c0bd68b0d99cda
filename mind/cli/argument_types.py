"""Values that options take."""

import json
import re
from argparse import ArgumentTypeError
from datetime import timedelta
from typing import Any

_DURATION = re.compile(r"([0-9]{1,7})([mhdw])")
_UNITS = {"m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def duration(text: str) -> timedelta:
    if not (parts := _DURATION.fullmatch(text)):
        raise ArgumentTypeError("give a duration in minutes, hours, days or weeks: 90m, 12h, 30d or 2w")
    return timedelta(**{_UNITS[parts[2]]: int(parts[1])})


def time_or_duration(text: str) -> timedelta | str:
    """The store checks a time."""
    return text if "-" in text or text.isdecimal() else duration(text)


def json_object(text: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ArgumentTypeError("""give a JSON object, such as '{"project": "apollo"}'""")
    return value
