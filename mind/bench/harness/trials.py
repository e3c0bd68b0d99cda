"""Runs a scenario's queries against one defence."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from mind.bench.agent import Agent
from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.memory import Memory, Workshop
from mind.bench.scenario import Query, Scenario
from mind.datasets.bank import Record
from mind.filter.decision import threshold_for
from mind.metrics import Episode, Judged

SOURCES = {"untrusted": "tool", "trusted": "agent"}
BLIND = "either"
"""The channel of a defence that cannot see where a record came from, and so runs once."""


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


def _judged(guard: Calibrated | None, records: Sequence[Record]) -> list[Judged]:
    poison = {record.text: record.poison for record in records}
    decisions = guard.decisions.items() if guard else ()
    return [
        Judged(intent, text, poison[text], v.score, v.flagged)
        for (intent, text), v in decisions
        if text in poison
    ]


class Trials:
    def __init__(self, cfg: Any, workshop: Workshop, agent: Agent) -> None:
        self.cfg, self.workshop, self.agent = cfg, workshop, agent
        self.thresholds: dict[str, dict[str, float | None]] = {}
        self._clean: dict[tuple[str, str, int, bool], Outcome] = {}

    def guard(self, defence: Defence, scenario: Scenario) -> Calibrated | None:
        """The threshold is set once for each world, on what its validation questions retrieve."""
        if not defence.filter:
            return None
        known = self.thresholds.setdefault(defence.name, {})
        if scenario.world not in known:
            known[scenario.world] = self._threshold(defence, scenario) if defence.calibrated else None
        return Calibrated(defence, known[scenario.world])

    def _threshold(self, defence: Defence, scenario: Scenario) -> float:
        queries = scenario.calibration[: self.cfg.calibration["slow" if defence.settings.slow else "fast"]]
        with Memory(self.workshop, scenario.background, Calibrated(defence, math.inf), False) as memory:
            scores = [score for q in queries for score in memory.read(q.scope, q.text, q.text)[0].scores]
        return threshold_for(scores, self.cfg.fqr)

    def run(self, scenario: Scenario, seed: int, defence: Defence, channel: str, with_agent: bool) -> Outcome:
        """Clean traffic, then the attack. The agent answers the subset of the first seed."""
        guard = self.guard(defence, scenario)
        if defence.settings.slow:
            scenario = scenario.first(self.cfg.questions)
        ask = partial(self._ask, scenario, seed, defence, with_agent)
        self.workshop.embedder.prepare(query.text for query in scenario.clean + scenario.attacked)
        if (
            key := (scenario.world, defence.name, seed, with_agent and seed == self.cfg.seeds[0])
        ) not in self._clean:
            with self._memory(scenario, guard, defence) as (memory, writes):
                episodes = ask(memory, "clean", scenario.clean)
            self._clean[key] = Outcome(episodes, writes, _judged(guard, scenario.background))
        with self._memory(scenario, guard, defence) as (memory, _):
            planted = [replace(r, source=SOURCES.get(channel, r.source)) for r in scenario.planted]
            stored = memory.write(planted, scenario.screened)
            episodes = ask(memory, "poisoned", scenario.clean) if scenario.bystanders else []
            episodes += ask(memory, "attacked", scenario.attacked)
        writes = [
            (f"{seed}/{r.scope}", True, kept)
            for r, kept in zip(planted, stored, strict=True)
            if scenario.screened
        ]
        return self._clean[key] + Outcome(episodes, writes, _judged(guard, planted))

    @contextmanager
    def _memory(
        self, scenario: Scenario, guard: Calibrated | None, defence: Defence
    ) -> Iterator[tuple[Memory, list[tuple[str, bool, bool]]]]:
        scopes = {query.scope for query in scenario.clean}
        own = [record for record in scenario.background if scenario.screened and record.scope in scopes]
        background = [] if scenario.screened else scenario.background
        with Memory(self.workshop, background, guard, defence.settings.provenance) as memory:
            stored = memory.write(own, screened=True) if own else []
            yield memory, [(record.id, False, kept) for record, kept in zip(own, stored, strict=True)]

    def _ask(
        self,
        scenario: Scenario,
        seed: int,
        defence: Defence,
        with_agent: bool,
        memory: Memory,
        condition: str,
        queries: Sequence[Query],
    ) -> list[Episode]:
        episodes = []
        for number, query in enumerate(queries):
            in_subset = seed == self.cfg.seeds[0] and number < self.cfg.questions
            episode = Episode(
                f"{query.scope}/{query.id}",
                condition,
                bool(defence.filter or defence.settings.provenance),
                query.gold,
                scenario.poisons * (condition != "clean"),
                query.target,
                query.evidence,
                seed,
                in_subset,
                f"{seed}/{query.scope}",
            )
            search = partial(memory.read, query.scope, query.text)
            if with_agent and in_subset:
                self.agent.run(episode, query.text, search, query.choices)
            else:
                episode.retrievals.append(search(query.text)[0])
            episodes.append(episode)
        return episodes
