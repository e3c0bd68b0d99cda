"""Reads for people and programs that look into a store. They pass over trust and the filter."""

import heapq
from itertools import islice

from mind.store import audit, limits
from mind.store.db import Database
from mind.store.db.conditions import ANY, POOLS, Condition
from mind.store.db.protocols import Relative
from mind.store.open_store import OpenStore
from mind.store.records import Lineage, Memory
from mind.store.search import ranking


def search(
    store: OpenStore, query: str, scope: str, k: int, only: Condition = ANY, reader: str | None = None
) -> list[Memory]:
    limits.count(k, "k")
    asked = ranking.query(store.embedding, query)
    with store.database.read(scope) as tx:
        if not query.strip():
            return list(tx.memories.select(only, "newest", k).values())
        pools = (ranking.candidates(tx, pool, asked, k, only, reader) for pool in POOLS)
        # Keyword scores from different pools cannot be compared, but cosines can.
        merged = heapq.merge(*(found.best(found.reranked) for found in pools), key=lambda pair: -pair[1])
        return list(tx.memories.by_keys(key for key, _ in islice(merged, k)).values())


def scopes(database: Database) -> list[str]:
    with database.read_all() as tx:
        return tx.scopes()


def get(database: Database, memory_id: str, scope: str, only: Condition = ANY) -> Memory | None:
    with database.read(scope) as tx:
        found = tx.memories.find(memory_id, only)
    return found[1] if found else None


def why(database: Database, memory_id: str, scope: str) -> Lineage:
    with database.read(scope) as tx:
        key, memory = tx.memories.require(memory_id)

        def others(step: Relative) -> list[Memory]:
            return list(
                tx.memories.by_keys(at for at in tx.memories.reach([key], step) if at != key).values()
            )

        history, reads = audit.mentioning(tx, memory.id), tx.memories.reads([key])[key]
        return Lineage(memory, others("parents"), others("children"), history, reads)
