"""Searches words in FTS5, and vectors in memory."""

from functools import partial

from mind.store.db.conditions import Condition, Pool
from mind.store.db.packing import Packing
from mind.store.db.sql.search import SqlSearch
from mind.store.db.sql.statements import Statements
from mind.store.db.sqlite.statements import WORD_TABLES, fts_query
from mind.store.db.sqlite.vectors import Index, Indexes
from mind.types import Floats


class SqliteSearch(SqlSearch):
    def __init__(self, sql: Statements, indexes: Indexes) -> None:
        super().__init__(sql)
        self._indexes = indexes

    def by_words(self, pool: Pool, only: Condition, query: str, depth: int) -> dict[int, float]:
        table, match = WORD_TABLES[pool.index], fts_query(query)
        if not match:
            return self._by_signs(pool.condition & only, query, depth)
        statement = f"""
            SELECT key, -bm25({table}) FROM {table} CROSS JOIN memories m ON key = {table}.rowid
            WHERE {table} MATCH ? AND {table}.rowid BETWEEN ? AND ? AND ?
            ORDER BY 2 DESC, 1 DESC LIMIT ?"""
        return dict(self._sql.run(statement, match, *self._sql.row.keys, pool.condition & only, depth))

    def by_vector(
        self, pool: Pool, only: Condition, packing: Packing, vector: Floats, depth: int
    ) -> list[int]:
        index, reach = self._index(pool, packing), depth
        while True:  # looks further until `depth` of the nearest meet the condition
            near = index.nearest(vector, reach)
            allowed = set(self._sql.column("SELECT key FROM memories m WHERE key IN ? AND ?", near, only))
            if len(allowed) >= depth or len(near) < reach:
                return [key for key in near if key in allowed][:depth]
            reach *= 8

    def rarity(self, pool: Pool, packing: Packing) -> Floats:
        return self._index(pool, packing).rarity()

    def rebuild(self) -> None:
        for table in WORD_TABLES.values():
            self._sql.run(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")

    def _index(self, pool: Pool, packing: Packing) -> Index:
        return self._indexes.current(self._sql, pool, packing.width, partial(self.vectors, packing=packing))
