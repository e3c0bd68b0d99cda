"""What a write does to the stored memory that it repeats exactly."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mind.store import audit, policy
from mind.store.db import Transaction
from mind.store.oversight import rejections, standing
from mind.store.records import Memory, Read

_AGAINST_THE_TEXT = frozenset({"suspicious", "pattern", "filter", "derived_from_suspect"})


@dataclass(frozen=True)
class Repeat:
    judged: Memory
    """What the write would have stored, had it been new."""
    parents: Mapping[int, Memory]
    reads: Sequence[Read]
    gated: bool
    imported: bool


def apply(tx: Transaction, key: int, repeat: Repeat) -> list[audit.Event]:
    """The audit events of what changed. A less trusted repeat does not even move the row in rank."""
    judged, stored = repeat.judged, tx.memories.by_keys([key])[key]
    outranked = judged.trust < stored.trust and stored.review != "approved"
    refreshes = not (outranked or repeat.gated or repeat.imported)
    hides = judged.private and not stored.private
    against = [] if repeat.imported or stored.review == "approved" else _new_suspicions(stored, repeat)
    if not (refreshes or hides or against):
        return []
    if hides:
        tx.memories.update([key], private=True)
    if refreshes:
        importance = max(stored.importance, judged.importance)
        tx.memories.update([key], updated_at=judged.updated_at, importance=importance)
    if refreshes and stored.expires_at:
        _prolong(tx, key, stored, judged)
    linked = _link(tx, key, repeat.parents) if refreshes or against else []
    details: dict[str, object] = {"ids": [stored.id], "derived_from": linked, "private": hides}
    details = {name: value for name, value in details.items() if value}
    if against:
        ids = standing.quarantine_with_descendants(tx, key, stored, against, stored.review)
        held = {"ids": ids, "trust": 0, "reasons": against}
        return [("refresh", judged.source, details), ("quarantine", judged.source, held)]
    if refreshes and stored.untrusted:
        if (
            not judged.untrusted
            and stored.review is None
            and policy.codes(stored.reasons) - policy.NOTES == {"taint"}
        ):
            details["trust"] = _lift(tx, key, stored, judged)
        tx.memories.add_reads([key], repeat.reads)
    return [("refresh", judged.source, details)]


def _new_suspicions(stored: Memory, repeat: Repeat) -> list[str]:
    """Taint and an untrusted channel say nothing about the text, so they cannot demote its stored copy."""
    found = dict.fromkeys([*repeat.judged.reasons, *policy.inherited_reasons(list(repeat.parents.values()))])
    counted = _AGAINST_THE_TEXT | ({rejections.REASON} if stored.untrusted and not stored.review else set())
    return [each for each in found if each not in stored.reasons and policy.codes([each]) <= counted]


def _prolong(tx: Transaction, key: int, stored: Memory, judged: Memory) -> None:
    """To the later expiry of the two, or to none, as far as the stored memory's parents allow."""
    parents = [tx.memories.require(parent)[1] for parent in stored.derived_from]
    later = policy.expiry_of(judged.expires_at, parents)
    tx.memories.update([key], expires_at=later and max(later, stored.expires_at or later))


def _link(tx: Transaction, key: int, parents: Mapping[int, Memory]) -> list[str]:
    # A loop would leave an import no memory to write first.
    below = set(tx.memories.reach([key], "later", "children")) if parents else set()
    linked = {at: parent.id for at, parent in parents.items() if at not in below}
    tx.memories.add_parents([key], linked)
    return list(linked.values())


def _lift(tx: Transaction, key: int, stored: Memory, judged: Memory) -> int:
    """Only taint held the text, and a clean write now stands behind it. Gives its new trust."""
    reasons = [reason for reason in (*stored.reasons, *judged.reasons) if reason in policy.NOTES]
    parents = [tx.memories.require(parent)[1] for parent in stored.derived_from]
    reasons += policy.inherited_reasons(parents)
    trust = min(judged.trust, policy.trust_of(stored.source, reasons, parents))
    standing.set_standing(tx, key, stored, trust, reasons, None)
    tx.memories.clear_reads(key)
    return int(trust)
