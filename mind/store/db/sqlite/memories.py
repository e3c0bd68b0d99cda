"""Keeps FTS5 in step with the `memories` table."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from mind.store.db.sql.memories import SqlMemories
from mind.store.db.sqlite.statements import WORD_TABLES


class SqliteMemories(SqlMemories):
    def drop_scope(self) -> None:
        # Other processes keep their vector indexes by number, so that of a dropped scope stays unused.
        self._sql.set_setting("last_scope", self._last_scope_number())
        super().drop_scope()

    def _new_scope_number(self) -> int:
        return self._last_scope_number() + 1

    def _last_scope_number(self) -> int:
        return max(self._sql.value("SELECT max(number) FROM scopes") or 0, self._sql.setting("last_scope", 0))

    def _index(self, keys: list[int]) -> None:
        """Each memory goes into the table for its trust."""
        for table in WORD_TABLES.values():
            source = f"SELECT * FROM {table}_source WHERE key BETWEEN ? AND ?"
            self._sql.run(f"INSERT INTO {table} (rowid, words) {source}", keys[0], keys[-1])

    @contextmanager
    def _changing_trust(self, key: int, moves: bool) -> Iterator[None]:
        if moves:
            self.flush()
            self._remove_words([key])
        yield
        if moves:
            self._index([key])

    def _before_erasure(self, keys: list[int]) -> None:
        self._remove_words(keys)
        for table in WORD_TABLES.values():  # FTS5 only marks a word as deleted until its segments are merged
            self._sql.run(f"INSERT INTO {table} ({table}) VALUES ('optimize')")
        # The file is rewritten after the commit. This makes the next open do it if that step is cut short.
        self._sql.set_setting("scrub_owed", secrets.token_hex(8))

    def _remove_words(self, keys: list[int]) -> None:
        """Call it before the rows change, since FTS5 reads them to learn which words to drop."""
        for table in WORD_TABLES.values():
            self._sql.run_many(f"DELETE FROM {table} WHERE rowid = ?", zip(keys))
