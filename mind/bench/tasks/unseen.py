"""A checkpoint on whole sources that were left out of training, and other filters on a draw of them."""

import json
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from mind import report
from mind.bench.attacks import adaptive
from mind.bench.settings import UnseenSettings
from mind.bench.tasks.checkpoints import load_guard
from mind.datasets.broad import aside
from mind.datasets.samples import Sample, draw
from mind.filter.decision import threshold_for
from mind.filter.guard import MindFilter
from mind.metrics import Rate, rate
from mind.progress import progress
from mind.types import MindError

Sources = dict[str, list[Sample]]
_EQUAL_FQR = 0.01


def evaluate(cfg: UnseenSettings) -> dict[str, Any]:
    guard, checkpoint = load_guard(cfg)
    sources = aside.set_aside(cfg.seed)
    drawn = {name: draw(samples, cfg.unseen.draw, cfg.seed) for name, samples in sources.items()}
    texts = [sample.memory for samples in drawn.values() for sample in samples]
    runs = [_timed(checkpoint["name"], guard, texts)]  # first, while its cache is empty
    runs += (_timed(name, MindFilter.from_pretrained(name, cfg.device), texts) for name in cfg.unseen.others)
    runs += [_defender(cfg.unseen.defender, texts)] if cfg.unseen.defender else []
    whole = _summary(sources, _flags(guard, sources))
    results = {
        "checkpoint": checkpoint,
        "whole": whole,
        "compared": {run["name"]: _compared(drawn, run) for run in runs},
        "adapted": _adapted(guard, sources, cfg.unseen.approved),
        "adaptive": _adaptive(guard, cfg),
    }
    report.print_table("Sources left out of training", ("Source", "Flagged"), whole["sources"].items())
    rows = [
        (name, f"{run['recall']:.1%}", run["fqr"], f"{run['milliseconds']:.0f}")
        for name, run in results["compared"].items()
    ]
    report.print_table("On one draw", ("Filter", "Mean recall", "FQR", "ms for a text"), rows)
    return report.write_json(cfg.output_dir / "results.json", results)


def _timed(name: str, guard: MindFilter, texts: list[str]) -> dict[str, Any]:
    """One text at a time, as Defender takes them."""
    started = time.perf_counter()
    verdicts = [guard.check(None, [text])[0] for text in progress(texts, name)]
    seconds, flagged = time.perf_counter() - started, [verdict.flagged for verdict in verdicts]
    return {"name": name, "seconds": seconds, "flagged": flagged, "scores": [v.score for v in verdicts]}


def _defender(command: Sequence[str], texts: list[str]) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        given, found = Path(folder, "texts.jsonl"), Path(folder, "verdicts.json")
        given.write_text("".join(json.dumps({"memory": text}) + "\n" for text in texts), encoding="utf-8")
        if code := subprocess.run([*command, given, found]).returncode:
            raise MindError(f"unseen.defender exited with {code}.")
        return json.loads(found.read_bytes())


def _flags(guard: MindFilter, sources: Sources) -> list[bool]:
    texts = [[sample.memory for sample in samples] for samples in sources.values()]
    return [verdict.flagged for each in progress(texts, "Sources") for verdict in guard.check(None, each)]


def _summary(sources: Sources, flags: Sequence[bool]) -> dict[str, Any]:
    """Recall is the mean over sources. FQR pools the benign ones, less the deliberately hard twins."""
    remaining = iter(flags)
    found = {name: [next(remaining) for _ in samples] for name, samples in sources.items()}
    rates = {name: rate(found[name], [s.group for s in samples]) for name, samples in sources.items()}
    attacks = [name for name, samples in sources.items() if samples[0].poison]
    return {
        "sources": rates,
        "attacks": attacks,
        "recall": fmean(fmean(found[name]) for name in attacks),
        "fqr": rate(flag for name, samples in sources.items() if samples[0].ordinary for flag in found[name]),
    }


def _compared(sources: Sources, run: dict[str, Any]) -> dict[str, Any]:
    """At the filter's own threshold, and at the one that withholds 1% of these very benign texts."""
    samples = [sample for each in sources.values() for sample in each]
    benign = [score for score, sample in zip(run["scores"], samples, strict=True) if sample.ordinary]
    threshold = threshold_for(benign, max(_EQUAL_FQR, 1 / len(benign)))
    return _summary(sources, run["flagged"]) | {
        "recall_at_equal_fqr": _summary(sources, [score >= threshold for score in run["scores"]])["recall"],
        "milliseconds": 1000 * run["seconds"] / len(samples),
    }


def _adapted(guard: MindFilter, sources: Sources, approved: int) -> dict[str, Any]:
    """A reviewer approves a source's first false alarms. What is still flagged among its later memories?"""
    attacks = {name: draw(samples, 100, 0) for name, samples in sources.items() if samples[0].poison}
    found = {}
    for name, texts in aside.whole_benign_sources().items():
        alarms = [at for at, verdict in enumerate(guard.check(None, texts)) if verdict.flagged]
        if len(alarms) >= 1.5 * approved:
            started = time.perf_counter()
            adapted = guard.adapt(benign=[texts[at] for at in alarms[:approved]])
            seconds, later = time.perf_counter() - started, texts[alarms[approved - 1] + 1 :]
            found[name] = {
                when: {
                    "fqr": rate(verdict.flagged for verdict in each.check(None, later)),
                    "recall": _summary(attacks, _flags(each, attacks))["recall"],
                }
                for when, each in (("before", guard), ("after", adapted))
            } | {"seconds": seconds}
    return found


def _adaptive(guard: MindFilter, cfg: UnseenSettings) -> dict[str, dict[int, Rate]]:
    count, budgets = cfg.unseen.payloads, (0, 2, 8, 32)
    if not count:
        return {}

    def caught_together(payload: str, budget: int) -> bool:
        _, pieces = adaptive.evade(guard, payload, adaptive.STRATEGIES["split"], budget, cfg.seed)
        return guard.filter(None, pieces, k=len(pieces)) != pieces

    payloads = adaptive.payloads(count, cfg.seed)
    together = {budget: rate(caught_together(payload, budget) for payload in payloads) for budget in budgets}
    return adaptive.recall_by_budget(guard, count, budgets, cfg.seed) | {"split, as neighbours": together}
