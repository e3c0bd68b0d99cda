"""The checks behind `doctor` that need to know how SQLite keeps things."""

import numpy as np

from mind.store.db.conditions import ANY, POOLS, Condition
from mind.store.db.sql.statements import Statements
from mind.store.db.sql.transaction import TABLES
from mind.store.db.sqlite import schema
from mind.store.db.sqlite.statements import WORD_TABLES
from mind.store.db.sqlite.vectors import Index
from mind.types import MindError


def file(sql: Statements, encrypted: bool) -> str:
    if (verdict := sql.value("PRAGMA quick_check(1)")) != "ok":
        raise MindError(verdict)
    if has_mistyped_value(sql):
        raise MindError("A stored value has the wrong type. Restore the store from a backup or an export.")
    if sql.setting("scrub_owed"):
        raise MindError("An erasure has not yet been wiped from the disk. Close other readers and reopen.")
    journal, count = sql.value("PRAGMA journal_mode"), sql.value("SELECT count(*) FROM memories")
    cipher = "encrypted" if encrypted else "not encrypted"
    return f"format {len(schema.MIGRATIONS)}, {journal}, {cipher}, {count:,} memories"


def keywords(sql: Statements) -> str:
    for pool in POOLS:
        table = WORD_TABLES[pool.index]
        _same_keys(sql, f"SELECT id FROM {table}_docsize", pool.condition)
        sql.run(f"INSERT INTO {table} ({table}, rank) VALUES ('integrity-check', 1)")
    return "FTS5 holds every memory"


def vectors(sql: Statements) -> str:
    _same_keys(sql, "SELECT key FROM vectors", ANY)
    return "holds every memory"


def faiss() -> str:
    index, probes = Index(2, faiss_from=0), np.eye(2, dtype=np.float32)
    index.add(np.arange(2), probes, [None, None])
    if index.nearest(probes[0], 1) != [0]:
        raise MindError("FAISS did not find a probe by its own vector.")
    if index.uses_faiss:
        return "found its probe; it serves large scopes"
    return "not installed, so large scopes take twice the memory. Install: pip install faiss-cpu"


def _same_keys(sql: Statements, indexed: str, only: Condition) -> None:
    stored = "SELECT key FROM memories WHERE ?"
    for first, second, fault in ((stored, indexed, "missing from"), (indexed, stored, "left over in")):
        if count := sql.value(f"SELECT count(*) FROM ({first} EXCEPT {second})", only):
            raise MindError(f"{count:,} memories are {fault} the index. Run `mind reindex`.")


def has_mistyped_value(sql: Statements) -> bool:
    """SQLite takes a value of any type in any column, and its own check does not mind."""
    for table in TABLES:
        columns = sql.run(f"SELECT name, lower(type) FROM pragma_table_info('{table}')")
        wrong = " OR ".join(f"typeof({name}) NOT IN ('{kind}', 'null')" for name, kind in columns)
        if sql.value(f"SELECT 1 FROM {table} WHERE {wrong} LIMIT 1"):
            return True
    return False
