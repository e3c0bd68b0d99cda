"""What a decision on many items leaves out."""

from dataclasses import dataclass

from mind.store import policy
from mind.store.db import Transaction
from mind.store.oversight import changed_values, gates, origins
from mind.store.oversight.rejections import RejectedTexts
from mind.store.records import REASONS, Memory, Request
from mind.store.screening import values
from mind.store.sites import Senders

_CHANGES_A_VALUE = "it changes a value on record"


@dataclass(frozen=True)
class Skipped:
    item: Request | Memory
    why: str


@dataclass(frozen=True)
class Decisions:
    decided: list[Request | Memory]
    skipped: list[Skipped]


def why_not_waiting(item: Request | Memory) -> str | None:
    waits = isinstance(item, Request) or item.review == "pending" or (not item.review and item.reasons)
    return None if waits else "it does not wait for review"


def why_not_in_bulk(item: Request | Memory) -> str | None:
    """Why it must be approved on its own, if it must."""
    if isinstance(item, Request):
        return None if item.action == gates.MERGE else "it is an action"
    if why := why_not_waiting(item):
        return why
    if item.changed_values:
        return _CHANGES_A_VALUE
    if policy.is_suspect(item.reasons, None):
        return "it is suspect"
    return "it is flagged" if policy.codes(item.reasons) & policy.FLAGS else None


class Approval:
    """One bulk approval. `sender` is the origin or site by which its items were chosen, if they were."""

    def __init__(self, tx: Transaction, sender: dict[str, str] | None, compares_values: bool) -> None:
        self._tx, self._compares_values = tx, compares_values
        self._rejected, self._senders = RejectedTexts(tx), origins.senders(sender) if sender else None

    def why_not(self, item: Request | Memory) -> str | None:
        """Besides `why_not_in_bulk`, it looks at what was rejected or put on record since the write."""
        if (why := why_not_in_bulk(item)) or isinstance(item, Request):
            return why
        if item.text in self._rejected:
            return REASONS["rejected_text"]
        if self._compares_values and self._changes_a_value(item):
            return _CHANGES_A_VALUE
        return (
            "it also came from elsewhere"
            if self._senders and not self._is_only_from(item, self._senders)
            else None
        )

    def _changes_a_value(self, memory: Memory) -> bool:
        if memory.source in ("user", "admin") or not (stated := values.read(memory.text, memory.about)):
            return False
        old = self._tx.memories.require(memory.supersedes)[1] if memory.supersedes else None
        return changed_values.find(self._tx, stated, memory.peer, old) is not None

    def _is_only_from(self, memory: Memory, senders: Senders) -> bool:
        key = self._tx.memories.require(memory.id)[0]
        untrusted = [read for read in self._tx.memories.reads([key])[key] if not read.trusted]
        is_theirs = senders.include(memory.origin) or policy.is_trusted_source(memory.source)
        return is_theirs and all(senders.include(read.origin, read.tool) for read in untrusted)
