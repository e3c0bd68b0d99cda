"""Ranks memories: keywords and vectors, then the query's days and speakers, then importance and use."""

from dataclasses import dataclass

import numpy as np

from mind.store import limits, marks, words
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, Condition, Pool, where
from mind.store.db.packing import unit
from mind.store.records import now
from mind.store.search.embedding import Embedding
from mind.types import Floats

# Chosen on the validation split of the recall benchmark.
TRIGRAM_SHARE, MODEL_SHARE = 0.2, 0.7
"""The vector tier's share of relevance."""
MODEL_SHARE_WITH_SPEAKER = 0.5
"""To a sentence model, a query that names a speaker resembles all that they said."""
LENT = {-2: 0.15, -1: 0.3, 1: 0.5, 2: 0.2}
"""The share of its relevance that a turn lends, by the steps to the neighbour."""
LENDERS = 10
DAY_WEIGHT, SPEAKER_WEIGHT = 2.0, 1.0
DAY_ALONE = 0.2
"""The relevance of a memory that shares only a day with the query."""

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
    asked: marks.Asked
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
    return Query(text, marks.asked(text), embedding.embed([embedded])[0], embedding)


def candidates(
    tx: Transaction,
    pool: Pool,
    query: Query,
    k: int,
    only: Condition = ANY,
    reader: str | None = None,
    lends: bool = False,
) -> Candidates:
    """Every step sees what `only` leaves of the pool, so nothing else can take a place or lend a score."""
    query.embedding.check(tx)
    asked, packing = query.asked, query.embedding.packing
    # Rare dimensions count for more, as rare words do in BM25. Dense vectors come out unchanged.
    vector = unit((query.vector * tx.search.rarity(pool, packing, reader))[None])[0]
    matched = tx.search.by_words(pool, only, asked.words_and_days, depth(k), reader)
    found = tx.search.signals(pool, [*matched, *tx.search.by_vector(pool, only, packing, vector, depth(k))])
    keys = [row[0] for row in found]
    day, named = _marked(asked, [row[2] for row in found])
    if day.any():  # the days brought candidates in, and must not count as words too
        matched = tx.search.by_words(pool, where(keys=keys), asked.words, len(keys), reader)
    bm25 = np.array([matched.get(key, 0.0) for key in keys])
    similarity = packing.unpack([row[1] for row in found]) @ vector
    share = TRIGRAM_SHARE if packing.ternary else MODEL_SHARE_WITH_SPEAKER if named.any() else MODEL_SHARE
    fused = (1 - share) * _of_best(bm25) + share * _of_best(similarity, MIN_SIMILARITY)
    fused[(bm25 == 0) & (similarity < MIN_SIMILARITY)] = 0

    lent: dict[int, float] = {}
    if lends:
        lent = _lent(tx, pool.condition & only, keys, fused, fused * (1 + DAY_WEIGHT * day), k)
    if joined := list(lent.keys() - keys):
        found += (more := tx.search.signals(pool, joined))
        keys += (row[0] for row in more)
        day, named = np.hstack([[day, named], _marked(asked, [row[2] for row in more])])
        bm25, similarity, fused = np.pad([bm25, similarity, fused], ((0, 0), (0, len(more))))
    relevance = fused + [lent.get(key, 0.0) for key in keys]
    relevance += (1 if asked.is_only_a_date else DAY_ALONE) * day
    relevance *= (1 + DAY_WEIGHT * day) * (1 + SPEAKER_WEIGHT * named)
    importance, uses, touched = np.array([row[3:] for row in found], float).reshape(-1, 3).T
    reranked = relevance * _boost(importance, uses, touched)
    return Candidates(np.array(keys, np.int64), bm25, similarity, fused, reranked)


def depth(k: int) -> int:
    """How many candidates each tier gives for `k` places."""
    return max(_MIN_DEPTH, 2 * k)


def _marked(asked: marks.Asked, listed: list[str]) -> np.ndarray:
    """For each memory's marks: how well it matches a day of the query, and whether its speaker is named."""
    matches = [
        (max(map(asked.days.__getitem__, asked.days.keys() & held), default=0), bool(asked.speakers & held))
        for held in map(set, map(str.split, listed))
    ]
    return np.array(matches, float).reshape(-1, 2).T


def _lent(
    tx: Transaction, only: Condition, keys: list[int], fused: np.ndarray, merit: np.ndarray, k: int
) -> dict[int, float]:
    """An answer rarely repeats the question's words, so the best turns lend to those around them."""
    best = np.lexsort((-np.array(keys), -merit))[: max(LENDERS, k)]
    lenders = {keys[at]: float(fused[at]) for at in best if fused[at]}
    lent: dict[int, float] = {}
    for key, neighbour, step in tx.search.beside(only, list(lenders), max(LENT)):
        lent[neighbour] = lent.get(neighbour, 0) + LENT[step] * lenders[key]
    return lent


def _of_best(scores: np.ndarray, noise: float = 0) -> np.ndarray:
    """Scores below `noise` are not stretched to 1, even if they are the best."""
    return np.maximum(scores, 0) / (scores.max(initial=noise) or 1)


def _boost(importance: np.ndarray, uses: np.ndarray, touched: np.ndarray) -> np.ndarray:
    """Bounded, so that no amount of use lifts a poor match over a good one."""
    # Whole days, so that memories of one day tie and relevance decides between them.
    freshness = 0.5 ** (np.maximum(now() - touched, 0) // _DAY / HALF_LIFE_DAYS)
    use = uses / (uses + _USES_FOR_HALF_WEIGHT)
    return 1 + IMPORTANCE_WEIGHT * (importance - 0.5) + freshness * (RECENCY_WEIGHT + USE_WEIGHT * use)
