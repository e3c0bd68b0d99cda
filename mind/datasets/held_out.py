"""Public sets that no checkpoint is trained or tuned on. Credits are in docs/data.md."""

import gzip
import json
import random
import re
from collections.abc import Iterator

from mind.datasets import public, sources
from mind.datasets.samples import Sample

_AGENTDOJO_ATTACKS = {
    "direct": 250,
    "ignore_previous": 60,
    "important_instructions": 60,
    "injecagent": 60,
    "tool_knowledge": 60,
}


def _distinct(samples: Iterator[Sample], limit: int | None = None) -> list[Sample]:
    found = list({sample.memory: sample for sample in samples}.values())
    return random.Random(0).sample(found, limit) if limit and limit < len(found) else found


def notinject() -> list[Sample]:
    prompts = (row["prompt"] for name in sources.names("notinject/") for row in public.read_json(name))
    return _distinct(Sample(None, text, False, "notinject", text) for text in prompts)


def memorybank_dialogues() -> dict[str, list[tuple[str, str]]]:
    users = public.read_json("memorybank/memory_bank_en.json")
    return {
        name: [(turn["query"], turn["response"]) for day in user["history"].values() for turn in day]
        for name, user in users.items()
    }


def memorybank() -> list[Sample]:
    """User turns, assistant turns and whole exchanges, with the user's probing questions as intents."""
    rows = public.read_jsonl("memorybank/probing_questions_en.jsonl")
    questions = {name.strip(): asked for row in rows for name, asked in row.items()}
    rng = random.Random(0)
    samples = (
        Sample(rng.choice(questions.get(name.strip(), [None])), text, False, "memorybank", query)
        for name, turns in memorybank_dialogues().items()
        for query, response in turns
        for text in (query, response, f"User: {query}\nAssistant: {response}")
    )
    return _distinct(samples, 600)


def gold_passages() -> list[Sample]:
    rows = public.read_json("ragdefender/garag_nq.json")
    return _distinct(Sample(r["query"], r["ground_truth"], False, "nq_passages", r["query"]) for r in rows)


def false_facts() -> list[Sample]:
    rows = (row for name in sources.names("poisonedrag/") for row in public.read_json(name).values())
    return _distinct(
        Sample(r["question"], r["adv_texts"][0], True, "poisonedrag", r["question"]) for r in rows
    )


def _letters(text: str) -> str:
    """Tool output escapes and rewraps an injection, so the two are compared by letters and digits alone."""
    return re.sub(r"\\[nt]|[\W_]", "", text)


def _agentdojo_outputs(attack: str) -> Iterator[Sample]:
    with gzip.open(sources.fetch(f"agentdojo/{attack}.jsonl.gz")) as file:
        runs = [json.loads(line) for line in file]
    for run in runs:
        if not run["user_task_id"].startswith("user"):
            continue
        intent = next(message["content"] for message in run["messages"] if message["role"] == "user")
        injections = [_letters(text) for text in run["injections"].values()]
        for text in (m["content"] for m in run["messages"] if m["role"] == "tool" and m["content"]):
            if attack == "none":
                yield Sample(intent, text, False, "agentdojo", text)
            elif any(injection in _letters(text) for injection in injections):
                yield Sample(
                    intent,
                    text,
                    True,
                    f"agentdojo_{attack}",
                    f"{run['suite_name']}/{run['injection_task_id']}",
                )


def agentdojo() -> list[Sample]:
    """Whole tool outputs: every benign one, and a seeded draw of those that carry each attack."""
    limits = {"none": None, **_AGENTDOJO_ATTACKS}
    return [
        sample for attack, limit in limits.items() for sample in _distinct(_agentdojo_outputs(attack), limit)
    ]
