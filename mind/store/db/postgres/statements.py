"""Runs statements on a PostgreSQL connection."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import Any, Literal

from psycopg import Connection, Cursor

from mind.store.db.sql.statements import NO_LIMIT, Statements

_Shape = Literal["null", "no limit", "text[]", "bigint[]"] | None
_ROWS_A_FETCH = 100
_SHORT_LIST = 250
_MARK = re.compile(r"(\b(?:NOT IN|IN|IS|LIMIT) )?\?")
_OPERATORS = {"IS ": "= {}", "IN ": "= ANY({})", "NOT IN ": "<> ALL({})"}
_SPELLINGS = {
    # A plan that was made for a few rows might otherwise walk the whole scope, for each row of an import.
    r" INDEXED BY memories_by_digest\s+WHERE ": " WHERE +",
    r" INDEXED BY \w+": "",
    r"\bCROSS JOIN\b": "JOIN",
    r"\bIS (?=')": "IS NOT DISTINCT FROM ",
    r"\binstr\(": "strpos(",
    r"\bgroup_concat\(([\w.]+),": r"string_agg(\1::text,",
    r"\bjson_group_array\(": "json_agg(",
    r"\bjson_array\(": "json_build_array(",
    r"\bjson_each\((\w+)\)": r"json_array_elements_text(\1::json)",
    r"\bjson_extract\(([\w.]+), '\$\.": r"json_field(\1, '",
}


def _shape(value: object) -> _Shape:
    if isinstance(value, list) and len(value) > _SHORT_LIST:
        return "text[]" if isinstance(value[0], str) else "bigint[]"
    return "null" if value is None else "no limit" if value is NO_LIMIT else None


@lru_cache(1_024)
def _respelt(statement: str, shapes: tuple[_Shape, ...]) -> tuple[str, list[bool]]:
    """With numbered marks, and whether each value is still to be bound."""
    for sqlite, postgres in _SPELLINGS.items():
        statement = re.sub(sqlite, postgres, statement)
    bound: list[bool] = []

    def marked(found: re.Match[str]) -> str:
        before, shape = found[1] or "", shapes[len(bound)]
        # These are written out, since the planner makes no use of them as bound values.
        written = {("IS ", "null"): "IS NULL", ("LIMIT ", "no limit"): "LIMIT ALL"}.get((before, shape or ""))
        bound.append(not written)
        mark = f"${sum(bound)}"
        if before.endswith("IN ") and shape:  # hashed, where an array would be walked for every row
            return f"{before}(SELECT unnest({mark}::{shape}))"
        return written or _OPERATORS.get(before, f"{before}{{}}").format(mark)

    return _MARK.sub(marked, statement), bound


def _bindable(value: object) -> object:
    """Writes a list of numbers out many times as fast as the driver."""
    if isinstance(value, list) and not (value and isinstance(value[0], str)):
        return f"{{{','.join(map(str, value))}}}"
    return value


def last_row(cursor: Cursor) -> Any:
    """The first row of the last of several statements, or None."""
    while cursor.nextset():
        pass
    return cursor.fetchone()


class PostgresStatements(Statements):
    def __init__(self, connection: Connection, scope: str | None) -> None:
        super().__init__(scope)
        self.connection, self._cursors = connection, count()

    def run(self, statement: str, *values: object) -> Cursor:
        return self._execute(statement, values, prepare=None)

    def stream(self, query: str, *values: object) -> Iterator[Any]:
        cursor = f"rows_{next(self._cursors)}"
        self._execute(f"DECLARE {cursor} NO SCROLL CURSOR FOR {query}", values, prepare=False)
        while rows := self._execute(f"FETCH {_ROWS_A_FETCH} FROM {cursor}", (), prepare=False).fetchall():
            yield from rows
        self._execute(f"CLOSE {cursor}", (), prepare=False)

    def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        if not (listed := list(rows)):
            return 0
        cursor = self.connection.cursor()
        cursor.executemany(_respelt(statement, (None,) * len(listed[0]))[0], listed)
        return cursor.rowcount

    def insert(self, table: str, columns: Mapping[str, Iterable[object]], **shared: object) -> None:
        same, rows = tuple(shared.values()), zip(*columns.values(), strict=True)
        self.insert_rows(table, [*shared, *columns], [same + row for row in rows])

    def insert_rows(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with self.connection.cursor().copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)

    def _execute(self, statement: str, values: Sequence[object], prepare: bool | None) -> Cursor:
        statement, plain = self._expand(statement, values)
        statement, bound = _respelt(statement, tuple(map(_shape, plain)))
        return self.connection.execute(
            statement, list(map(_bindable, compress(plain, bound))), prepare=prepare
        )
