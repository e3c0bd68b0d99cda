"""One transaction, which puts off its index upkeep and audit entries until it commits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from psycopg import Connection, OperationalError

from mind.store.db.postgres import schema
from mind.store.db.postgres.audit import PostgresAuditTable
from mind.store.db.postgres.indexing import Indexer
from mind.store.db.postgres.search import PostgresSearch
from mind.store.db.postgres.statements import PostgresStatements
from mind.store.db.protocols import Page
from mind.store.db.sql.memories import SqlMemories
from mind.store.db.sql.oversight import SqlOversight
from mind.store.db.sql.transaction import SqlTransaction


class PostgresMemories(SqlMemories):
    # A recursive query may name itself only once.
    _WALK = """WITH RECURSIVE walked(key) AS ({start} UNION (WITH reached AS (TABLE walked) {steps}))
        SELECT key FROM walked"""

    def __init__(self, sql: PostgresStatements, indexer: Indexer) -> None:
        super().__init__(sql)
        self._indexer = indexer

    def _new_scope_number(self) -> int:
        return self._sql.value("SELECT nextval('scopes_number_seq')")

    def _index(self, keys: list[int]) -> None:
        self._indexer.new.update(keys)

    def _changing_trust(self, key: int, moves: bool) -> AbstractContextManager[None]:
        self._indexer.changed.add(key)
        return nullcontext()

    def _before_erasure(self, keys: list[int]) -> None:
        self._indexer.changed.update(keys)


class PostgresTransaction(PostgresStatements, SqlTransaction):
    audit: PostgresAuditTable
    search: PostgresSearch

    def __init__(self, connection: Connection, scope: str | None, writes: bool) -> None:
        super().__init__(connection, scope)
        self._writes, self._indexer = writes, Indexer(self)
        self.memories, self.search = (
            PostgresMemories(self, self._indexer),
            PostgresSearch(self, self._indexer),
        )
        self.oversight, self.audit = SqlOversight(self), PostgresAuditTable(self, writes)

    def with_phrase(self, phrase: list[str]) -> set[int]:
        self.memories.flush()
        return self.search.with_phrase(phrase)

    @contextmanager
    def trial(self) -> Iterator[None]:
        self._flush_indexes()
        kept, self.audit.waiting = self.audit.waiting, []
        with super().trial():
            yield
        self.audit.waiting = kept

    def load(self, pages: Iterable[Page]) -> Counter[str]:
        counts = super().load(pages)
        for table in schema.NUMBERED:
            self.run(f"SELECT setval('{table}_number_seq', max(number)) FROM {table}")
        return counts

    def commit(self) -> None:
        self._flush_indexes()
        self.audit.flush()
        try:
            self.connection.commit()
        except OperationalError as error:
            if not (self._writes and self.connection.broken):
                raise
            raise OperationalError(
                "the connection was lost during the commit, so the change may or may not have been made"
            ) from error

    def _flush_indexes(self) -> None:
        self.memories.flush()
        self._indexer.flush()
