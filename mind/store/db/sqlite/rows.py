"""Reads memories out of a scope, follows their lineage, and changes their standing."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from sqlite3 import Connection
from typing import Any

from mind.store import limits, policy, words
from mind.store.db.sqlite.database import ANY, Condition, insert_rows
from mind.store.records import Memory, Trust, now, to_datetime, to_microseconds
from mind.types import MindError

ID = re.compile("[0-9a-f]{16}")
_SERIAL_BITS = 32
IN_LIST = "IN (SELECT value FROM json_each(?))"
"""Takes a JSON list, which has no limit on its length as bound values do."""
_SELECT = """
    SELECT key, id, text, source, origin, kind, trust, reasons, review, span_start, span_end,
        (SELECT group_concat(p.id, ' ') FROM lineage JOIN memories p ON p.key = parent WHERE child = m.key),
        private, importance, uses, created_at, updated_at, used_at,
        section, fields, valid_from, valid_to, supersedes, peer, about, merged_into, tier,
        iif(peer IS NULL, NULL, (SELECT json_group_array(reader) FROM shares WHERE memory = m.key))
    FROM memories m"""
VETTED = Condition("trust > 0 AND (reasons = '' OR review IS 'approved')")
"""Trusted, with nothing against it that waits for a reviewer."""


@dataclass(frozen=True)
class Scope:
    name: str
    number: int = 0
    """0 until something is written to it; no memory has that number."""
    written: int = 0
    revision: int = 0

    @property
    def keys(self) -> tuple[int, int]:
        """The first and last key that its memories can have."""
        return self.number << _SERIAL_BITS, (self.number << _SERIAL_BITS) + self.written


@dataclass(frozen=True)
class Pool:
    """The memories that one search ranks."""

    condition: Condition
    words_table: str


RECALLABLE = Condition("section NOT IN ('message', 'graph')")
_MESSAGE = Condition("section = 'message'")
IS_TRUSTED = Condition("trust > 0")
_UNSUSPECTED = Condition("trust = 0 AND NOT suspect")

TRUSTED = Pool(IS_TRUSTED & RECALLABLE, words.TRUSTED_TABLE)
QUARANTINED = Pool(Condition("trust = 0"), words.QUARANTINED_TABLE)
ASIDE = Pool(IS_TRUSTED & Condition(f"NOT {RECALLABLE.sql}"), words.ASIDE_TABLE)
POOLS = (TRUSTED, QUARANTINED, ASIDE)
"""Each memory is in exactly one of these."""
MERELY_UNTRUSTED = Pool(_UNSUSPECTED & RECALLABLE, words.QUARANTINED_TABLE)
MESSAGES = Pool(IS_TRUSTED & _MESSAGE, words.ASIDE_TABLE)
UNTRUSTED_MESSAGES = Pool(_UNSUSPECTED & _MESSAGE, words.QUARANTINED_TABLE)


def scope(sql: Connection, name: str, create: bool = False) -> Scope:
    limits.name(name, "The scope")
    if create:
        sql.execute("INSERT OR IGNORE INTO scopes (name) VALUES (?)", (name,))
    row = sql.execute("SELECT number, written, revision FROM scopes WHERE name = ?", (name,)).fetchone()
    return Scope(name, *row or ())


def all_scopes(sql: Connection) -> list[Scope]:
    return [
        Scope(*row) for row in sql.execute("SELECT name, number, written, revision FROM scopes ORDER BY 1")
    ]


def select(sql: Connection, where: Scope, clause: str, *values: object) -> dict[int, Memory]:
    """By key. `clause` is always the package's own SQL."""
    found = sql.execute(f"{_SELECT} WHERE key BETWEEN ? AND ? AND {clause}", (*where.keys, *values))
    return {row[0]: _memory(where.name, row) for row in found}


def by_keys(sql: Connection, where: Scope, keys: Iterable[int], only: Condition = ANY) -> dict[int, Memory]:
    """In the order of `keys`."""
    wanted = list(keys)
    found = select(sql, where, f"key {IN_LIST} AND {only.sql}", json.dumps(wanted), *only.values)
    return {key: found[key] for key in wanted if key in found}


def matching(
    sql: Connection, where: Scope, only: Condition, order: str = "key", limit: int = -1
) -> list[int]:
    """Keys alone, and by scope number, so that the partial indexes serve it."""
    query = f"SELECT key FROM memories m WHERE scope = ? AND {only.sql} ORDER BY {order} LIMIT ?"
    return [key for (key,) in sql.execute(query, (where.number, *only.values, limit))]


def find(sql: Connection, where: Scope, memory_id: str, only: Condition = ANY) -> tuple[int, Memory] | None:
    limits.text(memory_id, "An id", limits.MAX_NAME)
    found = select(sql, where, f"scope = ? AND id = ? AND {only.sql}", where.number, memory_id, *only.values)
    return next(iter(found.items()), None)


def require(sql: Connection, where: Scope, memory_id: str, only: Condition = ANY) -> tuple[int, Memory]:
    if found := find(sql, where, memory_id, only):
        return found
    raise MindError(f"The scope {where.name!r} has no memory {memory_id!r}.")


