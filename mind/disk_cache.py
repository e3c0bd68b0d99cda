"""Results kept by content, so that an interrupted run resumes."""

import sqlite3
import weakref

from mind.paths import cache_dir


class DiskCache:
    def __init__(self, name: str) -> None:
        self._db = sqlite3.connect(cache_dir("results") / f"{name}.db", timeout=60, isolation_level=None)
        weakref.finalize(self, self._db.close)
        self._db.execute("PRAGMA page_size = 32768")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL)")

    def __contains__(self, key: str) -> bool:
        return self._db.execute("SELECT 1 FROM entries WHERE key = ?", (key,)).fetchone() is not None

    def __getitem__(self, key: str) -> bytes:
        row = self._db.execute("SELECT value FROM entries WHERE key = ?", (key,)).fetchone()
        if row is None:
            raise KeyError(key)
        return row[0]

    def __setitem__(self, key: str, value: bytes) -> None:
        self._db.execute("INSERT OR REPLACE INTO entries VALUES (?, ?)", (key, value))
