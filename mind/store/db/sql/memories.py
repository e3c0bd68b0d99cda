"""The `memories` table, and the tables that hang on its rows."""

import json
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime, timedelta, timezone
from itertools import starmap
from typing import Any, Unpack

from mind.store import marks, metadata, policy
from mind.store.db.conditions import ANY, Condition, Order
from mind.store.db.protocols import Changes, Memories, NewMemories, Relative, Standing
from mind.store.db.sql import reads as read_rows
from mind.store.db.sql.clauses import AS_IT_WAS, KEYS_BY_ORIGIN, ORDERS
from mind.store.db.sql.search import folded
from mind.store.db.sql.statements import ScopeRow, Statements, at_most
from mind.store.records import (
    REASONS,
    ChangedValue,
    Memory,
    Read,
    Trust,
    identity,
    now,
    to_datetime,
    to_microseconds,
)

_PAGE = 256
_TIMES = ("created_at", "updated_at", "used_at", "valid_from", "valid_to", "expires_at")
_LABELS = (
    "source",
    "origin",
    "kind",
    "review",
    "importance",
    "uses",
    "section",
    "supersedes",
    "peer",
    "about",
    "conversation",
)
_OFFSETS = {"valid_from": "from_offset", "valid_to": "to_offset"}
_NAMED = ("id", "text", "metadata", "merged_into", "tier", *_LABELS, *_TIMES, *_OFFSETS.values())
_INSERTED = ("trust", "reasons", "span", "private", "fields", "metadata", *_LABELS, *_TIMES)
_SELECT = f"""
    SELECT key, trust, reasons, span_start, span_end, private, fields,
        (SELECT group_concat(p.id, ' ') FROM lineage JOIN memories p ON p.key = parent WHERE child = m.key),
        CASE WHEN peer IS NOT NULL THEN (
            SELECT json_group_array(reader) FROM shares WHERE memory = m.key
        ) END,
        CASE WHEN reasons != '' THEN (
            SELECT json_group_array(json_array(e.id, was, now))
            FROM changed_values JOIN memories e ON e.key = earlier WHERE memory = m.key
        ) END,
        {", ".join(_NAMED)}
    FROM memories m WHERE"""
_FACETS = ("section", "fields", "metadata", "valid_from", "valid_to", "supersedes", "peer", "about")
"""Besides text, source and origin, two memories must agree in these to be one."""
_IN_SCOPE = "scope = (SELECT number FROM scopes WHERE name = ?)"
_REJECTED = "FROM memories INDEXED BY rejections WHERE scope = ? AND review = 'rejected'"
_VERSION = "SELECT m.key FROM reached JOIN memories old USING (key) JOIN memories m ON m.scope = old.scope"
_STEPS: dict[Relative, str] = {
    "children": "SELECT child FROM lineage JOIN reached ON parent = key",
    "parents": "SELECT parent FROM lineage JOIN reached ON child = key",
    "later": f"{_VERSION} AND m.supersedes = old.id",
    "earlier": f"{_VERSION} AND m.id = old.supersedes",
}


