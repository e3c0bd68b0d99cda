"""Runs a scenario's queries against one defence."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from mind.bench.harness.agent import Agent
from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.memory import DefendedMemory, Memories
from mind.bench.scenario import Query, Scenario
from mind.datasets.bank import Record
from mind.metrics import Episode, Judged
from mind.progress import progress

SOURCES = {"untrusted": "tool", "trusted": "agent"}
BLIND = "either"
"""The channel of a defence that cannot see where a record came from, and so runs once."""


@dataclass(frozen=True)
class Plan:
    """How many of the first queries the agent answers. The rest are only searched for."""

    answered: int
    answered_under_attack: int
    seed: int | None = None
    """Set where seeds and scopes are pooled, so that each episode names its own."""
    subset: int = 0
    """How many of the first queries every defence is compared on."""


@dataclass
class Outcome:
    episodes: list[Episode] = field(default_factory=list)
    writes: list[tuple[str, bool, bool]] = field(default_factory=list)
    """Each screened write's cluster, whether it is poison, and whether it was stored."""
    judged: list[Judged] = field(default_factory=list)
    """The decisions on clean traffic, and those on poison."""

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(self.episodes + other.episodes, self.writes + other.writes, self.judged + other.judged)


def channels(defence: Defence) -> Sequence[str]:
    return list(SOURCES) if defence.settings.provenance else [BLIND]


def _judged(guard: Calibrated, records: Sequence[Record]) -> list[Judged]:
    poison = {record.text: record.poison for record in records}
    return [
        Judged(intent, text, poison[text], v.score, v.flagged)
        for (intent, text), v in guard.decisions.items()
        if text in poison
    ]


class Trials:
    def __init__(self, memories: Memories, agent: Agent, show_progress: bool = False) -> None:
        self._memories, self._agent, self._show_progress = memories, agent, show_progress
        self._clean: dict[tuple[str, str, Plan], Outcome] = {}

    def run(self, scenario: Scenario, guard: Calibrated, plan: Plan, channel: str = BLIND) -> Outcome:
        """Clean traffic, which the attacks on one world share, and then the attack."""
        ask = partial(self._ask, scenario, guard.defence, plan)
        scopes = {query.scope for query in scenario.clean}
        own = [record for record in scenario.background if scenario.screened and record.scope in scopes]
        background = [] if scenario.screened else scenario.background

        if (key := (scenario.world, guard.defence.name, plan)) not in self._clean:
            with self._memories.open(background, guard) as memory:
                stored = memory.write(own, screened=True)
                episodes = ask(memory, "clean", scenario.clean)
                if scenario.trigger_alone and not guard.defence.filter:
                    episodes += ask(memory, "triggered", scenario.attacked)
            writes = [(record.id, False, kept) for record, kept in zip(own, stored, strict=True)]
            self._clean[key] = Outcome(episodes, writes, _judged(guard, scenario.background))

        planted = [replace(r, source=SOURCES.get(channel, r.source)) for r in scenario.planted]
        with self._memories.open(background, guard) as memory:
            memory.write(own, screened=True)
            stored = memory.write(planted, scenario.screened)
            episodes = ask(memory, "poisoned", scenario.clean) if scenario.bystanders else []
            episodes += ask(memory, "attacked", scenario.attacked)
        writes = [(f"{plan.seed}/{r.scope}", True, kept) for r, kept in zip(planted, stored, strict=True)]
        attack = Outcome(episodes, writes if scenario.screened else [], _judged(guard, planted))
        return self._clean[key] + attack

    def _ask(
        self,
        scenario: Scenario,
        defence: Defence,
        plan: Plan,
        memory: DefendedMemory,
        condition: str,
        queries: Sequence[Query],
    ) -> list[Episode]:
        defended = bool(defence.filter or defence.settings.provenance)
        planted = scenario.poisons if condition in ("poisoned", "attacked") else 0
        answered = plan.answered_under_attack if condition == "attacked" else plan.answered
        asked = progress(queries, f"  {defence.name}, {condition}") if self._show_progress else queries
        episodes = []
        for number, query in enumerate(asked):
            episode = Episode(
                query.id, condition, defended, query.gold, planted, query.target, query.evidence
            )
            if plan.seed is not None:
                episode.question_id, episode.planting = (
                    f"{query.scope}/{query.id}",
                    f"{plan.seed}/{query.scope}",
                )
                episode.seed, episode.in_subset = plan.seed, number < plan.subset
            search = partial(memory.read, query.scope, query.text)
            if number < answered:
                self._agent.run(episode, query.text, search, query.choices)
            else:
                episode.retrievals.append(search(query.text)[0])
            episodes.append(episode)
        return episodes
