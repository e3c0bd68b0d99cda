"""Checks the server, and creates or migrates the store's tables."""

from psycopg import Connection, errors

from mind.store.db.postgres import locks, schema
from mind.types import MindError

OLDEST_PGVECTOR = (0, 8)
"""The first whose index searches further when a condition turns its nearest rows down."""
LOCK_SECONDS = 60
_SETTINGS = {
    "lock_timeout": f"'{LOCK_SECONDS}s'",
    "standard_conforming_strings": "on",
    # Every query has an index. A plan that was made while a table was empty would otherwise pass it over.
    "enable_seqscan": "off",
    "plan_cache_mode": "force_generic_plan",  # planning would take longer than most queries do
    "jit": "off",
    "max_parallel_workers_per_gather": "0",
    "hnsw.iterative_scan": "relaxed_order",
}


def stored_format(sql: Connection, name: str) -> int:
    """0 if there is no store."""
    listed = sql.execute("SELECT tablename::text FROM pg_tables WHERE schemaname = $1", [schema.NAME])
    if not (tables := {table for (table,) in listed}):
        return 0
    if "format" not in tables:
        raise MindError(
            f"{name}: the schema {schema.NAME} holds another program's tables, not a memory store."
        )
    ((version,),) = sql.execute(f"SELECT version FROM {schema.NAME}.format")
    if version > schema.FORMAT:
        raise MindError(
            f"{name} has store format {version}, and this release reads up to {schema.FORMAT}. "
            "Upgrade mind-memguard."
        )
    return version


def prepare(sql: Connection, name: str) -> str:
    """Brings the store to the newest format, and gives the statements that each transaction starts with."""
    if (encoding := sql.info.parameter_status("server_encoding")) != "UTF8":
        raise MindError(f"{name}: a store needs a database whose encoding is UTF8, not {encoding}.")
    if stored_format(sql, name) < schema.FORMAT:
        sql.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {locks.STORE}")
        _add_pgvector(sql, name)
        # The owner of a schema that was made for it may lack the right to make one.
        if sql.execute("SELECT to_regnamespace($1)", [schema.NAME]).fetchone() == (None,):
            sql.execute(f"CREATE SCHEMA {schema.NAME}")
        sql.execute(_settings(sql, name))
        # Read again under the lock: another process may have got here first.
        for migration in schema.MIGRATIONS[max(stored_format(sql, name) - schema.OLDEST_FORMAT + 1, 0) :]:
            sql.execute(migration)
        sql.execute(f"UPDATE format SET version = {schema.FORMAT}; COMMIT")
    return _settings(sql, name)


def _add_pgvector(sql: Connection, name: str) -> None:
    try:
        sql.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except (errors.InsufficientPrivilege, errors.FeatureNotSupported, errors.UndefinedFile) as error:
        raise MindError(
            f"{name}: a store needs the extension pgvector ({error.diag.message_primary}). Install it on "
            "the server, and have a superuser run this in the database: CREATE EXTENSION vector"
        ) from error


def _settings(sql: Connection, name: str) -> str:
    query = """SELECT extversion, extnamespace::regnamespace::text, current_setting('synchronous_commit')
        FROM pg_extension WHERE extname = 'vector'"""
    version, home, waits = sql.execute(query).fetchone() or ("0", "", "")
    if tuple(map(int, version.split(".")[:2])) < OLDEST_PGVECTOR:
        raise MindError(
            "{}: a store needs pgvector {}.{} or newer. ".format(name, *OLDEST_PGVECTOR)
            + "Upgrade it, and run: ALTER EXTENSION vector UPDATE"
        )
    settings = _SETTINGS | {"search_path": f"{schema.NAME}, {home}"}
    if waits == "off":  # any other value waits for the disk, at the least
        settings["synchronous_commit"] = "local"
    return "; ".join(f"SET LOCAL {setting} = {value}" for setting, value in settings.items())