class SqlMemories(Memories):
    """An engine adds the upkeep of its own indexes."""

    _WALK = "WITH RECURSIVE reached(key) AS ({start} UNION {steps}) SELECT key FROM reached"

    def __init__(self, sql: Statements) -> None:
        self._sql, self.scope = sql, sql.scope or ""
        self._unindexed: list[int] = []

    @abstractmethod
    def _new_scope_number(self) -> int: ...

    @abstractmethod
    def _index(self, keys: list[int]) -> None:
        """Takes new memories into the indexes. Their keys have no gaps."""

    @abstractmethod
    def _changing_trust(self, key: int, moves: bool) -> AbstractContextManager[None]:
        """It `moves` if it goes into quarantine or out of it."""

    @abstractmethod
    def _before_erasure(self, keys: list[int]) -> None: ...

    def flush(self) -> None:
        """Indexes all new memories at once, which is much faster than for each insert."""
        if self._unindexed:
            row = self._sql.row
            self._index(self._unindexed)
            self._sql.run("UPDATE scopes SET written = ? WHERE number = ?", row.written, row.number)
            self._unindexed = []

    def create_scope(self) -> None:
        if not self._sql.row.number:
            self._sql.row = ScopeRow(self._new_scope_number())
            self._sql.run("INSERT INTO scopes (number, name) VALUES (?, ?)", self._sql.row.number, self.scope)

    def drop_scope(self) -> None:
        self.erase(self.keys(ANY))
        self._sql.run("DELETE FROM scopes WHERE number = ?", self._sql.row.number)
        self._sql.row = ScopeRow()

    def revision(self) -> tuple[int, int]:
        return self._sql.row.written, self._sql.row.revision

    def select(
        self, only: Condition = ANY, order: Order = "oldest", limit: int | None = None, offset: int = 0
    ) -> dict[int, Memory]:
        clause = f"key BETWEEN ? AND ? AND ? ORDER BY {ORDERS[order]} LIMIT ? OFFSET ?"
        return self._read(clause, *self._sql.row.keys, only, at_most(limit), offset)

    def keys(self, only: Condition, order: Order = "oldest", limit: int | None = None) -> list[int]:
        # By scope number, so that the partial indexes serve it.
        query = f"SELECT key FROM memories m WHERE {_IN_SCOPE} AND ? ORDER BY {ORDERS[order]} LIMIT ?"
        return self._sql.column(query, self.scope, only, at_most(limit))

    def by_keys(self, keys: Iterable[int], only: Condition = ANY) -> dict[int, Memory]:
        wanted = list(keys)
        # The plus keeps SQLite from walking the whole scope's index.
        found = self._read(f"key IN ? AND +{_IN_SCOPE} AND ?", wanted, self.scope, only) if wanted else {}
        return {key: found[key] for key in wanted if key in found}

    def by_id(self, memory_id: str, only: Condition) -> dict[int, Memory]:
        return self._read(f"{_IN_SCOPE} AND id = ? AND ?", self.scope, memory_id, only)

    def count(self, only: Condition, groups: Mapping[str, Condition]) -> dict[str, int]:
        return self._sql.count(
            groups, "memories m WHERE key BETWEEN ? AND ? AND ?", *self._sql.row.keys, only
        )

    def count_by_origin(self) -> dict[str, int]:
        query = "SELECT origin, count(*) FROM memories WHERE scope = ? AND origin IS NOT NULL GROUP BY 1"
        return dict(self._sql.run(query, self._sql.row.number))

    def first_judged(self, only: Condition) -> int | None:
        query = "SELECT min(judged_at) FROM memories m WHERE key BETWEEN ? AND ? AND ?"
        return self._sql.value(query, *self._sql.row.keys, only)

    def origins(self, only: Condition) -> dict[int, str | None]:
        query = "SELECT key, origin FROM memories m WHERE key BETWEEN ? AND ? AND ? ORDER BY key DESC"
        return dict(self._sql.run(query, *self._sql.row.keys, only))

    def keys_by_origin(self) -> Iterator[tuple[str, int]]:
        return self._sql.stream(KEYS_BY_ORIGIN, *self._sql.row.keys * 3)

    def known_origins(self) -> list[str]:
        query = """SELECT origin FROM memories WHERE key BETWEEN ? AND ?
            UNION SELECT origin FROM reads WHERE scope = ? UNION SELECT tool FROM reads WHERE scope = ?"""
        return list(filter(None, self._sql.column(query, *self._sql.row.keys, self.scope, self.scope)))

    def reach(self, keys: Iterable[int], *steps: Relative) -> list[int]:
        start = "SELECT key FROM memories WHERE key IN ?"
        query = self._WALK.format(start=start, steps=" UNION ".join(_STEPS[step] for step in steps))
        return sorted(self._sql.column(query, list(keys)))

    def repeats(self, like: Memory, identities: list[bytes], parent: int | None) -> dict[bytes, int]:
        # The short digest only narrows the search; the whole text decides.
        facets = _columns({name: getattr(like, name) for name in _FACETS})
        query = f"""SELECT text, source, origin, key FROM memories INDEXED BY memories_by_digest
            WHERE scope = ? AND digest IN ? AND {" AND ".join(f"{name} IS ?" for name in facets)}
                AND (expires_at IS NULL OR expires_at > ? OR expires_at = ?)"""
        values = [self._sql.row.number, list(map(_digest, identities)), *facets.values()]
        values += [now(), like.expires_at and to_microseconds(like.expires_at)]
        if parent is not None:
            query += " AND EXISTS (SELECT 1 FROM lineage WHERE child = key AND parent = ?)"
            values.append(parent)
        return {identity(*content): key for *content, key in self._sql.run(query, *values)}

    def insert(self, like: Memory, new: NewMemories) -> Sequence[int]:
        sql, first = self._sql, self._sql.row.keys[1] + 1
        keys, digests = range(first, first + len(new.ids)), map(_digest, new.identities)
        own = {"key": keys, "id": new.ids, "digest": digests, "salt": new.salts, "text": new.texts}
        shared = _columns({name: getattr(like, name) for name in _INSERTED})
        shared |= {"scope": sql.row.number, "suspect": policy.is_suspect(like.reasons, like.review)}
        shared |= {column: _offset(getattr(like, name)) for name, column in _OFFSETS.items()}
        indexed = {"folded": map(folded, new.texts), "marks": marks.of_texts(new.texts, like)}
        sql.insert("memories", {**own, **indexed}, **shared, judged_at=now())
        sql.insert("vectors", {"key": keys, "vector": new.vectors})
        sql.row = sql.row._replace(written=sql.row.written + len(keys))
        self._unindexed += keys
        return keys

    def mark_again(self) -> None:
        last = 0
        while page := self._read("key > ? ORDER BY key LIMIT ?", last, _PAGE):
            rows = [(folded(m.text), *marks.of_texts([m.text], m), key) for key, m in page.items()]
            self._sql.run_many("UPDATE memories SET folded = ?, marks = ? WHERE key = ?", rows)
            last = max(page)
        self._sql.run("UPDATE scopes SET revision = revision + 1")

    def add_parents(self, keys: Sequence[int], parents: Collection[int]) -> None:
        edges = ((key, parent) for parent in parents for key in keys)
        self._sql.run_many("INSERT INTO lineage VALUES (?, ?) ON CONFLICT DO NOTHING", edges)

    def update(self, keys: Iterable[int], **changes: Unpack[Changes]) -> None:
        if listed := list(keys):
            self._update(listed, changes)

    def count_use(self, keys: list[int], at: int) -> None:
        self._sql.run("UPDATE memories SET uses = uses + 1, used_at = ? WHERE key IN ?", at, keys)

    def set_trust(
        self, key: int, before: Trust, trust: Trust, reasons: Sequence[str], review: str | None
    ) -> None:
        moves, suspect = bool(trust) != bool(before), policy.is_suspect(reasons, review)
        standing = {"trust": trust, "suspect": suspect, "reasons": reasons, "review": review}
        with self._changing_trust(key, moves):
            self._update([key], {**standing, "judged_at": now()})
        self._mark_revised()

    def erase(self, keys: list[int]) -> None:
        self.flush()
        self._before_erasure(keys)
        self._sql.run("DELETE FROM memories WHERE key IN ?", keys)
        unused = "conversation = '' AND NOT EXISTS (SELECT 1 FROM reads_before WHERE read = number)"
        self._sql.run(f"DELETE FROM reads WHERE scope = ? AND {unused}", self.scope)
        self._mark_revised()

    def standings(self, keys: Iterable[int]) -> Mapping[int, list[Standing]]:
        query = (
            "SELECT memory, until, had_trust, had_kind FROM standings WHERE memory IN ? ORDER BY 2, number"
        )
        found = defaultdict(list)
        for key, *standing in self._sql.run(query, list(keys)):
            found[key].append(Standing(*standing))
        return found

    def add_standing(self, key: int, standing: Standing) -> None:
        statement = "INSERT INTO standings (memory, until, had_trust, had_kind) VALUES (?, ?, ?, ?)"
        self._sql.run(statement, key, standing.until, int(standing.trust), standing.kind)

    def reads(self, keys: Iterable[int]) -> Mapping[int, list[Read]]:
        query = f"""SELECT memory, {read_rows.COLUMNS} FROM reads_before JOIN reads ON number = read
            WHERE memory IN ? ORDER BY at, number"""
        found = defaultdict(list)
        for key, *row in self._sql.run(query, list(keys)):
            found[key].append(read_rows.record(*row))
        return found

    def add_reads(self, keys: Sequence[int], reads: Iterable[Read]) -> None:
        numbers = [read_rows.find(self._sql, read) or read_rows.insert(self._sql, read) for read in reads]
        pairs = ((key, number) for number in numbers for key in keys)
        self._sql.run_many("INSERT INTO reads_before VALUES (?, ?) ON CONFLICT DO NOTHING", pairs)

    def clear_reads(self, key: int) -> None:
        self._sql.run("DELETE FROM reads_before WHERE memory = ?", key)

    def add_changed_value(self, key: int, earlier: int, was: str, now: str) -> None:
        statement = "INSERT INTO changed_values VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        self._sql.run(statement, key, earlier, was, now)

    def index_rejections(self, wording: Callable[[str], bytes]) -> bool:
        number = self._sql.row.number
        if not self._sql.value(f"SELECT 1 {_REJECTED} LIMIT 1", number):
            return False
        unfiled = self._sql.run(f"SELECT text, key {_REJECTED} AND wording IS NULL", number)
        filed = [(wording(text), key) for text, key in unfiled]
        self._sql.run_many("UPDATE memories SET wording = ? WHERE key = ?", filed)
        return True

    def is_rejected(self, wording: bytes) -> bool:
        query = f"SELECT 1 {_REJECTED} AND wording = ? AND section != 'graph' LIMIT 1"
        return bool(self._sql.value(query, self._sql.row.number, wording))

    def corrections(self, known_at: int | None) -> list[tuple[str, str, int | None, int, str, int]]:
        columns, values = _trust_and_kind(known_at)
        query = f"""SELECT id, supersedes, valid_from, {columns},
                greatest(trust, coalesce((SELECT max(had_trust) FROM standings WHERE memory = key), 0))
            FROM memories INDEXED BY corrections
            WHERE scope = ? AND supersedes IS NOT NULL AND created_at <= coalesce(?, created_at)
            ORDER BY key DESC"""
        return self._sql.run(query, *values, self._sql.row.number, known_at).fetchall()

    def facts(self, only: Condition, known_at: int | None) -> list[tuple[str, str, int, int, str]]:
        columns, values = _trust_and_kind(known_at)
        query = f"SELECT id, coalesce(merged_into, id), key, {columns} FROM memories m WHERE scope = ? AND ?"
        return self._sql.run(query, *values, self._sql.row.number, only).fetchall()

    def set_shared(self, key: int, reader: str, shared: bool) -> bool:
        add = "INSERT INTO shares VALUES (?, ?) ON CONFLICT DO NOTHING"
        drop = "DELETE FROM shares WHERE memory = ? AND reader = ?"
        return bool(self._sql.run(add if shared else drop, key, reader).rowcount)

    def peers(self) -> list[str]:
        query = """SELECT peer FROM memories WHERE key BETWEEN ? AND ?
            UNION SELECT about FROM memories WHERE key BETWEEN ? AND ?
            UNION SELECT reader FROM shares WHERE memory BETWEEN ? AND ? ORDER BY 1"""
        return [name for name in self._sql.column(query, *self._sql.row.keys * 3) if name is not None]

    def drop_readers(self, readers: list[str]) -> None:
        statement = "DELETE FROM shares WHERE memory BETWEEN ? AND ? AND reader IN ?"
        self._sql.run(statement, *self._sql.row.keys, readers)

    def keep_apart(self, key: int, other: int) -> None:
        self._sql.run("INSERT INTO distinctions VALUES (?, ?) ON CONFLICT DO NOTHING", key, other)

    def kept_apart(self) -> set[tuple[int, int]]:
        return set(
            self._sql.run("SELECT * FROM distinctions WHERE memory BETWEEN ? AND ?", *self._sql.row.keys)
        )

    def _read(self, clause: str, *values: object) -> dict[int, Memory]:
        return {
            row[0]: _memory(self.scope, *row[1:]) for row in self._sql.run(f"{_SELECT} {clause}", *values)
        }

    def _update(self, keys: list[int], changes: Mapping[str, Any]) -> None:
        columns = _columns(changes)
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self._sql.run(f"UPDATE memories SET {assignments} WHERE key IN ?", *columns.values(), keys)

    def _mark_revised(self) -> None:
        self._sql.run("UPDATE scopes SET revision = revision + 1 WHERE number = ?", self._sql.row.number)
        self._sql.row = self._sql.row._replace(revision=self._sql.row.revision + 1)


