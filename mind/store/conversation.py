"""One conversation's view of the store, which tracks whether it has read untrusted content."""

from collections.abc import Callable
from typing import Unpack

from mind.store import audit, context, drafts, inspection, limits, policy, views, write
from mind.store.open_store import Parts
from mind.store.oversight import gates, taint
from mind.store.records import Memory, Receipt
from mind.types import MindError


class Conversation:
    """Once tainted it stays so: its writes are quarantined, and `authorize` needs a person."""

    def __init__(self, parts: Parts, conversation_id: str, scope: str, peer: str | None = None) -> None:
        self._parts = parts
        self.id = limits.name(conversation_id, "The conversation's id")
        self.scope = limits.name(scope, "The scope")
        self.peer = peer
        self._caller = views.Caller(scope, peer, conversation_id)

    @property
    def tainted(self) -> bool:
        with self._parts.database.read() as sql:
            return taint.cause(sql, self.scope, self.id) is not None

    def read(self, source: str) -> None:
        """Call this when the model is shown content from a source, such as `web`, `shell` or `file`."""
        if not policy.is_trusted_source(limits.choice(source, "source", policy.SOURCES)):
            with self._parts.database.write() as sql:
                taint.mark(sql, self.scope, self.id, source)

    def authorize(self, sink: str, detail: str = "") -> None:
        """Call this before a sensitive action. It returns only if the action may go ahead.

        An approval covers this sink with this detail, once. A rejection stands for the whole conversation.
        """
        arguments = {
            "conversation": self.id,
            "sink": limits.name(sink, "The sink"),
            "detail": limits.text(detail, "The detail"),
        }
        with self._parts.database.write() as sql:
            if taint.cause(sql, self.scope, self.id) is None:
                return
            request_id, state = gates.decision(sql, self.scope, gates.SINK, arguments) or ("", "")
            if state == "rejected":
                raise MindError(f"A reviewer rejected {sink!r} as request {request_id}.")
            if state == "approved":
                gates.remove(sql, request_id)
                audit.record(sql, self.scope, "sink", "agent", request=request_id, conversation=self.id)
                return
            waiting = gates.ask(sql, self.scope, gates.SINK, arguments)
        raise waiting

    def add(self, text: str, **fields: Unpack[drafts.Fields]) -> Receipt:
        if fields.setdefault("peer", self.peer) != self.peer:
            raise MindError("A conversation writes only as its own peer.")
        written = drafts.of_texts([text], fields)
        return write.write(self._parts, self.scope, written, conversation=self.id)[0]

    def recall(
        self,
        query: str,
        *,
        k: int = 5,
        untrusted: int = 0,
        intent: str | None = None,
        hops: int = 1,
        **narrowing: Unpack[views.Narrowing],
    ) -> list[Memory]:
        question = inspection.Question(query, k, untrusted, intent, hops)
        return inspection.recall(self._parts, views.View(self._caller, **narrowing), question)

    def context(
        self,
        query: str,
        *,
        k: int = 5,
        untrusted: int = 0,
        intent: str | None = None,
        budget: int = 1000,
        count_tokens: Callable[[str], int] | None = None,
        hops: int = 1,
        resume: str | None = None,
        **narrowing: Unpack[views.Narrowing],
    ) -> str:
        view, question = (
            views.View(self._caller, **narrowing),
            inspection.Question(query, k, untrusted, intent, hops),
        )
        return context.build(self._parts, view, question, budget, count_tokens, resume)

    def search(self, query: str, *, k: int = 5) -> list[Memory]:
        return self._shown(inspection.search(self._parts, query, self.scope, k, views.open_to(self.peer)))

    def get(self, id: str) -> Memory | None:
        memory = inspection.get(self._parts.database, id, self.scope, views.open_to(self.peer))
        return self._shown([memory])[0] if memory else None

    def _shown(self, memories: list[Memory]) -> list[Memory]:
        """These reach a model without passing the filter, so any undecided finding taints."""
        with self._parts.database.write() as sql:
            audit.record(sql, self.scope, "show", "agent", ids=[m.id for m in memories], conversation=self.id)
            if any(m.untrusted or ("withheld" in m.reasons and m.review is None) for m in memories):
                taint.mark(sql, self.scope, self.id, taint.BY_MEMORY)
        return memories
