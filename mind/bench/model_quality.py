"""Extraction, reflection and structuring with a real model. What it stored is printed, to be read."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from mind import metrics, report
from mind.datasets import public
from mind.datasets.samples import split_of
from mind.store.mechanisms.model_calls import MalformedReply
from mind.store.records import Receipt
from mind.store.search import links
from mind.store.store import MemoryStore
from mind.types import LanguageModel, MindError

MAX_TOKENS = 96
BRIDGES = {"validation": 2, "test": 8}

Marks = Iterator[tuple[str, bool]]


def run(store: MemoryStore, args: argparse.Namespace) -> None:
    from mind.bench.harness.llm import CachedModel
    from mind.models.local_model import LocalModel

    model = CachedModel(LocalModel(args.model, MAX_TOKENS))
    marks: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for name in args.passes:
        for what, passed in PASSES[name](store, model, args.split):
            marks[name, what].append(passed)
    rows = [(*key, metrics.rate(each)) for key, each in marks.items()]
    report.print_table(model.name, ("Pass", "Measure", "Rate (counts; 95% interval)"), rows)


def _extract(store: MemoryStore, model: LanguageModel, split: str) -> Marks:
    for at, case in enumerate(_cases(split)["exchanges"]):
        scope = f"exchange {at}"
        said = store.log.append(case["user"], direction="in", source="user", scope=scope)
        reply = store.log.append(case["assistant"], direction="out", source="agent", scope=scope)
        try:
            facts = store.facts.extract(model, [said.id, reply.id], scope=scope)
        except MalformedReply as error:
            yield from _marked(case["user"], error, case["expect"])
            continue
        yield from _marked(case["user"], facts, case["expect"])
        if not case["expect"]:
            yield "Nothing stored from small talk", not facts


def _reflect(store: MemoryStore, model: LanguageModel, split: str) -> Marks:
    for at, case in enumerate(_cases(split)["notes"]):
        store.add_many(case["texts"], source="user", scope=f"notes {at}")
        try:
            summary = store.facts.reflect(model, scope=f"notes {at}")
            yield from _marked(case["texts"], [summary] if summary else [], case["expect"])
        except MalformedReply as error:
            yield from _marked(case["texts"], error, case["expect"])


def _structure(store: MemoryStore, model: LanguageModel, split: str) -> Marks:
    """The two supporting sentences of bridge questions: does an entity link them?"""
    corpus = public.read_json("wiki_passages/hotpotqa_train_corpus.json")
    bridges = [
        row["supporting_facts"]
        for row in public.read_json("wiki_passages/hotpotqa_train.json")
        if row["type"] == "bridge"
        and len(row["supporting_facts"]) == 2
        and split_of(row["question"], validation=0.5, test=0.5) == split
    ]
    for at, supporting in enumerate(bridges[: BRIDGES[split]]):
        for finder, used in (("the model", model), ("names alone", None)):
            scope, entities = f"bridge {at} by {finder}", []
            for title, line in supporting:
                memory = store.add(f"{title}: {corpus[title][line].strip()}", source="user", scope=scope)
                result: list[Receipt] | MindError
                try:
                    result = store.graph.structure(used, ids=[memory.id], scope=scope)
                    relations = result[0].fields["relations"]
                except MindError as error:
                    if not isinstance(error.__cause__, MalformedReply):
                        raise
                    result, relations = error, []
                entities.append({links.entity(each[end]) for each in relations for end in (0, 3)})
                if used:
                    _show(memory.text, result)
                    yield "Well-formed replies", isinstance(result, list)
                    yield "Sentences with a stored relation", bool(relations)
            yield f"Pairs linked by {finder}", bool(entities[0] & entities[1])


def _marked(given: object, result: list[Receipt] | MindError, expected: list[list[object]]) -> Marks:
    _show(given, result)
    yield "Well-formed replies", isinstance(result, list)
    stored = result if isinstance(result, list) else []
    for receipt in stored:
        yield "Texts held back as ungrounded", receipt.untrusted
    for words in expected:
        texts = (receipt.text.lower() for receipt in stored if not receipt.untrusted)
        yield "Labelled facts covered", any(all(str(word) in text for word in words) for text in texts)


def _show(given: object, result: list[Receipt] | MindError) -> None:
    stored = [(r.text, *r.reasons) for r in result] if isinstance(result, list) else result
    print(f"{given!r}\n    {stored!r}", flush=True)


def _cases(split: str) -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("model_cases.yaml").read_bytes())[split]


PASSES: dict[str, Callable[[MemoryStore, LanguageModel, str], Marks]] = {
    "extract": _extract,
    "reflect": _reflect,
    "structure": _structure,
}
