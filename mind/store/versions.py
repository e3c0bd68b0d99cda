"""Corrections. Their effect is worked out at each read, so a change of trust undoes it by itself."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mind.store import policy
from mind.store.db import Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import Standing
from mind.store.records import Memory, now, to_datetime


def as_known(tx: Transaction, memories: dict[int, Memory], known_at: int | None) -> dict[int, Memory]:
    """What was hearsay then is shown as hearsay."""
    if known_at is None or not memories:
        return memories
    standings = tx.memories.standings(memories)
    return {
        key: replace(memory, kind=next((s.kind for s in standings[key] if s.until > known_at), memory.kind))
        for key, memory in memories.items()
    }


def as_dicts(standings: list[Standing]) -> list[dict[str, Any]]:
    return [{**standing._asdict(), "until": to_datetime(standing.until)} for standing in standings]


def replaced(tx: Transaction, valid_at: int, known_at: int | None) -> list[int]:
    """The memories that a correction has ended by `valid_at`, as things stood at `known_at`."""
    if not (corrections := tx.memories.corrections(known_at)):
        return []
    named = where(ids=[correction[1] for correction in corrections])
    targets = {row[0]: row for row in tx.memories.facts(named, known_at)}
    expired = {row[0] for row in tx.memories.facts(where(expired_by=now()), None)}
    enders: dict[str, set[tuple[int, str]]] = defaultdict(set)
    # A merged duplicate and its keeper are one fact, so a correction of either ends both.
    fact_enders: dict[str, set[tuple[int, str]]] = defaultdict(set)
    for memory_id, old, valid_from, trust, kind, peak in corrections:
        if old not in targets:
            continue
        if memory_id not in expired and (valid_from is None or valid_from <= valid_at):
            enders[old].add((trust, kind))
        # Later corrections reach past this one only if it ever had the standing to name its target.
        if policy.outranks(peak, kind, *targets[old][3:]):
            enders[old] |= enders[memory_id]
        fact_enders[targets[old][1]] |= enders[old]
    keepers = tx.memories.facts(where(ids=[fact for fact in fact_enders if fact not in targets]), known_at)
    duplicates = tx.memories.facts(where(merged_into_any=list(fact_enders)), known_at)
    return [
        key
        for _, fact, key, trust, kind in {*targets.values(), *keepers, *duplicates}
        if any(policy.outranks(*ender, trust, kind) for ender in fact_enders[fact])
    ]


def may_replace(memory: Memory, old: Memory) -> bool:
    return policy.outranks(memory.trust, memory.kind, old.trust, old.kind)


def close_over(tx: Transaction, erased: Mapping[int, Memory]) -> None:
    """Joins the versions on either side of each memory about to be erased, and frees its duplicates."""
    memories, standings = tx.memories, tx.memories.standings(erased)
    for key, memory in sorted(erased.items()):
        if memory.tier != "archive":  # a correction stands in for a core memory only while that row is there
            later = memories.by_keys(memories.reach([key], "later"))
            heirs = (at for at, heir in later.items() if heir.tier != "core" and may_replace(heir, memory))
            memories.update(heirs, tier=memory.tier)
        old_id = memories.by_keys([key])[key].supersedes  # an earlier turn may have changed it
        old = memories.require(old_id)[1] if old_id else None
        peak = max([memory.trust, *(standing.trust for standing in standings[key])])
        joined = old_id if old and policy.outranks(peak, memory.kind, old.trust, old.kind) else None
        memories.update(memories.keys(where(supersedes=memory.id)), supersedes=joined)
        memories.update(memories.keys(where(merged_into=memory.id)), merged_into=None)
