"""The read paths: `recall` for a prompt, and `search`, `get` and `why` for inspection."""

import heapq
import json
from collections.abc import Callable, Iterable
from itertools import islice
from sqlite3 import Connection

from mind.store import audit, limits, rows, screening, taint
from mind.store.database import Database
from mind.store.parts import Parts
from mind.store.ranking import Query
from mind.store.records import Lineage, Memory, now
from mind.types import Verdict

Fits = Callable[[Memory], bool]


def recall(
    parts: Parts,
    query: str,
    scope: str,
    k: int,
    untrusted: int,
    intent: str | None,
    conversation: str | None = None,
    fits: Fits = lambda memory: True,
) -> list[Memory]:
    """`fits` sees each memory that would be served, best first, and may turn it down."""
    wanted = {rows.TRUSTED: limits.count(k, "k"), rows.MERELY_UNTRUSTED: limits.count(untrusted, "untrusted")}
    asked = parts.ranker.query(limits.text(query, "The query", limits.MAX_QUERY))
    selection = _Selection(parts, scope, query if intent is None else limits.text(intent, "The intent"), fits)
    chosen = {pool: selection.choose(pool, asked, count) for pool, count in wanted.items() if count}
    with parts.database.write() as sql:
        where = rows.scope(sql, scope)
        # Read again under the write lock, in case a memory was revoked or erased while the filter ran.
        served: dict[int, Memory] = {}
        for pool, keys in chosen.items():
            served |= rows.by_keys(sql, where, keys, pool.condition)
        sql.execute(
            f"UPDATE memories SET uses = uses + 1, used_at = ? WHERE key {rows.IN_LIST}",
            (now(), json.dumps(list(served))),
        )
        notes = selection.save(sql, where)
        ids = [memory.id for memory in served.values()]
        audit.record(sql, scope, "recall", "agent", ids=ids, conversation=conversation, **notes)
        if any(memory.untrusted for memory in served.values()):
            taint.mark(sql, scope, conversation, taint.BY_MEMORY)
    return list(served.values())


def search(parts: Parts, query: str, scope: str, k: int) -> list[Memory]:
    limits.count(k, "k")
    asked = parts.ranker.query(limits.text(query, "The query", limits.MAX_QUERY))
    with parts.database.read() as sql:
        where = rows.scope(sql, scope)
        if not query.strip():
            return list(rows.select(sql, where, "1 ORDER BY key DESC LIMIT ?", k).values())
        pools = (
            parts.ranker.candidates(sql, where, pool, asked, k) for pool in (rows.TRUSTED, rows.QUARANTINED)
        )
        # BM25 scores from two tables cannot be compared, but cosines can.
        merged = heapq.merge(*(found.best(found.reranked) for found in pools), key=lambda pair: -pair[1])
        return list(rows.by_keys(sql, where, (key for key, _ in islice(merged, k))).values())


def get(database: Database, memory_id: str, scope: str) -> Memory | None:
    with database.read() as sql:
        found = rows.find(sql, rows.scope(sql, scope), memory_id)
    return found[1] if found else None


def why(database: Database, memory_id: str, scope: str) -> Lineage:
    with database.read() as sql:
        where = rows.scope(sql, scope)
        key, memory = rows.require(sql, where, memory_id)

        def others(keys: Iterable[int]) -> list[Memory]:
            return list(rows.by_keys(sql, where, (at for at in keys if at != key)).values())

        above, below = others(rows.with_ancestors(sql, [key])), others(rows.with_descendants(sql, [key]))
        return Lineage(memory, above, below, audit.mentioning(sql, scope, memory.id))


class _Selection:
    """Walks down a ranking until enough memories have passed the filter. No lock is held while it runs."""

    def __init__(self, parts: Parts, scope: str, intent: str, fits: Fits) -> None:
        self._parts, self._scope, self._intent, self._fits = parts, scope, intent, fits
        self._flagged: dict[int, Verdict] = {}
        self._new_features: dict[int, bytes | None] = {}

    def choose(self, pool: rows.Pool, query: Query, count: int) -> list[int]:
        if not query.text.strip():
            return []
        database, screen = self._parts.database, self._parts.screen
        with database.read() as sql:
            where = rows.scope(sql, self._scope)
            found = self._parts.ranker.candidates(sql, where, pool, query, count)
        ranked = (key for key, _ in found.best(found.reranked))
        chosen: list[int] = []
        while keys := list(islice(ranked, min(count - len(chosen), screening.BATCH))):
            with database.read() as sql:
                memories = rows.by_keys(sql, where, keys, pool.condition)
                kept = screen.kept(sql, keys) if screen else {}
            refused = self._refused(screen, memories, kept) if screen else set()
            chosen += [key for key, memory in memories.items() if key not in refused and self._fits(memory)]
        return chosen

    def save(self, sql: Connection, where: rows.Scope) -> dict[str, list[str]]:
        """Puts what the filter flagged in the review queue, and returns its ids for the audit log.

        Trust stays: the verdict depends on the query, and whoever picks queries must not demote memories.
        """
        if not self._parts.screen:
            return {}
        self._parts.screen.keep(sql, self._new_features)
        notes: dict[str, list[str]] = {}
        for key, memory in rows.by_keys(sql, where, self._flagged).items():
            verdict = self._flagged[key]
            note = "shadow" if verdict.allowed else "withheld"
            notes.setdefault(note, []).append(memory.id)
            if note not in memory.reasons:
                start, end = map(int, verdict.span) if verdict.span else (None, None)
                sql.execute(
                    "UPDATE memories SET reasons = ?, span_start = ?, span_end = ? WHERE key = ?",
                    (" ".join([*memory.reasons, note]), start, end, key),
                )
        return notes

    def _refused(
        self, screen: screening.Screen, memories: dict[int, Memory], kept: dict[int, bytes]
    ) -> set[int]:
        unreviewed = {key: memory for key, memory in memories.items() if memory.review != "approved"}
        if not unreviewed:
            return set()
        screen.warm_up(unreviewed, kept)
        texts = [memory.text for memory in unreviewed.values()]
        verdicts = dict(zip(unreviewed, screen.check(self._intent, texts), strict=True))
        self._new_features |= {
            key: screen.features(m.text) for key, m in unreviewed.items() if key not in kept
        }
        self._flagged |= {key: v for key, v in verdicts.items() if v.flagged or not v.allowed}
        return {key for key, verdict in verdicts.items() if not verdict.allowed}
