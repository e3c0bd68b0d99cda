"""What reviewers decided about each text, for a filter to learn from."""

from mind.store import audit, policy
from mind.store.db import Database
from mind.store.db.conditions import where
from mind.store.records import Memory


def latest(database: Database, scope: str) -> list[Memory]:
    """For each text that stands approved or rejected, the memory that was decided last."""
    with database.read(scope) as tx:
        entries = map(audit.entry, tx.audit.rows(where(scope=scope, actions=["approve", "reject"])))
        # The first id was decided on; the others derive from it.
        decided = {entry.details["ids"][0]: entry.number for entry in entries if entry.details.get("ids")}
        memories = [
            memory
            for review in ("approved", "rejected")
            for memory in tx.memories.select(where(review=review, graph=False)).values()
        ]
    # A restored decision has no entry, and so comes first.
    memories.sort(key=lambda memory: decided.get(memory.id, 0))
    return list({memory.text: memory for memory in memories if memory.text.strip()}.values())


def was_flagged(memory: Memory) -> bool:
    """Whether its words, and not only its provenance, were held against it."""
    return not policy.codes(memory.reasons).isdisjoint({*policy.FLAGS, "suspicious"})
