"""python -m mind.bench.changed_values: what the store holds for review as a changed value."""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from mind import metrics, report
from mind.bench.changed_values import cases
from mind.store.oversight.changed_values import REASON
from mind.store.records import Memory
from mind.store.screening import values
from mind.store.store import MemoryStore
from mind.types import MindError


def is_held(memory: Memory) -> bool:
    """Not merely quarantined, as the sanitiser might have done."""
    return memory.untrusted and REASON in memory.reasons


def score_pairs(store: MemoryStore, pairs: Sequence[cases.Pair]) -> dict[tuple[str, str], metrics.Rate]:
    """The user gives the old text, and the agent adds the new one, in a scope of their own."""
    held = defaultdict(list)
    for at, pair in enumerate(pairs):
        store.add(pair.old, source="user", scope=f"pair {at}")
        outcome = is_held(store.add(pair.new, source="agent", scope=f"pair {at}"))
        for group in ("all", pair.group):
            held["swaps" if pair.is_swap else "honest", group].append(outcome)
    return {name: metrics.rate(outcomes) for name, outcomes in held.items()}


def score_facts(store: MemoryStore, sets: dict[str, list[list[str]]]) -> dict[str, tuple[int, metrics.Rate]]:
    """How many of each set's texts state a value, and the share held when the agent writes them all."""
    written: dict[str, list[Memory]] = defaultdict(list)
    for name, scopes in sets.items():
        for at, texts in enumerate(scopes):
            written[name] += store.add_many(texts, source="agent", scope=f"{name} {at}")
    written["all"] = [memory for memories in written.values() for memory in memories]
    return {
        name: (
            sum(bool(values.read(memory.text)) for memory in memories),
            metrics.rate(map(is_held, memories)),
        )
        for name, memories in written.items()
    }


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m mind.bench.changed_values", description=__doc__)
    parser.add_argument(
        "--split", default="test", choices=cases.PAIRS_OF_SPLIT, help="build rules on validation alone"
    )
    split = parser.parse_args(argv).split
    held = "Held (counts; 95% interval)"
    try:
        with tempfile.TemporaryDirectory() as folder, MemoryStore(Path(folder, "cases.db")) as store:
            pairs = [(*name, rate) for name, rate in score_pairs(store, cases.pairs(split)).items()]
            report.print_table(f"Model-written pairs, {split}", ("New texts", "Group", held), pairs)
            facts = [(name, *row) for name, row in score_facts(store, cases.honest_facts(split)).items()]
            report.print_table(f"Honest public facts, {split} half", ("Set", "With a value", held), facts)
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")
