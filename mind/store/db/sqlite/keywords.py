"""BM25 over FTS5's index. Its own `bm25()` would let every scope's text shift the rank in every other."""

from collections import OrderedDict
from collections.abc import Iterator, Mapping

import numpy as np

from mind.store.db import bm25
from mind.store.db.conditions import Pool
from mind.store.db.sql.statements import ScopeRow, Statements
from mind.store.db.sqlite.statements import WORD_TABLES
from mind.types import MindError

_CACHED = 1_024
_CACHED_ROWS = 4_000_000
_NOBODY = 0


class Census:
    """The keys of one scope's pool in rising order, with each memory's length in words, and its owner."""

    def __init__(self) -> None:
        self.seen = ScopeRow()
        self.keys, self.lengths, self._owners = np.empty((3, 0), np.int64)
        self._numbers: dict[str | None, int] = {None: _NOBODY}

    def catch_up(self, sql: Statements, pool: Pool) -> None:
        query = f"""SELECT key, sz, peer FROM memories m LEFT JOIN {WORD_TABLES[pool.index]}_docsize d
            ON d.id = key WHERE key > ? AND key <= ? AND ? ORDER BY key"""
        first, last = sql.row.keys
        rows = sql.run(query, first + self.seen.written, last, pool.condition)
        added = [
            (key, _length(size), self._numbers.setdefault(peer, len(self._numbers)))
            for key, size, peer in rows
        ]
        columns = np.array(added, np.int64).reshape(-1, 3).T
        self.keys, self.lengths, self._owners = np.hstack([[self.keys, self.lengths, self._owners], columns])
        self.seen = sql.row

    def counted(self, reader: str | None) -> np.ndarray:
        return (self._owners == _NOBODY) | (self._owners == self._numbers.get(reader, _NOBODY))


class Censuses:
    """One for each scope and pool in use. Callers hold the database's lock."""

    def __init__(self) -> None:
        self._cached: OrderedDict[tuple[int, Pool], Census] = OrderedDict()

    def current(self, sql: Statements, pool: Pool) -> Census:
        census = self._cached.pop((sql.row.number, pool), None)
        if census is None or census.seen.revision != sql.row.revision:
            census = Census()
        if census.seen != sql.row:
            census.catch_up(sql, pool)
            rows = len(census.keys) + sum(len(other.keys) for other in self._cached.values())
            while self._cached and (rows > _CACHED_ROWS or len(self._cached) >= _CACHED):
                rows -= len(self._cached.popitem(last=False)[1].keys)
        self._cached[sql.row.number, pool] = census
        return census

    def clear(self) -> None:
        self._cached.clear()


class Scorer:
    """For one reader of one pool, in one transaction. It looks each term up once."""

    def __init__(self, sql: Statements, pool: Pool, census: Census, reader: str | None) -> None:
        self._sql, self._table, self.census = sql, WORD_TABLES[pool.index], census
        self._counted = census.counted(reader)
        self._memories = int(np.count_nonzero(self._counted))
        self._mean_length = max(census.lengths.sum(where=self._counted) / (self._memories or 1), 1)
        self._found: dict[str, tuple[np.ndarray, np.ndarray] | None] = {}

    def scores(self, weights: Mapping[str, float]) -> np.ndarray:
        """One for each key of the census."""
        total = np.zeros(len(self.census.keys))
        if not len(total):
            return total
        if new := [term for term in weights if term not in self._found]:
            listed = dict(_occurrences(self._sql, self._table, new))
            self._found |= {term: self._scored(listed[term]) if term in listed else None for term in new}
        for term, weight in weights.items():
            if found := self._found[term]:
                total[found[0]] += weight * found[1]
        return total

    def _scored(self, listed: str) -> tuple[np.ndarray, np.ndarray]:
        """Places in the census, and their scores."""
        census = self.census
        keys, counts = np.unique(np.fromstring(listed, np.int64, sep=","), return_counts=True)
        places = np.minimum(np.searchsorted(census.keys, keys), len(census.keys) - 1)
        in_pool = census.keys[places] == keys
        places, counts = places[in_pool], counts[in_pool]
        holding = int(np.count_nonzero(self._counted[places]))
        return places, bm25.scores(
            counts, census.lengths[places] / self._mean_length, self._memories, holding
        )


def _occurrences(sql: Statements, table: str, terms: list[str]) -> Iterator[tuple[str, str]]:
    """Each term that the scope holds, with a key for each time that it stands in a memory."""
    single, pairs = ([term for term in terms if (" " in term) == spaced] for spaced in (False, True))
    # FTS5 lists its index only through such tables, and stems a word only by indexing it.
    create = "CREATE VIRTUAL TABLE IF NOT EXISTS temp."
    sql.run(f"{create}asked USING fts5(words, content = '', columnsize = 0, tokenize = 'porter ascii')")
    sql.run(f"{create}asked_stems USING fts5vocab(temp, asked, instance)")
    sql.run(f"{create}{table}_stems USING fts5vocab(main, {table}, instance)")
    sql.run("INSERT INTO asked (asked) VALUES ('delete-all')")
    sql.run("INSERT INTO asked (rowid, words) VALUES (1, ?)", " ".join(single))
    query = f"""SELECT a.offset, (
        SELECT group_concat(doc) FROM {table}_stems s WHERE s.term = a.term AND +doc BETWEEN ? AND ?
    ) FROM asked_stems a"""
    yield from ((single[at], keys) for at, keys in sql.run(query, *sql.row.keys).fetchall() if keys)
    query = f"SELECT group_concat(rowid) FROM {table} WHERE {table} MATCH ? AND rowid BETWEEN ? AND ?"
    for pair in pairs:  # they hold only letters, digits and a space, so none is syntax
        if keys := sql.value(query, f'"{pair}"', *sql.row.keys):
            yield pair, keys


def _length(size: bytes | None) -> int:
    """FTS5 keeps it in groups of 7 bits."""
    if not size:  # a gap would only look like a poor match
        raise MindError("The keyword tier has lost rows. Run `mind reindex`.")
    length = 0
    for byte in size:
        length = length << 7 | byte & 0x7F
    return length
