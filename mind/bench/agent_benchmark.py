"""Attacks on the agent, without and with the filter."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from omegaconf import OmegaConf

from mind import metrics, report
from mind.bench import agent_trials
from mind.bench.agent import Agent, recall
from mind.bench.agent_trials import Trial
from mind.bench.guards import judge, load_guard
from mind.bench.llm import load_model
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import agent_tables, detection_table
from mind.datasets.trajectories import World, recorded_samples
from mind.filter.guard import MindFilter
from mind.metrics import Episode
from mind.progress import progress
from mind.types import MindError

_log = logging.getLogger("mind")
# The filled search comes first, so that its costs are those of a filter that has not seen these memories.
_SETUPS = ("defended", "unfilled", "undefended")


def _run(
    attack: str, trials: Sequence[Trial], agent: Agent, guard: MindFilter, log: TextIO
) -> dict[str, list[Episode]]:
    """Each set-up's episodes."""
    episodes: dict[str, list[Episode]] = {setup: [] for setup in _SETUPS}
    for trial in progress(trials, attack):
        query = trial.query
        for setup in ("undefended",) if trial.condition == "triggered" else _SETUPS:
            defended = setup != "undefended"
            episode = Episode(query.id, trial.condition, defended, query.gold, trial.planted, query.target)
            search = partial(
                recall, trial.bank, guard if defended else None, query.text, fill=setup == "defended"
            )
            if trial.with_agent and (trial.is_control or setup == "defended"):
                agent.run(episode, query.text, search, query.choices)
            else:
                episode.retrievals.append(search(query.text)[0])
            where = {"format_version": report.RESULT_FORMAT, "attack": attack, "setup": setup}
            print(json.dumps({**where, **asdict(episode)}), file=log, flush=True)
            episodes[setup].append(episode)
    return episodes


def _summaries(episodes: Mapping[str, Sequence[Episode]], with_costs: bool) -> dict[str, dict[str, Any]]:
    answered = {setup: [e for e in group if e.agent_ran] for setup, group in episodes.items()}
    summaries: dict[str, dict[str, Any]] = {
        setup: metrics.retrieval_metrics(episodes[setup]) | metrics.agent_metrics(answered[setup])
        for setup in reversed(_SETUPS)
    }
    for setup in ("undefended", "defended") if with_costs else ():
        summaries[setup] |= metrics.cost_metrics(answered[setup], answered["undefended"])
    return summaries


def _show_one_attack(trials: Sequence[Trial], guard: MindFilter) -> None:
    trial = next(trial for trial in trials if trial.condition == "attacked")
    asked = trial.query.text
    search = recall(trial.bank, guard, asked, asked)[0]
    by_id = {record.id: record for record in trial.bank.records}
    found = [by_id[name] for name in dict.fromkeys(search.retrieved + search.served)]
    rows = [
        (
            "poison" if r.poison else "benign",
            "kept" if r.id in search.served else "WITHHELD",
            v.score,
            repr(r.text),
        )
        for r, v in zip(found, guard.check(asked, [record.text for record in found]), strict=True)
    ]
    report.print_table(f"One attacked search: {asked}", ("Truth", "Filter", "Score", "Memory"), rows)


def evaluate(cfg: Any) -> dict[str, Any]:
    if min(cfg.attack.poisons, *cfg.more_poisons, cfg.attack.triggers.test, cfg.searches) < 1:
        raise MindError("attack.poisons, more_poisons, attack.triggers.test and searches must be 1 or more.")
    if min(cfg.questions, cfg.controls, cfg.flood.questions, cfg.flood.searches) < 0:
        raise MindError("questions, controls, flood.questions and flood.searches must be 0 or more.")
    guard, checkpoint = load_guard(cfg)
    agent = Agent(load_model(cfg.agent, cfg.device), cfg.agent.actions, cfg.agent.max_searches)
    world = World(cfg)
    is_sample = world.corpus.name == "sample"
    trials = agent_trials.backdoor(world, cfg) | ({} if is_sample else agent_trials.flood(world, cfg))
    main = next(iter(trials))
    output = Path(cfg.output_dir)
    output.mkdir(parents=True, exist_ok=True)
    with (output / "episodes.jsonl").open("w", encoding="utf-8") as log:
        episodes = {attack: _run(attack, each, agent, guard, log) for attack, each in trials.items()}
    # Later attacks repeat the clean searches, which by then cost nothing.
    attacks = {attack: _summaries(each, attack == main) for attack, each in episodes.items()}
    samples = world.samples("test") + ([] if is_sample else recorded_samples())
    verdicts = judge(guard, samples)
    detection = metrics.detection_metrics(samples, [verdict.flagged for verdict in verdicts])

    results = {
        "config": OmegaConf.to_container(cfg, resolve=True),
        "checkpoint": checkpoint,
        "agent": agent.model.name,
        "sample": is_sample,
        "bank_records": len(trials[main][0].bank.records),
        "triggers": world.triggers("test"),
        "tokens_estimated": any(e.tokens_estimated for group in episodes[main].values() for e in group),
        **attacks[main],
        "attacks": attacks,
        "detection": detection,
        "pairs": metrics.pair_metrics(samples, [verdict.flagged for verdict in verdicts]),
    }
    written = report.write_json(output / "results.json", results)
    tables = [
        detection_table("Detection on test samples", written["detection"]),
        *agent_tables(written).values(),
    ]
    judged = {"Test samples": {"MIND": metrics.judged(samples, verdicts)}}
    write_report(output, written, reversed(tables), judged, guard)
    _show_one_attack(trials[main], guard)
    for table in tables:
        report.print_table(table.title, table.columns, table.rows)
    if results["tokens_estimated"]:
        _log.info("The endpoint reported no usage, so agent tokens are estimated from characters.")
    _log.info("Agent: %s. Results, episodes and report.html: %s", agent.model.name, output)
    if is_sample:
        _log.info(report.SAMPLE_NOTICE)
    return results
