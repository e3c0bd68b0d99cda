"""Opens the SQLite file, migrates it, and runs transactions on it."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from mind.packages import needs_extra
from mind.store import limits
from mind.store.db.protocols import Database, Part, Transaction
from mind.store.db.sqlite import health, schema
from mind.store.db.sqlite.memories import SqliteMemories
from mind.store.db.sqlite.oversight import SqliteAuditTable, SqliteOversight
from mind.store.db.sqlite.search import SqliteSearch
from mind.store.db.sqlite.statements import Statements
from mind.store.db.sqlite.vectors import Indexes
from mind.types import MindError

BUSY_SECONDS = 60.0
SCRUB_SECONDS = 10.0
_PRAGMAS = (
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",  # a temporary file would hold text outside the store
    "cache_size = -65536",
    "journal_size_limit = 16777216",
)


def _driver(encrypted: bool) -> Any:
    if not encrypted:
        return sqlite3
    with needs_extra("encryption"):
        import sqlcipher3
    return sqlcipher3


class SqliteTransaction(Statements, Transaction):
    memories: SqliteMemories

    def __init__(self, connection: Connection, scope: str | None, indexes: Indexes) -> None:
        super().__init__(connection, scope)
        self.memories, self.search = SqliteMemories(self), SqliteSearch(self, indexes)
        self.oversight, self.audit = SqliteOversight(self), SqliteAuditTable(self)

    def scopes(self) -> list[str]:
        return self.column("SELECT name FROM scopes ORDER BY 1")

    @contextmanager
    def trial(self) -> Iterator[None]:
        self.run("SAVEPOINT trial")
        yield
        self.run("ROLLBACK TO trial")


class SqliteDatabase(Database):
    """One connection, which threads take in turns. Processes take turns through SQLite's locks."""

    def __init__(self, path: str | os.PathLike[str], key: str | None) -> None:
        if not isinstance(path, str | os.PathLike) or str(path) in ("", ":memory:") or "\0" in str(path):
            raise MindError(f"A store needs the path of a file, not {path!r}.")
        self.path = Path(path).expanduser().absolute()
        self.name, self.encrypted = self.path.name, key is not None
        if key is not None:
            limits.name(key, "The key", limits.MAX_ORIGIN)
        self._driver = _driver(self.encrypted)
        self._lock = threading.RLock()
        self._process = os.getpid()
        self._closed = False
        self._indexes = Indexes()
        with self._errors():
            self._prepare_file()
            if Path(f"{self.path}-wal").exists():
                # Closing a writable connection would fold another program's log into its file.
                with closing(self._connect(key, "ro")) as reader:
                    self._version(reader)
            self._sql = self._connect(key, "rw")
            try:
                self._set_up()
            except BaseException:
                self.close()
                raise

    @contextmanager
    def transaction(self, scope: str | None, writes: bool) -> Iterator[SqliteTransaction]:
        with self._turn() as sql:
            try:
                sql.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                transaction = SqliteTransaction(sql, scope, self._indexes)
                yield transaction
                transaction.memories.flush()
                sql.execute("COMMIT")
            finally:
                if sql.in_transaction:
                    sql.execute("ROLLBACK")

    def scrub(self) -> None:
        """Rewrites the file and empties its log, so that no deleted byte is left in either."""
        with self._turn() as sql:
            owed = Statements(sql, None).setting("scrub_owed")
            if owed is None:
                return
            sql.execute("VACUUM")
            self._empty_log()
            # By value, since another process may have erased something meanwhile.
            sql.execute("DELETE FROM settings WHERE name = 'scrub_owed' AND value = ?", (json.dumps(owed),))

    def check(self, part: Part) -> str:
        if part == "faiss":
            return health.faiss()
        with self.transaction(None, writes=part == "keywords") as sql:
            if part == "file":
                return health.file(sql, self.encrypted)
            if part == "keywords":
                return health.keywords(sql)
            self._indexes.clear()  # so that the next search reads every stored vector
            return health.vectors(sql)

    def owns(self, file: Path) -> bool:
        return file in [Path(f"{self.path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")]

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._sql.close()
            self._indexes.clear()

    @contextmanager
    def _turn(self) -> Iterator[Connection]:
        if os.getpid() != self._process:
            raise MindError("A store cannot be used across a fork. Open it again in this process.")
        with self._lock, self._errors():
            if self._closed:
                raise MindError(f"{self.path} is closed.")
            yield self._sql

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except self._driver.Error as error:
            cause = str(error)
            if "not a database" in cause and self.encrypted:
                cause = "the key is wrong, or this is not an encrypted store"
            elif "not a database" in cause:
                cause = "this is not a memory store, or it is encrypted and needs its key"
            raise MindError(f"{self.path}: {cause}.") from error
        except OSError as error:
            raise MindError(f"{error.filename or self.path}: {error.strerror or error}.") from error

    def _prepare_file(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(mode=0o600, exist_ok=False)
        if not self.path.is_file():
            raise MindError(f"{self.path} is not a file.")
        # SQLite takes a file of one byte for an empty one, and would write over it.
        if self.path.stat().st_size == 1:
            raise MindError(f"{self.path} is not a memory store.")

    def _connect(self, key: str | None, mode: str) -> Connection:
        sql = self._driver.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        if key is not None:
            sql.execute("PRAGMA cipher_log_level = NONE")  # it would print each failed page to stderr
            sql.execute("PRAGMA key = '{}'".format(key.replace("'", "''")))
        return sql

    def _version(self, sql: Connection) -> int:
        application, version, tables = sql.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != schema.APPLICATION_ID and (application or version or tables):
            raise MindError(f"{self.path} is another program's database, not a memory store.")
        if version > len(schema.MIGRATIONS):
            raise MindError(
                f"{self.path} has store format {version}, and this release reads up to "
                f"{len(schema.MIGRATIONS)}. Upgrade mind-memguard."
            )
        return version

    def _set_up(self) -> None:
        outdated = self._version(self._sql) < len(schema.MIGRATIONS)
        for pragma in _PRAGMAS:
            self._sql.execute(f"PRAGMA {pragma}")
        if outdated:
            if not self.encrypted:  # SQLCipher would have to be told the size at every open
                self._sql.execute("PRAGMA page_size = 16384")
            with self.write_all():
                # Read again under the lock: another process may have got here first.
                for migration in schema.MIGRATIONS[self._version(self._sql) :]:
                    for statement in migration:
                        self._sql.execute(statement)
                self._sql.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self._sql.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        self._use_wal()
        # An erasure that cannot be finished now must not lock the owner out; `doctor` reports it.
        with suppress(MindError):
            self.scrub()

    def _empty_log(self) -> None:
        # In short tries, since writers are held up while it waits for a reader.
        deadline = time.monotonic() + SCRUB_SECONDS
        self._sql.execute("PRAGMA busy_timeout = 200")
        try:
            while self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                if time.monotonic() > deadline:
                    raise MindError("another connection is in the middle of a read")
                time.sleep(0.05)
        finally:
            self._sql.execute(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000)}")

    def _use_wal(self) -> None:
        # This switch is the one statement for which SQLite does not wait on a busy file.
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self._sql.execute("PRAGMA journal_mode = WAL").fetchone()
                return
            except self._driver.OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
