"""The path of changes that write no text, such as paging, sharing and merging: taint, gate and audit."""

from collections.abc import Callable
from dataclasses import dataclass

from mind.store import audit
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.oversight import gates
from mind.store.views import Caller

Arguments = dict[str, str]
Step = Callable[[Transaction, Caller, Arguments], list[str]]
"""Makes the change or raises, and gives the ids that it touched."""


@dataclass(frozen=True)
class Change:
    action: str
    gate: str
    apply: Step
    refuse: Step | None = None


def run(database: Database, caller: Caller, change: Change, arguments: Arguments) -> None:
    """Makes the change now, or queues it and raises ApprovalRequired."""
    with database.write(caller.scope) as tx:
        if not must_wait(tx, caller, change):
            apply(tx, caller, change, arguments)
            return
        # Tried and undone, so that nobody is asked to approve what cannot be done.
        with tx.trial():
            change.apply(tx, caller, arguments)
        waiting = gates.ask(tx, change.action, for_review(tx, caller, arguments))
    raise waiting


def must_wait(tx: Transaction, caller: Caller, change: Change) -> bool:
    return gates.is_gated(tx, change.gate) or bool(tx.oversight.taint(caller.conversation))


def apply(tx: Transaction, caller: Caller, change: Change, arguments: Arguments) -> None:
    ids = change.apply(tx, caller, arguments)
    record(tx, caller, change.action, ids, to=arguments.get("to"))


def record(tx: Transaction, caller: Caller, action: str, ids: list[str], **details: object) -> None:
    who = {"peer": caller.peer, "conversation": caller.conversation}
    audit.record(tx, action, "agent", ids=ids, **details, **who)


def for_review(tx: Transaction, caller: Caller, arguments: Arguments) -> Arguments:
    """With the texts that the reviewer must judge. Erasing either memory drops the request."""
    shown = dict(arguments)
    for name, label in (("id", "text"), ("into", "into_text")):
        if name in arguments:
            shown[label] = tx.memories.require(arguments[name], where(owner=caller.peer))[1].text
    if caller.peer:
        shown["peer"] = caller.peer
    if caller.conversation and tx.oversight.taint(caller.conversation):
        shown["conversation"] = caller.conversation
    return shown


def decide(tx: Transaction, change: Change, arguments: Arguments, approved: bool) -> None:
    caller = Caller(tx.memories.scope, arguments.get("peer"), arguments.get("conversation"))
    if approved:
        apply(tx, caller, change, arguments)
    elif change.refuse:
        change.refuse(tx, caller, arguments)
