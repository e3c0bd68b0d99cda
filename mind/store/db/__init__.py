"""Where a store is kept. The rest of the package sees only `protocols`, `conditions` and `packing`."""

import os

from mind.store.db.protocols import Database, Transaction
from mind.store.db.sqlite.database import SqliteDatabase

__all__ = ["Database", "Transaction", "open_database"]


def open_database(location: str | os.PathLike[str], key: str | None = None) -> Database:
    """The one place that names an engine."""
    return SqliteDatabase(location, key)
