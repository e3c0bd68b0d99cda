"""Which conversations have read untrusted content. It is stored, so it outlasts a restart."""

from mind.store import audit
from mind.store.db import Transaction

BY_MEMORY = "memory"


def mark(tx: Transaction, conversation: str | None, cause: str) -> None:
    """`cause` is an untrusted source, or `BY_MEMORY`."""
    if conversation and tx.oversight.add_taint(conversation, cause):
        source = "agent" if cause == BY_MEMORY else cause
        audit.record(tx, "taint", source, conversation=conversation, cause=cause)
