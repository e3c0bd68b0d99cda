"""A LangGraph item as memories: its namespace is the scope, and each `put` is a new version.

Stores in use hold these rows, so the encoding may not change. A version's `about` is its key, and its
origin says how its text is to be read.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from mind.store import limits
from mind.store.records import Memory
from mind.types import MindError

_JSON, _JSON_WITH_KEY, _DELETED = "langgraph", "langgraph/keyed", "langgraph/deleted"
# A value with just one of these fields is stored as its bare text, which can then be the user's own words.
_TEXT_FIELDS = {f"langgraph/{name}": name for name in ("text", "content", "memory", "data", "fact", "note")}
_ORIGINS = {_JSON, _JSON_WITH_KEY, _DELETED, *_TEXT_FIELDS}
_SHORT_KEY = re.compile(r"[\w.:/@-]{1,40}")
"""Too short for an instruction. Any other key goes into the text, where it is screened."""
_DROPPED = ("", "[SILENT]")
"""The store keeps no such text."""
_SPACES = {r"\n": "\n", r"\r": "\r", r"\t": "\t"}


class Version(NamedTuple):
    text: str
    origin: str
    valid_to: date | None = None


DELETION = Version("(deleted)", _DELETED, date(2000, 1, 1))
"""It ends the version before it and has itself expired, so no recall shows either."""


def scope_of(namespace: Sequence[str]) -> str:
    if any(not isinstance(label, str) or not label or "." in label for label in namespace):
        raise MindError(f"A namespace's labels must be strings without dots, unlike {namespace!r:.80}.")
    return limits.name(".".join(namespace), "The namespace")


def namespace_of(scope: str) -> tuple[str, ...]:
    return tuple(scope.split("."))


def label_of(key: str) -> str:
    return key if _SHORT_KEY.fullmatch(key) else hashlib.sha256(ascii(key).encode()).hexdigest()


def encode(key: str, value: Mapping[str, Any] | None) -> Version:
    if value is None:
        return DELETION
    if not isinstance(value, Mapping):
        raise MindError(f"An item's value must be a dictionary, not {type(value).__name__}.")
    if label_of(key) != key:
        return Version(_as_json({"key": key, "value": dict(value)}), _JSON_WITH_KEY)
    for origin, name in _TEXT_FIELDS.items():
        text = value.get(name)
        if len(value) == 1 and isinstance(text, str) and text.strip() not in _DROPPED:
            return Version(limits.text(text, "An item"), origin)
    return Version(_as_json(dict(value)), _JSON)


def by_label(memories: Iterable[Memory]) -> dict[str, list[Memory]]:
    """Each item's versions. Memories that are not items are left out."""
    versions: dict[str, list[Memory]] = {}
    for memory in memories:
        if memory.about and memory.origin in _ORIGINS:
            versions.setdefault(memory.about, []).append(memory)
    return versions


def decode(last: Memory) -> tuple[str, dict[str, Any]] | None:
    """A version's key and value, or None if it is a deletion."""
    if last.origin == _DELETED:
        return None
    key = last.about or ""
    if last.origin in _TEXT_FIELDS:
        value = {_TEXT_FIELDS[last.origin]: last.text}
    else:
        value = json.loads(last.text, strict=False)
        if last.origin == _JSON_WITH_KEY:
            key, value = value["key"], value["value"]
    return key, value


def _as_json(value: dict[str, Any]) -> str:
    """With its line breaks as they are, since escapes would hide a line's start from the sanitiser."""
    try:
        text = json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError) as error:
        raise MindError(f"An item's value must be JSON: {error}") from None
    text = re.sub(r"\\.", lambda escape: _SPACES.get(escape[0], escape[0]), text)
    return limits.text(text, "An item")
