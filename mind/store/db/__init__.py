"""Where a store is kept. The rest sees only `database`, `protocols`, `conditions` and `packing`."""

import os
from types import ModuleType

from mind.packages import needs_extra
from mind.store import limits
from mind.store.db.database import Database
from mind.store.db.protocols import Transaction
from mind.store.db.sqlite.database import SqliteDatabase
from mind.types import MindError

__all__ = ["Database", "Transaction", "exists", "is_postgres", "open_database"]

Location = str | os.PathLike[str]
_WHAT = "A store that is not at a postgresql:// URL"


def is_postgres(location: object) -> bool:
    return isinstance(location, str) and location.startswith(("postgresql://", "postgres://"))


def open_database(location: Location, key: str | None = None) -> Database:
    """The one place that chooses an engine."""
    if not is_postgres(location):
        limits.path(location, _WHAT)
        return SqliteDatabase(location, key)
    if key is not None:
        raise MindError(
            "A key encrypts only a SQLite file. With PostgreSQL, give none: encrypt the server's disk, and "
            "add ?sslmode=verify-full to the URL."
        )
    return _postgres().PostgresDatabase(location)


def exists(location: Location) -> bool:
    return _postgres().has_store(location) if is_postgres(location) else limits.path(location, _WHAT).exists()


def _postgres() -> ModuleType:
    with needs_extra("postgres"):
        from mind.store.db.postgres import database
    return database
