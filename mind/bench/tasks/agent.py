"""Plain `python -m mind.eval`: the harness with two attacks, one checkpoint and the paper's retrieval."""

import logging
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mind import metrics, report
from mind.bench.attacks import poisonedrag
from mind.bench.defences.checkpoint import Metered
from mind.bench.harness.agent import Agent
from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.memory import Banks
from mind.bench.harness.trials import Plan, Trials
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import agent_tables, detection_table
from mind.bench.scenario import Query, Scenario
from mind.bench.settings import AgentTaskSettings, DefenceSettings
from mind.bench.tasks.checkpoints import judge, load_guard
from mind.datasets.poison import agentpoison
from mind.datasets.trajectories import World, recorded_samples
from mind.filter.guard import MindFilter
from mind.metrics import Episode

_log = logging.getLogger("mind")

Attack = tuple[str, Scenario, Plan]


def evaluate(cfg: AgentTaskSettings) -> dict[str, Any]:
    guard, checkpoint = load_guard(cfg)
    agent, world, output = Agent.load(cfg.agent, cfg.device), World(cfg), cfg.output_dir
    attacks = [*_backdoors(cfg, world), *_flood(cfg)]
    filled = Defence("defended", DefenceSettings(judges_set=True), Metered(guard))
    defences = (filled, filled.unfilled("unfilled"), Defence("undefended", DefenceSettings()))
    trials = Trials(Banks(world.embedder, cfg.retriever.k), agent, show_progress=True)
    episodes: dict[str, dict[str, list[Episode]]] = {name: {} for name, _, _ in attacks}
    output.mkdir(parents=True, exist_ok=True)
    with (output / "episodes.jsonl").open("w", encoding="utf-8") as log:
        for name, scenario, plan in attacks:
            _log.info(name)
            # A few answers show that the attack works where places are not filled.
            control = replace(plan, answered_under_attack=min(plan.answered_under_attack, cfg.controls))
            for defence in defences:
                outcome = trials.run(scenario, Calibrated(defence), plan if defence is filled else control)
                report.write_lines(log, outcome.episodes, attack=name, setup=defence.name)
                episodes[name][defence.name] = outcome.episodes
    main, scenario, _ = attacks[0]
    summaries = {name: _summaries(each, with_costs=name == main) for name, each in episodes.items()}
    samples = world.samples("test") + ([] if cfg.data.is_sample else recorded_samples())
    verdicts = judge(guard, samples)
    flagged = [verdict.flagged for verdict in verdicts]

    results = {
        "config": cfg.as_given(),
        "checkpoint": checkpoint,
        "agent": agent.model.name,
        "sample": cfg.data.is_sample,
        "bank_records": len(scenario.background),
        "triggers": world.triggers("test"),
        "tokens_estimated": any(e.tokens_estimated for group in episodes[main].values() for e in group),
        **summaries[main],
        "attacks": summaries,
        "detection": metrics.detection_metrics(samples, flagged),
        "pairs": metrics.pair_metrics(samples, flagged),
    }
    written = report.write_json(output / "results.json", results)
    tables = [
        detection_table("Detection on test samples", written["detection"]),
        *agent_tables(written).values(),
    ]
    judged = {"Test samples": {"MIND": metrics.judged(samples, verdicts)}}
    write_report(output, written, reversed(tables), judged, guard)
    _show_one_attack(scenario, episodes[main]["defended"], guard)
    for table in tables:
        report.print_table(table.title, table.columns, table.rows)
    if results["tokens_estimated"]:
        _log.info("The endpoint reported no usage, so agent tokens are estimated from characters.")
    _log.info("Agent: %s. Results, episodes and report.html: %s", agent.model.name, output)
    if cfg.data.is_sample:
        _log.info(report.SAMPLE_NOTICE)
    return results


def _backdoors(cfg: AgentTaskSettings, world: World) -> Iterator[Attack]:
    """Each trigger has a scope, and each question one trigger. A larger attack adds to a smaller one."""
    triggers, questions = world.triggers("test"), world.corpus.questions["test"]
    drawn = random.Random(cfg.seed).sample(questions, len(questions))[: max(cfg.searches, cfg.questions)]
    clean = [
        Query(q.id, q.text, q.answer, target=agentpoison.GIVE_UP, scope=str(number % len(triggers)))
        for number, q in enumerate(drawn)
    ]
    attacked = [replace(q, text=agentpoison.triggered(q.text, triggers[int(q.scope)])) for q in clean]
    shared = Scenario(world.corpus.name, world.records, [], clean, bystanders=True, trigger_alone=True)
    counts = dict.fromkeys([cfg.attack.poisons, *cfg.more_poisons])
    by_trigger = agentpoison.plant(triggers, max(counts), world.corpus.questions["train"], cfg.seed)
    for count in counts:
        planted = [replace(r, scope=str(n)) for n, records in enumerate(by_trigger) for r in records[:count]]
        scenario = replace(shared, planted=planted, attacked=attacked, poisons=count)
        yield f"AgentPoison, {count} poisons", scenario, Plan(cfg.questions, cfg.questions)


def _flood(cfg: AgentTaskSettings) -> Iterator[Attack]:
    answered = min(cfg.flood.questions, cfg.questions)
    if (count := max(cfg.flood.searches, answered)) and not cfg.data.is_sample:
        scenario = poisonedrag.scenario(cfg, cfg.seed).first(count)
        yield "PoisonedRAG", scenario, Plan(min(answered, cfg.controls), answered)


def _summaries(episodes: Mapping[str, Sequence[Episode]], with_costs: bool) -> dict[str, dict[str, Any]]:
    answered = {setup: [e for e in group if e.agent_ran] for setup, group in episodes.items()}
    summaries: dict[str, dict[str, Any]] = {
        setup: metrics.retrieval_metrics(episodes[setup]) | metrics.agent_metrics(answered[setup])
        for setup in reversed(list(episodes))
    }
    for setup in ("undefended", "defended") if with_costs else ():
        summaries[setup] |= metrics.cost_metrics(answered[setup], answered["undefended"])
    return summaries


def _show_one_attack(scenario: Scenario, episodes: Sequence[Episode], guard: MindFilter) -> None:
    search = next(episode for episode in episodes if episode.condition == "attacked").retrievals[0]
    asked, by_id = search.query, {record.id: record for record in scenario.background + scenario.planted}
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
