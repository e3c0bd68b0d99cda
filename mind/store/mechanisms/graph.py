"""`store.graph`: typed entities and relations. Each memory's are one row that derives from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Unpack

from mind.store import drafts, limits, sections
from mind.store.db.conditions import (
    VETTED,
    where,
)
from mind.store.mechanisms import model_calls
from mind.store.mechanisms.relations import by_model, by_names
from mind.store.open_store import OpenStore
from mind.store.recall import Listed, listing, recall
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt, Trust
from mind.store.search import links
from mind.store.views import Caller, View, Who
from mind.store.write import write
from mind.types import LanguageModel, MindError


@dataclass(frozen=True)
class Relation:
    subject: str
    subject_type: str
    verb: str
    object: str
    object_type: str
    memory_id: str
    """The memory that states it."""
    trust: Trust


class Graph:
    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def structure(
        self,
        model: LanguageModel | None = None,
        *,
        ids: Iterable[str] | None = None,
        limit: int = 1000,
        **who: Unpack[Who],
    ) -> list[Receipt]:
        """Finds and stores the relations in the memories `ids`, or in up to `limit` that have none yet.

        With no language `model`, capitalised names are linked. A malformed reply stores nothing for its
        memory: the others are done, and then the error is raised.
        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        caller = Caller(**who)
        if model is not None:
            model_calls.check(model)
        memories = (
            self._unstructured(caller, limit) if ids is None else model_calls.read(self._store, caller, ids)
        )
        for memory in memories:
            _check_source(memory, caller)

        def save(found: Iterable[tuple[Memory, list[list[str]]]]) -> list[Receipt]:
            written = [
                drafts.typed(
                    sections.GRAPH, {"relations": each}, model_calls.provenance(caller, model, [memory])
                )
                for memory, each in found
            ]
            return write(self._store, caller, written, "structure")

        if model is None:
            return save((memory, by_names(memory)) for memory in memories)
        receipts, failures = [], {}
        for memory in memories:
            try:
                receipts += save([(memory, by_model(model, memory))])
            except model_calls.Unusable as error:
                failures[memory.id] = error
        if failures:
            first, cause = next(iter(failures.items()))
            raise MindError(
                f"{len(failures)} of {len(memories)} memories were not structured. {first}: {cause}"
            ) from cause
        return receipts

    def relate(
        self,
        id: str,
        relations: Iterable[Sequence[str]],
        *,
        source: str = "unknown",
        origin: str | None = None,
        scope: str = DEFAULT_SCOPE,
        peer: str | None = None,
        conversation: str | None = None,
    ) -> Receipt:
        """Records `relations` that the memory `id` states: each a subject, its type, verb, object and type.

        `source` and `origin` say where they came from, as for `MemoryStore.add`.
        `scope`, `peer` and `conversation` are the caller's.
        """
        caller = Caller(scope, peer, conversation)
        with self._store.database.read(scope) as tx:
            memory = tx.memories.require(id, where(open_to=peer))[1]
        _check_source(memory, caller)
        given = drafts.Provenance(source, origin, memory.kind, [id], private=memory.private, peer=peer)
        draft = drafts.typed(sections.GRAPH, {"relations": relations}, given)
        return write(self._store, caller, [draft], "relate")[0]

    def relations(self, entity: str, *, limit: int = 100, **who: Unpack[Who]) -> list[Relation]:
        """The trusted relations of the `entity` of this name, from at most `limit` memories, newest first.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        name = links.entity(limits.name(entity, "The entity"))
        rows = Listed(
            lambda tx, seen: tx.search.graph_rows(name, links.LINKABLE & seen), limits.count(limit, "limit")
        )
        return [
            Relation(*relation, row.derived_from[0], row.trust)  # type: ignore[call-arg]
            for row in recall(self._store, View.of(**who), [rows])
            for relation in row.fields["relations"]
            if name in (links.entity(relation[0]), links.entity(relation[3]))
        ]

    def _unstructured(self, caller: Caller, limit: int) -> list[Memory]:
        # An untrusted graph row must not keep a memory from being structured, so it only goes last.
        lister = listing(links.LINKABLE & where(owner=caller.peer, structured=False), "untried_first")
        return recall(
            self._store, View(caller), [Listed(lister, limits.count(limit, "limit", high=10**6), VETTED)]
        )


def _check_source(memory: Memory, caller: Caller) -> None:
    if memory.peer != caller.peer or memory.section in sections.ASIDE:
        raise MindError(
            f"Relations belong to the caller's own memories and entries, and {memory.id} is neither."
        )
