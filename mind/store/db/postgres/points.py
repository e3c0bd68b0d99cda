"""Vectors as pgvector takes them, and the HNSW indexes of large pools.

Each such index has a table of its own. So it holds nothing of another scope or trust, and building it
locks nobody else out.
"""

from typing import NamedTuple

import numpy as np

from mind.store.db.packing import Packing
from mind.store.db.sql.statements import ScopeRow, Statements

HNSW_FROM = 8_192
"""A smaller pool is searched exactly."""
_WIDEST_HNSW = 4_000


class Form(NamedTuple):
    column: str
    type: str
    distance: str
    operators: str


def form(packing: Packing) -> Form:
    if packing.ternary:
        return Form("bits", f"bit({2 * packing.width})", "<%>", "bit_jaccard_ops")
    return Form("dense", f"halfvec({packing.width})", "<#>", "halfvec_ip_ops")


def literal(packed: bytes | bytearray, packing: Packing) -> str:
    if packing.ternary:
        return f"x{packed.hex()}"
    return str(np.frombuffer(packed, "<f2").tolist())


def hnsw_table(scope: int, pool: str) -> str:
    return f"hnsw_{scope}_{pool}"


def keep_hnsw(
    sql: Statements, scope: int, pool: str, packing: Packing, gone: list[int], new: list[int]
) -> None:
    """Call it once `points` and `populations` are up to date."""
    table, (column, type_, _, operators) = hnsw_table(scope, pool), form(packing)
    in_pool = "FROM populations WHERE scope = ? AND pool = ?"
    query = f"SELECT coalesce(sum(memories), 0), to_regclass(?) IS NOT NULL {in_pool}"
    size, exists = sql.run(query, table, scope, pool).fetchone()
    # Building anew is several times as fast as inserting as many rows.
    if exists and size >= max(HNSW_FROM // 2, 2 * len(new)):
        if gone:
            sql.run(f"DELETE FROM {table} WHERE key IN ?", gone)
        if new:
            sql.run(f"INSERT INTO {table} SELECT key, {column} FROM points WHERE key IN ?", new)
        return
    if exists:
        sql.run(f"DROP TABLE {table}")
    if size >= HNSW_FROM and packing.width <= _WIDEST_HNSW:
        sql.run(f"CREATE TABLE {table} (key bigint PRIMARY KEY, point {type_} NOT NULL)")
        members = f"key BETWEEN ? AND ? AND population IN (SELECT number {in_pool})"
        keys = ScopeRow(scope).keys[0], ScopeRow(scope + 1).keys[0]
        sql.run(f"INSERT INTO {table} SELECT key, {column} FROM points WHERE {members}", *keys, scope, pool)
        # A parallel build needs more shared memory than a container has by default.
        sql.run("SET LOCAL max_parallel_maintenance_workers = 0")
        sql.run("SET LOCAL maintenance_work_mem = '512MB'")
        sql.run(f"CREATE INDEX ON {table} USING hnsw (point {operators})")


def hnsw_tables(sql: Statements) -> list[str]:
    query = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()"
    return [table for table in sql.column(query) if table.startswith("hnsw_")]
