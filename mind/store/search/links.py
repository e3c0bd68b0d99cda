"""Multi-hop recall: memories that name the same entity lift each other in rank."""

from typing import Any

from mind.store.db import Transaction
from mind.store.db.conditions import RECALLABLE, VETTED, Condition
from mind.store.words import WORD, fold

# Set by design, and checked on the validation half of HotpotQA.
SEEDS = 3
LIFT = 0.6
PASSING_MENTION = 0.5
"""The weight of a link to a memory that names the entity, where one whose subject it is has 1."""
_HUB = 50
"""An entity in more memories than this says nothing about any of them."""
LINKABLE = VETTED & RECALLABLE


def entity(name: str) -> str:
    return " ".join(WORD.findall(fold(name))).removeprefix("the ") or name


def entities(fields: dict[str, Any]) -> dict[str, bool]:
    """Those of a graph row, and whether each is a subject."""
    objects = {entity(relation[3]): False for relation in fields["relations"]}
    return objects | {entity(relation[0]): True for relation in fields["relations"]}


def follow(tx: Transaction, seen: Condition, ranked: dict[int, float], hops: int) -> list[int]:
    """`ranked` is best first, and so is the result. A linked memory never passes the one that led to it."""
    if not hops or not tx.search.has_entities():
        return list(ranked)
    scores, visited, frontier = dict(ranked), set(), list(ranked)[:SEEDS]
    for _ in range(hops):
        visited.update(frontier)
        lifted: dict[int, float] = {}
        for seed in frontier:
            for key, strength in _neighbours(tx, LINKABLE & seen, seed).items():
                score = min(ranked.get(key, 0) + LIFT * strength * scores[seed], 0.999 * scores[seed])
                if score > lifted.get(key, scores.get(key, 0)):
                    lifted[key] = score
        scores |= lifted
        frontier = sorted(lifted.keys() - visited, key=lambda key: (-scores[key], -key))[:SEEDS]
    return sorted(scores, key=lambda key: (-scores[key], -key))


def _neighbours(tx: Transaction, only: Condition, seed: int) -> dict[int, float]:
    strengths: dict[int, float] = {}
    for name in tx.search.entities(seed, only):
        others = tx.search.naming(name, only, _HUB + 2)
        others.pop(seed, None)
        for key, is_subject in others.items() if len(others) <= _HUB else ():
            strength = 1 / sum(others.values()) if is_subject else PASSING_MENTION / len(others)
            strengths[key] = max(strengths.get(key, 0), strength)
    return strengths
