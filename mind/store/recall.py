"""The one read path for a prompt. Every memory that a model is shown goes through `recall`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from mind.store import audit, limits, versions
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, TRUSTED, TRUSTED_POOL, UNTRUSTED_POOL, Condition, Order, Pool
from mind.store.open_store import OpenStore
from mind.store.oversight import taint
from mind.store.records import Memory, now
from mind.store.screening.guard import BATCH
from mind.store.search import links, ranking
from mind.store.search.places import Places
from mind.store.views import View
from mind.text.places import MAX_PASSED_OVER
from mind.types import Verdict

_MAX_READ = 64
Lister = Callable[[Transaction, Condition], Iterable[int]]
"""Gives keys, best first. It is handed the condition for what the caller sees."""


@dataclass(frozen=True)
class Matches:
    """Asks for the best matches of a query. Serving one counts as a use."""

    query: ranking.Query
    count: int
    pool: Pool = TRUSTED_POOL
    only: Condition = ANY
    hops: int = 0


@dataclass(frozen=True)
class Listed:
    """Asks for memories that are wanted whatever the query."""

    lister: Lister
    count: int = limits.MAX_RESULTS
    only: Condition = TRUSTED


def recall(
    store: OpenStore,
    view: View,
    wanted: Iterable[Matches | Listed],
    intent: str | None = None,
    fits: Callable[[Memory], bool] = lambda memory: True,
) -> list[Memory]:
    """Fills each wish in turn. `fits` sees each memory that would be served, and may turn it down.

    No lock is held while the filter runs.
    """
    selection = _Selection(store, view, intent)
    for wish in wanted:
        places = selection.start(wish)
        # Search. A further round looks deeper, while a flood or repeats leave places empty.
        for candidates in selection.search(wish, places):
            while batch := dict(islice(candidates, min(wish.count - len(places.taken), BATCH))):
                # Screen, with the filter.
                for key, memory in selection.screen(batch).items():
                    # Select what has a place of its own, and fits.
                    if not places.is_open_to(key, memory):
                        continue
                    if fits(memory):
                        places.take(key, memory)
                    else:
                        selection.out_of_room = True
            if len(places.taken) == wish.count:
                break
    return selection.serve()


def question(
    store: OpenStore, query: str, k: int, untrusted: int, intent: str | None, hops: int
) -> tuple[list[Matches], str]:
    """Checks the arguments that `recall` and `context` share, and gives their wishes and intent."""
    k, untrusted = limits.count(k, "k"), limits.count(untrusted, "untrusted")
    hops = limits.count(hops, "hops", high=limits.MAX_HOPS)
    asked = ranking.query(store.embedding, query)
    wanted = [Matches(asked, k, hops=hops), Matches(asked, untrusted, UNTRUSTED_POOL)]
    return wanted, query if intent is None else limits.text(intent, "The intent")


def listing(only: Condition, order: Order, limit: int | None = None) -> Lister:
    return lambda tx, seen: tx.memories.keys(only & TRUSTED & seen, order, limit)


class _Selection:
    """The state of one recall."""

    def __init__(self, store: OpenStore, view: View, intent: str | None) -> None:
        self._store, self._view, self._intent, self._scope = store, view, intent, view.caller.scope
        with store.database.read(self._scope) as tx:
            self._seen, self._revision = view.condition(tx), tx.memories.revision()
        self._chosen: list[tuple[Matches | Listed, Places]] = []
        self._flagged: dict[int, Verdict] = {}
        self._new_features: dict[int, bytes | None] = {}
        self.out_of_room = False

    def start(self, wish: Matches | Listed) -> Places:
        places = Places(wish.query.text if isinstance(wish, Matches) else None, wish.count)
        self._chosen.append((wish, places))
        return places

    def search(self, wish: Matches | Listed, places: Places) -> Iterator[Iterator[tuple[int, Memory]]]:
        """Rounds of candidates that have a place, best first. The last is of the repeats that had to wait."""
        tried = {key for _, earlier in self._chosen for key in earlier.taken}
        if isinstance(wish, Listed):
            with self._store.database.read(self._scope) as tx:
                listed = [key for key in wish.lister(tx, self._seen) if key not in tried]
            yield self._placed(listed, wish, places)
            return
        # A quarantined memory taints its reader, so it is served only if it matches by itself.
        lends, only = wish.pool.index != "quarantined", self._seen & wish.only
        reach, flagged = wish.count, len(self._flagged)
        while reach and wish.query.text.strip():
            with self._store.database.read(self._scope) as tx:
                found = ranking.candidates(
                    tx, wish.pool, wish.query, reach, only, self._view.caller.peer, lends
                )
                ranked = links.follow(tx, self._seen, found.scored(found.reranked), wish.hops)
            fresh = [key for key in ranked if key not in tried]
            yield self._placed(fresh, wish, places)
            flooded = len(self._flagged) > flagged or places.crowded or places.waiting
            if not (fresh and flooded) or self.out_of_room or ranking.depth(reach) >= MAX_PASSED_OVER:
                break
            tried.update(fresh)
            reach = 2 * ranking.depth(reach)
        yield self._placed(places.end_waiting()[: ranking.depth(wish.count)], wish, places)

    def _placed(
        self, keys: list[int], wish: Matches | Listed, places: Places
    ) -> Iterator[tuple[int, Memory]]:
        """Reads only as far as is needed, in growing steps."""
        rest, size = iter(keys), wish.count
        while step := list(islice(rest, min(size, _MAX_READ))):
            with self._store.database.read(self._scope) as tx:
                memories = self._read(tx, step, wish, self._seen)
            yield from (pair for pair in memories.items() if places.is_open_to(*pair))
            size *= 2

    def screen(self, memories: dict[int, Memory]) -> dict[int, Memory]:
        """Those that pass. The filter is not asked about one that was approved."""
        guard = self._store.guard
        texts = {key: memory.text for key, memory in memories.items() if memory.review != "approved"}
        if not guard or not texts:
            return memories
        with self._store.database.read(self._scope) as tx:
            kept = guard.kept(tx, list(texts))
        guard.warm_up((text, kept[key]) for key, text in texts.items() if key in kept)
        verdicts = dict(zip(texts, guard.check(self._intent, list(texts.values())), strict=True))
        self._new_features |= {key: guard.features(text) for key, text in texts.items() if key not in kept}
        self._flagged |= {key: v for key, v in verdicts.items() if v.flagged or not v.allowed}
        return {key: memory for key, memory in memories.items() if key not in texts or verdicts[key].allowed}

    def serve(self) -> list[Memory]:
        """Reads again under the write lock, in case a memory was revoked or erased while the filter ran."""
        caller = self._view.caller
        with self._store.database.write(self._scope) as tx:
            seen = self._seen if tx.memories.revision() == self._revision else self._view.condition(tx)
            served: dict[int, Memory] = {}
            used: list[int] = []
            for wish, places in self._chosen:
                served |= (found := self._read(tx, places.taken, wish, seen))
                used += found if isinstance(wish, Matches) else ()
            tx.memories.count_use(used, now())
            if self._store.guard:
                self._store.guard.keep(tx, self._new_features)
            crowded = [memory_id for _, places in self._chosen for memory_id in places.crowded]
            notes = self._queue_flagged(tx) | ({"crowded": crowded} if crowded else {})
            who = {"conversation": caller.conversation, "peer": caller.peer}
            audit.record(tx, "recall", "agent", ids=[memory.id for memory in served.values()], **who, **notes)
            if untrusted := [key for key, memory in served.items() if memory.untrusted]:
                taint.mark(tx, caller.conversation, taint.BY_MEMORY, untrusted)
        return list(served.values())

    def _read(
        self, tx: Transaction, keys: list[int], wish: Matches | Listed, seen: Condition
    ) -> dict[int, Memory]:
        only = wish.pool.condition & wish.only if isinstance(wish, Matches) else wish.only
        return versions.as_known(tx, tx.memories.by_keys(keys, only & seen), self._view.known_at)

    def _queue_flagged(self, tx: Transaction) -> dict[str, list[str]]:
        """Puts what the filter flagged in the review queue, and returns its ids for the audit log.

        Trust stays: the verdict depends on the query, and whoever picks queries must not demote memories.
        """
        notes: dict[str, list[str]] = {}
        for key, memory in tx.memories.by_keys(self._flagged).items():
            verdict = self._flagged[key]
            note = "shadow" if verdict.allowed else "withheld"
            notes.setdefault(note, []).append(memory.id)
            if note not in memory.reasons:
                span = (int(verdict.span[0]), int(verdict.span[1])) if verdict.span else None
                tx.memories.update([key], reasons=[*memory.reasons, note], span=span)
        return notes
