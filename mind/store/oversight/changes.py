"""The path of changes that write no text, such as paging, sharing and merging: taint, gate and audit."""

from collections.abc import Callable
from dataclasses import dataclass
from sqlite3 import Connection

from mind.store import audit, views
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Database
from mind.store.oversight import gates, taint
from mind.store.views import Caller

Arguments = dict[str, str]
Step = Callable[[Connection, Caller, Arguments], list[str]]
"""Makes the change or raises, and gives the ids that it touched."""


@dataclass(frozen=True)
class Change:
    action: str
    gate: str
    apply: Step
    refuse: Step | None = None


def run(database: Database, caller: Caller, change: Change, arguments: Arguments) -> None:
    """Makes the change now, or queues it and raises ApprovalRequired."""
    with database.write() as sql:
        if not must_wait(sql, caller, change):
            apply(sql, caller, change, arguments)
            return
        # Tried and undone, so that nobody is asked to approve what cannot be done.
        sql.execute("SAVEPOINT trial")
        change.apply(sql, caller, arguments)
        sql.execute("ROLLBACK TO trial")
        waiting = gates.ask(sql, caller.scope, change.action, for_review(sql, caller, arguments))
    raise waiting


def must_wait(sql: Connection, caller: Caller, change: Change) -> bool:
    return gates.is_gated(sql, change.gate) or bool(taint.cause(sql, caller.scope, caller.conversation))


def apply(sql: Connection, caller: Caller, change: Change, arguments: Arguments) -> None:
    ids = change.apply(sql, caller, arguments)
    record(sql, caller, change.action, ids, to=arguments.get("to"))


def record(sql: Connection, caller: Caller, action: str, ids: list[str], **details: object) -> None:
    who = {"peer": caller.peer, "conversation": caller.conversation}
    audit.record(sql, caller.scope, action, "agent", ids=ids, **details, **who)


def for_review(sql: Connection, caller: Caller, arguments: Arguments) -> Arguments:
    """With the texts that the reviewer must judge. Erasing either memory drops the request."""
    where, shown = rows.scope(sql, caller.scope), dict(arguments)
    for name, label in (("id", "text"), ("into", "into_text")):
        if name in arguments:
            shown[label] = rows.require(sql, where, arguments[name], views.owned_by(caller.peer))[1].text
    if caller.peer:
        shown["peer"] = caller.peer
    if caller.conversation and taint.cause(sql, caller.scope, caller.conversation):
        shown["conversation"] = caller.conversation
    return shown


def decide(sql: Connection, scope: str, change: Change, arguments: Arguments, approved: bool) -> None:
    caller = Caller(scope, arguments.get("peer"), arguments.get("conversation"))
    if approved:
        apply(sql, caller, change, arguments)
    elif change.refuse:
        change.refuse(sql, caller, arguments)
