"""Approval gates, and the requests that wait at them."""

import hashlib
import json
import secrets
from dataclasses import dataclass
from datetime import datetime

from mind.store import audit
from mind.store.db import Transaction
from mind.store.records import ApprovalRequired, to_datetime

GATES = ("add", "import", "revoke", "reinstate", "erase", "core", "share", "merge")
SINK = "sink"
MERGE = "merge"


@dataclass(frozen=True)
class Request:
    """An action that waits for a person."""

    id: str
    action: str
    arguments: dict[str, str]
    created_at: datetime

    @property
    def reason(self) -> str:
        if self.action == SINK:
            return "a tainted conversation asks to take a sensitive action"
        if "conversation" in self.arguments:
            return f"a tainted conversation asks for {self.action}"
        if self.action == MERGE:
            return "two memories may say the same thing"
        return f"{self.action} is set to wait for approval"


def is_gated(tx: Transaction, action: str) -> bool:
    return action in tx.setting("gates", [])


def decision(tx: Transaction, action: str, arguments: dict[str, str]) -> tuple[str, str]:
    """The id and state of the same request. Both are empty if it was not made before."""
    return tx.oversight.request_state(_digest(action, arguments)) or ("", "")


def ask(tx: Transaction, action: str, arguments: dict[str, str]) -> ApprovalRequired:
    """Queues the request once. The caller raises the result after its transaction has committed."""
    if not (request_id := decision(tx, action, arguments)[0]):
        request_id, conversation = secrets.token_hex(8), arguments.get("conversation")
        tx.oversight.add_request(request_id, action, arguments, _digest(action, arguments))
        source = "agent" if conversation else audit.OPERATOR
        audit.record(tx, "request", source, request=request_id, of=action, conversation=conversation)
    what = arguments.get("sink", action)
    return ApprovalRequired(f"{what!r} waits for approval as request {request_id}.", request_id)


def pending(tx: Transaction, request_id: str | None = None) -> list[Request]:
    found = tx.oversight.requests(request_id)
    return [Request(id_, action, arguments, to_datetime(at)) for id_, action, arguments, at in found]


def find(tx: Transaction, request_id: str) -> Request | None:
    return next(iter(pending(tx, request_id)), None)


def settle(tx: Transaction, request: Request, state: str) -> None:
    """A sink's answer is kept for its conversation to find, without the text of the request."""
    if request.action == SINK:
        tx.oversight.answer_request(request.id, state)
    else:
        tx.oversight.remove_request(request.id)


def drop_after_erasure(tx: Transaction, erased: set[str]) -> list[str]:
    """A waiting sink may quote an erased memory, so it has to be asked for again."""
    stale = [
        request.id
        for request in pending(tx)
        if request.action == SINK or erased & {request.arguments.get("id"), request.arguments.get("into")}
    ]
    for request_id in stale:
        tx.oversight.remove_request(request_id)
    return stale


def _digest(action: str, arguments: dict[str, str]) -> bytes:
    return hashlib.sha256(json.dumps([action, arguments], sort_keys=True).encode()).digest()
