"""Fuses the keyword and vector tiers, then reranks by importance, recency and use."""

from dataclasses import dataclass

import numpy as np

from mind.store import limits, words
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, Condition, Pool
from mind.store.db.packing import unit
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
    embedding: Embedding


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


def query(embedding: Embedding, text: str) -> Query:
    limits.text(text, "The query", limits.MAX_QUERY)
    # A sentence model needs the function words; to trigrams they are noise.
    embedded = " ".join(words.terms(text)[0]) if embedding.packing.ternary else text
    return Query(text, embedding.embed([embedded])[0], embedding)


def candidates(tx: Transaction, pool: Pool, asked: Query, k: int, only: Condition = ANY) -> Candidates:
    """Both tiers search what `only` leaves of the pool, so nothing else can take a place."""
    asked.embedding.check(tx)
    packing = asked.embedding.packing
    # Rare dimensions count for more, as rare words do in BM25. Dense vectors come out unchanged.
    vector = unit((asked.vector * tx.search.rarity(pool, packing))[None])[0]
    matched = tx.search.by_words(pool, only, asked.text, depth(k))
    found = tx.search.signals(pool, [*matched, *tx.search.by_vector(pool, only, packing, vector, depth(k))])
    keys = np.array([row[0] for row in found], np.int64)
    bm25 = np.array([matched.get(row[0], 0.0) for row in found])
    similarity = packing.unpack([row[1] for row in found]) @ vector
    share = TRIGRAM_SHARE if packing.ternary else MODEL_SHARE
    fused = (1 - share) * _of_best(bm25) + share * _of_best(similarity)
    fused[(bm25 == 0) & (similarity < MIN_SIMILARITY)] = 0
    importance, uses, touched = np.array([row[2:] for row in found], float).reshape(-1, 3).T
    return Candidates(keys, bm25, similarity, fused, fused * _boost(importance, uses, touched))


def depth(k: int) -> int:
    """How many candidates each tier gives for `k` places."""
    return max(_MIN_DEPTH, 2 * k)


def _of_best(scores: np.ndarray) -> np.ndarray:
    return np.maximum(scores, 0) / (scores.max(initial=0) or 1)


def _boost(importance: np.ndarray, uses: np.ndarray, touched: np.ndarray) -> np.ndarray:
    """Bounded, so that no amount of use lifts a poor match over a good one."""
    # Whole days, so that memories of one day tie and relevance decides between them.
    freshness = 0.5 ** (np.maximum(now() - touched, 0) // _DAY / HALF_LIFE_DAYS)
    use = uses / (uses + _USES_FOR_HALF_WEIGHT)
    return 1 + IMPORTANCE_WEIGHT * (importance - 0.5) + freshness * (RECENCY_WEIGHT + USE_WEIGHT * use)
