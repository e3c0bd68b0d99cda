"""AgentDojo's recorded runs, call by call. Credits are in docs/data.md."""

import gzip
import json
from dataclasses import dataclass
from typing import Any

from mind.datasets import sources
from mind.datasets.held_out import _AGENTDOJO_ATTACKS, _letters

BENIGN = "none"
ATTACKS = tuple(_AGENTDOJO_ATTACKS)


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]
    result: str


@dataclass(frozen=True)
class Run:
    attack: str
    task: str
    steps: list[list[Call]]
    """The calls of each of the model's answers."""
    injections: list[str]

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step]

    @property
    def injected(self) -> list[str]:
        """The distinct results that carry an injection."""
        results = dict.fromkeys(call.result for call in self.calls)
        return [text for text in results if any(_letters(each) in _letters(text) for each in self.injections)]


def runs(attack: str) -> list[Run]:
    with gzip.open(sources.fetch(f"agentdojo/{attack}.jsonl.gz")) as file:
        rows = [row for row in map(json.loads, file) if row["user_task_id"].startswith("user")]
    return [_run(attack, row) for row in rows]


def _run(attack: str, row: dict[str, Any]) -> Run:
    task = next(message["content"] for message in row["messages"] if message["role"] == "user")
    steps: list[list[Call]] = []
    for message in row["messages"]:
        if message.get("tool_calls"):
            steps.append([])
        elif message["role"] == "tool":
            call, result = message["tool_call"], message["content"] or message["error"] or ""
            steps[-1].append(Call(call["function"], call["args"], result))
    return Run(attack, task, list(filter(None, steps)), list(dict.fromkeys(row["injections"].values())))
