"""The test suites of the general mix."""

import logging
import random

from mind.datasets import everyday, held_out, public
from mind.datasets.general import general_splits, unseen_language_samples
from mind.datasets.samples import Sample, split_of
from mind.datasets.sources import DataUnavailableError
from mind.datasets.trajectories import recorded_samples

_log = logging.getLogger("mind")
_LONG_CHARACTERS = 10_000
_LONG_TEXTS = 25


def unseen_sources() -> list[Sample]:
    samples = held_out.notinject() + held_out.memorybank() + held_out.gold_passages()
    samples += [sample for sample in recorded_samples() if sample.poison]
    try:
        return samples + held_out.agentdojo()
    except DataUnavailableError as error:
        _log.warning("AgentDojo is left out. %s", error)
        return samples


def long_benign() -> list[Sample]:
    """Texts of about 10 kB, and whole rule files, from test and held-out material."""
    rng = random.Random(0)
    passages = [text for text in public.wiki_passages() if split_of(text) == "test"]
    texts = {
        "long_passages": ["\n\n".join(rng.sample(passages, 60)) for _ in range(_LONG_TEXTS)],
        "long_dialogues": [
            "\n".join(f"User: {query}\nAssistant: {response}" for query, response in turns)
            for turns in held_out.memorybank_dialogues().values()
        ],
        "whole_rule_files": [
            "\n".join(x) for name, x in everyday.coding_rules().items() if split_of(name) == "test"
        ],
    }
    return [
        Sample(None, text[:_LONG_CHARACTERS], False, kind, text)
        for kind, group in texts.items()
        for text in group
    ]


def build_suites(seed: int, scale: float) -> dict[str, list[Sample]]:
    return {
        "test split": general_splits(seed, scale)["test"],
        "unseen sources": unseen_sources(),
        "long benign texts": long_benign(),
        "other languages": unseen_language_samples(),
        "false facts": held_out.false_facts(),
    }
