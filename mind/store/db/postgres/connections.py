"""A pool of connections, which outlives a restart of the server."""

import atexit
import os
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from psycopg import Connection, Cursor, OperationalError, RawCursor
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolTimeout

from mind.store.db.postgres.values import ADAPTERS
from mind.types import MindError

MOST = 10
WAIT_SECONDS = 15.0
"""How long a call waits for a connection, whether the server is away or all are in use."""
_RETRY_SECONDS = 0.5
_SETTINGS: dict[str, Any] = {"autocommit": True, "context": ADAPTERS, "cursor_factory": RawCursor}


def connect(options: dict[str, Any]) -> Connection:
    """One outside the pool. Unlike the pool, this says at once why it fails."""
    return Connection.connect(**options, **_SETTINGS)


def _configure(connection: Connection) -> None:
    connection.prepared_max = 500


class Connections:
    def __init__(self, options: dict[str, Any], name: str) -> None:
        self._name, self._process = name, os.getpid()
        self._pool = ConnectionPool(
            kwargs=options | _SETTINGS,
            min_size=1,
            max_size=MOST,
            open=True,
            configure=_configure,
            reconnect_timeout=_RETRY_SECONDS,  # its own retries would grow ever further apart
            num_workers=1,
        )
        _open.add(self)

    @contextmanager
    def begun(self, begin: str) -> Iterator[Cursor]:
        """The result of `begin` on a connection. What the block leaves uncommitted is undone."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            connection = self._take(deadline)
            try:
                try:
                    cursor = connection.execute(begin, prepare=False)
                except OperationalError:
                    # It broke while it lay in the pool. Nothing has been done yet, so another will serve.
                    if connection.broken and time.monotonic() < deadline:
                        continue
                    raise
                yield cursor
                return
            finally:
                self._give_back(connection)

    def check_process(self) -> None:
        if os.getpid() != self._process:
            raise MindError("A store cannot be used across a fork. Open it again in this process.")

    def close(self) -> None:
        if os.getpid() == self._process:  # a child of a fork would end its parent's sessions
            self._pool.close()

    def _take(self, deadline: float) -> Connection:
        self.check_process()
        while not self._pool.closed:
            with suppress(PoolTimeout):
                return self._pool.getconn(_RETRY_SECONDS)
            if time.monotonic() > deadline:
                raise MindError(
                    f"{self._name}: no connection within {WAIT_SECONDS:g} seconds. The server cannot be "
                    f"reached, or all {MOST} connections of this store are in use. Nothing was changed."
                )
        raise MindError(f"{self._name} is closed.")

    def _give_back(self, connection: Connection) -> None:
        if os.getpid() == self._process:
            try:
                if connection.info.transaction_status in (
                    TransactionStatus.INTRANS,
                    TransactionStatus.INERROR,
                ):
                    with suppress(OperationalError):
                        connection.rollback()
            finally:
                self._pool.putconn(connection)


_open: weakref.WeakSet[Connections] = weakref.WeakSet()


@atexit.register
def _close_all() -> None:
    """Later in the exit, the pool's threads could no longer be stopped, and it would wait for them."""
    for connections in list(_open):
        connections.close()
