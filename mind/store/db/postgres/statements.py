"""Runs statements on a PostgreSQL connection."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

from psycopg import Connection, Cursor

from mind.store.db.sql.statements import NO_LIMIT, Statements

_ROWS_A_FETCH = 100
_SPELLINGS = {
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


@lru_cache(1_024)
def respelt(statement: str) -> str:
    for sqlite, postgres in _SPELLINGS.items():
        statement = re.sub(sqlite, postgres, statement)
    return statement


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
        cursor, numbers = self.connection.cursor(), count(1)
        cursor.executemany(re.sub(r"\?", lambda _: f"${next(numbers)}", respelt(statement)), listed)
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
        bound: list[object] = []
        return self.connection.execute(
            respelt(self._expand(statement, values, bound)), bound, prepare=prepare
        )

    def _bind(self, before: str, value: object, bound: list[object]) -> str:
        # The first two are written out, since the planner makes no use of them as bound values.
        if before.endswith(" IS "):
            if value is None:
                return f"{before}NULL"
            before = f"{before.removesuffix('IS ')}= "
        elif before.endswith("LIMIT ") and value == NO_LIMIT:
            return f"{before}ALL"
        if isinstance(value, list) and not (value and isinstance(value[0], str)):
            value = f"{{{','.join(map(str, value))}}}"  # many times as fast as the driver
        bound.append(value)
        if before.endswith(" NOT IN "):
            return f"{before.removesuffix('NOT IN ')}<> ALL(${len(bound)})"
        if before.endswith(" IN "):
            return f"{before.removesuffix('IN ')}= ANY(${len(bound)})"
        return f"{before}${len(bound)}"
