"""Searches words in FTS5, and vectors in memory."""

from collections.abc import Callable
from functools import partial

import numpy as np

from mind.store.db.conditions import Condition, Pool
from mind.store.db.packing import Packing
from mind.store.db.sql.search import SqlSearch
from mind.store.db.sql.statements import Statements
from mind.store.db.sqlite import keywords
from mind.store.db.sqlite.statements import WORD_TABLES
from mind.store.db.sqlite.vectors import Index, Indexes, highest
from mind.store.marks import Keywords
from mind.types import Floats


class SqliteSearch(SqlSearch):
    def __init__(self, sql: Statements, indexes: Indexes) -> None:
        super().__init__(sql)
        self._indexes = indexes
        self._scorers: dict[object, keywords.Scorer] = {}

    def by_words(
        self, pool: Pool, only: Condition, asked: Keywords, depth: int, reader: str | None = None
    ) -> dict[int, float]:
        if not asked.weights:
            return self._by_signs(pool.condition & only, asked.text, depth)
        if (state := (pool, reader, self._sql.row)) not in self._scorers:
            census = self._indexes.censuses.current(self._sql, pool)
            self._scorers[state] = keywords.Scorer(self._sql, pool, census, reader)
        keys, scores = self._scorers[state].census.keys, self._scorers[state].scores(asked.weights)
        matching = np.flatnonzero(scores)
        if (among := dict(only.tests).get("keys")) is not None:  # far sooner here than in SQL
            matching = matching[np.isin(keys[matching], among)]
        keys, scores = keys[matching], scores[matching]
        best = self._first(lambda reach: keys[highest(scores, keys, reach)].tolist(), only, depth)
        return dict(zip(best, scores[np.searchsorted(keys, best)].tolist(), strict=True))

    def by_vector(
        self, pool: Pool, only: Condition, packing: Packing, vector: Floats, depth: int
    ) -> list[int]:
        return self._first(partial(self._index(pool, packing).nearest, vector), only, depth)

    def rarity(self, pool: Pool, packing: Packing, reader: str | None = None) -> Floats:
        return self._index(pool, packing).rarity(reader)

    def rebuild(self) -> None:
        for table in WORD_TABLES.values():
            self._sql.run(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")

    def _index(self, pool: Pool, packing: Packing) -> Index:
        return self._indexes.current(self._sql, pool, packing.width, partial(self.vectors, packing=packing))

    def _first(self, best: Callable[[int], list[int]], only: Condition, depth: int) -> list[int]:
        """Looks further until `depth` of the best meet the condition."""
        reach = depth
        while True:
            keys = best(reach)
            allowed = set(self._sql.column("SELECT key FROM memories m WHERE key IN ? AND ?", keys, only))
            if len(allowed) >= depth or len(keys) < reach:
                return [key for key in keys if key in allowed][:depth]
            reach *= 8
