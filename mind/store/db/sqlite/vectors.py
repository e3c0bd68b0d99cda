"""SQLite has no vector search, so its indexes live in memory, and are rebuilt from the file as needed."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib.util import find_spec
from typing import Any

import numpy as np

from mind.store.db.conditions import Pool
from mind.store.db.sql.statements import ScopeRow, Statements
from mind.store.db.sqlite.keywords import Censuses
from mind.types import Floats

FAISS_FROM = 16_384
_LOAD_ROWS = 2_048
_CACHED_VALUES = 128 * 2**20
_CACHED_INDEXES = 1_024


@contextmanager
def _one_faiss_thread() -> Iterator[None]:
    """One query gains nothing from FAISS's threads, and on a busy machine it waits for them."""
    import faiss

    threads = faiss.omp_get_max_threads()
    faiss.omp_set_num_threads(1)
    try:
        yield
    finally:
        faiss.omp_set_num_threads(threads)


def highest(scores: np.ndarray, ranks: np.ndarray, count: int) -> np.ndarray:
    """The places of the best scores, best first. The higher rank wins a tie, whatever else is listed."""
    least = np.partition(scores, -count)[-count] if count < len(scores) else -np.inf
    places = np.flatnonzero(scores >= least)
    return places[np.lexsort((-ranks[places], -scores[places]))[:count]]


class _Columns:
    """The part of FAISS's interface that `Index` uses, in NumPy. A query reads only its own dimensions."""

    def __init__(self, width: int) -> None:
        self._table = np.empty((width, 0), np.float32)
        self._count = 0

    def add(self, vectors: Floats) -> None:
        start, self._count = self._count, self._count + len(vectors)
        if self._count > self._table.shape[1]:
            self._table = np.pad(self._table[:, :start], ((0, 0), (0, len(vectors) + start // 2)))
        self._table[:, start : self._count] = vectors.T

    def reconstruct_batch(self, places: np.ndarray) -> Floats:
        return np.ascontiguousarray(self._table[:, places].T)

    def remove_ids(self, places: np.ndarray) -> None:
        self._table = np.ascontiguousarray(np.delete(self._table[:, : self._count], places, axis=1))
        self._count -= len(places)

    def scores(self, query: Floats) -> Floats:
        used = np.flatnonzero(query) if 2 * np.count_nonzero(query) < len(query) else slice(None)
        return np.einsum("d,dn->n", query[used], self._table[used, : self._count])


class Index:
    """Exact search by inner product: NumPy while it is small, then FAISS at half precision if installed."""

    def __init__(self, width: int, faiss_from: int | None = None) -> None:
        self.keys = np.empty(0, np.int64)
        self.seen: ScopeRow | None = None
        self._faiss_from = FAISS_FROM if faiss_from is None else faiss_from
        self._vectors: Any = _Columns(width)
        self._owners = np.empty(0, object)
        self._filled: dict[str | None, np.ndarray] = defaultdict(lambda: np.zeros(width + 1, np.int64))
        """By owner: how many vectors use each dimension, and last how many there are."""

    @property
    def uses_faiss(self) -> bool:
        return not isinstance(self._vectors, _Columns)

    def add(self, keys: np.ndarray, vectors: Floats, owners: Sequence[str | None]) -> None:
        self._owners = np.concatenate([self._owners, added := np.array(owners, object)])
        self._count(vectors, added, 1)
        if not self.uses_faiss and len(self.keys) + len(keys) >= self._faiss_from and find_spec("faiss"):
            import faiss

            vectors = np.vstack([self._vectors.reconstruct_batch(np.arange(len(self.keys))), vectors])
            half = faiss.ScalarQuantizer.QT_fp16
            self._vectors = faiss.IndexScalarQuantizer(vectors.shape[1], half, faiss.METRIC_INNER_PRODUCT)
        self.keys = np.concatenate([self.keys, keys])
        with self._one_thread():
            self._vectors.add(vectors)

    def keep(self, keys: np.ndarray) -> None:
        gone = np.flatnonzero(~np.isin(self.keys, keys))
        if not len(gone):
            return
        self.keys = np.delete(self.keys, gone)
        with self._one_thread():
            for start in range(0, len(gone), _LOAD_ROWS):
                places = gone[start : start + _LOAD_ROWS]
                self._count(self._vectors.reconstruct_batch(places), self._owners[places], -1)
            self._vectors.remove_ids(gone)
        self._owners = np.delete(self._owners, gone)

    def rarity(self, reader: str | None) -> Floats:
        filled = self._filled[None] + (self._filled.get(reader, 0) if reader else 0)
        return np.log1p(filled[-1] / (filled[:-1] + 1)).astype(np.float32)

    def nearest(self, query: Floats, depth: int) -> list[int]:
        depth = min(depth, len(self.keys))
        if not depth:
            return []
        if not self.uses_faiss:
            return self.keys[highest(self._vectors.scores(query), self.keys, depth)].tolist()
        with self._one_thread():
            return self.keys[self._vectors.search(query[None], depth)[1][0]].tolist()

    def _count(self, vectors: Floats, owners: np.ndarray, sign: int) -> None:
        for owner in (distinct := set(owners)):
            owned = vectors[owners == owner] if len(distinct) > 1 else vectors
            self._filled[owner] += sign * np.append(np.count_nonzero(owned, axis=0), len(owned))

    def _one_thread(self) -> AbstractContextManager[None]:
        return _one_faiss_thread() if self.uses_faiss else nullcontext()


class Indexes:
    """One index for each scope and pool in use. Callers hold the database's lock."""

    def __init__(self) -> None:
        self._cached: OrderedDict[tuple[int, Pool], Index] = OrderedDict()
        self.censuses = Censuses()

    def current(self, sql: Statements, pool: Pool, width: int, load: Callable[[list[int]], Floats]) -> Index:
        # Taken out while it changes, so that a failure cannot leave a half-updated index behind.
        index = self._cached.pop((sql.row.number, pool), None) or Index(width)
        if index.seen != sql.row:
            _catch_up(index, sql, pool, load)
            self._make_room(len(index.keys), width)
        self._cached[sql.row.number, pool] = index
        return index

    def clear(self) -> None:
        self._cached.clear()
        self.censuses.clear()

    def _make_room(self, rows: int, width: int) -> None:
        rows += sum(len(index.keys) for index in self._cached.values())
        while self._cached and (rows * width > _CACHED_VALUES or len(self._cached) >= _CACHED_INDEXES):
            rows -= len(self._cached.popitem(last=False)[1].keys)


def _catch_up(index: Index, sql: Statements, pool: Pool, load: Callable[[list[int]], Floats]) -> None:
    first, last = sql.row.keys
    only_appended = index.seen is not None and index.seen.revision == sql.row.revision
    if index.seen is not None and only_appended:
        first = index.seen.keys[1] + 1
    query = "SELECT key, peer FROM memories m WHERE key BETWEEN ? AND ? AND ?"
    owners = dict(sql.run(query, first, last, pool.condition))
    keys = np.fromiter(owners, np.int64)
    if not only_appended:
        index.keep(keys)
        keys = np.setdiff1d(keys, index.keys, assume_unique=True)
    for start in range(0, len(keys), _LOAD_ROWS):
        chunk = keys[start : start + _LOAD_ROWS]
        index.add(chunk, load(listed := chunk.tolist()), [owners[key] for key in listed])
    index.seen = sql.row
