"""What a transaction does alike on both engines."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from mind.store.db.protocols import Page, Transaction
from mind.store.db.sql.memories import SqlMemories
from mind.store.db.sql.search import SqlSearch
from mind.store.db.sql.statements import Statements
from mind.types import MindError

_BY_SCOPE_NAME = ("revoked_origins", "revoked_sites", "taints", "requests", "reads", "heard")
"""The tables with rows of a scope that hang on no memory, besides `audit`."""
_BY_MEMORY = (
    *("vectors", "features", "lineage", "standings", "shares", "distinctions", "mentions"),
    *("reads_before", "met", "value_terms", "changed_values"),
)
TABLES = ("settings", "canaries", "audit", "scopes", *_BY_SCOPE_NAME, "memories", *_BY_MEMORY)
"""All that both engines have, each after those that it refers to."""
_ORDERS = {"memories": "ORDER BY key", "requests": "ORDER BY rowid"}
_ROWS_A_PAGE = 200


class SqlTransaction(Statements, Transaction):
    memories: SqlMemories
    search: SqlSearch

    def scopes(self) -> list[str]:
        return self.column("SELECT name FROM scopes ORDER BY 1")

    def drop_scope(self) -> None:
        self.memories.drop_scope()
        for table in _BY_SCOPE_NAME:
            self.run(f"DELETE FROM {table} WHERE scope = ?", self.scope)

    def dump(self) -> Iterator[Page]:
        for table in TABLES:
            described = self.run(f"SELECT * FROM {table} LIMIT 0").description
            names = [column[0] for column in described if column[0] != "rowid"]
            rows = self.stream(f"SELECT {', '.join(names)} FROM {table} {_ORDERS.get(table, '')}")
            while page := list(islice(rows, _ROWS_A_PAGE)):
                yield table, dict(zip(names, zip(*page, strict=True), strict=True))

    def load(self, pages: Iterable[Page]) -> Counter[str]:
        if any(self.value(f"SELECT 1 FROM {table} LIMIT 1") for table in TABLES if table != "settings"):
            raise MindError("The store to copy to is not empty. Nothing was copied.")
        self.run("DELETE FROM settings")
        counts: Counter[str] = Counter()
        for table, columns in pages:
            self.insert(table, columns)
            counts[table] += len(next(iter(columns.values())))
        self.run("DELETE FROM settings WHERE name = 'scrub_owed'")  # the erased bytes were not copied
        self.search.rebuild()
        return counts

    @contextmanager
    def trial(self) -> Iterator[None]:
        self.run("SAVEPOINT trial")
        yield
        self.run("ROLLBACK TO trial")
