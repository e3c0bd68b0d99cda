"""What the host fixed at launch, and the conversation that carries the model's taint."""

import threading
from dataclasses import dataclass, field

from mind.store import limits
from mind.store.conversation import Conversation
from mind.store.db import Database, Transaction
from mind.store.oversight import gates
from mind.store.records import Trust
from mind.store.store import MemoryStore
from mind.store.views import Who

END_TAINT = "end_taint"
_SOURCES = {Trust.QUARANTINED: "unknown", Trust.NORMAL: "agent", Trust.TRUSTED: "admin"}
_ROOM_FOR_NUMBER = 16


@dataclass
class Session:
    """A server cannot see where a chat ends, and a restart does not empty the model's context.

    So taint is kept under a fixed name, until a person approves the request to end it.
    The store's taint never wears off, so the session then moves on to `NAME#2`, and so on.
    """

    store: MemoryStore
    scope: str
    peer: str | None
    name: str
    max_trust: Trust
    shows_untrusted: bool
    elicits: bool
    _number: int = field(default=1, init=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False)

    def __post_init__(self) -> None:
        limits.name(self.scope, "The scope")
        limits.optional_name(self.peer, "The peer")
        limits.name(self.name, "The conversation's name", limits.MAX_NAME - _ROOM_FOR_NUMBER)

    @property
    def source(self) -> str:
        return _SOURCES[self.max_trust]

    @property
    def database(self) -> Database:
        return self.store._database

    def conversation(self) -> Conversation:
        with self._lock, self.database.read(self.scope) as tx:
            while self._request(tx)[1] == "approved":
                self._number += 1
            return self.store.conversation(self._id, scope=self.scope, peer=self.peer)

    def who(self) -> Who:
        return {"scope": self.scope, "peer": self.peer, "conversation": self.conversation().id}

    def taint_can_end(self) -> bool:
        """Whether there is taint, and writes would be trusted without it."""
        return self.max_trust != Trust.QUARANTINED and self.conversation().tainted

    def offer_to_end_taint(self) -> None:
        """Keeps one request in the review queue for as long as there is taint that it would help to end."""
        if not self.taint_can_end():
            return
        with self._lock, self.database.write(self.scope) as tx:
            request_id, state = self._request(tx)
            if state == "rejected":  # it meant "not yet"
                tx.oversight.remove_request(request_id)
            if tx.oversight.taint(self._id):
                gates.ask(tx, gates.SINK, self._ending)

    def _request(self, tx: Transaction) -> tuple[str, str]:
        return gates.decision(tx, gates.SINK, self._ending)

    @property
    def _id(self) -> str:
        return self.name if self._number == 1 else f"{self.name}#{self._number}"

    @property
    def _ending(self) -> dict[str, str]:
        # The wording is part of the request's identity: to change it would bring ended taints back.
        detail = "Trust this MCP host's writes again. Approve only once its open chats are closed."
        return {"conversation": self._id, "sink": END_TAINT, "detail": detail}
