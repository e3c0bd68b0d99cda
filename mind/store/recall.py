"""What every read for a prompt goes through: the view, trust, the filter and the audit log."""

import json
from collections.abc import Callable, Iterable
from itertools import islice
from sqlite3 import Connection

from mind.store import audit, versions
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import ANY, Condition
from mind.store.open_store import Parts
from mind.store.oversight import taint
from mind.store.records import Memory, now
from mind.store.screening import guard as screening
from mind.store.search import links
from mind.store.search.ranking import Query, depth
from mind.store.views import View
from mind.text.crowds import Crowds
from mind.text.places import MAX_PASSED_OVER
from mind.types import Verdict

Fits = Callable[[Memory], bool]
Lister = Callable[[Connection, rows.Scope, Condition], Iterable[int]]
"""Gives keys, best first. It is handed the view's condition."""


class Selection:
    """Walks down lists until enough memories have passed the filter. No lock is held while it runs."""

    def __init__(
        self, parts: Parts, view: View, intent: str | None = None, fits: Fits = lambda memory: True
    ) -> None:
        """`fits` sees each memory that would be served, best first, and may turn it down."""
        self._parts, self._view, self._intent, self._fits = parts, view, intent, fits
        with parts.database.read() as sql:
            self._where = rows.scope(sql, view.caller.scope)
            self._seen, self._seen_in = view.condition(sql, self._where), self._where
        self._chosen: list[tuple[Condition, list[int]]] = []
        self._matched: list[int] = []
        self._flagged: dict[int, Verdict] = {}
        self._crowded: list[str] = []
        self._out_of_room = False
        self._new_features: dict[int, bytes | None] = {}

    def rank(self, pool: rows.Pool, query: Query, count: int, hops: int = 0, only: Condition = ANY) -> None:
        """Takes the best matches of a query, and looks further down while a flood leaves places empty."""
        if not count or not query.text.strip():
            return
        crowds, reach, passed_over = Crowds(query.text), count, len(self._flagged) + len(self._crowded)
        tried: set[int] = set()
        while True:
            with self._parts.database.read() as sql:
                self._where = rows.scope(sql, self._where.name)
                found = self._parts.ranker.candidates(sql, self._where, pool, query, reach, self._seen & only)
                scores = found.scored(found.reranked)
                ranked = links.follow(sql, self._where, self._seen, scores, hops) if hops else list(scores)
            fresh = [key for key in ranked if key not in tried]
            chosen = self._take(fresh, pool.condition & only, count, crowds)
            self._matched += chosen
            count -= len(chosen)
            flooded = len(self._flagged) + len(self._crowded) > passed_over
            if not (count and fresh and flooded) or self._out_of_room or depth(reach) >= MAX_PASSED_OVER:
                return
            tried.update(fresh)
            reach = 2 * depth(reach)

    def listed(self, lister: Lister, count: int, only: Condition = rows.IS_TRUSTED) -> None:
        """Takes memories that are wanted whatever the query. That does not count as a use."""
        with self._parts.database.read() as sql:
            keys = list(lister(sql, self._where, self._seen))
        self._take(keys, only, count, Crowds(None))

    def serve(self) -> list[Memory]:
        caller = self._view.caller
        with self._parts.database.write() as sql:
            # Read again under the write lock, in case a memory was revoked or erased while the filter ran.
            where = rows.scope(sql, caller.scope)
            seen = self._seen if where == self._seen_in else self._view.condition(sql, where)
            served: dict[int, Memory] = {}
            for only, keys in self._chosen:
                served |= self._read(sql, keys, only & seen)
            sql.execute(
                f"UPDATE memories SET uses = uses + 1, used_at = ? WHERE key {rows.IN_LIST}",
                (now(), json.dumps([key for key in self._matched if key in served])),
            )
            notes = self._save(sql) | ({"crowded": self._crowded} if self._crowded else {})
            ids = [memory.id for memory in served.values()]
            who = {"conversation": caller.conversation, "peer": caller.peer}
            audit.record(sql, caller.scope, "recall", "agent", ids=ids, **who, **notes)
            if any(memory.untrusted for memory in served.values()):
                taint.mark(sql, caller.scope, caller.conversation, taint.BY_MEMORY)
        return list(served.values())

    def _take(self, candidates: Iterable[int], only: Condition, count: int, crowds: Crowds) -> list[int]:
        screen, taken = self._parts.screen, {key for _, keys in self._chosen for key in keys}
        remaining = (key for key in candidates if key not in taken)
        chosen: list[int] = []
        while keys := list(islice(remaining, min(count - len(chosen), screening.BATCH))):
            with self._parts.database.read() as sql:
                memories = self._read(sql, keys, only & self._seen)
                kept = screen.kept(sql, keys) if screen else {}
            memories = {key: memory for key, memory in memories.items() if self._has_place(memory, crowds)}
            refused = self._refused(screen, memories, kept) if screen else set()
            for key, memory in memories.items():
                if key in refused or not self._has_place(memory, crowds):
                    continue
                if self._fits(memory):
                    crowds.seat(memory.text)
                    chosen.append(key)
                else:
                    self._out_of_room = True
        if chosen:
            self._chosen.append((only, chosen))
        return chosen

    def _has_place(self, memory: Memory, crowds: Crowds) -> bool:
        if joined := crowds.joins(memory.text):
            self._crowded.append(memory.id)
        return not joined

    def _read(self, sql: Connection, keys: list[int], only: Condition) -> dict[int, Memory]:
        return versions.as_known(sql, rows.by_keys(sql, self._where, keys, only), self._view.known_at)

    def _save(self, sql: Connection) -> dict[str, list[str]]:
        """Puts what the filter flagged in the review queue, and returns its ids for the audit log.

        Trust stays: the verdict depends on the query, and whoever picks queries must not demote memories.
        """
        if not self._parts.screen:
            return {}
        self._parts.screen.keep(sql, self._new_features)
        notes: dict[str, list[str]] = {}
        for key, memory in rows.by_keys(sql, self._where, self._flagged).items():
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


def serve_listed(parts: Parts, view: View, lister: Lister, count: int) -> list[Memory]:
    selection = Selection(parts, view)
    selection.listed(lister, count)
    return selection.serve()
