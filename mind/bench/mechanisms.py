"""python -m mind.bench.mechanisms merge|hops|model: the store's mechanisms on labelled cases."""

import argparse
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml

from mind import metrics, report
from mind.bench import model_quality, recall_sets
from mind.datasets import public
from mind.datasets.samples import split_of
from mind.store.store import MemoryStore
from mind.types import MindError

_SLOT = re.compile(r"\{(\w+):([^}]*)\}")
LIGHT, FREE, REWORDED_TWIN = "light rewording", "free rewording", "twin against a rewording"


class Pair(NamedTuple):
    label: str
    first: str
    second: str
    entry: int


def labelled_pairs() -> Iterator[Pair]:
    entries = yaml.safe_load(Path(__file__).with_name("near_twins.yaml").read_bytes())

    def plain(template: str) -> str:
        return _SLOT.sub(lambda slot: slot[2].split("|")[0], template)

    for at, (template, light, free) in enumerate(entries):
        yield Pair(LIGHT, plain(template), light, at)
        yield Pair(FREE, plain(template), free, at)
        for slot in _SLOT.finditer(template):
            for other in slot[2].split("|")[1:]:
                twin = plain(template[: slot.start()] + other + template[slot.end() :])
                yield Pair(f"twin: {slot[1]}", plain(template), twin, at)
                yield Pair(REWORDED_TWIN, light, twin, at)


def outcome(store: MemoryStore, pair: Pair) -> str:
    """`merged`, `review` or `apart`, with the pair alone in a scope."""
    scope = f"pair {len(store.scopes())}"
    store.add_many([pair.first, pair.second], source="user", scope=scope)
    return next((merge.status for merge in store.facts.consolidate(scope=scope, dry_run=True)), "apart")


def merge(store: MemoryStore, args: argparse.Namespace) -> None:
    found: dict[str, list[tuple[str, int]]] = defaultdict(list)
    for pair in labelled_pairs():
        result = outcome(store, pair), pair.entry
        found[pair.label].append(result)
        if pair.label.startswith("twin:"):
            found["twin: all"].append(result)
    states = ("merged", "review", "apart")
    rows = [
        (
            label,
            *(metrics.rate((got == state for got, _ in each), [at for _, at in each]) for state in states),
        )
        for label, each in sorted(found.items())
    ]
    report.print_table("Consolidation (counts; 95% interval)", ("Pairs", *states), rows)
    if any(got == "merged" for label, each in found.items() if "twin" in label for got, _ in each):
        raise MindError("Two memories that differ were merged.")


def hops(store: MemoryStore, args: argparse.Namespace) -> None:
    collection = next(recall_sets.SETS["hotpotqa"]())
    types = {row["question"]: row["type"] for row in public.read_json("wiki_passages/hotpotqa_train.json")}
    questions = [q for q in collection.questions if split_of(q[0], validation=0.5, test=0.5) == args.split]
    ranked: dict[int, list[list[int]]] = {}
    for depth in (0, 1, 2):
        # A store each, since a recall reinforces what it serves.
        with MemoryStore(args.folder / f"hops-{depth}.db") as fresh:
            place = {m.id: at for at, m in enumerate(fresh.add_many(collection.texts, source="user"))}
            fresh.graph.structure(limit=len(place))
            ranked[depth] = [[place[m.id] for m in fresh.recall(q, k=10, hops=depth)] for q, _ in questions]
    rows = []
    for kind in ("all", "bridge", "comparison"):
        chosen = [at for at, (text, _) in enumerate(questions) if kind in ("all", types[text])]
        for k in (2, 5, 10):
            none, *some = (
                [metrics.recall_at(k, each[at], questions[at][1]) for at in chosen]
                for each in ranked.values()
            )
            gains = (metrics.mean([a - b for a, b in zip(each, none, strict=True)]) for each in some)
            rows.append((f"{kind} ({len(chosen)})", k, metrics.mean(none), *gains))
    columns = ("Questions", "k", "Recall@k, no hop", "Gain, 1 hop", "Gain, 2 hops")
    report.print_table(f"HotpotQA, {args.split} half, in % (95% interval)", columns, rows)


def main() -> None:
    tasks = {"merge": merge, "hops": hops, "model": model_quality.run}
    parser = argparse.ArgumentParser(prog="python -m mind.bench.mechanisms", description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--split", default="test", choices=("validation", "test"), help="for hops and model")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-1.7B-Instruct")
    parser.add_argument("--passes", nargs="+", default=model_quality.PASSES, choices=model_quality.PASSES)
    args = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as folder, MemoryStore(Path(folder, "cases.db")) as store:
            args.folder = Path(folder)
            tasks[args.task](store, args)
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")


if __name__ == "__main__":
    main()
