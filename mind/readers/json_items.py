"""The items of a JSON or JSON Lines file, one at a time, each with its line.

The standard decoder parses every item. Only the outer list is walked here, because the streaming
parsers on PyPI give no line numbers and put no bound on the size of a value.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mind.readers.fields import TEXT_NAMES, plain
from mind.readers.text_file import MAX_DEPTH, MAX_RECORD, BadRecord, Text, too_large

COLLECTIONS = ("results", "memories", "entities", "relations", "items", "records", "data")
_CHUNK = 1 << 16
# Files joined with `cat` keep their byte-order marks.
_CONTENT = re.compile(r"[^\s\ufeff]")


@dataclass(frozen=True)
class Item:
    line: int
    value: Any
    collection: str | None = None
    """The key of the list that the item came from, as in `{"results": [...]}`."""
    envelope: bool = False
    """This is what stood beside such lists, such as a count."""


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Parsers disagree on which copy wins, so a repeated key could hide a memory.
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise ValueError(f"the key {key[:40]!r} appears twice")
        result[key] = value
    return result


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = [node for node in level if isinstance(node, dict | list)]
        if not level:
            return False
        level = [child for node in level for child in (node.values() if isinstance(node, dict) else node)]
    return True


class _Cursor:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._decoder = json.JSONDecoder(object_pairs_hook=_unique_keys)
        self._buffer = ""
        self._at = 0
        self.line = 1
        self.consumed = 0

    def peek(self) -> str:
        """The next character that is not space, or "" at the end."""
        while not (found := _CONTENT.search(self._buffer, self._at)):
            self._advance(len(self._buffer))
            if not self._extend():
                return ""
        self._advance(found.start())
        return found[0]

    def take(self, expected: str) -> str:
        found = self.peek()
        if not found or found not in expected:
            seen = repr(found) if found else "the end of the file"
            raise BadRecord(self.line, f"not valid JSON: expected {' or '.join(expected)} but found {seen}")
        self._advance(self._at + 1)
        return found

    def value(self) -> Any:
        self.peek()
        too_deep = f"the record is nested deeper than the limit of {MAX_DEPTH} levels"
        while True:
            try:
                value, end = self._decoder.raw_decode(self._buffer, self._at)
            except json.JSONDecodeError as error:
                # No token spans lines, so more text cannot mend an error on a line that has ended.
                if self._buffer.find("\n", error.pos) < 0 and self._extend():
                    continue
                line = self.line + self._buffer.count("\n", self._at, error.pos)
                where = f" on line {line}" if line != self.line else ""
                cause = error.msg.removesuffix(" at").removesuffix(" starting")
                raise BadRecord(self.line, f"not valid JSON: {cause}{where}") from error
            except RecursionError:
                raise BadRecord(self.line, too_deep) from None
            except ValueError as error:
                raise BadRecord(self.line, f"not valid JSON: {error}") from error
            # A number cut after "1e-" still parses, as 1.
            if isinstance(value, int | float) and len(self._buffer) - end <= 2:
                length = end - self._at
                if self._extend():
                    continue
                end = self._at + length
            if end - self._at > MAX_RECORD:
                raise too_large(self.line)
            if _too_deep(value):
                raise BadRecord(self.line, too_deep)
            self._advance(end)
            return value

    def members(self, opening: str, closing: str) -> Iterator[int]:
        """Stops before each member of a list or object, and gives its line."""
        self.take(opening)
        if self.peek() == closing:
            self.take(closing)
            return
        while True:
            self.peek()
            yield self.line
            if self.take("," + closing) == closing:
                return

    def _advance(self, to: int) -> None:
        self.line += self._buffer.count("\n", self._at, to)
        self.consumed += to - self._at
        self._at = to

    def _extend(self) -> bool:
        held = len(self._buffer) - self._at
        if held > MAX_RECORD:
            raise too_large(self.line)
        # Doubling keeps the repeated parsing of a long value linear.
        more = self._text.read(max(_CHUNK, held))
        if more:
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)


def _list_items(cursor: _Cursor, collection: str | None) -> Iterator[Item]:
    for line in cursor.members("[", "]"):
        yield Item(line, cursor.value(), collection)


def _object_items(cursor: _Cursor) -> Iterator[Item]:
    """An object is either one record or an envelope around lists of them."""
    start, size, envelope = cursor.line, 0, False
    rest: dict[str, Any] = {}
    for line in cursor.members("{", "}"):
        before = cursor.consumed
        key = cursor.value()
        if not isinstance(key, str):
            raise BadRecord(line, "not valid JSON: a key must be a string")
        if key in rest:
            raise BadRecord(line, f"not valid JSON: the key {key[:40]!r} appears twice")
        cursor.take(":")
        if (
            plain(key) in COLLECTIONS
            and cursor.peek() == "["
            and not any(plain(name) in TEXT_NAMES[0] for name in rest)
        ):
            envelope = True
            yield from _list_items(cursor, key)
        else:
            rest[key] = cursor.value()
            size += cursor.consumed - before
            if size > MAX_RECORD:
                raise too_large(start)
    yield Item(start, rest, envelope=envelope)


def json_items(text: Text, lines: bool) -> Iterator[Item]:
    """With `lines`, every top-level object is a record, even one with a list named like a collection."""
    cursor = _Cursor(text)
    while first := cursor.peek():
        if first == "[":
            yield from _list_items(cursor, None)
        elif first == "{" and not lines:
            yield from _object_items(cursor)
        else:
            yield Item(cursor.line, cursor.value())
