"""The checks behind `doctor` that need to know how PostgreSQL keeps things."""

from collections.abc import Callable

from mind.store.db.conditions import POOLS
from mind.store.db.database import Part
from mind.store.db.postgres import points, schema
from mind.store.db.sql.statements import Statements
from mind.types import MindError


def _server(sql: Statements) -> str:
    query = "SELECT current_setting('server_version'), current_setting('fsync'), count(*) FROM memories"
    version, fsync, count = sql.run(query).fetchone()
    return f"format {schema.FORMAT}, PostgreSQL {version}, fsync {fsync}, {count:,} memories"


def _keywords(sql: Statements) -> str:
    _same_rows(sql, "SELECT key FROM points WHERE length > 0", "SELECT key FROM postings")
    for pool in POOLS:
        indexed = f"SELECT key FROM points JOIN populations ON number = population AND pool = '{pool.index}'"
        _same_rows(sql, "SELECT key FROM memories m WHERE ?", indexed, pool.condition)
    counted = "SELECT population, count(*), sum(length) FROM points GROUP BY 1"
    _same_rows(sql, counted, "SELECT number, memories, words FROM populations")
    return "the postings hold every memory"


def _vectors(sql: Statements) -> str:
    for table in ("vectors", "points"):
        _same_rows(sql, "SELECT key FROM memories", f"SELECT key FROM {table}")
    for scope, pool in _with_hnsw(sql):
        members = "SELECT key FROM points JOIN populations ON number = population AND scope = ? AND pool = ?"
        _same_rows(sql, members, f"SELECT key FROM {points.hnsw_table(scope, pool)}", scope, pool)
    return "holds every memory"


def _pgvector(sql: Statements) -> str:
    version = sql.value("SELECT extversion FROM pg_extension WHERE extname = 'vector'")
    return f"not needed: pgvector {version} searches, with {len(_with_hnsw(sql)):,} HNSW indexes"


def _with_hnsw(sql: Statements) -> list[tuple[int, str]]:
    pools = sql.run("SELECT DISTINCT scope, pool FROM populations").fetchall()
    tables = points.hnsw_tables(sql)
    return [pool for pool in pools if points.hnsw_table(*pool) in tables]


def _same_rows(sql: Statements, stored: str, indexed: str, *values: object) -> None:
    for first, second, fault in ((stored, indexed, "missing from"), (indexed, stored, "left over in")):
        if count := sql.value(f"SELECT count(*) FROM ({first} EXCEPT {second}) odd", *values):
            raise MindError(f"{count:,} rows are {fault} the index. Run `mind reindex`.")


CHECKS: dict[Part, Callable[[Statements], str]] = {
    "file": _server,
    "keywords": _keywords,
    "vectors": _vectors,
    "faiss": _pgvector,
}
