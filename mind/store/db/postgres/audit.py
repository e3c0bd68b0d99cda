"""Appends to the audit chain as the last step before a commit, since every scope waits for that."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence

from mind.store.db.conditions import ANY, Condition
from mind.store.db.postgres import locks
from mind.store.db.postgres.statements import PostgresStatements, last_row
from mind.store.db.protocols import AuditRow
from mind.store.db.sql.oversight import SqlAuditTable

STALLED_SECONDS = 30
"""The server ends the session of a client that holds the chain and says nothing for this long."""
_COLUMNS = ("number", "at", "scope", "action", "source", "details", "hash")
_HEAD = "SELECT value FROM settings WHERE name = 'audit_head'"
_APPEND = """WITH entry AS (INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?))
    INSERT INTO settings VALUES ('audit_head', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"""


class PostgresAuditTable(SqlAuditTable):
    _sql: PostgresStatements

    def __init__(self, sql: PostgresStatements, writes: bool) -> None:
        super().__init__(sql)
        self._connection, self._needs_lock = sql.connection, writes
        self.waiting: list[Callable[[], None]] = []
        self._linked: list[AuditRow] = []
        self._head: str | None = None

    def in_turn(self, append: Callable[[], None]) -> None:
        self.waiting.append(append)

    def head(self) -> str | None:
        self._link()
        if self._needs_lock:
            stalled = f"SET LOCAL idle_in_transaction_session_timeout = '{STALLED_SECONDS}s'"
            # One message, but two statements, so that the second sees what the first waited for.
            found = last_row(self._connection.execute(f"{stalled}; {locks.AUDIT}; {_HEAD}", prepare=False))
            self._head, self._needs_lock = found and json.loads(found[0]), False
        return self._head or super().head()

    def append(self, rows: Sequence[AuditRow], head: str) -> None:
        self._linked += rows
        self._head = head

    def flush(self) -> None:
        self._link()
        if self._linked:
            *earlier, last = self._linked
            self._sql.insert_rows("audit", _COLUMNS, earlier)
            self._sql.run(_APPEND, *last, json.dumps(self._head))
            self._linked = []

    def remove_through(self, number: int) -> None:
        self.flush()
        super().remove_through(number)

    def rows(
        self, only: Condition = ANY, newest_first: bool = False, limit: int | None = None, offset: int = 0
    ) -> Iterator[AuditRow]:
        self.flush()
        return super().rows(only, newest_first, limit, offset)

    def count(self, only: Condition, groups: Mapping[str, Condition]) -> dict[str, int]:
        self.flush()
        return super().count(only, groups)

    def _link(self) -> None:
        waiting, self.waiting = self.waiting, []
        for append in waiting:
            append()
