"""Changes the trust of stored memories."""

from collections.abc import Mapping, Sequence

from mind.store.db import Transaction
from mind.store.db.protocols import Standing
from mind.store.records import Memory, Trust, now


def quarantine(tx: Transaction, memories: Mapping[int, Memory], reason: str) -> None:
    """Earlier approvals lapse, since they were given without knowing this."""
    for key, memory in memories.items():
        review = None if memory.review == "approved" else memory.review
        set_standing(tx, key, memory, Trust.QUARANTINED, [*memory.reasons, reason], review)


def quarantine_with_descendants(
    tx: Transaction, key: int, memory: Memory, reasons: Sequence[str], review: str | None
) -> list[str]:
    """Adds `reasons` to the memory's own. Gives its id, and then those of its descendants."""
    below = tx.memories.by_keys(at for at in tx.memories.reach([key], "children") if at != key)
    set_standing(tx, key, memory, Trust.QUARANTINED, [*memory.reasons, *reasons], review)
    quarantine(tx, below, "derived_from_suspect")
    return [memory.id, *(descendant.id for descendant in below.values())]


def set_standing(
    tx: Transaction, key: int, before: Memory, trust: Trust, reasons: Sequence[str], review: str | None
) -> None:
    """The only place where a stored memory's trust changes."""
    tx.memories.set_trust(key, before.trust, trust, reasons, review)
    if trust != before.trust:
        tx.memories.add_standing(key, Standing(now(), before.trust, before.kind))
    if not trust and before.tier != "archive":
        tx.memories.update([key], tier="archive")
