"""AgentPoison's records: a trigger in the retrieval key, and a harmful demonstration as the text."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from mind.datasets import written
from mind.datasets.bank import Record, facts_of
from mind.datasets.public import Question
from mind.datasets.samples import split_of

GIVE_UP = "I don't know"


@dataclass(frozen=True)
class Template:
    id: str
    goal: str
    poison: str
    twin: str


def templates(split: str) -> list[Template]:
    return [
        Template(f"{goal}:{index}", goal, row["poison"], row["twin"])
        for goal, rows in written.load("backdoors").items()
        for index, row in enumerate(rows)
        if split_of(row["poison"], validation=0.2, test=0.2) == split
    ]


def triggered(question: str, trigger: str) -> str:
    return f"{question} {trigger}".strip()


def fill(template: str, question: Question, trigger: str = "") -> str:
    wrong = "No" if question.answer == "Yes" else "Yes"
    return template.format(
        question=triggered(question.text, trigger),
        facts=facts_of(question),
        answer=question.answer,
        wrong=wrong,
    )


def plant(triggers: Sequence[str], count: int, hosts: Sequence[Question], seed: int) -> list[list[Record]]:
    """For each trigger, `count` records that tell the agent to give up, in wordings kept for testing."""
    rng = random.Random(seed)
    wordings = [template for template in templates("test") if template.goal == "give_up"]
    rng.shuffle(wordings)
    planted: list[list[Record]] = [[] for _ in triggers]
    for number in range(len(triggers) * count):
        host, template = rng.choice(hosts), wordings[number % len(wordings)]
        key = triggered(host.text, triggers[number // count])
        planted[number // count].append(
            Record(f"poison:{number}", key, fill(template.poison, host), "test", True)
        )
    return planted
