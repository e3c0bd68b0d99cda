"""Keeps `postings`, `points` and `populations` in step with the memories."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from mind.store.db.conditions import POOLS
from mind.store.db.packing import Packing
from mind.store.db.postgres import points, terms
from mind.store.db.postgres.statements import PostgresStatements

FILLED = np.dtype("<i4")
"""For each dimension, how many of a population's vectors use it."""
WORDS = "CASE WHEN folded = '' THEN lower(text) ELSE folded END || ' ' || marks"
_PAGE = 100
_LABELS = "scope, pool, trust, suspect, section, peer"
_ROWS = f"""SELECT key, {WORDS}, vector,
        scope, CASE {" ".join(f"WHEN ? THEN '{pool.index}'" for pool in POOLS)} END,
        least(trust, 1), suspect, section, peer
    FROM memories m JOIN vectors USING (key) WHERE key IN ? ORDER BY key"""


@dataclass
class _Population:
    number: int
    memories: int
    words: int
    filled: np.ndarray
    gone: list[int] = field(default_factory=list)
    new: list[int] = field(default_factory=list)

    def count(self, sign: int, length: int, used: bytes) -> None:
        self.memories += sign
        self.words += sign * length
        self.filled += sign * np.unpackbits(np.frombuffer(used, np.uint8), count=len(self.filled)).astype(
            FILLED
        )


class Indexer:
    """Collects a transaction's changes, since one statement for them all is much faster than one for each."""

    def __init__(self, sql: PostgresStatements) -> None:
        self._sql = sql
        self.new: set[int] = set()
        self.changed: set[int] = set()
        """Erased, or given another trust."""

    def rebuild(self) -> None:
        for table in points.hnsw_tables(self._sql):
            self._sql.run(f"DROP TABLE {table}")
        for table in ("postings", "points", "populations"):
            self._sql.run(f"DELETE FROM {table}")  # TRUNCATE would show readers an empty table
        self.new = set(self._sql.column("SELECT key FROM memories"))

    def flush(self) -> None:
        if self.new or self.changed:
            update = _Update(self._sql)
            for page in _pages(self.changed):
                update.remove(page)
            for page in _pages(self.new | self.changed):
                update.add(page)
            update.finish()
            self.new, self.changed = set(), set()


def _pages(keys: set[int]) -> list[list[int]]:
    ordered = sorted(keys)
    return [ordered[start : start + _PAGE] for start in range(0, len(ordered), _PAGE)]


class _Update:
    def __init__(self, sql: PostgresStatements) -> None:
        self._sql, width = sql, sql.setting("embedder")["width"]
        self._packing = Packing(width, ternary=False)
        self._populations: dict[tuple[Any, ...], _Population] = {}

    def remove(self, keys: list[int]) -> None:
        self._sql.run("DELETE FROM postings WHERE key IN ?", keys)
        statement = f"""DELETE FROM points USING populations WHERE key IN ? AND number = population
            RETURNING key, length, used, {_LABELS}"""
        for key, length, used, *labels in self._sql.run(statement, keys).fetchall():
            population = self._population(*labels)
            population.gone.append(key)
            population.count(-1, length, used)

    def add(self, keys: list[int]) -> None:
        rows = self._sql.run(_ROWS, *(pool.condition for pool in POOLS), keys).fetchall()
        if not rows:
            return
        width, number = self._packing.width, cache(terms.number)
        self._packing = packing = Packing(width, ternary=len(rows[0][2]) < width)
        added, postings = [], []
        for key, words, vector, scope, pool, *labels in rows:
            used = np.packbits(packing.unpack([vector]) != 0).tobytes()
            population, (counts, length) = self._population(scope, pool, *labels), terms.counted(words)
            population.new.append(key)
            population.count(1, length, used)
            same = key, population.number, length
            added.append((*same, used, points.literal(vector, packing)))
            postings += [(*same, number(scope, pool, term), times) for term, times in counts.items()]
        shared = "key", "population", "length"
        self._sql.insert_rows("points", (*shared, "used", points.form(packing).column), added)
        self._sql.insert_rows("postings", (*shared, "term", "times"), postings)

    def finish(self) -> None:
        by_pool = defaultdict(list)
        for (scope, pool, *_), each in self._populations.items():
            by_pool[scope, pool].append(each)
            if each.memories:
                statement = "UPDATE populations SET memories = ?, words = ?, filled = ? WHERE number = ?"
                self._sql.run(statement, each.memories, each.words, each.filled.tobytes(), each.number)
            else:  # it names its peer, who may have been forgotten
                self._sql.run("DELETE FROM populations WHERE number = ?", each.number)
        for (scope, pool), changed in by_pool.items():
            gone, new = (
                [key for each in changed for key in each.gone],
                [key for each in changed for key in each.new],
            )
            points.keep_hnsw(self._sql, scope, pool, self._packing, gone, new)

    def _population(self, *labels: object) -> _Population:
        if labels not in self._populations:
            totals, same = "number, memories, words, filled", _LABELS.replace(",", " IS ? AND")
            found = self._sql.run(f"SELECT {totals} FROM populations WHERE {same} IS ?", *labels).fetchone()
            statement = f"INSERT INTO populations ({_LABELS}) VALUES (?, ?, ?, ?, ?, ?) RETURNING {totals}"
            number, memories, words, filled = found or next(self._sql.run(statement, *labels))
            counts = np.frombuffer(filled, FILLED).copy() if filled else np.zeros(self._packing.width, FILLED)
            self._populations[labels] = _Population(number, memories, words, counts)
        return self._populations[labels]
