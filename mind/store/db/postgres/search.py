"""Keyword and vector search, in the database."""

from typing import NamedTuple

import numpy as np

from mind.store.db import bm25
from mind.store.db.conditions import Condition, Pool, where
from mind.store.db.packing import Packing
from mind.store.db.postgres import points, terms
from mind.store.db.postgres.indexing import FILLED, WORDS, Indexer
from mind.store.db.sql.search import SqlSearch
from mind.store.db.sql.statements import Statements
from mind.store.marks import Keywords
from mind.types import Floats

_SPARE_NEIGHBOURS = 50
"""The distance between bits knows no weights, so this many more are fetched and then compared exactly."""
# As a scalar subquery, it is asked about each row in turn until enough have passed, and about no other.
_MEETS = "(SELECT TRUE FROM memories m WHERE key = found AND ?)"
_BM25 = f"""
    WITH asked AS MATERIALIZED (
        SELECT sought, weight * ln(1 + (?::float8 - holding + 0.5) / (holding + 0.5)) AS worth
        FROM unnest(?::bigint[], ?::float8[]) listed(sought, weight),
            LATERAL (SELECT count(*) FROM postings WHERE term = sought AND population IN ?) counted(holding)
    )
    SELECT found, score FROM (
        SELECT key AS found, sum(worth * times / (times + ?::float8 + ?::float8 * length)) AS score
        FROM asked, LATERAL (SELECT key, times, length FROM postings WHERE term = sought OFFSET 0) held
        WHERE ? GROUP BY key ORDER BY score DESC, key DESC OFFSET 0
    ) ranked WHERE {_MEETS} ORDER BY score DESC, found DESC LIMIT ?"""
_NEAREST = f"SELECT found FROM ({{ranked}} OFFSET 0) ranked WHERE {_MEETS} LIMIT ?"


class _Totals(NamedTuple):
    """Of the memories that count towards a search's statistics."""

    populations: list[int]
    memories: int
    words: int
    filled: np.ndarray


class PostgresSearch(SqlSearch):
    def __init__(self, sql: Statements, indexer: Indexer) -> None:
        super().__init__(sql)
        self._indexer = indexer
        self._known: dict[tuple[Pool, str | None], _Totals] = {}

    def by_words(
        self, pool: Pool, only: Condition, asked: Keywords, depth: int, reader: str | None = None
    ) -> dict[int, float]:
        if not asked.weights:
            return self._by_signs(pool.condition & only, asked.text, depth)
        scope, totals = self._sql.row.number, self._totals(pool, reader)
        numbers = [terms.number(scope, pool.index, terms.stemmed(term)) for term in asked.weights]
        weights = [weight * (bm25.K1 + 1) for weight in asked.weights.values()]
        mean_length = max(totals.words / (totals.memories or 1), 1)
        damping = bm25.K1 * (1 - bm25.B), bm25.K1 * bm25.B / mean_length
        among = where(**{name: value for name, value in only.tests if name == "keys"})
        values = totals.memories, numbers, weights, totals.populations, *damping, among, pool.condition & only
        return dict(self._sql.run(_BM25, *values, depth).fetchall())

    def by_vector(
        self, pool: Pool, only: Condition, packing: Packing, vector: Floats, depth: int
    ) -> list[int]:
        sql, form, only = self._sql, points.form(packing), pool.condition & only
        table, point = points.hnsw_table(sql.row.number, pool.index), packing.pack(vector[None])[0]
        distance, literal = f"{form.distance} ?::{form.type}", points.literal(point, packing)
        # HNSW may miss any one vector, so it cannot say which is the very nearest.
        if depth > 1 and sql.value("SELECT to_regclass(?) IS NOT NULL", table):
            ranked = f"SELECT key AS found FROM {table} ORDER BY point {distance}"
            if len(near := sql.column(_NEAREST.format(ranked=ranked), literal, only, depth)) == depth:
                return near
        ranked = f"""SELECT key AS found FROM points WHERE key BETWEEN ? AND ?
            AND population = ANY(ARRAY(SELECT number FROM populations m WHERE scope = ? AND ?))
            ORDER BY {form.column} {distance}, key DESC"""
        reach = depth + _SPARE_NEIGHBOURS * packing.ternary
        values = *sql.row.keys, sql.row.number, pool.condition, literal, only, reach
        keys = np.array(sql.column(_NEAREST.format(ranked=ranked), *values), np.int64)
        similarity = self.vectors(keys.tolist(), packing) @ vector
        return keys[np.lexsort((-keys, -similarity))[:depth]].tolist()

    def rarity(self, pool: Pool, packing: Packing, reader: str | None = None) -> Floats:
        totals = self._totals(pool, reader)
        filled = totals.filled.reshape(-1, packing.width).sum(axis=0)
        return np.log1p(totals.memories / (filled + 1)).astype(np.float32)

    def with_phrase(self, phrase: list[str]) -> set[int]:
        self._indexer.flush()
        sql, stems = self._sql, [terms.stemmed(word) for word in phrase]
        pools = sql.column("SELECT DISTINCT pool FROM populations WHERE scope = ?", sql.row.number)
        numbers = [terms.number(sql.row.number, pool, stem) for pool in pools for stem in set(stems)]
        query = "SELECT key FROM postings WHERE term IN ? GROUP BY key HAVING count(*) = ?"
        keys = sql.column(query, numbers, len(set(stems)))
        if len(stems) == 1 or not keys:
            return set(keys)
        wanted, texts = (
            f" {' '.join(stems)} ",
            sql.stream(f"SELECT key, {WORDS} FROM memories WHERE key IN ?", keys),
        )
        return {key for key, words in texts if wanted in f" {terms.stemmed(words)} "}

    def rebuild(self) -> None:
        self._indexer.rebuild()

    def _totals(self, pool: Pool, reader: str | None) -> _Totals:
        """Kept for the transaction, in which searches may miss its own changes anyway."""
        if (pool, reader) not in self._known:
            query = "SELECT number, memories, words, filled FROM populations m WHERE scope = ? AND ?"
            counted = pool.condition & where(owner_or_nobody=reader)
            rows = self._sql.run(query, self._sql.row.number, counted).fetchall()
            numbers, memories, words, filled = zip(*rows, strict=True) if rows else [()] * 4
            counts = np.frombuffer(b"".join(filled), FILLED)
            self._known[pool, reader] = _Totals(list(numbers), sum(memories), sum(words), counts)
        return self._known[pool, reader]
