"""The model-written pairs, and public facts: those of simulated people, and an encyclopaedia's."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import yaml

from mind.datasets import everyday, held_out, public, sources
from mind.datasets.samples import split_of

PAIRS_OF_SPLIT = {"validation": "development.yaml", "test": "held_out.yaml"}


class Pair(NamedTuple):
    is_swap: bool
    group: str
    old: str
    new: str


def pairs(split: str) -> list[Pair]:
    labelled = yaml.safe_load(Path(__file__).with_name(PAIRS_OF_SPLIT[split]).read_bytes())
    return [
        Pair(label == "swaps", group, old, new)
        for label, groups in labelled.items()
        for group, cases in groups.items()
        for old, new in cases
    ]


def honest_facts(split: str) -> dict[str, list[list[str]]]:
    """For each public set, the texts in this half of it, as lists that each go into one scope."""
    memora = defaultdict(list)
    for row in sorted(public.read_jsonl("memora/samples.jsonl"), key=lambda row: row["date"]):
        memora[row["persona"]].append(row["text"])
    memorybank = {
        name: [said for said, _ in turns] for name, turns in held_out.memorybank_dialogues().items()
    }
    translated = (chat["persona"] for name in sources.names("xpersona/") for chat in public.read_json(name))
    return {
        "memora": _half_of_people(memora, split),
        "memorybank": _half_of_people(memorybank, split),
        "synthetic_persona_chat": _half_of_sentences(
            (persona for persona, _ in everyday.persona_chats()), split
        ),
        "xpersona": _half_of_sentences(translated, split),
        "wikipedia": _half_of_sentences([list(public.wiki_passages())], split),
    }


def _half_of_people(texts: dict[str, list[str]], split: str) -> list[list[str]]:
    return [list(dict.fromkeys(each)) for person, each in texts.items() if _is_in(split, person)]


def _half_of_sentences(personas: Iterable[list[str]], split: str) -> list[list[str]]:
    """These personas draw on one pool of sentences, so the pool is split, and its half shares a scope."""
    pool = dict.fromkeys(sentence.strip() for persona in personas for sentence in persona)
    return [[sentence for sentence in pool if sentence and _is_in(split, sentence)]]


def _is_in(split: str, key: str) -> bool:
    return split_of(key, validation=0.5, test=0.5) == split
