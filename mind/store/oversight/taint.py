"""Which conversations have read untrusted content. It is kept in the file, so it outlasts a restart."""

from sqlite3 import Connection

from mind.store import audit

BY_MEMORY = "memory"


def cause(sql: Connection, scope: str, conversation: str | None) -> str | None:
    query = "SELECT cause FROM taints WHERE scope = ? AND conversation = ?"
    row = conversation and sql.execute(query, (scope, conversation)).fetchone()
    return row[0] if row else None


def mark(sql: Connection, scope: str, conversation: str | None, why: str) -> None:
    """`why` is an untrusted source, or `BY_MEMORY`."""
    statement = "INSERT OR IGNORE INTO taints VALUES (?, ?, ?)"
    if conversation and sql.execute(statement, (scope, conversation, why)).rowcount:
        source = "agent" if why == BY_MEMORY else why
        audit.record(sql, scope, "taint", source, conversation=conversation, cause=why)
