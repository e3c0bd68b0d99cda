"""`store.graph`: typed entities and relations. Each memory's are one row that derives from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Unpack

from mind.store import drafts, limits, sections, views, write
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.mechanisms import asking, structuring
from mind.store.open_store import Parts
from mind.store.recall import Selection, serve_listed
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt, Trust
from mind.store.search import links
from mind.store.views import Caller, View, Who
from mind.types import LanguageModel, MindError

_HAS_ROW = """EXISTS (
    SELECT 1 FROM lineage JOIN memories g ON g.key = child WHERE parent = m.key AND g.section = 'graph' AND {}
)"""
# An untrusted row must not keep a memory from being structured.
_UNSTRUCTURED = Condition("NOT " + _HAS_ROW.format("(g.trust > 0 OR g.review IS NOT NULL)"))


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
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def structure(
        self,
        model: LanguageModel | None = None,
        *,
        ids: Iterable[str] | None = None,
        limit: int = 1000,
        **who: Unpack[Who],
    ) -> list[Receipt]:
        """Finds the relations of the caller's vetted memories that have none yet, or of `ids`.

        A malformed reply stores nothing for its memory. The others are done, and then the error is raised.
        """
        caller = Caller(**who)
        if model is not None:
            asking.check(model)
        memories = self._unstructured(caller, limit) if ids is None else asking.read(self._parts, caller, ids)
        for memory in memories:
            _check_source(memory, caller)

        def save(found: Iterable[tuple[Memory, list[list[str]]]]) -> list[Receipt]:
            written = [
                drafts.typed(sections.GRAPH, {"relations": each}, asking.provenance(caller, model, [memory]))
                for memory, each in found
            ]
            return self._write(caller, "structure", written)

        if model is None:
            return save((memory, structuring.by_names(memory)) for memory in memories)
        receipts, failures = [], {}
        for memory in memories:
            try:
                receipts += save([(memory, structuring.by_model(model, memory))])
            except asking.Unusable as error:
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
        """Records relations that a memory states, each as subject, its type, verb, object and its type."""
        caller = Caller(scope, peer, conversation)
        with self._parts.database.read() as sql:
            memory = rows.require(sql, rows.scope(sql, scope), id, views.open_to(peer))[1]
        _check_source(memory, caller)
        given = drafts.provenance(source, origin, memory.kind, [id], private=memory.private, peer=peer)
        return self._write(caller, "relate", [drafts.typed(sections.GRAPH, {"relations": relations}, given)])[
            0
        ]

    def relations(self, entity: str, *, limit: int = 100, **who: Unpack[Who]) -> list[Relation]:
        """The trusted relations of an entity, from at most `limit` memories, newest first."""
        name = links.entity(limits.name(entity, "The entity"))

        def lister(sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
            only = links.usable(seen)
            found = sql.execute(
                f"""SELECT graph_row FROM mentions CROSS JOIN memories m ON key = memory
                WHERE entity = ? AND memory BETWEEN ? AND ? AND {only.sql} ORDER BY 1 DESC""",
                (name, *where.keys, *only.values),
            )
            return [key for (key,) in found]

        return [
            Relation(*relation, row.derived_from[0], row.trust)  # type: ignore[call-arg]
            for row in serve_listed(self._parts, View.of(**who), lister, limits.count(limit, "limit"))
            for relation in row.fields["relations"]
            if name in (links.entity(relation[0]), links.entity(relation[3]))
        ]

    def _unstructured(self, caller: Caller, limit: int) -> list[Memory]:
        def lister(sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
            only = rows.VETTED & rows.RECALLABLE & views.owned_by(caller.peer) & seen & _UNSTRUCTURED
            return rows.matching(sql, where, only, f"{_HAS_ROW.format(1)}, key DESC")

        selection = Selection(self._parts, View(caller))
        selection.listed(lister, limits.count(limit, "limit", high=10**6), rows.VETTED)
        return selection.serve()

    def _write(self, caller: Caller, action: str, written: list[drafts.Draft]) -> list[Receipt]:
        return write.write(
            self._parts, caller.scope, written, action=action, conversation=caller.conversation
        )


def _check_source(memory: Memory, caller: Caller) -> None:
    if memory.peer != caller.peer or memory.section in sections.ASIDE:
        raise MindError(
            f"Relations belong to the caller's own memories and entries, and {memory.id} is neither."
        )
