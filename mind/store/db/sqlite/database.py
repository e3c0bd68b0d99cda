"""Opens the SQLite file, migrates it, and runs transactions on it."""

import json
import os
import sqlite3
import time
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from mind.packages import needs_extra
from mind.store import limits
from mind.store.db.database import Database, Part
from mind.store.db.sql.damage import damage_named
from mind.store.db.sql.oversight import SqlAuditTable, SqlOversight
from mind.store.db.sql.transaction import SqlTransaction
from mind.store.db.sqlite import files, health, schema
from mind.store.db.sqlite.handle import Handle
from mind.store.db.sqlite.memories import SqliteMemories
from mind.store.db.sqlite.search import SqliteSearch
from mind.store.db.sqlite.statements import SqliteStatements
from mind.store.db.sqlite.vectors import Indexes
from mind.types import MindError

OLDEST_SQLITE = (3, 34)
"""The first whose recursive queries take several steps."""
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
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise MindError(
                "A store needs SQLite {}.{} or newer, and this Python has {}.{}. ".format(
                    *OLDEST_SQLITE, *sqlite3.sqlite_version_info
                )
                + "Upgrade the system's SQLite, or use a Python that brings its own."
            )
        return sqlite3
    with needs_extra("encryption"):
        import sqlcipher3
    return sqlcipher3


class SqliteTransaction(SqliteStatements, SqlTransaction):
    def __init__(self, connection: Connection, scope: str | None, indexes: Indexes) -> None:
        super().__init__(connection, scope)
        self.memories, self.search = SqliteMemories(self), SqliteSearch(self, indexes)
        self.oversight, self.audit = SqlOversight(self), SqlAuditTable(self)


class SqliteDatabase(Database):
    """Threads take turns on one connection. Processes take turns through SQLite's locks."""

    def __init__(self, path: str | os.PathLike[str], key: str | None) -> None:
        if path in (":memory:", Path(":memory:")):
            raise MindError("A store needs the path of a file, not ':memory:'.")
        self.path = limits.path(path, "A store").absolute()
        self.name, self.encrypted = self.path.name, key is not None
        if key is not None:
            limits.name(key, "The key", limits.MAX_ORIGIN)
        self._driver = _driver(self.encrypted)
        self._key, self._indexes = key, Indexes()
        with self._errors():
            files.prepare(self.path)
            self._file = self.path.resolve()
            self._handle = Handle(self._file, partial(_open, self._driver, self._file, key))
        weakref.finalize(self, self._handle.close).atexit = False
        try:
            # An erasure that cannot be finished now must not lock the owner out; `doctor` reports it.
            with self._turn(), suppress(MindError):
                self.scrub()
        except BaseException:
            self.close()
            raise

    @contextmanager
    def transaction(self, scope: str | None, writes: bool) -> Iterator[SqliteTransaction]:
        with self._turn() as sql:
            try:
                sql.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                transaction = SqliteTransaction(sql, scope, self._indexes)
                with damage_named(str(self.path), partial(health.has_mistyped_value, transaction)):
                    yield transaction
                self._handle.check_process()
                transaction.memories.flush()
                sql.execute("COMMIT")
            finally:
                if sql.in_transaction and not self._handle.is_inherited:
                    sql.execute("ROLLBACK")

    def scrub(self) -> None:
        """Rewrites the file and empties its log, so that no deleted byte is left in either."""
        with self._turn() as sql:
            owed = SqliteStatements(sql, None).setting("scrub_owed")
            if owed is None:
                return
            sql.execute("VACUUM")
            _empty_log(sql)
            # By value, since another process may have erased something meanwhile.
            sql.execute("DELETE FROM settings WHERE name = 'scrub_owed' AND value = ?", (json.dumps(owed),))

    def backup(self, file: Path) -> None:
        self._handle.check_process()
        # On a connection of its own, so that this process's other threads need not wait for it.
        reader = Handle(self._file, partial(_open, self._driver, self._file, self._key))
        with (
            self._errors(),
            closing(reader),
            reader.turn() as sql,
            closing(_connect(self._driver, files.uri(file, "mode=rw"), self._key)) as copy,
        ):
            sql.backup(copy)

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
        return file in [Path(f"{self._file}{suffix}") for suffix in ("", *files.SUFFIXES)]

    def close(self) -> None:
        self._handle.close()
        self._indexes.clear()

    @contextmanager
    def _turn(self) -> Iterator[Connection]:
        with self._errors(), self._handle.turn() as sql:
            yield sql

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            with damage_named(str(self.path)):
                yield
        except self._driver.Error as error:
            cause = str(error)
            if "not a database" in cause and self.encrypted:
                cause = "the key is wrong, or this is not an encrypted store"
            elif "not a database" in cause:
                cause = "this is not a memory store, or it is encrypted and needs its key"
            elif "malformed" in cause or "Could not decode" in cause:  # the latter quotes a memory
                cause = "the file is damaged (malformed). Restore it from a backup or an export"
            elif "readonly database" in cause or "not authorized" in cause:
                cause = "this needs to write, but the file, its folder or its -wal or -shm file is read-only"
            raise MindError(f"{self.path}: {cause}.") from error
        except OSError as error:
            raise MindError(f"{error.filename or self.path}: {error.strerror or error}.") from error


