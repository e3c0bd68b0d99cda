"""The tables of requests, conversations, revocations, canaries and audit entries."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from mind.store.db.conditions import ANY, Condition
from mind.store.db.protocols import AuditRow, AuditTable, Oversight
from mind.store.db.sql import reads
from mind.store.db.sql.statements import Statements, at_most
from mind.store.records import Read, now

_READS_OF = "FROM reads WHERE scope = ? AND (origin IN ? OR tool IN ?)"


class SqlOversight(Oversight):
    def __init__(self, sql: Statements) -> None:
        self._sql, self._scope = sql, sql.scope

    def requests(self, request_id: str | None) -> list[tuple[str, str, dict[str, str], int]]:
        query = """SELECT id, action, arguments, created_at FROM requests
            WHERE scope = ? AND state = 'pending' AND id = coalesce(?, id) ORDER BY rowid"""
        found = self._sql.run(query, self._scope, request_id)
        return [(id_, action, json.loads(arguments), at) for id_, action, arguments, at in found]

    def request_state(self, digest: bytes) -> tuple[str, str] | None:
        query = "SELECT id, state FROM requests WHERE scope = ? AND digest = ?"
        return self._sql.run(query, self._scope, digest).fetchone()

    def add_request(self, request_id: str, action: str, arguments: dict[str, str], digest: bytes) -> None:
        statement = "INSERT INTO requests VALUES (?, ?, ?, ?, ?, 'pending', ?)"
        self._sql.run(statement, request_id, self._scope, action, digest, json.dumps(arguments), now())

    def answer_request(self, request_id: str, state: str) -> None:
        self._sql.run("UPDATE requests SET state = ?, arguments = '{}' WHERE id = ?", state, request_id)

    def remove_request(self, request_id: str) -> None:
        self._sql.run("DELETE FROM requests WHERE id = ?", request_id)

    def scopes_with_requests(self) -> list[str]:
        return self._sql.column("SELECT DISTINCT scope FROM requests")

    def taint(self, conversation: str | None) -> str | None:
        query = "SELECT cause FROM taints WHERE scope = ? AND conversation = ?"
        return conversation and self._sql.value(query, self._scope, conversation)

    def add_taint(self, conversation: str, cause: str) -> bool:
        statement = "INSERT INTO taints VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        return bool(self._sql.run(statement, self._scope, conversation, cause).rowcount)

    def reads(self, conversation: str | None) -> list[Read]:
        query = f"SELECT {reads.COLUMNS} FROM reads WHERE scope = ? AND conversation = ? ORDER BY number"
        return [reads.record(*row) for row in self._sql.run(query, self._scope, conversation)]

    def add_read(self, conversation: str, read: Read) -> bool:
        if is_new := reads.find(self._sql, read, conversation) is None:
            reads.insert(self._sql, read, conversation)
        return is_new

    def readers(self, origins: list[str]) -> list[tuple[str, str]]:
        query = f"SELECT conversation, source {_READS_OF} AND conversation != '' ORDER BY number"
        return self._sql.run(query, self._scope, origins, origins).fetchall()

    def drop_reads(self, origins: list[str]) -> None:
        self._sql.run(f"DELETE {_READS_OF}", self._scope, origins, origins)

    def add_met(self, conversation: str, keys: Iterable[int], at: int) -> None:
        rows = [(conversation, key, at) for key in keys]
        self._sql.run_many("INSERT INTO met VALUES (?, ?, ?) ON CONFLICT DO NOTHING", rows)

    def met(self, conversation: str) -> list[Read]:
        query = """SELECT source, origin, NULL, 0, at FROM met JOIN memories ON key = memory
            WHERE met.conversation = ? AND memory BETWEEN ? AND ?"""
        return [reads.record(*row) for row in self._sql.run(query, conversation, *self._sql.row.keys)]

    def drop_heard(self, sentences: Iterable[bytes] | None) -> None:
        if sentences is None:
            self._sql.run("DELETE FROM heard WHERE scope = ?", self._scope)
        elif self._sql.value("SELECT 1 FROM heard WHERE scope = ? LIMIT 1", self._scope):
            rows = ((self._scope, sentence) for sentence in sentences)
            self._sql.run_many("DELETE FROM heard WHERE scope = ? AND sentence = ?", rows)

    def add_heard(self, conversation: str, sentences: Iterable[bytes]) -> int:
        rows = [(self._scope, sentence, conversation) for sentence in sentences]
        statement = "INSERT INTO heard VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        return self._sql.run_many(statement, rows)

    def has_heard(self, conversation: str, sentence: bytes) -> bool:
        query = "SELECT 1 FROM heard WHERE scope = ? AND sentence = ? AND conversation = ?"
        return bool(self._sql.value(query, self._scope, sentence, conversation))

    def conversations(self) -> list[str]:
        query = """SELECT conversation FROM taints WHERE scope = ?
            UNION SELECT conversation FROM reads WHERE scope = ? AND conversation != '' ORDER BY 1"""
        return self._sql.column(query, self._scope, self._scope)

    def heard(self) -> Iterator[tuple[str, bytes]]:
        query = "SELECT conversation, sentence FROM heard WHERE scope = ? ORDER BY 1, 2"
        return self._sql.stream(query, self._scope)

    def revoked_sites(self) -> list[str]:
        return self._sql.column("SELECT site FROM revoked_sites WHERE scope = ? ORDER BY 1", self._scope)

    def set_site_revoked(self, site: str, revoked: bool) -> bool:
        add = "INSERT INTO revoked_sites VALUES (?, ?) ON CONFLICT DO NOTHING"
        drop = "DELETE FROM revoked_sites WHERE scope = ? AND site = ?"
        return bool(self._sql.run(add if revoked else drop, self._scope, site).rowcount)

    def revoked_origins(self) -> list[str]:
        return self._sql.column("SELECT origin FROM revoked_origins WHERE scope = ? ORDER BY 1", self._scope)

    def set_revoked(self, origin: str, revoked: bool) -> bool:
        add = "INSERT INTO revoked_origins VALUES (?, ?) ON CONFLICT DO NOTHING"
        drop = "DELETE FROM revoked_origins WHERE scope = ? AND origin = ?"
        return bool(self._sql.run(add if revoked else drop, self._scope, origin).rowcount)

    def canaries(self) -> list[str]:
        return self._sql.column("SELECT token FROM canaries")

    def add_canary(self, token: str) -> None:
        self._sql.run("INSERT INTO canaries VALUES (?)", token)


class SqlAuditTable(AuditTable):
    def __init__(self, sql: Statements) -> None:
        self._sql = sql

    def head(self) -> str | None:
        return self._sql.setting("audit_head")

    def append(self, rows: Sequence[AuditRow], head: str) -> None:
        self._sql.run_many("INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        self._sql.set_setting("audit_head", head)

    def remove_through(self, number: int) -> None:
        self._sql.run("DELETE FROM audit WHERE number <= ?", number)

    def rows(
        self, only: Condition = ANY, newest_first: bool = False, limit: int | None = None, offset: int = 0
    ) -> Iterator[AuditRow]:
        query = f"SELECT * FROM audit WHERE ? ORDER BY 1 {'DESC' if newest_first else ''} LIMIT ? OFFSET ?"
        return self._sql.stream(query, only, at_most(limit), offset)

    def count(self, only: Condition, groups: Mapping[str, Condition]) -> dict[str, int]:
        return self._sql.count(groups, "audit WHERE ?", only)

    def sealed(self) -> Iterator[tuple[str, str, bytes, str, str, str | None, int]]:
        query = """SELECT name, id, salt, text, source, origin, trust
            FROM memories LEFT JOIN scopes ON number = scope"""
        return self._sql.stream(query)
