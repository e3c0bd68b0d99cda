"""Runs statements on a SQLite connection."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from sqlite3 import Connection, Cursor
from typing import Any

from mind.store.db.conditions import POOLS
from mind.store.db.sql.statements import Statements

WORD_TABLES = {pool.index: f"{pool.index}_words" for pool in POOLS}
_ROWS_A_STATEMENT = 250


class SqliteStatements(Statements):
    def __init__(self, connection: Connection, scope: str | None) -> None:
        super().__init__(scope)
        self.connection = connection

    def run(self, statement: str, *values: object) -> Cursor:
        statement, plain = self._expand(statement, values)
        # A list goes as JSON, since the number of bound values has a limit.
        bound = [json.dumps(value) if isinstance(value, list) else value for value in plain]
        statement = statement.replace(" IN ?", " IN (SELECT value FROM json_each(?))")
        return self.connection.execute(statement.replace("greatest(", "max("), bound)

    def stream(self, query: str, *values: object) -> Iterator[Any]:
        return (row for row in self.run(query, *values))

    def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        return self.connection.executemany(statement, rows).rowcount

    def insert(self, table: str, columns: Mapping[str, Iterable[object]], **shared: object) -> None:
        """Many rows a statement, and `shared` columns bound once: faster than `executemany`."""
        start = f"INSERT INTO {table} ({', '.join([*shared, *columns])}) SELECT {'?, ' * len(shared)}* FROM"
        marks, rows = f"({', '.join('?' * len(columns))})", zip(*columns.values(), strict=True)
        while chunk := list(islice(rows, _ROWS_A_STATEMENT)):
            values = [*shared.values(), *chain.from_iterable(chunk)]
            self.connection.execute(f"{start} (VALUES {', '.join([marks] * len(chunk))})", values)

    def with_phrase(self, phrase: list[str]) -> set[int]:
        keys = set()
        for table in WORD_TABLES.values():
            query = f"SELECT rowid FROM {table} WHERE {table} MATCH ? AND rowid BETWEEN ? AND ?"
            keys.update(self.column(query, f'"{" ".join(phrase)}"', *self.row.keys))
        return keys
