"""What a transaction does alike on both engines."""

from collections.abc import Iterator
from contextlib import contextmanager

from mind.store.db.protocols import Transaction
from mind.store.db.sql.memories import SqlMemories
from mind.store.db.sql.search import SqlSearch
from mind.store.db.sql.statements import Statements

_BY_SCOPE_NAME = ("revoked_origins", "revoked_sites", "taints", "requests", "reads", "heard")
"""The tables with rows of a scope that hang on no memory, besides `audit`."""


class SqlTransaction(Statements, Transaction):
    memories: SqlMemories
    search: SqlSearch

    def scopes(self) -> list[str]:
        return self.column("SELECT name FROM scopes ORDER BY 1")

    def drop_scope(self) -> None:
        self.memories.drop_scope()
        for table in _BY_SCOPE_NAME:
            self.run(f"DELETE FROM {table} WHERE scope = ?", self.scope)

    @contextmanager
    def trial(self) -> Iterator[None]:
        self.run("SAVEPOINT trial")
        yield
        self.run("ROLLBACK TO trial")
