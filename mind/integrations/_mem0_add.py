"""Screens what happens inside Mem0's `add`.

There a language model reads stored memories and past messages, and what it writes goes straight into the
vector store. Mem0 has no hook for either, so `add` runs on a shallow copy whose parts are wrapped.
"""

import copy
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from mind.integrations._contents import Contents, contents_of
from mind.integrations._steps import Steps

T = TypeVar("T")
Keep = Callable[[Iterable[Any], Callable[[Any], Contents]], list[Any]]


def screened_add(
    memory: Any, keep: Keep, messages: list[Any], **options: Any
) -> Steps[tuple[list[Any], int]]:
    """Mem0's results for what was stored, and how many new memories were withheld."""
    run = _Run(keep)
    view = copy.copy(memory)
    view.vector_store = _Vectors(lambda: memory.vector_store, run)
    view.db = _History(lambda: memory.db, run)
    view._entity_store = _Entities(lambda: memory.entity_store, run)
    try:
        results = (yield partial(view.add, messages, **options))["results"]
    finally:
        if run.failure:
            raise run.failure
    return [result for result in results if result["id"] not in run.withheld], len(run.withheld)


def read_payload(payload: Mapping[str, Any]) -> Contents:
    return contents_of(*(value for name, value in payload.items() if name != "text_lemmatized"))


class _Run:
    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self.withheld: set[str] = set()
        self.failure: Exception | None = None

    def keep(self, items: Iterable[T], read: Callable[[T], Contents]) -> list[T]:
        # Mem0 swallows an insert's error and retries, so the first is remembered and raised at the end.
        if self.failure:
            raise self.failure
        try:
            return self._keep(items, read)
        except Exception as error:
            self.failure = error
            raise


class _Part:
    def __init__(self, inner: Callable[[], Any], run: _Run) -> None:
        self._inner, self._run = inner, run  # a function, since Mem0 makes its entity store on first use

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner(), name)

    def _insert(self, rows: list[tuple[Any, Any, Any]]) -> None:
        if rows:
            vectors, payloads, ids = map(list, zip(*rows, strict=True))
            self._inner().insert(vectors=vectors, payloads=payloads, ids=ids)


class _Vectors(_Part):
    def search(self, *args: Any, **kwargs: Any) -> list[Any]:
        return self._run.keep(self._inner().search(*args, **kwargs), lambda row: read_payload(row.payload))

    def insert(self, vectors: list[Any], payloads: list[Any], ids: list[str]) -> None:
        kept = {id(each) for each in self._run.keep(payloads, lambda each: read_payload(each).required())}
        rows = list(zip(vectors, payloads, ids, strict=True))
        self._run.withheld.update(memory_id for _, payload, memory_id in rows if id(payload) not in kept)
        self._insert([row for row in rows if row[2] not in self._run.withheld])


class _History(_Part):
    def get_last_messages(self, *args: Any, **kwargs: Any) -> list[Any]:
        return self._run.keep(self._inner().get_last_messages(*args, **kwargs), read_payload)

    def add_history(self, memory_id: str, *args: Any, **kwargs: Any) -> None:
        if memory_id not in self._run.withheld and not self._run.failure:
            self._inner().add_history(memory_id, *args, **kwargs)

    def batch_add_history(self, records: list[Any]) -> None:
        kept = [record for record in records if record["memory_id"] not in self._run.withheld]
        if kept and not self._run.failure:
            self._inner().batch_add_history(kept)


class _Entities(_Part):
    def insert(self, vectors: list[Any], payloads: list[Any], ids: list[str]) -> None:
        rows = zip(vectors, payloads, ids, strict=True)
        self._insert([row for row in rows if set(row[1]["linked_memory_ids"]) - self._run.withheld])
