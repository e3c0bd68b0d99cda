"""The part of the indexes that is plain tables: vectors, features, values and entities."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from mind.store.db.conditions import VETTED, Condition, Pool
from mind.store.db.packing import Packing
from mind.store.db.protocols import SITTING, Search
from mind.store.db.sql.statements import Statements
from mind.store.words import fold
from mind.types import Floats

_PAGE = 2_048
_MENTIONS = """FROM mentions CROSS JOIN memories m ON key = memory
    WHERE EXISTS (SELECT 1 FROM memories WHERE key = graph_row AND ?) AND ?"""


def _side(sign: str, order: str) -> str:
    """The keys on one side of `seed`, nearest first. Bare column names in the inner queries are theirs."""
    channel, sent = "json_extract({}fields, '$.channel')", "json_extract({}fields, '$.sent_at')"
    when, seed_when = sent.format(""), sent.format("seed.")
    return f"""CASE WHEN seed.section = 'message' THEN (SELECT group_concat(key, ' ') FROM (
        SELECT key FROM memories m INDEXED BY messages_by_time
        WHERE scope = seed.scope AND section = 'message'
            AND {channel.format("")} = {channel.format("seed.")} AND {when} {sign}= {seed_when}
            AND ({when} {sign} {seed_when} OR key {sign} seed.key) AND text != '' AND ?
        ORDER BY {when} {order}, key {order} LIMIT ?
    ) AS sent) WHEN seed.conversation IS NOT NULL THEN (SELECT group_concat(key, ' ') FROM (
        SELECT key, created_at FROM memories m INDEXED BY turns
        WHERE scope = seed.scope AND conversation = seed.conversation AND key {sign} seed.key AND ?
        ORDER BY key {order} LIMIT ?
    ) AS written WHERE abs(created_at - seed.created_at) <= {SITTING}) END"""


_BESIDE = f"""SELECT seed.key, {_side("<", "DESC")}, {_side(">", "ASC")} FROM memories seed
    WHERE seed.key IN ? ORDER BY seed.key"""


def folded(text: str) -> str:
    """The value of a memory's `folded` column. FTS5 lowers ASCII by itself."""
    return "" if text.isascii() and "#" not in text and "++" not in text else fold(text)


def _same(column: str) -> str:
    """Takes the value twice. PostgreSQL can index only the start of a text whose length has no bound."""
    return f"{column} = ? AND substr({column}, 1, 200) = substr(?, 1, 200)"


class SqlSearch(Search):
    def __init__(self, sql: Statements) -> None:
        self._sql = sql

    def vectors(self, keys: list[int], packing: Packing) -> Floats:
        blobs = dict(self._sql.run("SELECT key, vector FROM vectors WHERE key IN ?", keys))
        return packing.unpack([blobs.get(key) for key in keys])

    def signals(self, pool: Pool, keys: list[int]) -> list[tuple[int, bytes | None, str, float, int, int]]:
        query = """SELECT key, vector, marks, importance, uses,
                greatest(updated_at, coalesce(used_at, updated_at))
            FROM memories m LEFT JOIN vectors USING (key) WHERE key IN ? AND ?"""
        return self._sql.run(query, keys, pool.condition).fetchall()

    def beside(self, only: Condition, keys: list[int], reach: int) -> list[tuple[int, int, int]]:
        found = []
        for key, *sides in self._sql.run(_BESIDE, *[only, reach] * 4, keys).fetchall():
            for direction, side in zip((-1, 1), sides, strict=True):
                listed = map(int, side.split()) if side else ()
                found += [(key, other, direction * step) for step, other in enumerate(listed, 1)]
        return found

    def reindex(self, embed: Callable[[Sequence[str]], list[bytearray]]) -> None:
        sql, query, last = self._sql, "SELECT key, text FROM memories WHERE key > ? ORDER BY key LIMIT ?", 0
        sql.run("DELETE FROM vectors")
        while page := sql.run(query, last, _PAGE).fetchall():
            keys, texts = zip(*page, strict=True)
            sql.insert("vectors", {"key": keys, "vector": embed(texts)})
            last = keys[-1]
        self.rebuild()

    def features(self, keys: list[int], fingerprint: str) -> dict[int, bytes]:
        query = "SELECT key, features FROM features WHERE key IN ? AND fingerprint = ?"
        return dict(self._sql.run(query, keys, fingerprint))

    def keep_features(self, features: Mapping[int, bytes], fingerprint: str) -> None:
        statement = """INSERT INTO features SELECT key, ?, ? FROM memories WHERE key = ? ON CONFLICT (key)
            DO UPDATE SET fingerprint = excluded.fingerprint, features = excluded.features"""
        self._sql.run_many(statement, [(fingerprint, blob, k) for k, blob in features.items()])

    def file_under(self, key: int, terms: Iterable[str]) -> None:
        self._sql.insert("value_terms", {"term": terms}, memory=key)

    def filed_under(self, terms: Iterable[str], only: Condition, limit: int) -> list[int]:
        query = f"""SELECT trust, key FROM value_terms CROSS JOIN memories m ON key = memory
            WHERE {_same("term")} AND memory BETWEEN ? AND ? AND ? ORDER BY 1 DESC, 2 DESC LIMIT ?"""
        found = {
            row
            for term in terms
            for row in self._sql.run(query, term, term, *self._sql.row.keys, only, limit)
        }
        return [key for _, key in sorted(found, reverse=True)]

    def refile(self, only: Condition, terms: Callable[[str, str | None], Iterable[str]]) -> None:
        self._sql.run("DELETE FROM value_terms")
        for key, text, about in self._sql.stream("SELECT key, text, about FROM memories m WHERE ?", only):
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
        query = f"""SELECT memory, count(*) FILTER (WHERE is_subject) > 0 {_MENTIONS}
            AND {_same("entity")} AND memory BETWEEN ? AND ? GROUP BY memory LIMIT ?"""
        return dict(self._sql.run(query, VETTED, only, entity, entity, *self._sql.row.keys, limit))

    def graph_rows(self, entity: str, only: Condition) -> list[int]:
        query = f"""SELECT graph_row {_MENTIONS}
            AND {_same("entity")} AND memory BETWEEN ? AND ? ORDER BY 1 DESC"""
        return self._sql.column(query, VETTED, only, entity, entity, *self._sql.row.keys)

    def _by_signs(self, only: Condition, query: str, depth: int) -> dict[int, float]:
        """For a query that has no word, such as `->`."""
        statement = """SELECT key FROM memories m
            WHERE instr(text, ?) > 0 AND key BETWEEN ? AND ? AND ? ORDER BY key DESC LIMIT ?"""
        return dict.fromkeys(
            self._sql.column(statement, query.strip(), *self._sql.row.keys, only, depth), 1.0
        )
