"""Counts of what a store holds, for people and for Prometheus."""

from collections.abc import Iterator, Mapping

from mind.store import audit
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, TRUSTED, where
from mind.store.records import now

MEANINGS = {
    "memories": "Stored memories, with messages, registry entries and relations.",
    "trusted": "Memories with a trust above 0.",
    "quarantined": "Memories with a trust of 0.",
    "waiting": "Memories in the review queue.",
    "rejected": "Memories that a reviewer rejected.",
    "expired": "Memories that have expired and are not yet erased.",
    "requests": "Actions that wait for approval.",
    "longest_wait_seconds": "The age of the oldest request or unreviewed quarantined memory.",
    "scopes": "Scopes that have been written to.",
    "audit_entries": "Audit entries that have not been archived.",
}
Counts = dict[str, int]


def of_scope(database: Database, scope: str) -> Counts:
    with database.read(scope) as tx:
        return _counts(tx)


def by_scope(database: Database) -> dict[str, Counts]:
    with database.read_all() as tx:
        names = sorted({*tx.scopes(), *tx.oversight.scopes_with_requests()})
    return {name: of_scope(database, name) for name in names}


def of_store(database: Database) -> Counts:
    totals = dict.fromkeys(MEANINGS, 0)
    for counts in by_scope(database).values():
        for name, count in counts.items():
            totals[name] = max(totals[name], count) if name.startswith("longest") else totals[name] + count
    with database.read_all() as tx:
        return totals | {"scopes": len(tx.scopes()), "audit_entries": audit.length(tx)}


def prometheus(counts: Mapping[str | None, Counts]) -> Iterator[str]:
    """Lines of its text format. The counts under None get no label."""
    for name, meaning in MEANINGS.items():
        if samples := [(scope, each[name]) for scope, each in counts.items() if name in each]:
            yield from (f"# HELP mind_store_{name} {meaning}", f"# TYPE mind_store_{name} gauge")
            yield from (f"mind_store_{name}{_label(scope)} {count}" for scope, count in samples)


def _label(scope: str | None) -> str:
    if scope is None:
        return ""
    # Spelled out first, so that a terminal is safe too and no two names come out alike.
    spelled = "".join(
        c if c.isprintable() and c != "\\" else c.encode("unicode_escape").decode() for c in scope
    )
    return '{{scope="{}"}}'.format(spelled.replace("\\", "\\\\").replace('"', '\\"'))


def _counts(tx: Transaction) -> Counts:
    moment, waiting = now(), where(undecided=True)
    groups = {
        "memories": ANY,
        "trusted": TRUSTED,
        "quarantined": where(trusted=False),
        "waiting": waiting,
        "rejected": where(review="rejected"),
        "expired": where(expired_by=moment),
    }
    asked = [at for *_, at in tx.oversight.requests(None)]
    since = min([moment, *asked, tx.memories.first_judged(waiting & where(trusted=False)) or moment])
    waited = {"requests": len(asked), "longest_wait_seconds": (moment - since) // 10**6}
    return tx.memories.count(ANY, groups) | waited
