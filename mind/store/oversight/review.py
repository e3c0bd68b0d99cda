"""The review queue, and a person's decisions on it."""

from collections.abc import Iterable

from mind.store import audit, limits, policy
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, where
from mind.store.db.protocols import Standing
from mind.store.oversight import bulk, changes, erasure, gates, origins, repair, standing
from mind.store.records import DEFAULT_SCOPE, Impact, Memory, Request, Trust, now
from mind.types import MindError


class Review:
    """`store.review`. It is for people: never hand it to a model."""

    def __init__(
        self, database: Database, known: Iterable[changes.Change], compares_values: bool = True
    ) -> None:
        self._database, self._compares_values = database, compares_values
        self._changes = {change.action: change for change in known}

    def queue(
        self,
        *,
        scope: str | None = DEFAULT_SCOPE,
        limit: int | None = None,
        site: str | None = None,
        origin: str | None = None,
    ) -> list[Request | Memory]:
        """What waits in a scope: requests, then undecided memories, oldest first.

        Args:
            scope: None lists every scope in turn. Each item has `.id`, `.scope` and `.reason`.
            limit: The most items to return.
            site, origin: Only the memories that came from there.
        """
        if limit is not None:
            limits.count(limit, "limit", high=2**62)
        sender = None if site is None and origin is None else origins.target(origin, site)
        waiting: list[Request | Memory] = []
        for name in self._scopes() if scope is None else [scope]:
            with self._database.read(name) as tx:
                waiting += _waiting(tx, sender, limit)
            if limit is not None and len(waiting) >= limit:
                break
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

    def preview_rejection(self, id: str, *, scope: str = DEFAULT_SCOPE) -> Impact:
        """What rejecting the memory `id` in `scope` would reach.

        Approving it again gives back neither trust 2, nor a place in the core, nor its descendants.
        """
        return repair.preview_rejection(self._database, scope, id)

    def approve_many(
        self,
        ids: Iterable[str] | None = None,
        *,
        scope: str = DEFAULT_SCOPE,
        site: str | None = None,
        origin: str | None = None,
        by: str | None = None,
    ) -> bulk.Decisions:
        """Approves waiting items in one transaction, and skips those that need a look of their own.

        That is any memory that is suspect, flagged or changes a value, and any request but a merge.

        Args:
            ids: The items in `scope`.
            site, origin: In place of `ids`, the waiting memories that came from there and nowhere else.
            by: The reviewer, for the audit log.
        """
        return self._decide_many("approve", ids, scope, site, origin, by)

    def reject_many(
        self,
        ids: Iterable[str] | None = None,
        *,
        scope: str = DEFAULT_SCOPE,
        site: str | None = None,
        origin: str | None = None,
        by: str | None = None,
    ) -> bulk.Decisions:
        """Rejects items in one transaction, and skips those that do not wait.

        Args:
            ids: The items in `scope`.
            site, origin: In place of `ids`, the waiting memories that came from there.
            by: The reviewer, for the audit log.
        """
        return self._decide_many("reject", ids, scope, site, origin, by)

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

    def set_gates(self, actions: Iterable[str], *, by: str | None = None) -> None:
        """From now on exactly these `actions` wait for approval, in every scope and process.

        Choose from `add`, `import`, `revoke`, `reinstate`, `erase`, `core`, `share` and `merge`.
        `by` names who set them, for the audit log.
        """
        limits.optional_name(by, "The reviewer's name")
        chosen = {limits.choice(a, "A gate", gates.GATES) for a in limits.several(actions, "The gates")}
        with self._database.write_all() as tx:
            if sorted(chosen) != tx.setting("gates", []):
                tx.set_setting("gates", sorted(chosen))
                audit.record(tx, "set_gates", audit.OPERATOR, gates=sorted(chosen), by=by)

    def _scopes(self) -> list[str]:
        with self._database.read_all() as tx:
            return sorted({*tx.scopes(), *tx.oversight.scopes_with_requests()})

    def _decide(self, action: str, item_id: str, scope: str, by: str | None) -> Request | Memory:
        limits.optional_name(by, "The reviewer's name")
        with self._database.write(scope) as tx:
            item = self._settle(tx, action, _item(tx, item_id), by)
        if action == "approve" and isinstance(item, Request) and item.action in repair.ERASURES:
            erasure.finish(self._database)
        return item

    def _decide_many(
        self,
        action: str,
        ids: Iterable[str] | None,
        scope: str,
        site: str | None,
        origin: str | None,
        by: str | None,
    ) -> bulk.Decisions:
        limits.optional_name(by, "The reviewer's name")
        if [ids, site, origin].count(None) != 2:
            raise MindError("Give either ids, a site or an origin.")
        sender = origins.target(origin, site) if ids is None else None
        given = [] if ids is None else limits.several(ids, "ids")
        decisions = bulk.Decisions([], [])
        with self._database.write(scope) as tx:
            items = _waiting(tx, sender) if sender else [_item(tx, item_id) for item_id in given]
            approval = bulk.Approval(tx, sender, self._compares_values)
            why_skipped = approval.why_not if action == "approve" else bulk.why_not_waiting
            # Once each, since a second approval of a pending write would vouch for it.
            for item in {item.id: item for item in items}.values():
                if why := why_skipped(item) or self._why_impossible(tx, action, item):
                    decisions.skipped.append(bulk.Skipped(item, why))
                else:
                    decisions.decided.append(self._settle(tx, action, item, by))
        return decisions

    def _why_impossible(self, tx: Transaction, action: str, item: Request | Memory) -> str | None:
        """A request may have gone stale while it waited, and that must not hold up the others."""
        if isinstance(item, Request):
            with tx.trial():
                try:
                    self._settle(tx, action, item, None)
                except MindError as error:
                    return str(error)
        return None

    def _settle(
        self, tx: Transaction, action: str, item: Request | Memory, by: str | None
    ) -> Request | Memory:
        approved = action == "approve"
        if isinstance(item, Memory):
            changed = (_approve if approved else _reject)(tx, *tx.memories.require(item.id))
            memory = tx.memories.require(item.id)[1]
            audit.record(tx, action, audit.OPERATOR, ids=changed, trust=int(memory.trust), by=by)
            return memory
        audit.record(tx, action, audit.OPERATOR, request=item.id, of=item.action, by=by)
        gates.settle(tx, item, "approved" if approved else "rejected")
        if item.action in self._changes:
            changes.decide(tx, self._changes[item.action], item.arguments, approved)
        elif approved and item.action != gates.SINK:
            repair.apply(tx, item.action, item.arguments, repair.reach(tx, item.action, item.arguments), by)
        return item


