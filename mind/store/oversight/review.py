"""The review queue, and a person's decisions on it."""

from collections.abc import Iterable
from sqlite3 import Connection

from mind.store import audit, limits, policy
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Database, set_setting, setting
from mind.store.oversight import changes, gates, repair
from mind.store.oversight.gates import Request
from mind.store.records import DEFAULT_SCOPE, Memory, Trust
from mind.types import MindError

_UNDECIDED = "(review = 'pending' OR (review IS NULL AND reasons != ''))"


class Review:
    """`store.review`. It is for people: never hand it to a model."""

    def __init__(self, database: Database, known: Iterable[changes.Change]) -> None:
        self._database = database
        self._changes = {change.action: change for change in known}

    def queue(self, *, scope: str = DEFAULT_SCOPE, limit: int | None = None) -> list[Request | Memory]:
        """Waiting requests, then undecided memories, oldest first. Each has `.id` and `.reason`."""
        most = -1 if limit is None else limits.count(limit, "limit", high=2**62)
        with self._database.read() as sql:
            memories = rows.select(sql, rows.scope(sql, scope), f"{_UNDECIDED} ORDER BY key LIMIT ?", most)
            waiting: list[Request | Memory] = [*gates.pending(sql, scope), *memories.values()]
        return waiting[:limit]

    def approve(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Request | Memory:
        """Carries out a request, lets a pending write in at its own trust, or vouches for a memory."""
        return self._decide(id, scope, by, approved=True)

    def reject(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Request | Memory:
        """Refuses a request, or quarantines a memory and all that derives from it."""
        return self._decide(id, scope, by, approved=False)

    def confirm(self, id: str, *, scope: str = DEFAULT_SCOPE, by: str | None = None) -> Memory:
        """Turns hearsay or an observation into a fact. Nothing else does."""
        limits.optional_name(by, "The reviewer's name")
        with self._database.write() as sql:
            where = rows.scope(sql, scope)
            key, memory = rows.require(sql, where, id)
            if memory.untrusted:
                raise MindError(f"{id} is quarantined. Approve it before you confirm it.")
            if memory.kind != "fact":
                rows.keep_standing(sql, key, memory.trust, memory.kind)
                sql.execute("UPDATE memories SET kind = 'fact' WHERE key = ?", (key,))
                audit.record(sql, scope, "confirm", audit.OPERATOR, ids=[id], was=memory.kind, by=by)
            return rows.require(sql, where, id)[1]

    def gates(self) -> list[str]:
        with self._database.read() as sql:
            return setting(sql, "gates", [])

    def set_gates(self, actions: Iterable[str]) -> None:
        """These mutations wait for approval from now on, in every scope and process."""
        chosen = sorted(
            {limits.choice(a, "A gate", gates.GATES) for a in limits.several(actions, "The gates")}
        )
        with self._database.write() as sql:
            if chosen != setting(sql, "gates", []):
                set_setting(sql, "gates", chosen)
                audit.record(sql, None, "set_gates", audit.OPERATOR, gates=chosen)

    def _decide(self, item_id: str, scope: str, by: str | None, approved: bool) -> Request | Memory:
        limits.text(item_id, "An id", limits.MAX_NAME)
        if by is not None:
            limits.name(by, "The reviewer's name")
        action = "approve" if approved else "reject"
        with self._database.write() as sql:
            where = rows.scope(sql, scope)
            request = next(iter(gates.pending(sql, scope, item_id)), None)
            if request is None:
                key, memory = rows.require(sql, where, item_id)
                changed = (_approve if approved else _reject)(sql, where, key, memory)
                memory = rows.require(sql, where, item_id)[1]
                audit.record(sql, scope, action, audit.OPERATOR, ids=changed, trust=int(memory.trust), by=by)
                return memory
            audit.record(sql, scope, action, audit.OPERATOR, request=request.id, of=request.action, by=by)
            gates.settle(sql, request, "approved" if approved else "rejected")
            if request.action in self._changes:
                changes.decide(sql, scope, self._changes[request.action], request.arguments, approved)
            elif approved and request.action != gates.SINK:
                repair.apply(sql, scope, request)
        if approved and request.action == "erase":
            repair.finish_erasure(self._database)
        return request


def _approve(sql: Connection, where: rows.Scope, key: int, memory: Memory) -> list[str]:
    if memory.review == "pending":
        # Letting a write in is not vouching for it, and its parents may have changed while it waited.
        parents = [rows.require(sql, where, parent)[1] for parent in memory.derived_from]
        reasons = [reason for reason in memory.reasons if reason not in policy.INHERITED]
        reasons += policy.inherited_reasons(parents)
        rows.set_standing(sql, key, memory, policy.trust_of(memory.source, reasons, parents), reasons, None)
    else:
        rows.set_standing(sql, key, memory, max(memory.trust, Trust.NORMAL), memory.reasons, "approved")
    return [memory.id]


def _reject(sql: Connection, where: rows.Scope, key: int, memory: Memory) -> list[str]:
    below = rows.by_keys(sql, where, (at for at in rows.with_descendants(sql, [key]) if at != key))
    rows.set_standing(sql, key, memory, Trust.QUARANTINED, memory.reasons, "rejected")
    repair.quarantine(sql, below, "derived_from_suspect")
    return [memory.id, *(descendant.id for descendant in below.values())]