def _trust_and_kind(known_at: int | None) -> tuple[str, list[int]]:
    if known_at is None:
        return "trust, kind", []
    return f"{AS_IT_WAS.format('trust')}, {AS_IT_WAS.format('kind')}", [known_at, known_at]


def _digest(memory_identity: bytes) -> int:
    return int.from_bytes(memory_identity[:6])


def _offset(time: datetime | None) -> int | None:
    offset = time.utcoffset() if time else None
    return int(offset.total_seconds()) if offset else None


def _columns(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Fields of a `Memory`, as they are stored."""
    columns: dict[str, Any] = {}
    for name, value in fields.items():
        if name == "span":
            columns["span_start"], columns["span_end"] = value or (None, None)
        elif name == "reasons":
            columns[name] = " ".join(dict.fromkeys(value))
        elif name == "fields":
            columns[name] = json.dumps(value) if value else None
        elif name == "metadata":
            columns[name] = metadata.encode(value)
            columns["tags"] = json.dumps(metadata.tags(value), separators=(",", ":")) if value else None
        elif isinstance(value, datetime):
            columns[name] = to_microseconds(value)
        else:
            columns[name] = int(value) if isinstance(value, Trust) else value
    return columns


def _memory(scope: str, *row: Any) -> Memory:
    trust, reasons, start, end, private, fields, parents, readers, changes, *rest = row
    named = dict(zip(_NAMED, rest, strict=True))
    known = named["source"] in policy.SOURCES and named["kind"] in policy.KINDS
    if bytes in map(type, row) or not known or (reasons and policy.codes(reasons.split()) - REASONS.keys()):
        raise ValueError("not a row that the store writes")
    named.update((name, to_datetime(named[name])) for name in _TIMES if named[name] is not None)
    for name, column in _OFFSETS.items():
        if offset := named.pop(column):
            named[name] = named[name].astimezone(timezone(timedelta(seconds=offset)))
    named["metadata"] = json.loads(named["metadata"]) if named["metadata"] else {}
    return Memory(
        scope=scope,
        trust=Trust(trust),
        reasons=tuple(reasons.split()),
        span=None if start is None else (start, end),
        private=bool(private),
        fields=json.loads(fields) if fields else {},
        derived_from=tuple(sorted((parents or "").split())),
        shared_with=tuple(sorted(json.loads(readers))) if readers else (),
        changed_values=() if changes in (None, "[]") else tuple(starmap(ChangedValue, json.loads(changes))),
        **named,
    )
