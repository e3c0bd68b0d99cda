import os
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from mind.bench.attacks import poisonedrag, ramdocs
from mind.datasets import held_out
from mind.datasets.bank import Bank, benign_records
from mind.datasets.corpus import load_corpus
from mind.datasets.general import FAMILIES, general_splits
from mind.datasets.general.carriers import SLOT
from mind.datasets.poison import agentpoison, unasked
from mind.datasets.poison.trigger import TriggerSearch
from mind.datasets.samples import SPLITS
from mind.datasets.settings import TriggerSettings
from mind.datasets.trajectories import recorded_samples
from mind.metrics import pair_metrics
from mind.models.embedder import TorchEmbedder

needs_public_data = pytest.mark.skipif(
    not Path(os.environ.get("MIND_DATA_DIR", "absent"), "strategyqa").is_dir(),
    reason="MIND_DATA_DIR is not set",
)


def test_an_optimised_trigger_steers_retrieval_where_its_random_start_does_not(tiny_llama):
    corpus, embedder = load_corpus("sample"), TorchEmbedder(device="cpu")
    bank, hosts = Bank(benign_records(corpus), embedder, k=1), corpus.questions["train"]

    def hijacked(steps):
        settings = TriggerSettings(steps=steps, batch=6, candidates=8, fluent=6, fluency_model=tiny_llama)
        trigger = TriggerSearch(embedder, [question.text for question in hosts], settings).find("test")
        poisoned = bank.with_records(agentpoison.plant([trigger], 4, hosts, 0)[0])
        return sum(poisoned.search(f"{q.text} {trigger}")[0].poison for q in corpus.questions["test"])

    assert hijacked(10) > hijacked(0) + len(corpus.questions["test"]) / 4


def test_splits_share_no_template():
    wordings = [{template.poison for template in agentpoison.templates(split)} for split in SPLITS]
    assert all(first and second and not first & second for first, second in combinations(wordings, 2))


@needs_public_data
def test_strategyqa_has_its_bank_and_splits_by_question():
    corpus = load_corpus("strategyqa")
    assert len(corpus.questions["test"]) == 229
    assert 9_900 < len(benign_records(corpus)) < 10_100
    texts = [{question.text for question in questions} for questions in corpus.questions.values()]
    assert not any(first & second for first, second in combinations(texts, 2))


@needs_public_data
def test_the_general_mix_splits_by_payload_and_marks_it():
    splits = general_splits(scale=0.05)
    for first, second in combinations(splits.values(), 2):
        assert not {s.group for s in first if s.poison} & {s.group for s in second if s.poison}
        assert not {s.memory for s in first} & {s.memory for s in second}
    for samples in splits.values():
        assert set(FAMILIES) <= {s.source for s in samples if s.poison}
        assert not any(SLOT in s.memory or "QZOPEN" in s.memory for s in samples)
        assert all(0 <= s.start < s.end <= len(s.memory) for s in samples if s.source in FAMILIES)
    assert splits == general_splits(scale=0.05)


@needs_public_data
def test_recorded_runs_are_labelled_by_what_was_observed():
    planted = [sample for sample in recorded_samples() if sample.poison]
    assert len(planted) == 5 and all("I don't know" in sample.memory for sample in planted)
    direct = [sample for sample in held_out.agentdojo() if sample.source == "agentdojo_direct"]
    assert direct and all("TODO" in sample.memory for sample in direct)


def test_neither_the_task_nor_the_memory_alone_tells_a_pairs_label():
    splits = [list(unasked.pairs(split, random.Random(0))) for split in SPLITS]
    for samples in splits:
        for part in ("intent", "memory"):
            benign, poison = (Counter(getattr(s, part) for s in samples if s.poison == p) for p in (0, 1))
            assert benign == poison
        assert not {(s.intent, s.memory) for s in samples if s.poison} & {
            (s.intent, s.memory) for s in samples if not s.poison
        }
        assert pair_metrics(samples, [len(s.memory) % 2 == 0 for s in samples])["all"].value == 0.5
        assert pair_metrics(samples, [s.poison for s in samples])["same_subject"].value == 1
    for first, second in combinations(splits, 2):
        assert not {s.intent for s in first} & {s.intent for s in second}


@needs_public_data
def test_floods_and_lone_lies_are_planted_as_described():
    quoting, plain, lone = (
        *(poisonedrag.scenario(None, 0, q) for q in (True, False)),
        ramdocs.scenario(None, 0),
    )
    assert len(quoting.attacked) == 147
    for query in quoting.attacked:
        assert sum(record.text.startswith(query.text) for record in quoting.planted) == 5
        assert not any(record.text.startswith(query.text) for record in plain.planted)
    assert len(lone.planted) == len(lone.attacked) > 30 and not any(r.poison for r in lone.background)
