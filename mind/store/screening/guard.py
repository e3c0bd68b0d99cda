"""Asks the filter, and keeps its features so that reads are warm after a restart."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from mind.store.db import Transaction
from mind.types import Filter, MindError, Verdict, WarmFilter

BATCH = 32
"""Features are taken from the filter after each batch, before its cache can drop them."""


class FailClosedFilter:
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

    def kept(self, tx: Transaction, keys: list[int]) -> dict[int, bytes]:
        return tx.search.features(keys, self._warm.fingerprint) if self._warm else {}

    def keep(self, tx: Transaction, features: Mapping[int, bytes | None]) -> None:
        if self._warm and features:
            found = {key: blob for key, blob in features.items() if blob is not None}
            tx.search.keep_features(found, self._warm.fingerprint)

    def warm_up(self, kept: Iterable[tuple[str, bytes]]) -> None:
        with _failing_closed():
            for text, features in kept:
                if self._warm:
                    self._warm._import_features(text, features)


@contextmanager
def _failing_closed() -> Iterator[None]:
    try:
        yield
    except MindError:
        raise
    except Exception as error:
        raise MindError(f"The filter failed, so nothing was stored or served: {error}") from error
