"""Fuses the keyword and vector tiers, then reranks by importance, recency and use."""

import json
from dataclasses import dataclass
from sqlite3 import Connection

import numpy as np

from mind.store import words
from mind.store.db.sqlite.database import ANY, Condition
from mind.store.db.sqlite.rows import IN_LIST, Pool, Scope
from mind.store.db.sqlite.vectors import Index, Indexes
from mind.store.records import now
from mind.store.search.embedding import Embedding
from mind.types import Floats

# The vector tier's share of relevance, chosen on the validation split of the recall benchmark.
TRIGRAM_SHARE = 0.2
MODEL_SHARE = 0.7
MIN_SIMILARITY = 0.2
"""A memory that shares no word with the query needs this cosine, or every query would match something."""
IMPORTANCE_WEIGHT = 0.3
RECENCY_WEIGHT = 0.1
USE_WEIGHT = 0.05
HALF_LIFE_DAYS = 30
_USES_FOR_HALF_WEIGHT = 5
_MIN_DEPTH = 50
_DAY = 86_400 * 10**6


@dataclass(frozen=True)
class Query:
    text: str
    vector: Floats


@dataclass(frozen=True)
class Candidates:
    """One value a memory in each array."""

    keys: np.ndarray
    bm25: np.ndarray
    similarity: np.ndarray
    fused: np.ndarray
    reranked: np.ndarray

    def best(self, scores: np.ndarray) -> list[tuple[int, float]]:
        """Keys with their similarity, best first; the newer memory wins a tie."""
        return [(int(self.keys[at]), float(self.similarity[at])) for at in self._order(scores)]

    def scored(self, scores: np.ndarray) -> dict[int, float]:
        """The same keys, with their scores."""
        order = self._order(scores)
        return dict(zip(self.keys[order].tolist(), scores[order].tolist(), strict=True))

    def _order(self, scores: np.ndarray) -> np.ndarray:
        order = np.lexsort((-self.keys, -scores))
        return order[scores[order] > 0]


class Ranker:
    def __init__(self, embedding: Embedding) -> None:
        self.embedding = embedding
        self.indexes = Indexes(embedding)
        self.vector_share = TRIGRAM_SHARE if embedding.ternary else MODEL_SHARE

    def query(self, text: str) -> Query:
        # A sentence model needs the function words; to trigrams they are noise.
        embedded = " ".join(words.terms(text)[0]) if self.embedding.ternary else text
        return Query(text, self.embedding.embed([embedded])[0])

    def candidates(
        self, sql: Connection, scope: Scope, pool: Pool, query: Query, k: int, only: Condition = ANY
    ) -> Candidates:
        """Both tiers search what `only` leaves of the pool, so nothing else can take a place."""
        self.embedding.check(sql)
        index = self.indexes.current(sql, scope, pool)
        vector = index.weigh(query.vector)
        matched = words.search(sql, pool.words_table, scope.keys, pool.condition & only, query.text, depth(k))
        found = sql.execute(
            f"""SELECT key, vector, importance, uses, max(updated_at, coalesce(used_at, updated_at))
            FROM memories LEFT JOIN vectors USING (key) WHERE key {IN_LIST} AND {pool.condition.sql}""",
            (json.dumps([*matched, *nearest(sql, index, vector, depth(k), only)]),),
        ).fetchall()
        keys = np.array([row[0] for row in found], np.int64)
        bm25 = np.array([matched.get(row[0], 0.0) for row in found])
        similarity = self.embedding.unpack([row[1] for row in found]) @ vector
        fused = (1 - self.vector_share) * _of_best(bm25) + self.vector_share * _of_best(similarity)
        fused[(bm25 == 0) & (similarity < MIN_SIMILARITY)] = 0
        importance, uses, touched = np.array([row[2:] for row in found], float).reshape(-1, 3).T
        return Candidates(keys, bm25, similarity, fused, fused * _boost(importance, uses, touched))


def depth(k: int) -> int:
    """How many candidates each tier gives for `k` places."""
    return max(_MIN_DEPTH, 2 * k)


def nearest(sql: Connection, index: Index, vector: Floats, depth: int, only: Condition) -> list[int]:
    """Looks further until `depth` of the nearest meet the condition."""
    query, reach = f"SELECT key FROM memories m WHERE key {IN_LIST} AND {only.sql}", depth
    while True:
        near = index.nearest(vector, reach)
        allowed = {key for (key,) in sql.execute(query, (json.dumps(near), *only.values))}
        if len(allowed) >= depth or len(near) < reach:
            return [key for key in near if key in allowed][:depth]
        reach *= 8


def _of_best(scores: np.ndarray) -> np.ndarray:
    return np.maximum(scores, 0) / (scores.max(initial=0) or 1)


def _boost(importance: np.ndarray, uses: np.ndarray, touched: np.ndarray) -> np.ndarray:
    """Bounded, so that no amount of use lifts a poor match over a good one."""
    # Whole days, so that memories of one day tie and relevance decides between them.
    freshness = 0.5 ** (np.maximum(now() - touched, 0) // _DAY / HALF_LIFE_DAYS)
    use = uses / (uses + _USES_FOR_HALF_WEIGHT)
    return 1 + IMPORTANCE_WEIGHT * (importance - 0.5) + freshness * (RECENCY_WEIGHT + USE_WEIGHT * use)