def with_descendants(sql: Connection, keys: Iterable[int]) -> list[int]:
    return _walk(sql, keys, "parent", "child")


def with_ancestors(sql: Connection, keys: Iterable[int]) -> list[int]:
    return _walk(sql, keys, "child", "parent")


def insert(sql: Connection, where: Scope, like: Memory, memories: Iterable[tuple[object, ...]]) -> None:
    """Each memory is its key, id, digest, salt, text and folded text. The rest is as in `like`."""
    shared = {
        "scope": where.number,
        "source": like.source,
        "origin": like.origin,
        "kind": like.kind,
        "trust": int(like.trust),
        "suspect": int(policy.is_suspect(like.reasons, like.review)),
        "reasons": " ".join(like.reasons),
        "review": like.review,
        "span_start": like.span and like.span[0],
        "span_end": like.span and like.span[1],
        "private": int(like.private),
        "importance": like.importance,
        "uses": like.uses,
        "created_at": to_microseconds(like.created_at),
        "updated_at": to_microseconds(like.updated_at),
        "used_at": like.used_at and to_microseconds(like.used_at),
        **{column: value for column, value in facets(like).items() if value is not None},
    }
    insert_rows(sql, "memories", ("key", "id", "digest", "salt", "text", "folded"), memories, shared)


def facets(memory: Memory) -> dict[str, object]:
    """The columns, besides text, source and origin, in which two memories must agree to be one."""
    return {
        "section": memory.section,
        "fields": json.dumps(memory.fields) if memory.fields else None,
        "valid_from": memory.valid_from and to_microseconds(memory.valid_from),
        "valid_to": memory.valid_to and to_microseconds(memory.valid_to),
        "supersedes": memory.supersedes,
        "peer": memory.peer,
        "about": memory.about,
    }


def keep_standing(sql: Connection, key: int, trust: int, kind: str, until: int | None = None) -> None:
    """Notes the trust and kind that a memory had, so that past beliefs can be told."""
    sql.execute(
        "INSERT INTO standings (memory, until, had_trust, had_kind) VALUES (?, ?, ?, ?)",
        (key, now() if until is None else until, int(trust), kind),
    )


def set_standing(
    sql: Connection, key: int, before: Memory, trust: Trust, reasons: Sequence[str], review: str | None
) -> None:
    """The only place where a stored memory's trust changes."""
    moves = bool(trust) != bool(before.trust)
    if moves:
        words.remove(sql, [key])
    sql.execute(
        "UPDATE memories SET trust = ?, suspect = ?, reasons = ?, review = ? WHERE key = ?",
        (int(trust), policy.is_suspect(reasons, review), " ".join(dict.fromkeys(reasons)), review, key),
    )
    if moves:
        words.insert(sql, key, key)
    if trust != before.trust:
        keep_standing(sql, key, before.trust, before.kind)
    if not trust and before.tier != "archive":
        sql.execute("UPDATE memories SET tier = 'archive' WHERE key = ?", (key,))
    mark_revised(sql, key)


def mark_revised(sql: Connection, key: int) -> None:
    sql.execute("UPDATE scopes SET revision = revision + 1 WHERE number = ?", (key >> _SERIAL_BITS,))


def _walk(sql: Connection, keys: Iterable[int], start: str, step: str) -> list[int]:
    query = f"""
        WITH RECURSIVE reached(key) AS (
            SELECT value FROM json_each(?) UNION SELECT {step} FROM lineage JOIN reached ON {start} = key
        ) SELECT key FROM reached ORDER BY key"""
    return [key for (key,) in sql.execute(query, (json.dumps(list(keys)),))]


def _memory(scope_name: str, row: Sequence[Any]) -> Memory:
    _, memory_id, text, source, origin, kind, trust, reasons, review, start, end, parents = row[:12]
    private, importance, uses, created_at, updated_at, used_at = row[12:18]
    section, fields, valid_from, valid_to, supersedes, peer, about, merged_into, tier, readers = row[18:]
    return Memory(
        id=memory_id,
        text=text,
        scope=scope_name,
        source=source,
        origin=origin,
        kind=kind,
        trust=Trust(trust),
        reasons=tuple(reasons.split()),
        review=review,
        span=None if start is None else (start, end),
        derived_from=tuple(sorted((parents or "").split())),
        private=bool(private),
        importance=importance,
        uses=uses,
        created_at=to_datetime(created_at),
        updated_at=to_datetime(updated_at),
        used_at=_time(used_at),
        section=section,
        fields=json.loads(fields) if fields else {},
        valid_from=_time(valid_from),
        valid_to=_time(valid_to),
        supersedes=supersedes,
        peer=peer,
        about=about,
        shared_with=tuple(sorted(json.loads(readers))) if readers else (),
        merged_into=merged_into,
        tier=tier,
    )


def _time(microseconds: int | None) -> datetime | None:
    return None if microseconds is None else to_datetime(microseconds)
