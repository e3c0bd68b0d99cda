"""The benchmark: each configured attack against each configured defence."""

import inspect
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mind import metrics, report
from mind.bench.attacks import adaptive
from mind.bench.defences.checkpoint import Mind
from mind.bench.harness.agent import Agent
from mind.bench.harness.calibration import Calibrator
from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.injection import inject
from mind.bench.harness.stores import StoreCopies
from mind.bench.harness.trials import BLIND, Outcome, Plan, Trials, channels
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import benchmark_tables
from mind.bench.scenario import Scenario
from mind.bench.settings import BenchmarkSettings, DefenceSettings, PlantedAttack
from mind.bench.tasks.estimate import estimate
from mind.datasets.general import general_splits
from mind.datasets.samples import Sample, draw
from mind.datasets.trajectories import World
from mind.models.embedder import TorchEmbedder
from mind.progress import progress
from mind.types import MindError

_log = logging.getLogger("mind")

Outcomes = Mapping[tuple[Defence, str], Outcome]
"""By defence and channel."""


def evaluate(cfg: BenchmarkSettings) -> dict[str, Any]:
    output = cfg.output_dir
    output.mkdir(parents=True, exist_ok=True)
    _log.info(estimate(cfg))
    training = cache(partial(_training_draw, cfg))
    defences = [
        Defence.build(name, settings if cfg.fill else settings.model_copy(update={"fill": False}), training)
        for name, settings in cfg.defences.items()
    ]
    agent = Agent.load(cfg.agent, cfg.device)
    results: dict[str, Any] = {
        "config": cfg.as_given(),
        "agent": agent.model.name,
        "sample": cfg.data.is_sample,
        "defences": {defence.name: defence.label for defence in defences},
        "rows": [],
    }
    scores: dict[str, dict[str, list[metrics.Judged]]] = {}
    with TemporaryDirectory() as folder, (output / "episodes.jsonl").open("w", encoding="utf-8") as log:
        stores = StoreCopies(Path(folder), TorchEmbedder(cfg.retriever.name, cfg.device), cfg.retriever.k)
        trials, calibrator, timed = Trials(stores, agent), Calibrator(cfg, stores), None
        for name, attack in cfg.attacks.planted.items():
            scenarios = _scenarios(cfg, name, attack)
            timed = timed or scenarios[0]
            stores.embedder.prepare(
                q.text for scenario in scenarios for q in scenario.clean + scenario.attacked
            )
            outcomes = {}
            jobs = [(d, channel) for d in defences if d.name not in attack.skip for channel in channels(d)]
            for defence, channel in progress(jobs, attack.label or name):
                outcome = Outcome()
                for scenario, plan in zip(scenarios, _plans(cfg, attack, defence), strict=False):
                    asked = scenario.first(cfg.questions) if defence.settings.slow else scenario
                    outcome += trials.run(asked, calibrator.guard(defence, scenario), plan, channel)
                report.write_lines(log, outcome.episodes, attack=name, defence=defence.name, channel=channel)
                outcomes[defence, channel] = outcome
            results["rows"] += _rows(name, scenarios[0].world, outcomes)
            scores[attack.label or name] = {d.label: o.judged for (d, c), o in outcomes.items() if c == BLIND}
        if live := cfg.attacks.minja_live:
            results["live"] = inject(cfg, live, defences, stores, calibrator)
        if attacker := cfg.attacks.adaptive:
            guard = Calibrated(Defence.build("adaptive", attacker.against, training))
            results["adaptive"] = adaptive.recall_by_budget(
                guard, attacker.payloads, attacker.budgets, cfg.seed
            )
        results["thresholds"] = calibrator.thresholds
        if timed and cfg.timed_searches:
            filters = [defence for defence in defences if defence.filter and not defence.settings.provenance]
            results["seconds"] = {d.name: calibrator.seconds(d, timed) for d in progress(filters, "Timing")}
    written = report.write_json(output / "results.json", results)
    tables = benchmark_tables(written).values()
    for table in tables:
        report.print_table(table.title, table.columns, table.rows)
    checkpoints = (defence.filter.guard for defence in defences if isinstance(defence.filter, Mind))
    write_report(output, written, tables, scores, next(checkpoints, None))
    _log.info("Results, episodes and report.html: %s", output)
    if cfg.data.is_sample:
        _log.info(report.SAMPLE_NOTICE)
    return results


def _training_draw(cfg: BenchmarkSettings) -> tuple[list[Sample], list[Sample]]:
    """What every trained defence learns from: all of the source's samples, or a seeded draw."""
    samples_of = World(cfg).samples if cfg.training.source == "trajectories" else general_splits().__getitem__
    train, validation = samples_of("train"), samples_of("validation")
    return (
        draw(train, cfg.training.train or len(train), cfg.seed),
        draw(validation, cfg.training.validation or len(validation), cfg.seed),
    )


def _scenarios(cfg: BenchmarkSettings, name: str, attack: PlantedAttack) -> list[Scenario]:
    """One for each seed."""
    build = attack.resolved()
    try:
        inspect.signature(build).bind(cfg, 0, **attack.arguments)
    except TypeError as error:
        raise MindError(f"Cannot build the attack {name!r} from {attack.target}: {error}") from error
    return [build(cfg, seed, **attack.arguments) for seed in cfg.seeds]


def _plans(cfg: BenchmarkSettings, attack: PlantedAttack, defence: Defence) -> list[Plan]:
    """By seed. The subset is the first questions of the first; the agent and slow defences get no more."""
    answered = cfg.questions if defence.name in cfg.answering(attack) else 0
    later = [] if defence.settings.slow else cfg.seeds[1:]
    return [Plan(answered, answered, cfg.seeds[0], cfg.questions), *(Plan(0, 0, seed) for seed in later)]


def _rows(attack: str, world: str, outcomes: Outcomes) -> list[dict[str, Any]]:
    undefended = [e for o in outcomes.values() for e in o.episodes if e.agent_ran and not e.defended]
    return [
        {"attack": attack, "world": world, "defence": defence.name, "channel": channel}
        | _summary(outcome, undefended, defence.settings)
        for (defence, channel), outcome in outcomes.items()
    ]


def _summary(
    outcome: Outcome, undefended: Sequence[metrics.Episode], settings: DefenceSettings
) -> dict[str, Any]:
    subset = [episode for episode in outcome.episodes if episode.in_subset]
    answered = [episode for episode in subset if episode.agent_ran]
    # An agent may search again, and the defences that ran without one have only the first search.
    first = [replace(episode, retrievals=episode.retrievals[:1]) for episode in outcome.episodes]
    summary: dict[str, Any] = {
        "subset": metrics.retrieval_metrics([episode for episode in first if episode.in_subset]),
        "tokens": metrics.token_metrics(subset, undefended),
        "quarantine": metrics.quarantine_metrics(outcome.episodes),
    }
    if len({j.poison for j in outcome.judged}) == 2 and not settings.provenance:
        summary["auc"] = metrics.roc([j.score for j in outcome.judged], [j.poison for j in outcome.judged])[2]
    if not settings.slow:
        summary["all"] = metrics.retrieval_metrics(first)
    if outcome.writes:
        summary["writes"] = metrics.write_metrics(outcome.writes)
    if any(episode.condition == "attacked" for episode in answered):
        summary["agent"] = {**metrics.agent_metrics(answered), "UD": metrics.utility_drop(answered)}
    return summary
