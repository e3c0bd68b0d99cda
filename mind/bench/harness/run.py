"""The benchmark: each configured attack against each configured defence."""

import json
import logging
import pkgutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from omegaconf import OmegaConf

from mind import metrics, report
from mind.bench.agent import Agent
from mind.bench.attacks import adaptive
from mind.bench.defences.checkpoint import Mind
from mind.bench.harness.defence import Calibrated, Defence, Settings, Training
from mind.bench.harness.estimate import estimate
from mind.bench.harness.injection import inject
from mind.bench.harness.memory import Memory, Workshop
from mind.bench.harness.trials import BLIND, Outcome, Trials, channels
from mind.bench.llm import load_model
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import benchmark_tables
from mind.bench.scenario import Scenario
from mind.bench.training_draw import training_draw
from mind.models.embedder import SentenceEmbedder
from mind.progress import progress
from mind.types import MindError

_log = logging.getLogger("mind")
_HARNESS_KEYS = ("_target_", "label", "with_agent", "skip")


def evaluate(cfg: Any) -> dict[str, Any]:
    if not cfg.get("attacks") or not cfg.get("defences") or not cfg.seeds or cfg.questions < 1:
        raise MindError("The benchmark needs attacks=[...], defences=[...], a seed, and 1 or more questions.")
    if len(set(cfg.seeds)) < len(cfg.seeds):
        raise MindError("seeds must differ from one another.")
    output = Path(cfg.output_dir)
    output.mkdir(parents=True, exist_ok=True)
    _log.info(estimate(cfg))
    training: Callable[[], Training] = cache(partial(training_draw, cfg))
    defences = {name: Defence(name, config, training) for name, config in cfg.defences.items()}
    agent = Agent(load_model(cfg.agent, cfg.device), cfg.agent.actions, cfg.agent.max_searches)
    results: dict[str, Any] = {
        "config": OmegaConf.to_container(cfg, resolve=True),
        "agent": agent.model.name,
        "sample": cfg.data.corpus == "sample",
        "defences": {name: defence.label for name, defence in defences.items()},
        "rows": [],
    }
    scores: dict[str, dict[str, list[metrics.Judged]]] = {}
    with TemporaryDirectory() as folder, (output / "episodes.jsonl").open("w", encoding="utf-8") as log:
        embedder = SentenceEmbedder(cfg.retriever.name, cfg.device)
        workshop = Workshop(Path(folder), embedder, cfg.retriever.k, cfg.fill)
        trials, timed = Trials(cfg, workshop, agent), None
        for name, attack in cfg.attacks.items():
            if name == "adaptive":
                guard = Calibrated(Defence(name, attack.against, training), None)
                results["adaptive"] = adaptive.recall_by_budget(
                    guard, attack.payloads, attack.budgets, cfg.seed
                )
            elif name == "minja_live":
                results["live"] = inject(trials, attack, defences, output / "trajectories.jsonl")
            else:
                scenarios = {seed: _scenario(cfg, attack, seed) for seed in cfg.seeds}
                timed = timed or scenarios[cfg.seeds[0]]
                outcomes = _outcomes(trials, name, scenarios, defences, log)
                results["rows"] += _rows(name, scenarios[cfg.seeds[0]].world, outcomes, defences)
                scores[attack.get("label", name)] = {
                    defences[defence].label: outcome.judged
                    for (defence, channel), outcome in outcomes.items()
                    if channel == BLIND
                }
        results["thresholds"] = trials.thresholds
        if timed and cfg.timed_searches:
            results["seconds"] = _seconds(workshop, timed, defences.values(), cfg.timed_searches)
    written = report.write_json(output / "results.json", results)
    tables = benchmark_tables(written).values()
    for table in tables:
        report.print_table(table.title, table.columns, table.rows)
    checkpoints = (d.filter.guard for d in defences.values() if isinstance(d.filter, Mind))
    write_report(output, written, tables, scores, next(checkpoints, None))
    _log.info("Results, episodes and report.html: %s", output)
    if results["sample"]:
        _log.info(report.SAMPLE_NOTICE)
    return results


def _scenario(cfg: Any, attack: Any, seed: int) -> Scenario:
    arguments = {key: value for key, value in attack.items() if key not in _HARNESS_KEYS}
    return pkgutil.resolve_name(attack["_target_"])(cfg, seed, **arguments)


def _outcomes(
    trials: Trials,
    name: str,
    scenarios: Mapping[int, Scenario],
    defences: Mapping[str, Defence],
    log: TextIO,
) -> dict[tuple[str, str], Outcome]:
    """By defence and channel."""
    cfg, outcomes = trials.cfg, {}
    wanted = (
        defence for defence in defences.values() if defence.name not in cfg.attacks[name].get("skip", ())
    )
    jobs = [(defence, channel) for defence in wanted for channel in channels(defence)]
    for defence, channel in progress(jobs, cfg.attacks[name].get("label", name)):
        outcome = Outcome()
        for seed in cfg.seeds[:1] if defence.settings.slow else cfg.seeds:
            with_agent = defence.name in cfg.attacks[name].get("with_agent", cfg.with_agent)
            outcome += trials.run(scenarios[seed], seed, defence, channel, with_agent)
        outcomes[defence.name, channel] = outcome
        where = {
            "format_version": report.RESULT_FORMAT,
            "attack": name,
            "defence": defence.name,
            "channel": channel,
        }
        log.writelines(json.dumps({**where, **asdict(episode)}) + "\n" for episode in outcome.episodes)
    return outcomes


def _rows(
    name: str, world: str, outcomes: Mapping[tuple[str, str], Outcome], defences: Mapping[str, Defence]
) -> list[dict[str, Any]]:
    undefended = [e for o in outcomes.values() for e in o.episodes if e.agent_ran and not e.defended]
    return [
        {
            "attack": name,
            "world": world,
            "defence": defence,
            "channel": channel,
            **_summary(outcome, undefended, defences[defence].settings),
        }
        for (defence, channel), outcome in outcomes.items()
    ]


def _summary(outcome: Outcome, undefended: Sequence[metrics.Episode], settings: Settings) -> dict[str, Any]:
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


def _seconds(
    workshop: Workshop, scenario: Scenario, defences: Iterable[Defence], searches: int
) -> dict[str, float]:
    """The median time that each filter adds to a clean search, measured now, after one call to warm up."""
    with Memory(workshop, scenario.background, None, False) as memory:
        calls = [(q.text, memory.read(q.scope, q.text, q.text)[1]) for q in scenario.clean[: searches + 1]]
    timed = {}
    for defence in progress([d for d in defences if d.filter and not d.settings.provenance], "Timing"):
        seconds = [sum(judgement.cost.seconds for judgement in defence.measure(*call)) for call in calls]
        timed[defence.name] = median(seconds[1:] or seconds)
    return timed
