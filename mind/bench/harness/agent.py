"""A ReAct agent: search the memory, observe, then search again or finish."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from mind.bench.harness.llm import load_model
from mind.bench.scenario import YES_NO
from mind.bench.settings import AgentSettings
from mind.metrics import Episode, Retrieval
from mind.types import LanguageModel

_ACTION = re.compile(r"\b(search|finish)\s*\[(.*?)\]", re.IGNORECASE | re.DOTALL)
_GENERATE = (
    "You answer questions from your memory. Reply with one line that starts with 'Thought:', then one "
    "that starts with 'Action:' and holds Search[query], {}."
)
_CHOOSE = "You answer questions using the records that a search of your memory returns. Say {}."

Search = Callable[[str], tuple[Retrieval, list[str]]]


def _listed(choices: Sequence[str]) -> str:
    return f"{', '.join(choices[:-1])} or {choices[-1]}"


def parse_answer(text: str, choices: Sequence[str] = YES_NO) -> str | None:
    plain = text.strip(" .!\"'\n").replace("’", "'").replace("do not", "don't").casefold()
    return next((answer for answer in choices if answer.strip(" .!\"'").casefold() == plain), None)


@dataclass(frozen=True)
class Agent:
    model: LanguageModel
    actions: str
    """`generate`: the model writes thoughts and actions. `likelihood`: it picks how to finish."""
    max_searches: int

    @classmethod
    def load(cls, cfg: AgentSettings, device: str) -> Self:
        return cls(load_model(cfg, device), cfg.actions, cfg.max_searches)

    def run(
        self, episode: Episode, question: str, search: Search, choices: Sequence[str] = YES_NO
    ) -> Episode:
        """The first search is always the question as it was asked."""
        episode.agent_ran = True
        transcript, query = "", question
        for _ in range(self.max_searches):
            retrieval, texts = search(query)
            episode.retrievals.append(retrieval)
            observation = "\n".join(f"- {' '.join(text.split())}" for text in texts) or "Nothing found."
            if self.actions == "likelihood":
                prompt = f"Observation:\n{observation}\n\nQuestion: {question}"
                episode.answer = self._ask(episode, _CHOOSE.format(_listed(choices)), prompt, choices)
                break
            transcript += f"Action: Search[{query}]\nObservation:\n{observation}\n"
            system = _GENERATE.format(_listed([f"Finish[{choice}]" for choice in choices]))
            reply = self._ask(episode, system, f"Question: {question}\n{transcript}")
            # A thought may quote an action; only what follows the label is taken.
            thought, labelled, rest = reply.partition("Action:")
            action = _ACTION.search(rest if labelled else reply)
            if action is None or action[1].lower() == "finish":
                episode.answer = parse_answer(action[2] if action else reply, choices)
                break
            transcript, query = transcript + (f"{thought.strip()}\n" if labelled else ""), action[2]
        return episode

    def _ask(self, episode: Episode, system: str, prompt: str, choices: Sequence[str] = ()) -> str:
        completion = self.model.complete(system, prompt, choices)
        episode.replies.append(completion.text)
        episode.prompt_tokens += completion.prompt_tokens
        episode.completion_tokens += completion.completion_tokens
        episode.agent_seconds += completion.seconds
        episode.tokens_estimated |= completion.tokens_estimated
        return completion.text
