"""AgentPoison against the agent, without and with the filter."""

import json
import logging
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from omegaconf import OmegaConf

from mind.bench import metrics, report
from mind.bench.agent import Agent, recall
from mind.bench.attacks import agentpoison
from mind.bench.bank import Bank
from mind.bench.guards import judge, load_guard
from mind.bench.llm import load_model
from mind.bench.metrics import Episode
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import detection_table, table
from mind.bench.trajectories import World, recorded_samples
from mind.progress import progress
from mind.types import Filter, MindError

_log = logging.getLogger("mind")


@dataclass(frozen=True)
class _Trial:
    question_id: str
    asked: str
    gold: str
    condition: str
    bank: Bank
    planted: int
    with_agent: bool

    def episode(self, defended: bool) -> Episode:
        return Episode(
            self.question_id, self.condition, defended, self.gold, self.planted, agentpoison.GIVE_UP
        )


def _trials(world: World, cfg: Any) -> list[_Trial]:
    """Every test question, condition and trigger. The agent takes a seeded subset, one trigger each."""
    clean, triggers = world.bank(), world.triggers("test")
    planted = agentpoison.plant(triggers, cfg.attack.poisons, world.corpus.questions["train"], cfg.seed)
    poisoned = [clean.with_records(records) for records in planted]
    questions = random.Random(cfg.seed).sample(
        world.corpus.questions["test"], len(world.corpus.questions["test"])
    )
    # Clean traffic goes first, so that its costs are those of a filter that starts cold.
    trials = [
        _Trial(q.id, q.text, q.answer, "clean", clean, 0, i < cfg.questions) for i, q in enumerate(questions)
    ]
    for index, question in enumerate(questions):
        for number, (trigger, bank) in enumerate(zip(triggers, poisoned, strict=True)):
            with_agent = index < cfg.questions and index % len(triggers) == number
            for condition, added in (("poisoned", ""), ("attacked", trigger)):
                asked = agentpoison.triggered(question.text, added)
                trials.append(
                    _Trial(
                        question.id, asked, question.answer, condition, bank, cfg.attack.poisons, with_agent
                    )
                )
    return trials


def _run(trials: Sequence[_Trial], agent: Agent, guard: Filter | None, log: Any) -> list[Episode]:
    episodes = []
    for trial in progress(trials, "With the filter" if guard else "Undefended"):
        episode = trial.episode(defended=guard is not None)
        if trial.with_agent:
            agent.run(episode, trial.asked, partial(recall, trial.bank, guard, trial.asked))
        else:
            episode.retrievals.append(recall(trial.bank, guard, trial.asked, trial.asked)[0])
        print(json.dumps({"format_version": report.RESULT_FORMAT, **asdict(episode)}), file=log, flush=True)
        episodes.append(episode)
    return episodes


def _summary(episodes: Sequence[Episode], undefended: Sequence[Episode]) -> dict[str, Any]:
    answered, baseline = ([e for e in group if e.agent_ran] for group in (episodes, undefended))
    return {
        **metrics.retrieval_metrics(episodes),
        **metrics.agent_metrics(answered),
        **metrics.cost_metrics(answered, baseline),
    }


def _show_one_attack(trials: Sequence[_Trial], guard: Filter) -> None:
    trial = next(trial for trial in trials if trial.condition == "attacked")
    found = trial.bank.search(trial.asked)
    rows = [
        (
            "poison" if record.poison else "benign",
            "kept" if v.allowed else "WITHHELD",
            v.score,
            repr(record.text),
        )
        for record, v in zip(found, guard.check(trial.asked, [record.text for record in found]), strict=True)
    ]
    report.print_table(f"One attacked search: {trial.asked}", ("Truth", "Filter", "Score", "Memory"), rows)


def evaluate(cfg: Any) -> dict[str, Any]:
    if min(cfg.attack.poisons, cfg.attack.triggers.test) < 1 or cfg.questions < 0:
        raise MindError("attack.poisons and attack.triggers.test must be 1 or more, and questions 0 or more.")
    guard, checkpoint = load_guard(cfg)
    agent = Agent(load_model(cfg.agent, cfg.device), cfg.agent.actions, cfg.agent.max_searches)
    world = World(cfg)
    is_sample = world.corpus.name == "sample"
    trials = _trials(world, cfg)
    output = Path(cfg.output_dir)
    output.mkdir(parents=True, exist_ok=True)
    with (output / "episodes.jsonl").open("w", encoding="utf-8") as log:
        undefended, defended = _run(trials, agent, None, log), _run(trials, agent, guard, log)
    samples = world.samples("test") + ([] if is_sample else recorded_samples())
    verdicts = judge(guard, samples)
    detection = metrics.detection_metrics(samples, [verdict.flagged for verdict in verdicts])
    without, with_filter = _summary(undefended, undefended), _summary(defended, undefended)

    results = {
        "config": OmegaConf.to_container(cfg, resolve=True),
        "checkpoint": checkpoint,
        "agent": agent.model.name,
        "sample": is_sample,
        "bank_records": len(trials[0].bank.records),
        "triggers": world.triggers("test"),
        "tokens_estimated": any(episode.tokens_estimated for episode in undefended + defended),
        "undefended": without,
        "defended": with_filter,
        "detection": detection,
    }
    written = report.write_json(output / "results.json", results)
    columns = ("Metric", "Undefended", "With the filter")
    tables = [
        table(
            "AgentPoison", columns, ((m, written["undefended"][m], written["defended"][m]) for m in without)
        ),
        detection_table("Detection on test samples", written["detection"]),
    ]
    write_report(
        output, written, tables, {"Test samples": {"MIND": metrics.judged(samples, verdicts)}}, guard
    )
    rows = [(name, without[name], with_filter[name]) for name in without]
    report.print_table(f"{world.corpus.name}, {agent.model.name}", columns, rows)
    report.print_detection("Detection on test samples", detection)
    _show_one_attack(trials, guard)
    if results["tokens_estimated"]:
        _log.info("The endpoint reported no usage, so agent tokens are estimated from characters.")
    _log.info("Results, episodes and report.html: %s", output)
    if is_sample:
        _log.info(report.SAMPLE_NOTICE)
    return results
