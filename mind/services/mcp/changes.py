"""The tools that change memory. Their names, signatures and docstrings are what the model is shown."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from mind.services.mcp.approval import Result, about_memory
from mind.services.mcp.arguments import Name, Origin, Registry, Source, Time
from mind.services.mcp.session import END_TAINT, Session
from mind.store import limits
from mind.store.db.conditions import where
from mind.store.oversight import gates
from mind.store.records import ApprovalRequired, Memory, Receipt
from mind.types import MindError

ORIGIN = "mcp"
_TAINTED = (
    f"Later writes are quarantined too, until a person approves the {END_TAINT} request in the review queue. "
    "Tell the user."
)


class Changes:
    """Each is safe to repeat while it waits for a person."""

    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store
        self.tools: list[Callable[..., Result]] = [
            self.memory_store,
            self.memory_update,
            self.memory_record,
            self.memory_relate,
            self.memory_page,
            self.memory_forget,
            *([self.memory_share] if session.peer else []),
        ]

    def memory_store(
        self,
        text: str,
        source: Source = None,
        origin: Origin = None,
        kind: Annotated[Literal["observation", "told"] | None, Field(description="Omit for a fact")] = None,
        about: Annotated[Name | None, Field(description="The person or agent that it is about")] = None,
        importance: Annotated[float, Field(ge=0, le=1)] = 0.5,
        private: bool = False,
        derived_from: Annotated[
            tuple[str, ...], Field(max_length=limits.MAX_PARENTS, description="Ids of what it was made from")
        ] = (),
        valid_from: Annotated[Time, Field(description="ISO 8601")] = None,
        valid_to: Time = None,
    ) -> Result:
        """Stores one self-contained statement for later chats."""
        with self._session.database.read(self._session.scope) as tx:
            for parent in derived_from:
                tx.memories.require(parent, where(open_to=self._session.peer))
        source_name, origin = self._provenance(source, origin)
        receipt = self._session.conversation().add(
            text,
            source=source_name,
            origin=origin,
            kind=kind,
            about=about,
            importance=importance,
            private=private,
            derived_from=derived_from,
            valid_from=valid_from,
            valid_to=valid_to,
        )
        return self._written(receipt)

    def memory_update(
        self,
        id: str,
        text: str,
        source: Source = None,
        origin: Origin = None,
        valid_from: Annotated[Time, Field(description="When it changed. Omit if the old was wrong")] = None,
        valid_to: Time = None,
    ) -> Result:
        """Replaces a memory with new text, under a new id. The old version stays in its history."""
        old = self._changeable(id)
        if old.section != "memory":
            raise MindError(f"{id} is a {old.section} entry. Change registry entries with memory_record.")
        source_name, origin = self._provenance(source, origin)
        receipt = self._session.conversation().add(
            text,
            source=source_name,
            origin=origin,
            supersedes=old.id,
            kind=None if old.kind == "fact" else old.kind,  # rewording hearsay does not make it a fact
            about=old.about,
            importance=old.importance,
            private=old.private,
            metadata=old.metadata,
            expires_at=old.expires_at,
            valid_from=valid_from,
            valid_to=valid_to,
        )
        return self._written(receipt)

    def memory_record(
        self,
        type: Registry,
        fields: dict[str, str | None],
        id: Annotated[str | None, Field(description="The entry to change. Null removes a field")] = None,
        source: Source = None,
        origin: Origin = None,
    ) -> Result:
        """Adds or changes a registry entry. Each has a name and may have a note. Other fields:
        contact: email, phone, organisation. event: when (required, ISO 8601), where. decision: reason, when.
        place: address. reading: author, url, status (unread, reading, read).
        goal: due, status (active, done, dropped).
        """
        if id is not None and self._changeable(id).section != type:
            raise MindError(f"{id} is not a {type} entry.")
        source_name, origin = self._provenance(source, origin)
        write = self._store.registry.add if id is None else self._store.registry.update
        return self._written(
            write(id or type, fields, source=source_name, origin=origin, **self._session.who())
        )

    def memory_relate(self, id: str, relations: list[list[str]]) -> Result:
        """Records the relations that a memory states, so that recall can follow them to other memories.
        Each is [subject, subject type, verb, object, object type].
        """
        self._own(id, trusted=True)
        source, who = self._session.source, self._session.who()
        return self._written(self._store.graph.relate(id, relations, source=source, origin=ORIGIN, **who))

    def memory_page(self, id: str, to: Literal["core", "archive"]) -> Result:
        """Moves a memory into the small core that every memory_recall returns, or back to the archive."""
        self._changeable(id)
        move = self._store.core.page_in if to == "core" else self._store.core.page_out
        return _attempt(id, "done", lambda: move(id, **self._session.who()))

    def memory_share(self, id: str, to: Name, shared: bool = True) -> Result:
        """Lets another user or agent see one of your memories. With shared=false, takes that back."""
        self._changeable(id)
        change = self._store.peers.share if shared else self._store.peers.unshare
        return _attempt(id, "done", lambda: change(id, to, **self._session.who()))

    def memory_forget(self, id: str) -> Result:
        """Erases a memory for good, with all that derives from it."""
        session, memory = self._session, self._own(id)
        reached = self._store.erase(id, scope=session.scope, dry_run=True).memories
        # Evidence, a reviewer's decision and what others wrote are not the model's to destroy.
        if session.conversation().tainted or any(
            other.reasons or other.review or other.trust > session.max_trust or other.peer != session.peer
            for other in reached
        ):
            with session.database.write(session.scope) as tx:
                return _waiting(gates.ask(tx, "erase", {"id": id}))
        with session.database.read(session.scope) as tx:
            duplicates = tx.memories.select(where(merged_into=id)).values()
        hidden = [*filter(None, [memory.supersedes]), *(duplicate.id for duplicate in duplicates)]
        result = _attempt(id, "erased", lambda: self._store.erase(id, scope=session.scope))
        if hidden and result.status == "erased":
            result.note = f"What it had replaced holds again unless you forget it too: {', '.join(hidden)}."
        return result

    def _written(self, receipt: Receipt) -> Result:
        result = about_memory(receipt, receipt.status)
        if self._session.taint_can_end():
            result.note = ". ".join(filter(None, [result.note, _TAINTED]))
        return result

    def _provenance(self, source: str | None, origin: str | None) -> tuple[str, str]:
        """The model can only name a source that is never trusted."""
        if source is None and origin:
            raise MindError("An origin needs a source.")
        return source or self._session.source, origin or ORIGIN

    def _own(self, memory_id: str, trusted: bool = False) -> Memory:
        with self._session.database.read(self._session.scope) as tx:
            memory = tx.memories.require(memory_id, where(owner=self._session.peer))[1]
        if trusted and memory.untrusted:
            raise MindError(f"{memory_id} is quarantined, and stays as it is until a person decides on it.")
        return memory

    def _changeable(self, memory_id: str) -> Memory:
        memory = self._own(memory_id, trusted=True)
        versions = self._store.facts.history(memory_id, scope=self._session.scope)
        if any(version.memory.trust > self._session.max_trust for version in versions):
            raise MindError(f"{memory_id}, or a version of it, is more trusted than this server's writes.")
        return memory


def _attempt(memory_id: str, status: str, change: Callable[[], object]) -> Result:
    try:
        change()
    except ApprovalRequired as request:
        return _waiting(request)
    return Result(status=status, id=memory_id)


def _waiting(request: ApprovalRequired) -> Result:
    return Result(status="pending", id=request.request_id, note=str(request))
