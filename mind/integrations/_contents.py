"""Finds every string in a nested value, within limits."""

import dataclasses
import hashlib
import json
import re
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Set
from datetime import date, time, timedelta
from enum import Enum
from numbers import Number
from pathlib import PurePath
from typing import Self
from uuid import UUID

import numpy as np
from pydantic import BaseModel

from mind.store.limits import MAX_TEXT
from mind.text.canonical import expanded_length
from mind.types import MindError

MAX_DEPTH = 32
MAX_STRINGS = 10_000
MAX_ELEMENTS = 100_000

# Ids, hashes and timestamps can hold no sentence, and each would cost a model pass.
_IDENTIFIER = re.compile(r"(?=.*[0-9])[0-9a-fA-F:.+TZ-]{10,40}")


@dataclasses.dataclass(frozen=True)
class Contents:
    texts: tuple[str, ...] = ()
    digest: str = ""
    """The same for equal values, whatever the order of their keys."""
    problem: str | None = None
    """Why the value could not be read whole."""

    def required(self) -> Self:
        if self.problem:
            raise MindError(f"Nothing was stored: the value cannot be screened, since {self.problem}.")
        return self


def contents_of(*parts: object) -> Contents:
    walk = _Walk()
    try:
        spelled = ",".join(walk.spell(part, 0) for part in parts)
    except _Unreadable as error:
        return Contents(problem=str(error))
    texts = tuple(text for text in walk.strings if text.strip() and not _IDENTIFIER.fullmatch(text))
    return Contents(texts, hashlib.sha256(spelled.encode()).hexdigest())


class _Unreadable(Exception):
    pass


class _Walk:
    def __init__(self) -> None:
        self.strings: dict[str, None] = {}
        self._elements = self._characters = 0

    def spell(self, value: object, depth: int) -> str:
        """Notes the value's strings, and gives its one spelling."""
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise _Unreadable(f"it has more than {MAX_ELEMENTS:,} elements")
        value = _plain(value)
        if isinstance(value, str):
            return self._note(value)
        if isinstance(value, int):
            return hex(value)  # Python refuses to write a huge number in decimal
        if value is None or isinstance(value, Number | date | time | timedelta | UUID):
            return f"<{value}>"
        if not isinstance(value, Mapping | Set | list | tuple | deque):
            value = _as_shown(value)
        if depth == MAX_DEPTH:
            raise _Unreadable(f"it is nested more than {MAX_DEPTH} levels deep")
        if isinstance(value, Mapping):
            pairs = (f"{self.spell(key, depth + 1)}:{self.spell(value[key], depth + 1)}" for key in value)
            return f"{{{','.join(sorted(pairs))}}}"
        members = [self.spell(member, depth + 1) for member in value]
        return f"[{','.join(sorted(members) if isinstance(value, Set) else members)}]"

    def _note(self, text: str) -> str:
        self._characters += len(text) if len(text) > MAX_TEXT else expanded_length(text)
        if self._characters > MAX_TEXT:
            raise _Unreadable(f"it has more than {MAX_TEXT:,} characters")
        self.strings[text] = None
        if len(self.strings) > MAX_STRINGS:
            raise _Unreadable(f"it has more than {MAX_STRINGS:,} different strings")
        return json.dumps(text)


def _as_shown(value: object) -> dict[str, object]:
    """What a prompt can get from any other object, such as a URL: its text and its public attributes."""
    kind: type = type(value)
    has_text = kind.__str__ is not object.__str__ or kind.__repr__ is not object.__repr__
    # The text of a table or a generator leaves out most of what it holds.
    if not has_text or callable(value) or isinstance(value, Collection | Iterator):
        raise _Unreadable(f"it holds an object of type {kind.__name__}")
    public = {name: part for name, part in getattr(value, "__dict__", {}).items() if name[:1] != "_"}
    try:
        shown = [str(value), *([] if kind.__repr__ is object.__repr__ else [repr(value)])]
    except Exception:
        raise _Unreadable(f"it holds an object of type {kind.__name__} that cannot be printed") from None
    return {"": shown, **public}


def _plain(value: object) -> object:
    if isinstance(value, Enum):
        value = value.value
    if isinstance(value, np.ndarray | np.generic):
        if value.size > MAX_ELEMENTS:
            raise _Unreadable(f"it has more than {MAX_ELEMENTS:,} elements")
        value = value.tolist()
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="backslashreplace")
    if isinstance(value, PurePath):
        return str(value)
    if isinstance(value, BaseModel):
        return dict(value)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    return value
