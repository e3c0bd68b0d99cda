"""What happened to a memory after it was written. An export carries it, and only a restore takes it in."""

import json
from collections import defaultdict
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from mind.store import limits, policy
from mind.store.db.sqlite import rows
from mind.store.records import Receipt, Trust, to_datetime, to_microseconds
from mind.types import MindError

EXPORT_ONLY = ("standings", "distinct_from")


@dataclass(frozen=True, slots=True)
class Extras:
    id: str | None
    tier: str
    merged_into: str | None
    shared_with: list[str]
    distinct_from: list[str]
    standings: list[tuple[int, str, int]]


def of(sql: Connection, keys: list[int]) -> dict[int, dict[str, list[Any]]]:
    """The fields that `Memory` lacks, by key."""
    found: dict[int, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    listed = (json.dumps(keys),)
    query = f"SELECT memory, until, had_trust, had_kind FROM standings WHERE memory {rows.IN_LIST}"
    for key, until, trust, kind in sql.execute(f"{query} ORDER BY until, number", listed):
        found[key]["standings"].append({"until": to_datetime(until), "trust": trust, "kind": kind})
    query = f"SELECT memory, id FROM distinctions JOIN memories ON key = other WHERE memory {rows.IN_LIST}"
    for key, other in sql.execute(f"{query} ORDER BY id", listed):
        found[key]["distinct_from"].append(other)
    return found


def parse(row: dict[str, Any]) -> Extras:
    def listed(name: str) -> list[Any]:
        return [] if row.get(name) is None else limits.several(row[name], name)

    return Extras(
        row.get("id"),
        limits.choice(row.get("tier") or "archive", "tier", ("archive", "working", "core")),
        limits.optional_name(row.get("merged_into"), "merged_into"),
        [limits.name(reader, "A peer") for reader in listed("shared_with")],
        [limits.name(other, "An id") for other in listed("distinct_from")],
        list(map(_standing, listed("standings"))),
    )


def restore(sql: Connection, where: rows.Scope, carried: list[Extras], written: list[Receipt]) -> None:
    """Only onto the rows that this import made."""
    renamed = {extras.id: receipt.id for extras, receipt in zip(carried, written, strict=True) if receipt.id}

    def key_of(memory_id: str) -> int:
        query = "SELECT key FROM memories WHERE scope = ? AND id = ?"
        return sql.execute(query, (where.number, memory_id)).fetchone()[0]

    for extras, receipt in zip(carried, written, strict=True):
        if receipt.status not in ("stored", "pending"):
            continue
        key = key_of(receipt.id)
        tier = "archive" if receipt.untrusted else extras.tier
        keeper = extras.merged_into and renamed.get(extras.merged_into)
        if keeper or tier != "archive":
            sql.execute("UPDATE memories SET tier = ?, merged_into = ? WHERE key = ?", (tier, keeper, key))
        for reader in extras.shared_with if receipt.peer else ():
            sql.execute("INSERT OR IGNORE INTO shares VALUES (?, ?)", (key, reader))
        for other in renamed.keys() & extras.distinct_from if extras.distinct_from else ():
            sql.execute("INSERT OR IGNORE INTO distinctions VALUES (?, ?)", (key, key_of(renamed[other])))
        for standing in extras.standings:
            rows.keep_standing(sql, key, *standing)


def _standing(value: object) -> tuple[int, str, int]:
    if not isinstance(value, dict) or value.keys() != {"until", "trust", "kind"}:
        raise MindError("each of standings must hold until, trust and kind")
    return (
        limits.count(value["trust"], "trust", high=Trust.TRUSTED),
        limits.choice(value["kind"], "kind", policy.KINDS),
        to_microseconds(limits.moment(value["until"], "until")),
    )
