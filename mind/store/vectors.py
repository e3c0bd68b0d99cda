"""The vector tier. Its indexes live only in memory, and are rebuilt from SQLite as needed."""

import json
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any

import numpy as np

from mind.store.embedding import Embedding, unit
from mind.store.rows import IN_LIST, Pool, Scope
from mind.types import Floats, MindError

FAISS_FROM = 2_048
_LOAD_ROWS = 2_048
_CACHED_VALUES = 128 * 2**20
_CACHED_INDEXES = 1_024


@contextmanager
def _one_thread() -> Iterator[None]:
    """One query gains nothing from FAISS's threads, and on a busy machine it waits for them."""
    import faiss

    threads = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)
    try:
        yield
    finally:
        faiss.omp_set_num_threads(threads)


class Index:
    """Exact search by inner product: NumPy while it is small, then FAISS at half precision."""

    def __init__(self, width: int, faiss_from: int = FAISS_FROM) -> None:
        self._faiss_from = faiss_from
        self.keys = np.empty(0, np.int64)
        self.seen: Scope | None = None
        self._matrix = np.empty((0, width), np.float32)
        self._faiss: Any = None
        self._filled = np.zeros(width, np.int64)

    def add(self, keys: np.ndarray, vectors: Floats) -> None:
        self.keys = np.concatenate([self.keys, keys])
        self._filled += np.count_nonzero(vectors, axis=0)
        if self._faiss is None and len(self.keys) >= self._faiss_from:
            import faiss

            half = faiss.ScalarQuantizer.QT_fp16
            self._faiss = faiss.IndexScalarQuantizer(vectors.shape[1], half, faiss.METRIC_INNER_PRODUCT)
            vectors, self._matrix = np.vstack([self._matrix, vectors]), self._matrix[:0].copy()
        if self._faiss is None:
            self._matrix = np.vstack([self._matrix, vectors])
        else:
            with _one_thread():
                self._faiss.add(vectors)

    def keep(self, keys: np.ndarray) -> None:
        gone = np.flatnonzero(~np.isin(self.keys, keys))
        if not len(gone):
            return
        self.keys = np.delete(self.keys, gone)
        if self._faiss is None:
            self._filled -= np.count_nonzero(self._matrix[gone], axis=0)
            self._matrix = np.delete(self._matrix, gone, axis=0)
            return
        for start in range(0, len(gone), _LOAD_ROWS):
            with _one_thread():
                removed = self._faiss.reconstruct_batch(gone[start : start + _LOAD_ROWS])
            self._filled -= np.count_nonzero(removed, axis=0)
        self._faiss.remove_ids(gone)

    def weigh(self, query: Floats) -> Floats:
        """Rare dimensions count for more, as rare words do in BM25. Dense vectors come out unchanged."""
        rarity = np.log1p(len(self.keys) / (self._filled + 1)).astype(np.float32)
        return unit((query * rarity)[None])[0]

    def nearest(self, query: Floats, depth: int) -> list[int]:
        depth = min(depth, len(self.keys))
        if not depth:
            return []
        if self._faiss is None:
            return self.keys[np.argpartition(self._matrix @ -query, depth - 1)[:depth]].tolist()
        with _one_thread():
            return self.keys[self._faiss.search(query[None], depth)[1][0]].tolist()


class Indexes:
    """One index for each scope and pool in use. Callers hold the database's lock."""

    def __init__(self, embedding: Embedding) -> None:
        self._embedding = embedding
        self._cached: OrderedDict[tuple[int, Pool], Index] = OrderedDict()

    def current(self, sql: Connection, scope: Scope, pool: Pool) -> Index:
        # Taken out while it changes, so that a failure cannot leave a half-updated index behind.
        index = self._cached.pop((scope.number, pool), None) or Index(self._embedding.width)
        if index.seen != scope:
            self._update(sql, scope, pool, index)
            self._make_room(len(index.keys))
        self._cached[scope.number, pool] = index
        return index

    def clear(self) -> None:
        self._cached.clear()

    def _update(self, sql: Connection, scope: Scope, pool: Pool, index: Index) -> None:
        first, last = scope.keys
        only_appended = index.seen is not None and index.seen.revision == scope.revision
        if index.seen is not None and only_appended:
            first = index.seen.keys[1] + 1
        listed = sql.execute(
            f"SELECT key FROM memories WHERE key BETWEEN ? AND ? AND {pool.condition}", (first, last)
        )
        keys = np.fromiter((key for (key,) in listed), np.int64)
        if not only_appended:
            index.keep(keys)
            keys = np.setdiff1d(keys, index.keys, assume_unique=True)
        for start in range(0, len(keys), _LOAD_ROWS):
            chunk = keys[start : start + _LOAD_ROWS]
            index.add(chunk, self._load(sql, pool, chunk.tolist()))
        index.seen = scope

    def _load(self, sql: Connection, pool: Pool, keys: list[int]) -> Floats:
        listed = (json.dumps(keys),)
        # Checked here because this is the one pass over every row: a gap would only look like a poor match.
        counted = sql.execute(f"SELECT count(*) FROM {pool.words_table}_docsize WHERE id {IN_LIST}", listed)
        if counted.fetchone()[0] != len(keys):
            raise MindError("The keyword tier has lost rows. Run `mind reindex`.")
        blobs = dict(sql.execute(f"SELECT key, vector FROM vectors WHERE key {IN_LIST}", listed))
        return self._embedding.unpack([blobs.get(key) for key in keys])

    def _make_room(self, rows: int) -> None:
        rows += sum(len(index.keys) for index in self._cached.values())
        while self._cached and (
            rows * self._embedding.width > _CACHED_VALUES or len(self._cached) >= _CACHED_INDEXES
        ):
            rows -= len(self._cached.popitem(last=False)[1].keys)
