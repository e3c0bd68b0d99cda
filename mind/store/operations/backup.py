"""A copy of the whole store, taken while it is in use."""

import os
from pathlib import Path

from mind.store import audit, outputs
from mind.store.db import Database
from mind.types import MindError


def backup(database: Database, path: str | os.PathLike[str]) -> None:
    target = outputs.target(database, path, "A backup")
    if Path(f"{target}-wal").exists():  # SQLite would apply that log to the new file
        raise MindError(f"{target} is a store that is open or was not closed. Back up to another file.")
    with outputs.replacing(target) as scratch:
        database.backup(scratch)
    with database.write_all() as tx:
        audit.record(tx, "backup", audit.OPERATOR)
