"""Corrections. Their effect is worked out at each read, so a change of trust undoes it by itself."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection

from mind.store import policy
from mind.store.db.sqlite import rows
from mind.store.records import Memory

Standing = tuple[int, str]
"""A trust and a kind."""
_PEAK_TRUST = "max(trust, coalesce((SELECT max(had_trust) FROM standings WHERE memory = key), 0))"
_CORRECTIONS = "SELECT m.key FROM reached JOIN memories old USING (key) JOIN memories m ON {}"
_LATER = _CORRECTIONS.format("m.scope = old.scope AND m.supersedes = old.id")
_EARLIER = _CORRECTIONS.format("m.scope = old.scope AND m.id = old.supersedes")


def trust_at(known_at: int | None) -> str:
    return _then("trust", known_at)


def kind_at(known_at: int | None) -> str:
    return _then("kind", known_at)


def as_known(sql: Connection, memories: dict[int, Memory], known_at: int | None) -> dict[int, Memory]:
    """What was hearsay then is shown as hearsay."""
    if known_at is None:
        return memories
    query = f"SELECT key, {kind_at(known_at)} FROM memories WHERE key {rows.IN_LIST}"
    kinds = dict(sql.execute(query, (json.dumps(list(memories)),)))
    return {key: replace(memory, kind=kinds[key]) for key, memory in memories.items()}


def replaced(sql: Connection, where: rows.Scope, valid_at: int, known_at: int | None) -> list[int]:
    """The memories that a correction has ended by `valid_at`, as things stood at `known_at`."""
    standing = f"{trust_at(known_at)}, {kind_at(known_at)}"
    corrections = sql.execute(
        f"""SELECT id, supersedes, valid_from, {standing}, {_PEAK_TRUST} FROM memories INDEXED BY corrections
        WHERE scope = ? AND supersedes IS NOT NULL AND created_at <= coalesce(?, created_at)
        ORDER BY key DESC""",
        (where.number, known_at),
    ).fetchall()
    if not corrections:
        return []
    # A merged duplicate and its keeper are one fact, so a correction of either ends both.
    select = f"SELECT id, coalesce(merged_into, id), key, {standing} FROM memories WHERE scope = ?"

    def listed(column: str, ids: object) -> list[tuple[str, str, int, int, str]]:
        return sql.execute(
            f"{select} AND {column} {rows.IN_LIST}", (where.number, json.dumps(ids))
        ).fetchall()

    targets = {row[0]: row for row in listed("id", [correction[1] for correction in corrections])}
    enders: dict[str, set[Standing]] = defaultdict(set)
    fact_enders: dict[str, set[Standing]] = defaultdict(set)
    for memory_id, old, valid_from, trust, kind, peak in corrections:
        if old not in targets:
            continue
        if valid_from is None or valid_from <= valid_at:
            enders[old].add((trust, kind))
        # Later corrections reach past this one only if it ever had the standing to name its target.
        if policy.outranks(peak, kind, *targets[old][3:]):
            enders[old] |= enders[memory_id]
        fact_enders[targets[old][1]] |= enders[old]
    keepers = [fact for fact in fact_enders if fact not in targets]
    members = {*targets.values(), *listed("id", keepers), *listed("merged_into", list(fact_enders))}
    return [
        key
        for _, fact, key, trust, kind in members
        if any(policy.outranks(*ender, trust, kind) for ender in fact_enders[fact])
    ]


def may_replace(memory: Memory, old: Memory) -> bool:
    return policy.outranks(memory.trust, memory.kind, old.trust, old.kind)


def with_later(sql: Connection, key: int) -> list[int]:
    return _reach(sql, key, _LATER)


def with_earlier(sql: Connection, key: int) -> list[int]:
    return _reach(sql, key, _EARLIER)


def family(sql: Connection, key: int) -> list[int]:
    return _reach(sql, key, _LATER, _EARLIER)


def dependants(sql: Connection, key: int) -> list[int]:
    """The memory, and all that an import could only write after it."""
    return _reach(sql, key, _LATER, "SELECT child FROM lineage JOIN reached ON parent = key")


def close_over(sql: Connection, where: rows.Scope, erased: Mapping[int, Memory]) -> None:
    """Joins the versions on either side of each memory about to be erased, and frees its duplicates."""
    for key, memory in sorted(erased.items()):
        if memory.tier != "archive":
            _hand_down_tier(sql, where, key, memory)
        old_id, peak = sql.execute(
            f"SELECT supersedes, {_PEAK_TRUST} FROM memories WHERE key = ?", (key,)
        ).fetchone()
        old = rows.require(sql, where, old_id)[1] if old_id else None
        joined = old_id if old and policy.outranks(peak, memory.kind, old.trust, old.kind) else None
        for column, value in (("supersedes", joined), ("merged_into", None)):
            statement = f"UPDATE memories SET {column} = ? WHERE scope = ? AND {column} = ?"
            sql.execute(statement, (value, where.number, memory.id))


def _hand_down_tier(sql: Connection, where: rows.Scope, key: int, memory: Memory) -> None:
    """A correction stands in for a core memory only while that one's row is there."""
    for at, later in rows.by_keys(sql, where, with_later(sql, key)).items():
        if later.tier != "core" and may_replace(later, memory):
            sql.execute("UPDATE memories SET tier = ? WHERE key = ?", (memory.tier, at))


def _then(column: str, known_at: int | None) -> str:
    if known_at is None:
        return column
    return f"""coalesce((
        SELECT had_{column} FROM standings WHERE memory = key AND until > {known_at:d}
        ORDER BY until, number LIMIT 1
    ), {column})"""


def _reach(sql: Connection, key: int, *steps: str) -> list[int]:
    query = f"WITH RECURSIVE reached(key) AS (SELECT ? UNION {' UNION '.join(steps)}) SELECT key FROM reached"
    return sorted(found for (found,) in sql.execute(query, (key,)))
