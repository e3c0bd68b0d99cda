"""What a decision on many items leaves out."""

from dataclasses import dataclass

from mind.store import policy
from mind.store.db import Transaction
from mind.store.oversight import gates, origins
from mind.store.oversight.rejections import RejectedTexts
from mind.store.records import REASONS, Memory, Request
from mind.store.sites import Senders

_DOES_NOT_WAIT = "it does not wait for review"


@dataclass(frozen=True)
class Skipped:
    item: Request | Memory
    why: str


@dataclass(frozen=True)
class Decisions:
    decided: list[Request | Memory]
    skipped: list[Skipped]


def waits(item: Request | Memory) -> bool:
    return isinstance(item, Request) or item.review == "pending" or (not item.review and bool(item.reasons))


def why_not_in_bulk(item: Request | Memory) -> str | None:
    """Why it must be approved on its own, if it must."""
    if isinstance(item, Request):
        return None if item.action == gates.MERGE else "it is an action"
    if not waits(item):
        return _DOES_NOT_WAIT
    if item.changed_values:
        return "it changes a value on record"
    if policy.is_suspect(item.reasons, None):
        return "it is suspect"
    return "it is flagged" if policy.codes(item.reasons) & policy.FLAGS else None


def why_skipped(
    tx: Transaction,
    action: str,
    item: Request | Memory,
    sender: dict[str, str] | None,
    rejected: RejectedTexts,
) -> str | None:
    """`sender` is the origin or site by which the items were chosen, if they were."""
    if action == "reject":
        return None if waits(item) else _DOES_NOT_WAIT
    if (why := why_not_in_bulk(item)) or isinstance(item, Request):
        return why
    if item.text in rejected:
        return REASONS["rejected_text"]
    return (
        "it also came from elsewhere"
        if sender and not _only_from(tx, item, origins.senders(sender))
        else None
    )


def _only_from(tx: Transaction, memory: Memory, senders: Senders) -> bool:
    key = tx.memories.require(memory.id)[0]
    untrusted = [read for read in tx.memories.reads([key])[key] if not read.trusted]
    is_theirs = senders.include(memory.origin) or policy.is_trusted_source(memory.source)
    return is_theirs and all(senders.include(read.origin, read.tool) for read in untrusted)
