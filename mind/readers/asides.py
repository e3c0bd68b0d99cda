"""The text of a record that stands beside its memory. A framework may put any of it in a prompt."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mind.readers.fields import plain

_NAME = re.compile(r"_?[a-z\d@$#.]{1,20}(_[a-z\d.]{1,20}){0,2}")
_WORDLESS = re.compile(
    r"(?i)[\d\s.,:/+-]*(t[\d.:+-]+)?(z|utc)?"
    r"|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{16}|[\da-f]{24}|[\da-f]{32}|[\da-f]{40}|[\da-f]{64}"
)


class Found(NamedTuple):
    field: str
    text: str
    aside: bool = False


def asides(path: str, value: Any) -> Iterator[Found]:
    """Every string in `value`, less numbers, dates, ids and hashes."""
    if isinstance(value, str):
        if not _WORDLESS.fullmatch(value):
            yield Found(path, value, aside=True)
    elif isinstance(value, list):
        for member in value:
            yield from asides(path, member)
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from in_name(key)
            yield from asides(f"{path}.{key[:40]}" if path else key[:40], member)


def in_name(name: str) -> Iterator[Found]:
    """A key or a column's name, if it is more than a name of up to three words."""
    if len(name) > 64 or not _NAME.fullmatch(plain(name)):
        yield from asides("the name of a field", name)
