"""Rows of the `reads` table, which conversations and memories share."""

from mind.store.db.sql.statements import Statements
from mind.store.records import Read, to_datetime, to_microseconds

COLUMNS = "source, origin, tool, trusted, at"
_SAME = (
    "SELECT number FROM reads WHERE scope = ? AND source = ? AND origin IS ? AND tool IS ? AND trusted = ?"
)


def record(source: str, origin: str | None, tool: str | None, trusted: int, at: int) -> Read:
    return Read(source, origin, tool, bool(trusted), to_datetime(at))


def find(sql: Statements, read: Read, conversation: str | None = None) -> int | None:
    """The number of the same read in this conversation, or else of the same read at the same time."""
    column, value = ("conversation", conversation) if conversation else ("at", to_microseconds(read.at))
    values = sql.scope, read.source, read.origin, read.tool, read.trusted, value
    return sql.value(f"{_SAME} AND {column} = ?", *values)


def insert(sql: Statements, read: Read, conversation: str = "") -> int | None:
    statement = f"INSERT INTO reads (scope, conversation, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    values = read.source, read.origin, read.tool, read.trusted, to_microseconds(read.at)
    sql.run(statement, sql.scope, conversation, *values)
    return find(sql, read, conversation)
