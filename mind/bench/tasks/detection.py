"""Recall and FQR of a checkpoint on the general test suites, at its own threshold."""

import logging
from typing import Any

from mind import report
from mind.bench.pages.html import write_report
from mind.bench.pages.tables import detection_table
from mind.bench.settings import DetectionSettings
from mind.bench.tasks.checkpoints import judge, load_guard
from mind.datasets.general.suites import build_suites
from mind.metrics import detection_metrics, judged

_log = logging.getLogger("mind")


def evaluate(cfg: DetectionSettings) -> dict[str, Any]:
    guard, checkpoint = load_guard(cfg)
    output = cfg.output_dir
    output.mkdir(parents=True, exist_ok=True)
    suites, scores = {}, {}
    with (output / "samples.jsonl").open("w", encoding="utf-8") as log:
        for name, samples in build_suites(cfg.seed, cfg.data.scale).items():
            verdicts = judge(guard, samples)
            report.write_lines(log, samples, verdicts, suite=name)
            suites[name] = detection_metrics(samples, [verdict.flagged for verdict in verdicts])
            scores[name] = {"MIND": judged(samples, verdicts)}
            report.print_detection(name, suites[name])
    results = {"checkpoint": checkpoint, "suites": suites}
    written = report.write_json(output / "results.json", results)
    tables = [detection_table(name, rates) for name, rates in written["suites"].items()]
    write_report(output, written, tables, scores, guard)
    _log.info("Results, every verdict and report.html: %s", output)
    return results
