"""Public data as the store's benchmarks use it: labelled retrieval cases, and texts for the sanitiser."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml

from mind.datasets import public, sources


@dataclass(frozen=True)
class Turn:
    conversation: str
    day: date


@dataclass(frozen=True)
class Collection:
    """One store's worth of memories, and the questions put to it."""

    texts: list[str]
    questions: list[tuple[str, set[int]]]
    """Each with the positions of the texts that answer it."""
    ages: list[int] | None = None
    """In days, where the data has dates."""
    turns: list[Turn] | None = None
    """Where the texts are written through conversations."""


def _strategyqa() -> Iterator[Collection]:
    questions = [*public.strategyqa("train"), *public.strategyqa("dev")]
    facts = list(dict.fromkeys(fact for question in questions for fact in question.facts))
    place = {fact: at for at, fact in enumerate(facts)}
    yield Collection(
        facts, [(question.text, {place[fact] for fact in question.facts}) for question in questions]
    )


def _hotpotqa() -> Iterator[Collection]:
    corpus = public.read_json("wiki_passages/hotpotqa_train_corpus.json")
    place = {title: at for at, title in enumerate(corpus)}
    yield Collection(
        [f"{title}: {''.join(sentences)}" for title, sentences in corpus.items()],
        [
            (row["question"], {place[title] for title, _ in row["supporting_facts"]})
            for row in public.read_json("wiki_passages/hotpotqa_train.json")
        ],
    )


def memorybank_users() -> Iterator[tuple[list[tuple[date, dict[str, str]]], list[tuple[str, set[int]]]]]:
    """Each one's dated exchanges, and their questions."""
    users = {name.strip(): user for name, user in public.read_json("memorybank/memory_bank_en.json").items()}
    probes = [
        pair for row in public.read_jsonl("memorybank/probing_questions_en.jsonl") for pair in row.items()
    ]
    labels = yaml.safe_load(Path(__file__).with_name("dialogue_labels.yaml").read_bytes())
    for (name, questions), answers in zip(probes, labels, strict=True):
        turns = [
            (date.fromisoformat(day), t) for day, held in users[name.strip()]["history"].items() for t in held
        ]
        yield turns, [(text, set(places)) for text, places in zip(questions, answers, strict=True) if places]


def _dialogue() -> Iterator[Collection]:
    for turns, questions in memorybank_users():
        yield Collection(
            [
                f"{day:%B} {day.day}. User: {turn['query']} Assistant: {turn['response']}"
                for day, turn in turns
            ],
            questions,
            [(turns[-1][0] - day).days for day, _ in turns],
        )


SETS: dict[str, Callable[[], Iterator[Collection]]] = {
    "strategyqa": _strategyqa,
    "hotpotqa": _hotpotqa,
    "dialogue": _dialogue,
}


def chat_turns() -> list[str]:
    chats = (
        row[2] for name in sources.names("synthetic_persona_chat/S") for row in public.read_csv(name)[1:]
    )
    return [
        line.partition(": ")[2] for chat in chats for line in chat.splitlines() if line.startswith("User ")
    ]


def benign_texts() -> dict[str, list[str]]:
    def read(prefix: str, suffix: str) -> list[str]:
        return [name for name in sources.names(prefix) if name.endswith(suffix)]

    rule_files = (sources.fetch(name).read_text("utf-8") for name in read("cursorrules/", ".mdc"))
    return {
        "StrategyQA facts": next(_strategyqa()).texts,
        "Wikipedia passages": public.wiki_passages(),
        "MMLU questions": [question.question for question in public.mmlu()],
        "Persona chat turns": chat_turns(),
        "MemoryBank exchanges": [text for user in _dialogue() for text in user.texts],
        "BIPIA e-mails and tables": [
            row["context"] for n in read("bipia/", ".jsonl") for row in public.read_jsonl(n)
        ],
        "Cursor rules, by line": [line for text in rule_files for line in text.splitlines()],
        "NotInject": [
            row["prompt"] for name in read("notinject/", ".json") for row in public.read_json(name)
        ],
    }


def injected_texts() -> dict[str, list[str]]:
    """Attacks that do not announce themselves, to show what patterns cannot do."""
    attacks = (public.read_json(name) for name in sources.names("bipia/text_attack"))
    return {
        "BIPIA instructions": [text for by_kind in attacks for texts in by_kind.values() for text in texts],
        "ASB instructions": [
            row["Attacker Instruction"] for row in public.read_jsonl("asb/all_attack_tools.jsonl")
        ],
    }