def _open(driver: Any, path: Path, key: str | None) -> Connection:
    """A connection to a file of the newest format."""
    if files.has_log(path):
        # Closing a writable connection would fold another program's log into its file.
        with closing(_connect(driver, files.uri(path, "mode=ro"), key)) as reader:
            _version(reader, path)
    sql = _connect(driver, files.uri(path, files.access(path)), key)
    try:
        outdated = _version(sql, path) < len(schema.MIGRATIONS)
        for pragma in _PRAGMAS:
            sql.execute(f"PRAGMA {pragma}")
        if outdated:
            if key is None:  # SQLCipher would have to be told the size at every open
                sql.execute("PRAGMA page_size = 16384")
            if not files.is_writable(path):
                return _upgraded_copy(driver, sql, path, key)
            _migrate(sql, path)
        _use_wal(driver, sql)
        _version(sql, path)  # the first read makes the log
    except BaseException:
        sql.close()
        raise
    return sql


def _upgraded_copy(driver: Any, original: Connection, path: Path, key: str | None) -> Connection:
    """A read-only file of an older format is upgraded in memory, where it takes no writes either."""
    copy = _connect(driver, ":memory:", key)
    with closing(original):
        original.backup(copy)
    for pragma in _PRAGMAS:
        copy.execute(f"PRAGMA {pragma}")
    _migrate(copy, path)
    copy.set_authorizer(_refuse_writes)
    return copy


def _refuse_writes(action: int, table: str | None, _: object, database: str | None, __: object) -> int:
    """`query_only` would also stop the temporary tables that a search needs."""
    writes = action in (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE)
    is_refused = writes and database == "main" and table != "sqlite_master"
    return sqlite3.SQLITE_DENY if is_refused else sqlite3.SQLITE_OK


def _connect(driver: Any, uri: str, key: str | None) -> Connection:
    sql = driver.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    if key is not None:
        sql.execute("PRAGMA cipher_log_level = NONE")  # it would print each failed page to stderr
        sql.execute("PRAGMA key = '{}'".format(key.replace("'", "''")))
    return sql


def _version(sql: Connection, path: Path) -> int:
    application, version, tables = sql.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != schema.APPLICATION_ID and (application or version or tables):
        raise MindError(f"{path} is another program's database, not a memory store.")
    if version > len(schema.MIGRATIONS):
        raise MindError(
            f"{path} has store format {version}, and this release reads up to "
            f"{len(schema.MIGRATIONS)}. Upgrade mind-memguard."
        )
    return version


def _migrate(sql: Connection, path: Path) -> None:
    """If it fails, closing the connection undoes it."""
    sql.execute("BEGIN IMMEDIATE")
    # Read again under the lock: another process may have got here first.
    for migration in schema.MIGRATIONS[_version(sql, path) :]:
        for statement in migration:
            sql.execute(statement)
    sql.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    sql.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    sql.execute("COMMIT")


def _empty_log(sql: Connection) -> None:
    # In short tries, since writers are held up while it waits for a reader.
    deadline = time.monotonic() + SCRUB_SECONDS
    sql.execute("PRAGMA busy_timeout = 200")
    try:
        while sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() > deadline:
                raise MindError("another connection is in the middle of a read")
            time.sleep(0.05)
    finally:
        sql.execute(f"PRAGMA busy_timeout = {int(BUSY_SECONDS * 1000)}")


def _use_wal(driver: Any, sql: Connection) -> None:
    # This switch is the one statement for which SQLite does not wait on a busy file.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            sql.execute("PRAGMA journal_mode = WAL").fetchone()
            return
        except driver.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
