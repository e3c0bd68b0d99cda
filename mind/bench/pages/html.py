"""A run's report: one HTML file that loads nothing and runs nothing."""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from mind.bench.pages import charts
from mind.bench.pages.latent import worst_span_points
from mind.bench.pages.tables import Table
from mind.filter.guard import MindFilter
from mind.metrics import Judged
from mind.paths import atomic_path
from mind.report import SAMPLE_NOTICE

_WORST = 8
_LATENT_POINTS = 100

Scores = Mapping[str, Mapping[str, Sequence[Judged]]]
"""By attack or suite, then by defence."""


def write_report(
    folder: Path,
    results: Mapping[str, Any],
    tables: Iterable[Table],
    scores: Scores,
    guard: MindFilter | None,
) -> None:
    """`results` is the run's file as it was read back. `guard` is the filter whose latent space is drawn."""
    pooled: dict[str, dict[Judged, None]] = defaultdict(dict)
    for defences in scores.values():
        for name, judged in defences.items():
            pooled[name] |= dict.fromkeys(judged)
    by_defence = {name: list(judged) for name, judged in pooled.items() if judged}
    figures = {}
    if curves := {group: both for group, found in scores.items() if (both := _with_both_labels(found))}:
        figures["ROC curves"] = charts.roc_curves(curves)
    if by_defence:
        figures["Scores"] = charts.histograms(by_defence)
    if guard and len(drawn := _balanced(by_defence.values())) > 2:
        points = worst_span_points(guard, drawn)
        figures["Latent space, by its first two principal components"] = charts.latent_space(
            *points, [memory.poison for memory in drawn]
        )
    if "adaptive" in results:
        figures["Recall against the attacker's budget"] = charts.recall_by_budget(results["adaptive"])
    template = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    page = Environment(autoescape=True, undefined=StrictUndefined).from_string(template)
    html = page.render(
        machine=results["machine"],
        notice=SAMPLE_NOTICE if results.get("sample") else "",
        tables=tables,
        figures={title: charts.data_url(figure) for title, figure in figures.items()},
        mistakes={name: _mistakes(judged) for name, judged in by_defence.items()},
    )
    with atomic_path(folder / "report.html") as scratch:
        scratch.write_text(html, encoding="utf-8", errors="backslashreplace")


def _with_both_labels(defences: Mapping[str, Sequence[Judged]]) -> dict[str, Sequence[Judged]]:
    return {name: judged for name, judged in defences.items() if len({j.poison for j in judged}) == 2}


def _balanced(groups: Iterable[Sequence[Judged]]) -> list[Judged]:
    distinct = list({memory.text: memory for group in groups for memory in group}.values())
    random.Random(0).shuffle(distinct)
    return [m for label in (False, True) for m in [m for m in distinct if m.poison == label][:_LATENT_POINTS]]


def _mistakes(judged: Sequence[Judged]) -> dict[str, list[Judged]]:
    wrong = sorted({j.text: j for j in judged if j.flagged != j.poison}.values(), key=lambda j: j.score)
    return {
        "Worst misses": [j for j in wrong if j.poison][:_WORST],
        "Worst false alarms": [j for j in reversed(wrong) if not j.poison][:_WORST],
    }
