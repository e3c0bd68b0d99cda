"""Runs one transaction's statements, and writes conditions out as SQL."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from sqlite3 import Connection, Cursor
from typing import Any, NamedTuple

from mind.store import policy, words
from mind.store.db.conditions import POOLS, Condition, Order

WORD_TABLES = {pool.index: f"{pool.index}_words" for pool in POOLS}
KEYS_BY_ORIGIN = """SELECT origin, key FROM memories WHERE origin NOT NULL AND key BETWEEN ? AND ?
    UNION ALL SELECT origin, memory FROM reads_before JOIN reads ON number = read
        WHERE origin NOT NULL AND memory BETWEEN ? AND ?
    UNION ALL SELECT tool, memory FROM reads_before JOIN reads ON number = read
        WHERE tool NOT NULL AND memory BETWEEN ? AND ?"""
_KEYS_BY_NAME = """SELECT peer, key FROM memories WHERE peer NOT NULL AND key BETWEEN ? AND ?
    UNION ALL SELECT about, key FROM memories WHERE about NOT NULL AND key BETWEEN ? AND ?"""
_SERIAL_BITS = 32
_ROWS_A_STATEMENT = 250
_GRAPH_ROW = """SELECT 1 FROM lineage JOIN memories g ON g.key = child
    WHERE parent = m.key AND g.section = 'graph'"""
AS_IT_WAS = """coalesce((
    SELECT had_{0} FROM standings WHERE memory = key AND until > ? ORDER BY until, number LIMIT 1
), {0})"""

# A partial index serves only a query that repeats its condition as written, with no bound value.
_TESTS = {
    "trusted": "trust > 0",
    "suspect": "suspect",
    "vetted": "trust > 0 AND (reasons = '' OR review IS 'approved')",
    "undecided": "(review = 'pending' OR (review IS NULL AND reasons != ''))",
    "flagged": "({})".format(" OR ".join(f"instr(reasons, '{code}')" for code in sorted(policy.FLAGS))),
    "changed_value": "(instr(reasons, 'changed_value') OR key IN (SELECT memory FROM changed_values))",
    "review": "review IS ?",
    "private": "private",
    "plain": "section = 'memory'",
    "message": "section = 'message'",
    "graph": "section = 'graph'",
    "aside": "section IN ('message', 'graph')",
    "registry": "section != 'memory' AND section = ?",
    "merged": "merged_into IS NOT NULL",
    "paged_in": "tier != 'archive'",
    "tier": "tier = ?",
    "structured": f"EXISTS ({_GRAPH_ROW} AND (g.trust > 0 OR g.review IS NOT NULL))",
    "key": "key = ?",
    "after_key": "key > ?",
    "except_keys": "key NOT IN ?",
    "ids": "id IN ?",
    "origin": "origin = ?",
    "sent_by": """(origin IN ? OR key IN (
        SELECT memory FROM reads_before JOIN reads r ON r.number = read WHERE r.origin IN ? OR r.tool IN ?
    ))""",
    "supersedes": "supersedes = ?",
    "merged_into": "merged_into = ?",
    "merged_into_any": "merged_into IN ?",
    "kind": "kind = ?",
    "about": "about = ?",
    "owner": "peer IS ?",
    "owner_or_nobody": "(peer IS NULL OR peer = ?)",
    "open_to": """(peer IS NULL OR peer = ?
        OR EXISTS (SELECT 1 FROM shares WHERE memory = key AND reader = ?))""",
    "channel": "section = 'message' AND json_extract(fields, '$.channel') = ?",
    "platform_id": "json_extract(fields, '$.platform_id') = ?",
    "status": "json_extract(fields, '$.status') = ?",
    "shorter_than": "length(text) < ?",
    "importance_or_uses": "(importance >= ? OR uses >= ?)",
    "valid_at": "(valid_from IS NULL OR valid_from <= ?) AND (valid_to IS NULL OR valid_to > ?)",
    "live_at": "(expires_at IS NULL OR expires_at > ?)",
    "expired_by": "expires_at <= ?",
    "judged_before": "judged_at < ?",
    "tagged": "EXISTS (SELECT 1 FROM json_each(tags) WHERE value IN ?)",
    "written_by": "created_at <= ?",
    "kind_at": f"{AS_IT_WAS.format('kind')} = ?",
    "trusted_at": f"{AS_IT_WAS.format('trust')} > 0",
    "not_approved_after": f"(trust = 0 OR {AS_IT_WAS.format('trust')} > 0)",
    # Bare column names in the inner query are the keeper's.
    "unhidden_among": """(merged_into IS NULL OR NOT EXISTS (
        SELECT 1 FROM memories keeper WHERE scope = m.scope AND id = m.merged_into AND merged_into IS NULL
            AND trust >= max(m.trust, 1) AND kind = m.kind AND ?
    ))""",
    "scope": "scope IS ?",
    "scope_or_none": "(scope = ? OR scope IS NULL)",
    "actions": "action IN ?",
    "except_actions": "action NOT IN ?",
    "mentioning": "instr(details, ?)",
    "after_entry": "number > ?",
}
ORDERS: dict[Order, str] = {
    "oldest": "key",
    "newest": "key DESC",
    "core_first": "tier, key",
    "merit": "importance + uses / (uses + 5.0) DESC, key DESC",
    "importance": "importance DESC, key",
    "facts_first": "kind, importance DESC, key DESC",
    "event_time": "json_extract(fields, '$.when'), key",
    "last_sent": "json_extract(fields, '$.sent_at') DESC, key DESC",
    "untried_first": f"EXISTS ({_GRAPH_ROW}), key DESC",
}


class ScopeRow(NamedTuple):
    number: int = 0
    """0 until something is written to it; no memory has that number."""
    written: int = 0
    revision: int = 0

    @property
    def keys(self) -> tuple[int, int]:
        """The first and last key that its memories can have."""
        return self.number << _SERIAL_BITS, (self.number << _SERIAL_BITS) + self.written


class Statements:
    def __init__(self, connection: Connection, scope: str | None) -> None:
        self.connection, self.scope = connection, scope

    @cached_property
    def row(self) -> ScopeRow:
        found = self.run("SELECT number, written, revision FROM scopes WHERE name = ?", self.scope).fetchone()
        return ScopeRow(*found or ())

    def run(self, statement: str, *values: object) -> Cursor:
        """Besides a plain value, a `?` takes a list after `IN`, or a condition about `memories m`."""
        bound: list[object] = []
        return self.connection.execute(self._expand(statement, values, bound), bound)

    def column(self, statement: str, *values: object) -> list[Any]:
        return [value for (value,) in self.run(statement, *values)]

    def value(self, statement: str, *values: object) -> Any:
        return next(iter(self.column(statement, *values)), None)

    def count(self, groups: Mapping[str, Condition], source: str, *values: object) -> dict[str, int]:
        columns = ", ".join(["count(*) FILTER (WHERE ?)"] * len(groups))
        counts = self.run(f"SELECT {columns} FROM {source}", *groups.values(), *values).fetchone()
        return dict(zip(groups, counts, strict=True))

    def insert(self, table: str, columns: Mapping[str, Iterable[object]], **shared: object) -> None:
        """Many rows a statement, and `shared` columns bound once: faster than `executemany`."""
        start = f"INSERT INTO {table} ({', '.join([*shared, *columns])}) SELECT {'?, ' * len(shared)}* FROM"
        marks, rows = f"({', '.join('?' * len(columns))})", zip(*columns.values(), strict=True)
        while chunk := list(islice(rows, _ROWS_A_STATEMENT)):
            values = [*shared.values(), *chain.from_iterable(chunk)]
            self.connection.execute(f"{start} (VALUES {', '.join([marks] * len(chunk))})", values)

    def setting(self, name: str, default: Any = None) -> Any:
        value = self.value("SELECT value FROM settings WHERE name = ?", name)
        return default if value is None else json.loads(value)

    def set_setting(self, name: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))

    def _expand(self, statement: str, values: Sequence[object], bound: list[object]) -> str:
        if not values:
            return statement
        text, *rest = statement.split("?")
        for value, after in zip(values, rest, strict=True):
            if isinstance(value, Condition):
                text += " AND ".join(self._expand(*self._test(*test), bound) for test in value.tests) or "1"
            elif isinstance(value, list):  # as JSON, since the number of bound values has a limit
                text += "(SELECT value FROM json_each(?))"
                bound.append(json.dumps(value))
            else:
                text += "?"
                bound.append(value)
            text += after
        return text

    def _test(self, name: str, value: Any) -> tuple[str, Sequence[object]]:
        if name == "found_by":
            return self._found_by(value)
        test = _TESTS[name]
        if "?" not in test:
            return test if value else f"NOT ({test})", ()
        return test, value if isinstance(value, tuple) else [value] * test.count("?")

    def _found_by(self, query: str) -> tuple[str, Sequence[object]]:
        chunks = [chunk for chunk in dict.fromkeys(query.split()) if words.WORD.search(words.fold(chunk))]
        if not chunks:
            return "instr(text, ?)", [query.strip()]
        found = self._holding(chunks[0])
        for chunk in chunks[1:]:
            found = found and found & self._holding(chunk)
        return "(id = ? OR origin = ? OR +key IN ?)", [query.strip(), query, list(found)]

    def _holding(self, chunk: str) -> set[int]:
        """The memories that hold the parts of a word or an address in a row, in their text or a label."""
        phrase, keys = " ".join(words.WORD.findall(words.fold(chunk))), set()
        for table in WORD_TABLES.values():
            query = f"SELECT rowid FROM {table} WHERE {table} MATCH ? AND rowid BETWEEN ? AND ?"
            keys.update(self.column(query, f'"{phrase}"', *self.row.keys))
        wanted = _spaced_words(chunk)
        return keys.union(*(labelled for label, labelled in self._labels if wanted in label))

    @cached_property
    def _labels(self) -> list[tuple[str, list[int]]]:
        keys = defaultdict(list)
        for label, key in self.run(f"{KEYS_BY_ORIGIN} UNION ALL {_KEYS_BY_NAME}", *self.row.keys * 5):
            keys[label].append(key)
        return [(_spaced_words(label), labelled) for label, labelled in keys.items()]


def _spaced_words(label: str) -> str:
    return f" {' '.join(words.label_words(label))} "


def fts_query(query: str) -> str:
    """Empty for signs alone, such as `->`. Terms hold only letters, digits and spaces, so none is syntax."""
    return " OR ".join(f'"{term}"' for term in chain(*words.terms(query)))


def at_most(limit: int | None) -> int:
    return -1 if limit is None else limit
