"""Runs one transaction's statements, and writes conditions out as SQL."""

import json
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from mind.store import words
from mind.store.db.conditions import Condition
from mind.store.db.sql.clauses import KEYS_BY_NAME, KEYS_BY_ORIGIN, TESTS

SERIAL_BITS = 32
NO_LIMIT = 2**62
SCOPE_ROW = "SELECT number, written, revision FROM scopes WHERE name = ?"


class ScopeRow(NamedTuple):
    number: int = 0
    """0 until something is written to it; no memory has that number."""
    written: int = 0
    revision: int = 0

    @property
    def keys(self) -> tuple[int, int]:
        """The first and last key that its memories can have."""
        return self.number << SERIAL_BITS, (self.number << SERIAL_BITS) + self.written


class Statements(ABC):
    def __init__(self, scope: str | None) -> None:
        self.scope = scope

    @abstractmethod
    def run(self, statement: str, *values: object) -> Any:
        """Gives a cursor. A `?` takes a value, a list after `IN`, or a condition about `memories m`."""

    @abstractmethod
    def stream(self, query: str, *values: object) -> Iterator[Any]:
        """As `run`, for more rows than should be held at once."""

    @abstractmethod
    def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Takes plain values only. Gives the number of rows that it changed."""

    @abstractmethod
    def insert(self, table: str, columns: Mapping[str, Iterable[object]], **shared: object) -> None:
        """Every row has the same value in the `shared` columns."""

    @abstractmethod
    def with_phrase(self, phrase: list[str]) -> set[int]:
        """The scope's memories whose text holds these words in a row, in any inflection."""

    @cached_property
    def row(self) -> ScopeRow:
        found = self.run(SCOPE_ROW, self.scope).fetchone()
        return ScopeRow(*found or ())

    def column(self, statement: str, *values: object) -> list[Any]:
        return [value for (value,) in self.run(statement, *values).fetchall()]

    def value(self, statement: str, *values: object) -> Any:
        return next(iter(self.column(statement, *values)), None)

    def count(self, groups: Mapping[str, Condition], source: str, *values: object) -> dict[str, int]:
        columns = ", ".join(["count(*) FILTER (WHERE ?)"] * len(groups))
        counts = self.run(f"SELECT {columns} FROM {source}", *groups.values(), *values).fetchone()
        return dict(zip(groups, counts, strict=True))

    def setting(self, name: str, default: Any = None) -> Any:
        value = self.value("SELECT value FROM settings WHERE name = ?", name)
        return default if value is None else json.loads(value)

    def set_setting(self, name: str, value: object) -> None:
        if value is None:
            self.run("DELETE FROM settings WHERE name = ?", name)
            return
        statement = (
            "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        )
        self.run(statement, name, json.dumps(value))

    def _expand(self, statement: str, values: Sequence[object]) -> tuple[str, Sequence[object]]:
        """The same with its conditions written out."""
        if Condition not in map(type, values):
            return statement, values
        text, *rest = statement.split("?")
        plain: list[object] = []
        for value, after in zip(values, rest, strict=True):
            mark, own = self._written_out(value) if isinstance(value, Condition) else ("?", [value])
            text += mark + after
            plain += own
        return text, plain

    def _written_out(self, condition: Condition) -> tuple[str, list[object]]:
        tests: list[str] = []
        plain: list[object] = []
        for name, value in condition.tests:
            test, own = self._expand(*self._test(name, value))
            tests.append(test)
            plain += own
        return " AND ".join(tests) or "TRUE", plain

    def _test(self, name: str, value: Any) -> tuple[str, Sequence[object]]:
        if name == "found_by":
            return self._found_by(value)
        test = TESTS[name]
        if "?" not in test:
            return test if value else f"NOT ({test})", ()
        return test, value if isinstance(value, tuple) else [value] * test.count("?")

    def _found_by(self, query: str) -> tuple[str, Sequence[object]]:
        chunks = [chunk for chunk in dict.fromkeys(query.split()) if words.WORD.search(words.fold(chunk))]
        if not chunks:
            return "instr(text, ?) > 0", [query.strip()]
        found = self._holding(chunks[0])
        for chunk in chunks[1:]:
            found = found and found & self._holding(chunk)
        return "(id = ? OR origin = ? OR +key IN ?)", [query.strip(), query, list(found)]

    def _holding(self, chunk: str) -> set[int]:
        """The memories that hold the parts of a word or an address in a row, in their text or a label."""
        keys, wanted = self.with_phrase(words.WORD.findall(words.fold(chunk))), _spaced_words(chunk)
        return keys.union(*(labelled for label, labelled in self._labels if wanted in label))

    @cached_property
    def _labels(self) -> list[tuple[str, list[int]]]:
        keys = defaultdict(list)
        for label, key in self.run(f"{KEYS_BY_ORIGIN} UNION ALL {KEYS_BY_NAME}", *self.row.keys * 5):
            keys[label].append(key)
        return [(_spaced_words(label), labelled) for label, labelled in keys.items()]


def _spaced_words(label: str) -> str:
    return f" {' '.join(words.label_words(label))} "


def at_most(limit: int | None) -> int:
    return NO_LIMIT if limit is None else limit
