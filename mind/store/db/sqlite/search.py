"""The indexes: words in FTS5, vectors, the filter's features, and the entities that memories name."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from mind.store.db.conditions import VETTED, Condition, Pool
from mind.store.db.packing import Packing
from mind.store.db.protocols import Search
from mind.store.db.sqlite.statements import WORD_TABLES, Statements, fts_query
from mind.store.db.sqlite.vectors import Index, Indexes
from mind.store.words import fold
from mind.types import Floats

_PAGE = 2_048
_MENTIONS = """FROM mentions CROSS JOIN memories m ON key = memory
    WHERE EXISTS (SELECT 1 FROM memories WHERE key = graph_row AND ?) AND ?"""


def folded(text: str) -> str:
    """The value of a memory's `folded` column. FTS5 lowers ASCII by itself."""
    return "" if text.isascii() and "#" not in text and "++" not in text else fold(text)


class SqliteSearch(Search):
    def __init__(self, sql: Statements, indexes: Indexes) -> None:
        self._sql, self._indexes = sql, indexes

    def by_words(self, pool: Pool, only: Condition, query: str, depth: int) -> dict[int, float]:
        table, match = WORD_TABLES[pool.index], fts_query(query)
        if match:
            statement = f"""
                SELECT key, -bm25({table}) FROM {table} CROSS JOIN memories m ON key = {table}.rowid
                WHERE {table} MATCH ? AND {table}.rowid BETWEEN ? AND ? AND ?
                ORDER BY 2 DESC, 1 DESC LIMIT ?"""
        else:
            statement = """SELECT key, 1.0 FROM memories m
                WHERE instr(text, ?) AND key BETWEEN ? AND ? AND ? ORDER BY key DESC LIMIT ?"""
        wanted = match or query.strip()
        return dict(self._sql.run(statement, wanted, *self._sql.row.keys, pool.condition & only, depth))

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

    def vectors(self, keys: list[int], packing: Packing) -> Floats:
        blobs = dict(self._sql.run("SELECT key, vector FROM vectors WHERE key IN ?", keys))
        return packing.unpack([blobs.get(key) for key in keys])

    def signals(self, pool: Pool, keys: list[int]) -> list[tuple[int, bytes | None, float, int, int]]:
        query = """SELECT key, vector, importance, uses, max(updated_at, coalesce(used_at, updated_at))
            FROM memories m LEFT JOIN vectors USING (key) WHERE key IN ? AND ?"""
        return self._sql.run(query, keys, pool.condition).fetchall()

    def reindex(self, embed: Callable[[Sequence[str]], list[bytearray]]) -> None:
        sql, query, last = self._sql, "SELECT key, text FROM memories WHERE key > ? ORDER BY key LIMIT ?", 0
        sql.run("DELETE FROM vectors")
        while page := sql.run(query, last, _PAGE).fetchall():
            keys, texts = zip(*page, strict=True)
            refolded = zip(map(folded, texts), keys, strict=True)
            sql.connection.executemany("UPDATE memories SET folded = ? WHERE key = ?", refolded)
            sql.insert("vectors", {"key": keys, "vector": embed(texts)})
            last = keys[-1]
        for table in WORD_TABLES.values():
            sql.run(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")

    def features(self, keys: list[int], fingerprint: str) -> dict[int, bytes]:
        query = "SELECT key, features FROM features WHERE key IN ? AND fingerprint = ?"
        return dict(self._sql.run(query, keys, fingerprint))

    def keep_features(self, features: Mapping[int, bytes], fingerprint: str) -> None:
        statement = "INSERT OR REPLACE INTO features SELECT key, ?, ? FROM memories WHERE key = ?"
        self._sql.connection.executemany(statement, [(fingerprint, blob, k) for k, blob in features.items()])

    def file_under(self, key: int, terms: Iterable[str]) -> None:
        self._sql.insert("value_terms", {"term": terms}, memory=key)

    def filed_under(self, terms: Iterable[str], only: Condition, limit: int) -> list[int]:
        query = """SELECT trust, key FROM value_terms CROSS JOIN memories m ON key = memory
            WHERE term = ? AND memory BETWEEN ? AND ? AND ? ORDER BY 1 DESC, 2 DESC LIMIT ?"""
        found = {
            row for term in terms for row in self._sql.run(query, term, *self._sql.row.keys, only, limit)
        }
        return [key for _, key in sorted(found, reverse=True)]

    def refile(self, only: Condition, terms: Callable[[str, str | None], Iterable[str]]) -> None:
        self._sql.run("DELETE FROM value_terms")
        for key, text, about in self._sql.run("SELECT key, text, about FROM memories m WHERE ?", only):
            self.file_under(key, terms(text, about))

    def add_entities(self, graph_row: int, memory: int, is_subject: Mapping[str, bool]) -> None:
        columns = {"entity": list(is_subject), "is_subject": is_subject.values()}
        self._sql.insert("mentions", columns, graph_row=graph_row, memory=memory)

    def has_entities(self) -> bool:
        query = "SELECT 1 FROM mentions WHERE memory BETWEEN ? AND ? LIMIT 1"
        return bool(self._sql.value(query, *self._sql.row.keys))

    def entities(self, memory: int, only: Condition) -> list[str]:
        return self._sql.column(f"SELECT DISTINCT entity {_MENTIONS} AND memory = ?", VETTED, only, memory)

    def naming(self, entity: str, only: Condition, limit: int) -> dict[int, bool]:
        query = f"""SELECT memory, max(is_subject) {_MENTIONS}
            AND entity = ? AND memory BETWEEN ? AND ? GROUP BY memory LIMIT ?"""
        return dict(self._sql.run(query, VETTED, only, entity, *self._sql.row.keys, limit))

    def graph_rows(self, entity: str, only: Condition) -> list[int]:
        query = f"SELECT graph_row {_MENTIONS} AND entity = ? AND memory BETWEEN ? AND ? ORDER BY 1 DESC"
        return self._sql.column(query, VETTED, only, entity, *self._sql.row.keys)

    def _index(self, pool: Pool, packing: Packing) -> Index:
        return self._indexes.current(self._sql, pool, packing.width, partial(self.vectors, packing=packing))
