"""Multi-hop recall: memories that name the same entity lift each other in rank."""

from sqlite3 import Connection
from typing import Any

from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition, insert_rows
from mind.store.folding import WORD, fold

# Set by design, and checked on the validation half of HotpotQA.
SEEDS = 3
LIFT = 0.6
PASSING_MENTION = 0.5
"""The weight of a link to a memory that names the entity, where one whose subject it is has 1."""
_HUB = 50
"""An entity in more memories than this says nothing about any of them."""
_VETTED_EDGE = f"EXISTS (SELECT 1 FROM memories WHERE key = graph_row AND {rows.VETTED.sql})"


def entity(name: str) -> str:
    return " ".join(WORD.findall(fold(name))).removeprefix("the ") or name


def index(sql: Connection, graph_row: int, memory: int, fields: dict[str, Any]) -> None:
    found = {entity(relation[3]): False for relation in fields["relations"]}
    found |= {entity(relation[0]): True for relation in fields["relations"]}
    shared = {"graph_row": graph_row, "memory": memory}
    insert_rows(sql, "mentions", ("entity", "is_subject"), found.items(), shared)


def usable(seen: Condition) -> Condition:
    """For `mentions JOIN memories m`: an edge counts only while it and its source are both vetted."""
    return Condition(_VETTED_EDGE) & rows.VETTED & rows.RECALLABLE & seen


def follow(
    sql: Connection, where: rows.Scope, seen: Condition, ranked: dict[int, float], hops: int
) -> list[int]:
    """`ranked` is best first, and so is the result. A linked memory never passes the one that led to it."""
    if not sql.execute("SELECT 1 FROM mentions WHERE memory BETWEEN ? AND ?", where.keys).fetchone():
        return list(ranked)
    scores, visited, frontier = dict(ranked), set(), list(ranked)[:SEEDS]
    for _ in range(hops):
        visited.update(frontier)
        lifted: dict[int, float] = {}
        for seed in frontier:
            for key, strength in _neighbours(sql, where, usable(seen), seed).items():
                score = min(ranked.get(key, 0) + LIFT * strength * scores[seed], 0.999 * scores[seed])
                if score > lifted.get(key, scores.get(key, 0)):
                    lifted[key] = score
        scores |= lifted
        frontier = sorted(lifted.keys() - visited, key=lambda key: (-scores[key], -key))[:SEEDS]
    return sorted(scores, key=lambda key: (-scores[key], -key))


def _neighbours(sql: Connection, where: rows.Scope, only: Condition, seed: int) -> dict[int, float]:
    joined = f"FROM mentions CROSS JOIN memories m ON key = memory WHERE {only.sql}"
    strengths: dict[int, float] = {}
    for (name,) in sql.execute(f"SELECT DISTINCT entity {joined} AND memory = ?", (*only.values, seed)):
        others = sql.execute(
            f"""SELECT memory, max(is_subject) {joined} AND entity = ? AND memory BETWEEN ? AND ?
            AND memory != ? GROUP BY memory LIMIT {_HUB + 1}""",
            (*only.values, name, *where.keys, seed),
        ).fetchall()
        subjects = sum(is_subject for _, is_subject in others)
        for key, is_subject in others if len(others) <= _HUB else ():
            strength = 1 / subjects if is_subject else PASSING_MENTION / len(others)
            strengths[key] = max(strengths.get(key, 0), strength)
    return strengths
