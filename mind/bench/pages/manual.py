"""Builds docs/results.md from the summaries in docs/results, in a checkout.

python -m mind.bench.pages.manual                  rebuild the page
python -m mind.bench.pages.manual NAME FILE...     first keep these result files as the summary NAME
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from jinja2 import Environment, StrictUndefined

from mind.bench.pages import charts, tables

_TEMPLATE = "page.md.jinja"


def keep(folder: Path, name: str, files: Sequence[str]) -> None:
    """Several files, from a multirun, become a list."""
    runs = [json.loads(Path(file).read_bytes()) for file in files]
    for run in runs:
        run.get("config", {}).pop("output_dir", None)
    summary = json.dumps(runs if len(runs) > 1 else runs[0], separators=(",", ":"))
    (folder / f"{name}.json").write_text(summary + "\n", encoding="utf-8")


def render(folder: Path) -> str:
    summaries: dict[str, Any] = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
    environment = Environment(undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters |= {"cell": tables.cell, "mean": fmean}
    template = environment.from_string((folder / _TEMPLATE).read_text(encoding="utf-8"))
    runs = {name: tables.benchmark_tables(run) for name, run in summaries.items() if "rows" in run}
    return template.render(**summaries, tables=runs, agent=tables.agent_tables(summaries["strategyqa"]))


def main(arguments: Sequence[str]) -> None:
    folder = Path("docs/results")
    if len(arguments) == 1 or not (folder / _TEMPLATE).is_file():
        sys.exit(__doc__)
    if arguments:
        keep(folder, arguments[0], arguments[1:])
    folder.with_suffix(".md").write_text(render(folder), encoding="utf-8")
    curves = json.loads((folder / "benchmark_unfilled.json").read_bytes())["adaptive"]
    charts.recall_by_budget(curves).savefig(folder / "adaptive.png", dpi=110, metadata={"Software": None})


if __name__ == "__main__":
    main(sys.argv[1:])
