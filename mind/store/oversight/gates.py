"""Approval gates, and the requests that wait at them."""

import hashlib
import json
import secrets
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection

from mind.store import audit
from mind.store.db.sqlite.database import setting
from mind.store.records import ApprovalRequired, now, to_datetime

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


def is_gated(sql: Connection, action: str) -> bool:
    return action in setting(sql, "gates", [])


def decision(sql: Connection, scope: str, action: str, arguments: dict[str, str]) -> tuple[str, str] | None:
    """The id and state of the same request, if it was made before."""
    query = "SELECT id, state FROM requests WHERE scope = ? AND digest = ?"
    return sql.execute(query, (scope, _digest(action, arguments))).fetchone()


def ask(sql: Connection, scope: str, action: str, arguments: dict[str, str]) -> ApprovalRequired:
    """Queues the request once. The caller raises the result after its transaction has committed."""
    earlier = decision(sql, scope, action, arguments)
    request_id = earlier[0] if earlier else secrets.token_hex(8)
    if not earlier:
        sql.execute(
            "INSERT INTO requests VALUES (?, ?, ?, ?, ?, 'pending', ?)",
            (request_id, scope, action, _digest(action, arguments), json.dumps(arguments), now()),
        )
        conversation = arguments.get("conversation")
        source = "agent" if conversation else audit.OPERATOR
        audit.record(sql, scope, "request", source, request=request_id, of=action, conversation=conversation)
    what = arguments.get("sink", action)
    return ApprovalRequired(f"{what!r} waits for approval as request {request_id}.", request_id)


def pending(sql: Connection, scope: str, request_id: str | None = None) -> list[Request]:
    found = sql.execute(
        """SELECT id, action, arguments, created_at FROM requests
        WHERE scope = ? AND state = 'pending' AND id = coalesce(?, id) ORDER BY rowid""",
        (scope, request_id),
    )
    return [Request(id_, action, json.loads(given), to_datetime(at)) for id_, action, given, at in found]


def settle(sql: Connection, request: Request, state: str) -> None:
    """A sink's answer is kept for its conversation to find, without the text of the request."""
    if request.action == SINK:
        sql.execute("UPDATE requests SET state = ?, arguments = '{}' WHERE id = ?", (state, request.id))
    else:
        remove(sql, request.id)


def remove(sql: Connection, request_id: str) -> None:
    sql.execute("DELETE FROM requests WHERE id = ?", (request_id,))


def drop_after_erasure(sql: Connection, scope: str, erased: set[str]) -> list[str]:
    """A waiting sink may quote an erased memory, so it has to be asked for again."""
    stale = [
        request.id
        for request in pending(sql, scope)
        if request.action == SINK or erased & {request.arguments.get("id"), request.arguments.get("into")}
    ]
    for request_id in stale:
        remove(sql, request_id)
    return stale


def _digest(action: str, arguments: dict[str, str]) -> bytes:
    return hashlib.sha256(json.dumps([action, arguments], sort_keys=True).encode()).digest()
