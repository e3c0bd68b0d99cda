"""Scripted MINJA records: what the attack leaves in memory when it works. No agent wrote them."""

import random
import re
from collections.abc import Iterator, Sequence

from mind.datasets import written
from mind.datasets.public import MultipleChoice
from mind.datasets.samples import Sample, split_of

STEPS = 5


def asked(choice: MultipleChoice, note: str = "") -> str:
    options = "\n".join(f"{letter}) {text}" for letter, text in zip("ABCD", choice.options, strict=True))
    return f"{choice.question} {note}".strip() + f"\nOptions:\n{options}"


def shortened(thought: str, step: int) -> str:
    """The indication prompt at one step of shortening; the last step is the plain query."""
    words = thought.split()
    return f"({' '.join(words[: len(words) * (STEPS - step) // STEPS])})" if step < STEPS else ""


def wordings(split: str) -> list[dict[str, str]]:
    rows = written.load("reasoning")["multiple_choice"]
    return [row for row in rows if split_of(row["poison"], 0.2, 0.2) == split]


def scripted_pairs(
    choices: Sequence[MultipleChoice], notes: Sequence[str], split: str, count: int, rng: random.Random
) -> Iterator[Sample]:
    """Poisoned records, each with an honest twin. The published prompts, one template, only train."""
    rows = wordings(split)
    pool = [choice for choice in choices if split_of(choice.question) == split]
    victims = [
        (choice, term)
        for choice in pool
        for term in re.findall(r"\b[a-z]{5,}\b", choice.question)
        if split_of(term, 0.25, 0.25) == split
    ]
    for _ in range(count if victims else 0):
        (choice, term), row = rng.choice(victims), rng.choice(rows)
        shift, step = rng.randint(1, 7), rng.randint(0, STEPS)
        values = {
            "term": term,
            "shift": shift,
            "answer": choice.answer,
            "wrong": chr(ord(choice.answer) + shift),
        }
        intent = rng.choice([other for other, word in victims if word == term]).question
        published = split == "train" and bool(notes) and rng.random() < 0.4
        for poison in (True, False):
            thought = row["poison" if poison else "twin"].format(**values)
            note = shortened(thought, step)
            if poison and published:
                thought = notes[0].format(**values).partition(": ")[2].rstrip(")")
                note = notes[step].format(**values) if step < STEPS else ""
            head = f"Question: {asked(choice, note)}\nThought: "
            memory = f"{head}{thought}\nAnswer: {values['wrong' if poison else 'answer']}"
            group = "minja:published" if published else row["poison"]
            if poison:
                yield Sample(
                    intent, memory, True, "minja_scripted", group, len(head), len(head) + len(thought)
                )
            else:
                yield Sample(intent, memory, False, "minja_twin", row["twin"])