def _item(tx: Transaction, item_id: str) -> Request | Memory:
    return gates.find(tx, limits.text(item_id, "An id", limits.MAX_NAME)) or tx.memories.require(item_id)[1]


def _waiting(
    tx: Transaction, sender: dict[str, str] | None, limit: int | None = None
) -> list[Request | Memory]:
    only = where(undecided=True) & (origins.sent_by(tx, sender) if sender else ANY)
    return [*([] if sender else gates.pending(tx)), *tx.memories.select(only, limit=limit).values()]


def _approve(tx: Transaction, key: int, memory: Memory) -> list[str]:
    if memory.review == "pending":
        # Letting a write in is not vouching for it, and its parents may have changed while it waited.
        parents = [tx.memories.require(parent)[1] for parent in memory.derived_from]
        reasons = [reason for reason in memory.reasons if reason not in policy.INHERITED]
        reasons += policy.inherited_reasons(parents)
        standing.set_standing(
            tx, key, memory, policy.trust_of(memory.source, reasons, parents), reasons, None
        )
    else:
        standing.set_standing(tx, key, memory, max(memory.trust, Trust.NORMAL), memory.reasons, "approved")
    return [memory.id]


def _reject(tx: Transaction, key: int, memory: Memory) -> list[str]:
    return standing.quarantine_with_descendants(tx, key, memory, (), "rejected")
