"""Approval gates, and the requests that wait at them."""

import hashlib
import json
import secrets
from functools import cache, partial

from mind.store import audit
from mind.store.db import Transaction
from mind.store.oversight import taint
from mind.store.records import ApprovalRequired, Request, to_datetime

GATES = ("add", "import", "revoke", "reinstate", "erase", "core", "share", "merge")
SINK = "sink"
MERGE = "merge"


def is_gated(tx: Transaction, action: str) -> bool:
    return action in tx.setting("gates", [])


def decision(tx: Transaction, action: str, arguments: dict[str, str]) -> tuple[str, str]:
    """The id and state of the same request. Both are empty if it was not made before."""
    return tx.oversight.request_state(_digest(action, arguments)) or ("", "")


def ask(tx: Transaction, action: str, arguments: dict[str, str], by: str | None = None) -> ApprovalRequired:
    """Queues the request once. The caller raises the result after its transaction has committed."""
    if not (request_id := decision(tx, action, arguments)[0]):
        request_id, conversation = secrets.token_hex(8), arguments.get("conversation")
        tx.oversight.add_request(request_id, action, arguments, _digest(action, arguments))
        source = "agent" if conversation else audit.OPERATOR
        audit.record(tx, "request", source, request=request_id, of=action, conversation=conversation, by=by)
    what = arguments.get("sink", action)
    return ApprovalRequired(f"{what!r} waits for approval as request {request_id}.", request_id)


def pending(tx: Transaction, request_id: str | None = None) -> list[Request]:
    seen = cache(partial(taint.seen_by, tx))
    requests = []
    for found_id, action, arguments, time in tx.oversight.requests(request_id):
        at = to_datetime(time)
        reads = tuple(read for read in seen(arguments.get("conversation")) if read.at <= at)
        requests.append(Request(found_id, action, arguments, at, tx.memories.scope, reads))
    return requests


def find(tx: Transaction, request_id: str) -> Request | None:
    return next(iter(pending(tx, request_id)), None)


def settle(tx: Transaction, request: Request, state: str) -> None:
    """A sink's answer is kept for its conversation to find, without the text of the request."""
    if request.action == SINK:
        tx.oversight.answer_request(request.id, state)
    else:
        tx.oversight.remove_request(request.id)


def _digest(action: str, arguments: dict[str, str]) -> bytes:
    return hashlib.sha256(json.dumps([action, arguments], sort_keys=True).encode()).digest()
