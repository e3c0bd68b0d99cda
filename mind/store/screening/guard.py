"""Asks the filter, and keeps its features so that reads are warm after a restart."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from sqlite3 import Connection

from mind.store.db.sqlite.rows import IN_LIST
from mind.store.records import Memory
from mind.types import Filter, MindError, Verdict, WarmFilter

BATCH = 32
"""Features are taken from the filter after each batch, before its cache can drop them."""


class Screen:
    """Every failure is an error, so nothing passes unchecked."""

    def __init__(self, guard: Filter) -> None:
        if not callable(getattr(guard, "check", None)):
            raise MindError("guard needs a `check` method, as MindFilter.from_pretrained() has.")
        self._guard = guard
        self._warm = guard if isinstance(guard, WarmFilter) else None

    def check(self, intent: str | None, texts: Sequence[str]) -> list[Verdict]:
        with _failing_closed():
            verdicts = list(self._guard.check(intent, texts))
            if len(verdicts) != len(texts):
                raise ValueError(f"{len(verdicts)} verdicts for {len(texts)} memories")
            if any(math.isnan(verdict.score) for verdict in verdicts):
                raise ValueError("a score is not a number")
        return verdicts

    def features(self, text: str) -> bytes | None:
        with _failing_closed():
            return self._warm._export_features(text) if self._warm else None

    def kept(self, sql: Connection, keys: Sequence[int]) -> dict[int, bytes]:
        if not self._warm:
            return {}
        query = f"SELECT key, features FROM features WHERE key {IN_LIST} AND fingerprint = ?"
        return dict(sql.execute(query, (json.dumps(keys), self._warm.fingerprint)))

    def warm_up(self, memories: Mapping[int, Memory], kept: Mapping[int, bytes]) -> None:
        with _failing_closed():
            for key, memory in memories.items():
                if self._warm and key in kept:
                    self._warm._import_features(memory.text, kept[key])

    def keep(self, sql: Connection, features: Mapping[int, bytes | None]) -> None:
        if self._warm and features:
            fingerprint = self._warm.fingerprint
            # Through a SELECT, since the memory may have been erased while the filter ran.
            sql.executemany(
                "INSERT OR REPLACE INTO features SELECT key, ?, ? FROM memories WHERE key = ?",
                [(fingerprint, blob, key) for key, blob in features.items() if blob is not None],
            )


@contextmanager
def _failing_closed() -> Iterator[None]:
    try:
        yield
    except MindError:
        raise
    except Exception as error:
        raise MindError(f"The filter failed, so nothing was stored or served: {error}") from error
