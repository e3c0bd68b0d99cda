"""The caller's own JSON on a memory, and the tags by which a recall filters on it."""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from mind.store import limits
from mind.types import MindError

MAX_CHARACTERS = 65_536
MAX_DEPTH = 16
MAX_FILTERED_FIELDS = 32

Keys = tuple[str, ...]


def checked(value: object) -> dict[str, Any]:
    """A copy, as it will come back from the store."""
    if value is None:
        return {}
    if not isinstance(value, dict):
        raise MindError(f"metadata must be a JSON object, not {type(value).__name__}.")
    # Measured on the way, since a list that holds another many times over would take for ever to write.
    if any(size > MAX_CHARACTERS for size in accumulate(_checked_sizes(value, MAX_DEPTH))):
        raise MindError(f"metadata as JSON is longer than the limit of {MAX_CHARACTERS:,} characters.")
    written = json.dumps(value, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return json.loads(limits.text(written, "metadata as JSON", MAX_CHARACTERS))


def encode(metadata: dict[str, Any]) -> str | None:
    """The same text for the same content, in ASCII."""
    return json.dumps(metadata, sort_keys=True, separators=(",", ":")) if metadata else None


def tags(metadata: dict[str, Any]) -> list[str]:
    """One for each value, with the keys that lead to it."""
    return sorted({_tag(keys, value) for keys, value in _leaves(metadata)})


def wanted(value: object) -> list[list[str]]:
    """For each field of a filter, the tags of which a memory needs one."""
    fields: dict[Keys, list[str]] = defaultdict(list)
    for keys, leaf in _leaves(checked(value)):
        if keys:
            fields[keys] += [] if leaf == [] else [_tag(keys, leaf)]
    if len(fields) > MAX_FILTERED_FIELDS:
        raise MindError(f"metadata filters on {len(fields):,} fields; the limit is {MAX_FILTERED_FIELDS}.")
    return list(fields.values())


def strings(metadata: dict[str, Any]) -> set[str]:
    """Every key and text in it."""
    return {each for keys, value in _leaves(metadata) for each in (*keys, value) if isinstance(each, str)}


def _checked_sizes(value: object, levels: int) -> Iterator[int]:
    yield len(value) + 1 if isinstance(value, str) else 1
    if isinstance(value, dict | list | tuple):
        if not levels:
            raise MindError(f"metadata is nested deeper than the limit of {MAX_DEPTH} levels.")
        for key in value if isinstance(value, dict) else ():
            yield len(limits.text(key, "A key of metadata"))
        for child in value.values() if isinstance(value, dict) else value:
            yield from _checked_sizes(child, levels - 1)
    elif not _is_scalar(value):
        raise MindError(f"metadata must hold only JSON values, not {limits.shown(value)}.")


def _is_scalar(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return value.bit_length() <= 1024 if isinstance(value, int) else value is None or isinstance(value, str)


def _leaves(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """The members of a list count as values of the field that holds it."""
    if value and isinstance(value, dict):
        for key, child in value.items():
            yield from _leaves(child, (*keys, key))
    elif value and isinstance(value, list):
        for child in value:
            yield from _leaves(child, keys)
    else:
        yield keys, value


def _tag(keys: Keys, value: object) -> str:
    same = int(value) if isinstance(value, float) and value.is_integer() else value
    return hashlib.sha256(json.dumps([keys, same]).encode()).hexdigest()[:24]
