"""The database that a benchmark works in."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from mind.store import db
from mind.types import MindError

SCHEMA = "mind_store"


@contextmanager
def borrowed(url: str) -> Iterator[psycopg.Connection]:
    """A connection to the store's schema, which is dropped afterwards with all that it holds."""
    if not db.is_postgres(url) or db.exists(url):
        raise MindError("Give the postgresql:// URL of a database that holds no store.")
    db.open_database(url).close()
    with connected(url) as sql:
        try:
            yield sql
        finally:
            sql.execute(f"DROP SCHEMA {SCHEMA} CASCADE")


def connected(url: str) -> psycopg.Connection:
    sql = psycopg.connect(url, autocommit=True)
    sql.execute(f"SELECT set_config('search_path', '{SCHEMA}, ' || current_setting('search_path'), false)")
    return sql
