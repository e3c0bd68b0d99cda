"""One conversation's view of the store, which tracks whether it has read untrusted content."""

from collections.abc import Callable
from typing import Unpack

from mind.store import audit, context, drafts, events, inspection, limits, sentences
from mind.store.db.conditions import Condition, where
from mind.store.open_store import OpenStore
from mind.store.oversight import gates, taint
from mind.store.recall import question, recall
from mind.store.records import Memory, Receipt, now
from mind.store.views import Caller, Narrowing, View
from mind.store.write import write
from mind.types import MindError


class Conversation:
    """Once tainted it stays so: its writes are quarantined, and `authorize` needs a person."""

    def __init__(self, store: OpenStore, caller: Caller) -> None:
        self._store, self._caller = store, caller
        self.id, self.scope, self.peer = caller.conversation or "", caller.scope, caller.peer

    @property
    def tainted(self) -> bool:
        """Whether the model has been shown untrusted content."""
        with self._store.database.read(self.scope) as tx:
            return tx.oversight.taint(self.id) is not None

    def read(self, source: str, origin: str | None = None, *, tool: str | None = None) -> None:
        """Call this when the model is shown content. Unless that is trusted, it taints the conversation.

        Args:
            source: The channel, such as `web`, `shell` or `file`.
            origin: The address or sender. `why` shows it for later writes, and revoking it reaches them.
            tool: The name of the tool that fetched it, which counts as an origin too.
        """
        origin, tool = drafts.Provenance(source, origin).origin, limits.optional_name(tool, "The tool")
        with self._store.database.write(self.scope) as tx:
            taint.record_read(tx, self.id, source, origin, tool, self._caller.trusted)

    def heard(self, text: str) -> None:
        """Call this with the `text` of each turn of the user's. Only hashes of its sentences are kept.

        A later write that is whole sentences of it is the user's, and keeps that trust under taint.
        """
        said = sentences.digests(limits.text(text, "The user's turn"))
        with self._store.database.write(self.scope) as tx:
            taint.record_heard(tx, self.id, said)

    def authorize(self, sink: str, detail: str = "", *, recipient: str | None = None) -> None:
        """Call this before a sensitive action. It returns only if the action may go ahead.

        `sink` names the action, such as `send_email`, and `detail` is what the reviewer should see of it.
        `recipient` is who or what it goes to, if you know.
        An approval covers this sink with this detail, once. A rejection stands for the whole conversation.
        """
        sink, detail = limits.name(sink, "The sink"), limits.text(detail, "The detail")
        arguments = {"conversation": self.id, "sink": sink, "detail": detail}
        if recipient is not None:
            arguments["recipient"] = limits.name(recipient, "The recipient", limits.MAX_ORIGIN)
        with self._store.database.write(self.scope) as tx:
            if tx.oversight.taint(self.id) is None:
                return
            request_id, state = gates.decision(tx, gates.SINK, arguments)
            if state == "rejected":
                refused = events.Event("refused", self.scope, "agent", (request_id,), (gates.SINK,), self.id)
                error = MindError(f"A reviewer rejected {sink!r} as request {request_id}.")
                raise events.Refusal(error, refused)
            if state == "approved":
                tx.oversight.remove_request(request_id)
                audit.record(tx, "sink", "agent", request=request_id, conversation=self.id)
                return
            waiting = gates.ask(tx, gates.SINK, arguments)
        raise waiting

    def add(self, text: str, **fields: Unpack[drafts.Fields]) -> Receipt:
        """Stores `text`, with the `fields` that `MemoryStore.add` takes.

        Under taint it is quarantined, unless it is whole sentences that were `heard`.
        """
        if fields.setdefault("peer", self.peer) != self.peer:
            raise MindError("A conversation writes only as its own peer.")
        if "source" not in fields:
            with self._store.database.read(self.scope) as tx:
                if taint.was_heard(tx, self.id, limits.text(text, "A memory")):
                    fields["source"] = "user"
        return write(self._store, self._caller, [drafts.of_texts([text], fields)])[0]

    def recall(
        self,
        query: str,
        *,
        k: int = 5,
        untrusted: int = 0,
        intent: str | None = None,
        hops: int = 1,
        **narrowing: Unpack[Narrowing],
    ) -> list[Memory]:
        """`MemoryStore.recall`, with the same arguments. Being served an untrusted memory taints."""
        asked = question(self._store, query, k, untrusted, intent, hops)
        return recall(self._store, View(self._caller, **narrowing), *asked)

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
        **narrowing: Unpack[Narrowing],
    ) -> str:
        """`MemoryStore.context`, with the same arguments. Being served an untrusted memory taints."""
        view, asked = (
            View(self._caller, **narrowing),
            question(self._store, query, k, untrusted, intent, hops),
        )
        return context.build(self._store, view, *asked, budget, count_tokens, resume)

    def search(self, query: str, *, k: int = 5) -> list[Memory]:
        """The `k` best matches of `query`, of any trust and unfiltered. An untrusted one taints."""
        return self._shown(inspection.search(self._store, query, self.scope, k, self._visible(), self.peer))

    def get(self, id: str) -> Memory | None:
        """The memory that has this `id`, of any trust, or None. An untrusted one taints."""
        memory = inspection.get(self._store.database, id, self.scope, self._visible())
        return self._shown([memory])[0] if memory else None

    def _visible(self) -> Condition:
        return where(open_to=self.peer, live_at=now())

    def _shown(self, memories: list[Memory]) -> list[Memory]:
        """These reach a model without passing the filter, so any undecided finding taints."""
        with self._store.database.write(self.scope) as tx:
            audit.record(tx, "show", "agent", ids=[m.id for m in memories], conversation=self.id)
            if met := [m.id for m in memories if m.untrusted or ("withheld" in m.reasons and not m.review)]:
                taint.mark(tx, self.id, taint.BY_MEMORY, tx.memories.keys(where(ids=met)))
        return memories
