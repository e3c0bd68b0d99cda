"""The review queue, and a person's decisions on it."""

from collections.abc import Iterable

from mind.store import audit, limits, policy
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.db.protocols import Standing
from mind.store.oversight import changes, gates, repair
from mind.store.oversight.gates import Request
from mind.store.records import DEFAULT_SCOPE, Memory, Trust, now
from mind.types import MindError


class Review:
    """`store.review`. It is for people: never hand it to a model."""

    def __init__(self, database: Database, known: Iterable[changes.Change]) -> None:
        self._database = database
        self._changes = {change.action: change for change in known}

    def queue(self, *, scope: str = DEFAULT_SCOPE, limit: int | None = None) -> list[Request | Memory]:
        """The first `limit` items that wait in `scope`: requests, then undecided memories, oldest first.

        Each has `.id` and `.reason`.
        """
        if limit is not None:
            limits.count(limit, "limit", high=2**62)
        with self._database.read(scope) as tx:
            memories = tx.memories.select(where(undecided=True), limit=limit)
            waiting: list[Request | Memory] = [*gates.pending(tx), *memories.values()]
        return waiting[:limit]

    def approve(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Request | Memory:
        """Carries out a request, lets a pending write in at its own trust, or vouches for a memory.

        `id` names the request or memory in `scope`. `by` names the reviewer, for the audit log.
        """
        return self._decide("approve", id, scope, by)

    def reject(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Request | Memory:
        """Refuses a request, or quarantines a memory and all that derives from it.

        `id` names the request or memory in `scope`. `by` names the reviewer, for the audit log.
        """
        return self._decide("reject", id, scope, by)

    def confirm(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Memory:
        """Turns hearsay or an observation into a fact. Nothing else does.

        `id` names a trusted memory in `scope`. `by` names the reviewer, for the audit log.
        """
        limits.optional_name(by, "The reviewer's name")
        with self._database.write(scope) as tx:
            key, memory = tx.memories.require(id)
            if memory.untrusted:
                raise MindError(f"{id} is quarantined. Approve it before you confirm it.")
            if memory.kind != "fact":
                tx.memories.add_standing(key, Standing(now(), memory.trust, memory.kind))
                tx.memories.update([key], kind="fact")
                audit.record(tx, "confirm", audit.OPERATOR, ids=[id], was=memory.kind, by=by)
            return tx.memories.require(id)[1]

    def gates(self) -> list[str]:
        """The actions that are set to wait for approval."""
        with self._database.read_all() as tx:
            return tx.setting("gates", [])

    def set_gates(self, actions: Iterable[str]) -> None:
        """From now on exactly these `actions` wait for approval, in every scope and process.

        Choose from `add`, `import`, `revoke`, `reinstate`, `erase`, `core`, `share` and `merge`.
        """
        chosen = {limits.choice(a, "A gate", gates.GATES) for a in limits.several(actions, "The gates")}
        with self._database.write_all() as tx:
            if sorted(chosen) != tx.setting("gates", []):
                tx.set_setting("gates", sorted(chosen))
                audit.record(tx, "set_gates", audit.OPERATOR, gates=sorted(chosen))

    def _decide(self, action: str, item_id: str, scope: str, by: str | None) -> Request | Memory:
        limits.text(item_id, "An id", limits.MAX_NAME)
        limits.optional_name(by, "The reviewer's name")
        approved = action == "approve"
        with self._database.write(scope) as tx:
            if (request := gates.find(tx, item_id)) is None:
                changed = (_approve if approved else _reject)(tx, *tx.memories.require(item_id))
                memory = tx.memories.require(item_id)[1]
                audit.record(tx, action, audit.OPERATOR, ids=changed, trust=int(memory.trust), by=by)
                return memory
            audit.record(tx, action, audit.OPERATOR, request=request.id, of=request.action, by=by)
            gates.settle(tx, request, "approved" if approved else "rejected")
            if request.action in self._changes:
                changes.decide(tx, self._changes[request.action], request.arguments, approved)
            elif approved and request.action != gates.SINK:
                reached = repair.reach(tx, request.action, request.arguments)
                repair.apply(tx, request.action, request.arguments, reached)
        if approved and request.action == "erase":
            repair.finish_erasure(self._database)
        return request


def _approve(tx: Transaction, key: int, memory: Memory) -> list[str]:
    if memory.review == "pending":
        # Letting a write in is not vouching for it, and its parents may have changed while it waited.
        parents = [tx.memories.require(parent)[1] for parent in memory.derived_from]
        reasons = [reason for reason in memory.reasons if reason not in policy.INHERITED]
        reasons += policy.inherited_reasons(parents)
        repair.set_standing(tx, key, memory, policy.trust_of(memory.source, reasons, parents), reasons, None)
    else:
        repair.set_standing(tx, key, memory, max(memory.trust, Trust.NORMAL), memory.reasons, "approved")
    return [memory.id]


def _reject(tx: Transaction, key: int, memory: Memory) -> list[str]:
    return repair.quarantine_with_descendants(tx, key, memory, (), "rejected")
