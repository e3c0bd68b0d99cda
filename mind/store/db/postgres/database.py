"""Opens a store in PostgreSQL, and runs transactions on it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg

from mind.store.db.database import Database, Part
from mind.store.db.postgres import address, health, locks, setup, values
from mind.store.db.postgres.connections import Connections, connect
from mind.store.db.postgres.statements import last_row
from mind.store.db.postgres.transaction import PostgresTransaction
from mind.store.db.sql.damage import damage_named
from mind.store.db.sql.statements import SCOPE_ROW, ScopeRow
from mind.store.db.sqlite.database import SqliteDatabase
from mind.types import MindError


def has_store(url: str) -> bool:
    options = address.options(url)
    name = address.name(options)
    with _errors(name), closing(connect(options)) as sql:
        return bool(setup.stored_format(sql, name))


class PostgresDatabase(Database):
    """Each thread takes a connection from a pool. Writers take turns through advisory locks."""

    def __init__(self, url: str) -> None:
        options = address.options(url)
        self.name = address.name(options)
        with _errors(self.name), closing(connect(options)) as sql:
            self._settings = setup.prepare(sql, self.name)
        self._connections = Connections(options, self.name)

    @contextmanager
    def transaction(self, scope: str | None, writes: bool) -> Iterator[PostgresTransaction]:
        # A writer must see what was committed while it waited. Its lock then keeps the scope still.
        begin = f"BEGIN ISOLATION LEVEL {'READ COMMITTED' if writes else 'REPEATABLE READ READ ONLY'}"
        # In the same message, since every transaction needs it.
        scope_row = SCOPE_ROW.replace("?", values.literal(scope))
        begin = "; ".join([begin, self._settings, *[locks.for_writing(scope)] * writes, scope_row])
        with _errors(self.name), self._connections.begun(begin) as begun:
            transaction = PostgresTransaction(begun.connection, scope, writes)
            transaction.row = ScopeRow(*last_row(begun) or ())
            yield transaction
            self._connections.check_process()
            transaction.commit()

    def backup(self, file: Path) -> None:
        with SqliteDatabase(file, None) as copy, self.read_all() as old, copy.write_all() as new:
            new.load(old.dump())

    def scrub(self) -> None:
        """No client can: the server reuses the space in its own time, and keeps logs and backups."""

    def check(self, part: Part) -> str:
        with self.transaction(None, writes=False) as sql:
            return health.CHECKS[part](sql)

    def owns(self, file: Path) -> bool:
        return False

    def close(self) -> None:
        self._connections.close()


@contextmanager
def _errors(name: str) -> Iterator[None]:
    try:
        with damage_named(name):
            yield
    except psycopg.Error as error:
        # The server's further details may quote a memory, so they are kept out of tracebacks too.
        cause = " ".join((error.diag.message_primary or str(error)).split()).rstrip(".")
        if isinstance(error, psycopg.errors.LockNotAvailable):
            cause = f"another writer has kept it locked for {setup.LOCK_SECONDS} seconds"
        raise MindError(f"{name}: {cause}.") from type(error)(cause)
