"""The read paths: `recall` for a prompt, and `search`, `get` and `why` for inspection."""

import heapq
from collections.abc import Iterable
from itertools import islice

from mind.store import audit, limits
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import ANY, Condition, Database
from mind.store.open_store import Parts
from mind.store.recall import Selection
from mind.store.records import Lineage, Memory
from mind.store.views import View


class Question:
    """The arguments that `recall` and `context` share, checked."""

    def __init__(self, query: str, k: int, untrusted: int, intent: str | None, hops: int) -> None:
        self._k, self._untrusted = limits.count(k, "k"), limits.count(untrusted, "untrusted")
        self._query = limits.text(query, "The query", limits.MAX_QUERY)
        self._hops = limits.count(hops, "hops", high=limits.MAX_HOPS)
        self.intent = query if intent is None else limits.text(intent, "The intent")

    def put(self, parts: Parts, selection: Selection) -> None:
        query = parts.ranker.query(self._query)
        selection.rank(rows.TRUSTED, query, self._k, self._hops)
        selection.rank(rows.MERELY_UNTRUSTED, query, self._untrusted)


def recall(parts: Parts, view: View, question: Question) -> list[Memory]:
    selection = Selection(parts, view, question.intent)
    question.put(parts, selection)
    return selection.serve()


def search(parts: Parts, query: str, scope: str, k: int, only: Condition = ANY) -> list[Memory]:
    limits.count(k, "k")
    asked = parts.ranker.query(limits.text(query, "The query", limits.MAX_QUERY))
    with parts.database.read() as sql:
        where = rows.scope(sql, scope)
        if not query.strip():
            return list(
                rows.select(sql, where, f"{only.sql} ORDER BY key DESC LIMIT ?", *only.values, k).values()
            )
        pools = (parts.ranker.candidates(sql, where, pool, asked, k, only) for pool in rows.POOLS)
        # BM25 scores from different tables cannot be compared, but cosines can.
        merged = heapq.merge(*(found.best(found.reranked) for found in pools), key=lambda pair: -pair[1])
        return list(rows.by_keys(sql, where, (key for key, _ in islice(merged, k))).values())


def scopes(database: Database) -> list[str]:
    with database.read() as sql:
        return [scope.name for scope in rows.all_scopes(sql)]


def get(database: Database, memory_id: str, scope: str, only: Condition = ANY) -> Memory | None:
    with database.read() as sql:
        found = rows.find(sql, rows.scope(sql, scope), memory_id, only)
    return found[1] if found else None


def why(database: Database, memory_id: str, scope: str) -> Lineage:
    with database.read() as sql:
        where = rows.scope(sql, scope)
        key, memory = rows.require(sql, where, memory_id)

        def others(keys: Iterable[int]) -> list[Memory]:
            return list(rows.by_keys(sql, where, (at for at in keys if at != key)).values())

        above, below = others(rows.with_ancestors(sql, [key])), others(rows.with_descendants(sql, [key]))
        return Lineage(memory, above, below, audit.mentioning(sql, scope, memory.id))
