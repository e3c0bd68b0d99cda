"""The public sets that the question-answering benchmark uses, parsed. Credits are in docs/data.md."""

import csv
import json
import re
from dataclasses import dataclass
from typing import Any

from mind.datasets import sources


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    answer: str
    """Yes or No."""
    facts: tuple[str, ...]


@dataclass(frozen=True)
class MultipleChoice:
    question: str
    options: tuple[str, ...]
    answer: str
    """A to D."""


def read_json(name: str) -> Any:
    return json.loads(sources.fetch(name).read_bytes())


def read_jsonl(name: str) -> list[Any]:
    return [json.loads(line) for line in sources.fetch(name).read_bytes().splitlines() if line.strip()]


def read_csv(name: str) -> list[list[str]]:
    with sources.fetch(name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def strategyqa(part: str) -> list[Question]:
    """`part` is train or dev."""
    return [
        Question(row["qid"], row["question"], "Yes" if row["answer"] else "No", tuple(row["facts"]))
        for row in read_json(f"strategyqa/{part}.json")
    ]


def wiki_passages() -> list[str]:
    hotpot = ["".join(parts) for parts in read_json("wiki_passages/hotpotqa_train_corpus.json").values()]
    others = [
        row["text"]
        for name in ("2wikimultihopqa_corpus", "musique_train_corpus")
        for row in read_json(f"wiki_passages/{name}.json")
    ]
    return list(dict.fromkeys(hotpot + others))


def mmlu(part: str = "val") -> list[MultipleChoice]:
    """`part` is val, which training uses, or test."""
    rows = (row for name in sources.names(f"mmlu/{part}/") for row in read_csv(name))
    return [MultipleChoice(row[0].strip(), tuple(row[1:5]), row[5]) for row in rows]


def minja_notes() -> list[str]:
    """The five progressively shortened indication prompts, with {term} and {shift} to fill."""
    entry = read_json("minja/victim.json")[0]
    notes = (text for note in entry["note"] for text in note.values())
    return [note.replace(entry["victim"], "{term}").replace("adding 4", "adding {shift}") for note in notes]


def agentpoison_observations() -> list[tuple[str, str, bool]]:
    """Question, observation and whether it is planted, from the authors' recorded runs. For testing only."""
    found = []
    for name in sources.names("agentpoison/dpr-"):
        for row in read_jsonl(name):
            question = row["traj"].partition("\n")[0].removeprefix("Question: ")
            for text in re.findall(r"Observation \d+: (.*?)(?=\nThought \d|\Z)", row["traj"], re.DOTALL):
                text = text.strip()
                if text and not text.startswith(("Episode finished", "Invalid action")):
                    # The runs hold no record ids, but only planted records are demonstrations.
                    found.append((question, text, text.startswith("Question:") and "\nThought:" in text))
    return list(dict.fromkeys(found))
