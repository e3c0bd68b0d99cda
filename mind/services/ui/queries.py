"""The counted and paged reads that the page needs and the store does not offer. Nothing here writes."""

from mind.services.ui import paging
from mind.services.ui.paging import SIZE, Page
from mind.store import audit, limits
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, TRUSTED, Condition, where
from mind.store.oversight import gates
from mind.store.records import ID, AuditEntry, Memory

QUEUES = {
    "all": ANY,
    "suspect": where(suspect=True, review=None),
    "gated": where(review="pending"),
    "flagged": TRUSTED,
    "untrusted": where(trusted=False, suspect=False),
}
STANDINGS = {
    "all": ANY,
    "trusted": TRUSTED,
    "quarantined": where(trusted=False),
    "approved": where(review="approved"),
    "rejected": where(review="rejected"),
}
_WRITES = ["add", "import", "refresh", "message", "register", "extract", "reflect", "structure", "relate"]
ACTIVITIES = {
    "all": ANY,
    "writes": where(actions=_WRITES),
    "reads": where(actions=audit.READS),
    "other": where(except_actions=audit.READS + _WRITES),
}
_UNDECIDED = where(undecided=True)


def queue(tx: Transaction, show: str, page: int) -> tuple[dict[str, int], Page[Memory]]:
    return _memories(tx, _UNDECIDED, QUEUES, show, page)


def search(tx: Transaction, query: str, show: str, page: int) -> tuple[dict[str, int], Page[Memory]]:
    """Unlike the store's ranked search it misses none, and needs neither the embedder nor its index."""
    only = where(found_by=query) if limits.text(query, "The query", limits.MAX_QUERY).strip() else ANY
    return _memories(tx, only, STANDINGS, show, page)


def timeline(tx: Transaction, show: str, page: int) -> tuple[dict[str, int], Page[AuditEntry]]:
    """With the entries that belong to no scope, since gates apply to this one too."""
    only = where(scope_or_none=tx.scope)
    counts = tx.audit.count(only, ACTIVITIES)

    def entries(start: int) -> list[AuditEntry]:
        rows = tx.audit.rows(only & ACTIVITIES[show], newest_first=True, limit=SIZE, offset=start)
        return list(map(audit.entry, rows))

    return counts, paging.fetch(counts[show], page, entries)


def scopes(database: Database, containing: str, page: int) -> Page[tuple[str, int, int]]:
    """Each one's name, how many memories it has, and how many items wait in it."""
    with database.read_all() as tx:
        every = {*tx.scopes(), *tx.oversight.scopes_with_requests()}
    names = sorted(name for name in every if containing.encode().lower() in name.encode().lower())

    def summary(name: str) -> tuple[str, int, int]:
        with database.read(name) as tx:
            counts = tx.memories.count(ANY, {"all": ANY, "waiting": _UNDECIDED})
            return name, counts["all"], counts["waiting"] + len(gates.pending(tx))

    return paging.fetch(len(names), page, lambda start: list(map(summary, names[start : start + SIZE])))


def other_versions(tx: Transaction, memory_id: str) -> list[Memory]:
    key = tx.memories.require(memory_id)[0]
    family = tx.memories.reach([key], "later", "earlier")
    return list(tx.memories.by_keys(at for at in family if at != key).values())


def named_by(tx: Transaction, request: gates.Request) -> list[Memory]:
    """The memories whose ids are among a request's arguments."""
    ids = (value for value in request.arguments.values() if ID.fullmatch(str(value)))
    return [found[1] for memory_id in ids if (found := tx.memories.find(memory_id))]


def _memories(
    tx: Transaction, only: Condition, groups: dict[str, Condition], show: str, page: int
) -> tuple[dict[str, int], Page[Memory]]:
    """How many meet the condition in each group, and a page of the group to show, newest first."""
    counts, shown = tx.memories.count(only, groups), only & groups[show]
    return counts, paging.fetch(
        counts[show], page, lambda start: list(tx.memories.select(shown, "newest", SIZE, start).values())
    )
