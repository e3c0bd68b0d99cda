"""The counted and paged reads that the page needs and the store does not offer. Nothing here writes."""

from mind.services.ui import backlog, paging
from mind.services.ui.paging import SIZE, Page
from mind.store import audit, limits, policy
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, TRUSTED, Condition, where
from mind.store.oversight import gates
from mind.store.oversight.origins import Origin, Site
from mind.store.records import ID, AuditEntry, Memory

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


def search(
    tx: Transaction, query: str, only: Condition, show: str, page: int
) -> tuple[dict[str, int], Page[Memory]]:
    """Unlike the store's ranked search it misses none, and needs neither the embedder nor its index."""
    only &= where(found_by=query) if limits.text(query, "The query", limits.MAX_QUERY).strip() else ANY
    counts, shown = tx.memories.count(only, STANDINGS), only & STANDINGS[show]
    return counts, paging.fetch(
        counts[show], page, lambda start: list(tx.memories.select(shown, "newest", SIZE, start).values())
    )


def timeline(tx: Transaction, show: str, page: int) -> tuple[dict[str, int], Page[AuditEntry]]:
    """With the entries that belong to no scope, since gates apply to this one too."""
    only = where(scope_or_none=tx.scope)
    counts = tx.audit.count(only, ACTIVITIES)

    def entries(start: int) -> list[AuditEntry]:
        rows = tx.audit.rows(only & ACTIVITIES[show], newest_first=True, limit=SIZE, offset=start)
        return list(map(audit.entry, rows))

    return counts, paging.fetch(counts[show], page, entries)


def entry(tx: Transaction, number: int) -> AuditEntry | None:
    """Entries are numbered from 1 without gaps."""
    rows = tx.audit.rows(limit=1, offset=number - 1) if 0 < number < 2**62 else ()
    return next((each for each in map(audit.entry, rows) if each.scope in (tx.scope, None)), None)


def site_rows(found: list[Site], containing: str) -> list[tuple[Site | Origin, list[Origin]]]:
    """Each site with those of its origins that match. An origin that is no address is a row of its own."""
    wanted = containing.strip().casefold()
    rows: list[tuple[Site | Origin, list[Origin]]] = []
    for site in found:
        matching = [origin for origin in site.origins if wanted in origin.name.casefold()]
        if site.name is None:
            rows += [(origin, []) for origin in matching]
        elif matching or wanted in site.name:
            rows.append((site, sorted(matching, key=lambda origin: not origin.revoked)))
    return sorted(rows, key=lambda row: -row[0].memories)


def scopes(database: Database, containing: str, page: int) -> Page[tuple[str, int, int]]:
    """Each one's name, how many memories it has, and how many items wait in it."""
    names = [name for name in backlog.every_scope(database) if containing.casefold() in name.casefold()]

    def summary(name: str) -> tuple[str, int, int]:
        with database.read(name) as tx:
            counts = tx.memories.count(ANY, {"all": ANY, "waiting": backlog.UNDECIDED})
            return name, counts["all"], counts["waiting"] + len(gates.pending(tx))

    return paging.fetch(len(names), page, lambda start: list(map(summary, names[start : start + SIZE])))


def other_versions(tx: Transaction, memory_id: str) -> list[Memory]:
    key = tx.memories.require(memory_id)[0]
    family = tx.memories.reach([key], "later", "earlier")
    return list(tx.memories.by_keys(at for at in family if at != key).values())


def tainted_by(database: Database, memory: Memory) -> list[str]:
    """The untrusted addresses and tools that its conversation had read."""
    if "taint" not in policy.codes(memory.reasons):
        return []
    with database.read(memory.scope) as tx:
        reads = tx.memories.reads(tx.memories.keys(where(ids=[memory.id])))
    names = (read.origin or read.tool for its in reads.values() for read in its if not read.trusted)
    return list(dict.fromkeys(filter(None, names)))


def named_by(tx: Transaction, request: gates.Request) -> list[Memory]:
    """The memories whose ids are among a request's arguments."""
    ids = (value for value in request.arguments.values() if ID.fullmatch(str(value)))
    return [found[1] for memory_id in ids if (found := tx.memories.find(memory_id))]
