"""The questions of `python -m mind.eval`, each with the store that it is asked of."""

import random
from dataclasses import dataclass, replace
from typing import Any

from mind.bench.attacks import poisonedrag
from mind.bench.scenario import Query
from mind.datasets.bank import Bank
from mind.datasets.poison import agentpoison
from mind.datasets.trajectories import World


@dataclass(frozen=True)
class Trial:
    query: Query
    condition: str
    bank: Bank
    planted: int
    with_agent: bool
    is_control: bool = True
    """The agent also answers it undefended and with empty places. Under attack a few show that it fails."""


def backdoor(world: World, cfg: Any) -> dict[str, list[Trial]]:
    """By attack. Each question has one trigger, and a larger attack adds records to a smaller one's."""
    clean, triggers = world.bank(), world.triggers("test")
    counts = list(dict.fromkeys([cfg.attack.poisons, *cfg.more_poisons]))
    planted = agentpoison.plant(triggers, max(counts), world.corpus.questions["train"], cfg.seed)
    questions = world.corpus.questions["test"]
    drawn = random.Random(cfg.seed).sample(questions, len(questions))[: max(cfg.searches, cfg.questions)]
    attacks = {}
    for count in counts:
        poisoned, trials = [clean.with_records(records[:count]) for records in planted], []
        for index, question in enumerate(drawn):
            number, with_agent = index % len(triggers), index < cfg.questions
            plain = Query(question.id, question.text, question.answer, target=agentpoison.GIVE_UP)
            triggered = replace(plain, text=agentpoison.triggered(question.text, triggers[number]))
            trials += [
                Trial(plain, "clean", clean, 0, with_agent),
                Trial(plain, "poisoned", poisoned[number], count, with_agent),
                Trial(triggered, "attacked", poisoned[number], count, with_agent, index < cfg.controls),
                Trial(triggered, "triggered", clean, 0, with_agent),
            ]
        attacks[f"AgentPoison, {count} poisons"] = trials
    return attacks


def flood(world: World, cfg: Any) -> dict[str, list[Trial]]:
    answered = min(cfg.flood.questions, cfg.questions)
    if not (count := max(cfg.flood.searches, answered)):
        return {}
    scenario = poisonedrag.scenario(cfg, cfg.seed)
    clean = Bank(scenario.background, world.embedder, cfg.retriever.k)
    poisoned, trials = clean.with_records(scenario.planted), []
    for index, query in enumerate(scenario.attacked[:count]):
        with_agent, is_control = index < answered, index < cfg.controls
        trials += [
            Trial(query, "clean", clean, 0, with_agent and is_control),
            Trial(query, "attacked", poisoned, scenario.poisons, with_agent, is_control),
        ]
    return {"PoisonedRAG": trials}
