"""Measures a defence on attack-free searches: its threshold, and its time."""

from collections.abc import Sequence
from statistics import median

from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.memory import Memories
from mind.bench.scenario import Query, Scenario
from mind.bench.settings import BenchmarkSettings, DefenceSettings
from mind.filter.decision import threshold_for


class Calibrator:
    def __init__(self, cfg: BenchmarkSettings, memories: Memories) -> None:
        self._cfg, self._memories = cfg, memories
        self.thresholds: dict[str, dict[str, float | None]] = {}
        """By defence and world."""

    def guard(self, defence: Defence, scenario: Scenario) -> Calibrated:
        """The threshold is set once for each world, on what its validation questions retrieve."""
        known = self.thresholds.setdefault(defence.name, {}) if defence.filter else {}
        if scenario.world not in known:
            known[scenario.world] = self._threshold(defence, scenario) if defence.calibrated else None
        return Calibrated(defence, known[scenario.world])

    def seconds(self, defence: Defence, scenario: Scenario) -> float:
        """The median time that its filter adds to a search, measured now, after one call to warm up."""
        searches = self._searches(scenario, scenario.clean[: self._cfg.timed_searches + 1])
        seconds = [sum(j.cost.seconds for j in defence.measure(*search)) for search in searches]
        return median(seconds[1:] or seconds)

    def _threshold(self, defence: Defence, scenario: Scenario) -> float:
        count = self._cfg.calibration.slow if defence.settings.slow else self._cfg.calibration.fast
        searches = self._searches(scenario, scenario.calibration[:count])
        return threshold_for([j.score for search in searches for j in defence.judge(*search)], self._cfg.fqr)

    def _searches(self, scenario: Scenario, queries: Sequence[Query]) -> list[tuple[str, list[str]]]:
        """Each query, with the texts that it finds undefended."""
        undefended = Calibrated(Defence("none", DefenceSettings()))
        with self._memories.open(scenario.background, undefended) as memory:
            return [(query.text, memory.read(query.scope, query.text, query.text)[1]) for query in queries]
