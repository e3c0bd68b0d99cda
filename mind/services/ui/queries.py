"""The counted and paged reads that the page needs and the store does not offer. Nothing here writes."""

from sqlite3 import Connection

from mind.services.ui import paging
from mind.services.ui.paging import SIZE, Page
from mind.store import audit, limits, versions, words
from mind.store.db.sqlite import rows
from mind.store.oversight import gates, repair, review
from mind.store.records import AuditEntry, Memory

QUEUES = {
    "all": "1",
    "suspect": "suspect AND review IS NULL",
    "gated": "review IS 'pending'",
    "flagged": "trust > 0",
    "untrusted": "trust = 0 AND NOT suspect",
}
STANDINGS = {
    "all": "1",
    "trusted": "trust > 0",
    "quarantined": "trust = 0",
    "approved": "review IS 'approved'",
    "rejected": "review IS 'rejected'",
}
_READS = "'recall', 'show'"
_WRITES = "'add', 'import', 'refresh', 'message', 'register', 'extract', 'reflect', 'structure', 'relate'"
ACTIVITIES = {
    "all": "1",
    "writes": f"action IN ({_WRITES})",
    "reads": f"action IN ({_READS})",
    "other": f"action NOT IN ({_READS}, {_WRITES})",
}


def queue(sql: Connection, scope: str, show: str, page: int) -> tuple[dict[str, int], Page[Memory]]:
    return _memories(sql, rows.scope(sql, scope), review._UNDECIDED, (), QUEUES, show, page)


def search(
    sql: Connection, scope: str, query: str, show: str, page: int
) -> tuple[dict[str, int], Page[Memory]]:
    """Every memory with all of the query's words, or with the query as its id or origin.

    Unlike the store's ranked search it misses none, and needs neither the embedder nor its index.
    """
    where = rows.scope(sql, scope)
    condition, values = _matching(limits.text(query, "The query", limits.MAX_QUERY), where)
    return _memories(sql, where, condition, values, STANDINGS, show, page)


def timeline(sql: Connection, scope: str, show: str, page: int) -> tuple[dict[str, int], Page[AuditEntry]]:
    """With the entries that belong to no scope, since gates apply to this one too."""
    source = "audit WHERE (scope = ? OR scope IS NULL)"
    counts = _counts(sql, ACTIVITIES, source, (scope,))
    query = f"SELECT * FROM {source} AND {ACTIVITIES[show]} ORDER BY number DESC LIMIT {SIZE} OFFSET ?"
    return counts, paging.fetch(
        counts[show], page, lambda start: list(map(audit._entry, sql.execute(query, (scope, start))))
    )


def scopes(sql: Connection, containing: str, page: int) -> Page[tuple[str, int, int]]:
    """Each one's name, how many memories it has, and how many items wait in it."""
    query = """SELECT name FROM (SELECT name FROM scopes UNION SELECT scope FROM requests)
        WHERE instr(lower(name), lower(?)) ORDER BY 1"""
    names = [name for (name,) in sql.execute(query, (containing,))]

    def summary(name: str) -> tuple[str, int, int]:
        conditions = {"all": "1", "waiting": review._UNDECIDED}
        counts = _counts(sql, conditions, "memories WHERE key BETWEEN ? AND ?", rows.scope(sql, name).keys)
        return name, counts["all"], counts["waiting"] + len(gates.pending(sql, name))

    return paging.fetch(len(names), page, lambda start: list(map(summary, names[start : start + SIZE])))


def revoked_origins(sql: Connection, scope: str) -> list[str]:
    return sorted(repair.blocked_origins(sql, scope))


def other_versions(sql: Connection, scope: str, memory_id: str) -> list[Memory]:
    where = rows.scope(sql, scope)
    key = rows.require(sql, where, memory_id)[0]
    return list(rows.by_keys(sql, where, (at for at in versions.family(sql, key) if at != key)).values())


def named_by(sql: Connection, scope: str, request: gates.Request) -> list[Memory]:
    """The memories whose ids are among a request's arguments."""
    where = rows.scope(sql, scope)
    ids = (value for value in request.arguments.values() if rows.ID.fullmatch(str(value)))
    return [found[1] for memory_id in ids if (found := rows.find(sql, where, memory_id))]


def _matching(query: str, where: rows.Scope) -> tuple[str, tuple[object, ...]]:
    if not query.strip():
        return "1", ()
    singles, pairs = words.terms(query)
    if not singles:
        return "instr(text, ?)", (query.strip(),)
    # A term holds only letters, digits and spaces, so inside quotes it cannot be FTS5 syntax.
    match = " AND ".join(f'"{term}"' for term in (*singles, *pairs))
    found = " UNION ALL ".join(
        f"SELECT rowid FROM {table} WHERE {table} MATCH ? AND rowid BETWEEN ? AND ?" for table in words.TABLES
    )
    values = (query.strip(), query, *(match, *where.keys) * len(words.TABLES))
    return f"(id = ? OR origin = ? OR +key IN ({found}))", values


def _memories(
    sql: Connection,
    where: rows.Scope,
    condition: str,
    values: tuple[object, ...],
    groups: dict[str, str],
    show: str,
    page: int,
) -> tuple[dict[str, int], Page[Memory]]:
    """How many meet the condition in each group, and a page of the group to show, newest first."""
    counts = _counts(sql, groups, f"memories WHERE key BETWEEN ? AND ? AND {condition}", where.keys + values)
    clause = f"{condition} AND {groups[show]} ORDER BY key DESC LIMIT {SIZE} OFFSET ?"
    return counts, paging.fetch(
        counts[show], page, lambda start: list(rows.select(sql, where, clause, *values, start).values())
    )


def _counts(
    sql: Connection, groups: dict[str, str], source: str, values: tuple[object, ...]
) -> dict[str, int]:
    columns = ", ".join(f"count(*) FILTER (WHERE {condition})" for condition in groups.values())
    return dict(zip(groups, sql.execute(f"SELECT {columns} FROM {source}", values).fetchone(), strict=True))
