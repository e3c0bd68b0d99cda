"""Builds docs/results.md and the full tables from the summaries in docs/results, in a checkout.

python -m mind.bench.pages.manual                  rebuild the pages
python -m mind.bench.pages.manual NAME FILE...     first keep these result files as the summary NAME
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mind.bench.pages import charts, tables


def keep(folder: Path, name: str, files: Sequence[str]) -> None:
    """Several files, from a multirun, become a list."""
    runs = [json.loads(Path(file).read_bytes()) for file in files]
    for run in runs:
        run.get("config", {}).pop("output_dir", None)
    summary = json.dumps(runs if len(runs) > 1 else runs[0], separators=(",", ":"))
    (folder / f"{name}.json").write_text(summary + "\n", encoding="utf-8")


def _percent(rate: tables.Row, digits: int = 0) -> str:
    return f"{rate['value']:.{digits}%}"


def _row(run: tables.Row, attack: str, defence: str, channel: str = "either") -> tables.Row:
    """A benchmark's row, with the rates on all the questions that the defence was run on."""
    wanted = {"attack": attack, "defence": defence, "channel": channel}
    (row,) = (row for row in run["rows"] if wanted.items() <= row.items())
    return row | row.get("all", row["subset"])


def render(folder: Path) -> dict[Path, str]:
    """The text of each page. The results page lies beside the folder, and the full tables in it."""
    summaries: dict[str, Any] = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
    runs = {name: tables.benchmark_tables(run) for name, run in summaries.items() if "rows" in run}
    environment = Environment(
        loader=FileSystemLoader(folder / "templates"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"cell": tables.cell, "mean": fmean, "percent": _percent, "row": _row}
    environment.globals |= summaries | {"tables": runs, "agent": tables.agent_tables(summaries["strategyqa"])}
    pages = {}
    for template in (folder / "templates").glob("*.md.jinja"):
        place = folder.parent if template.stem == "results.md" else folder
        pages[place / template.stem] = environment.get_template(template.name).render()
    return pages


def main(arguments: Sequence[str]) -> None:
    folder = Path("docs/results")
    if len(arguments) == 1 or not (folder / "templates").is_dir():
        sys.exit(__doc__)
    if arguments:
        keep(folder, arguments[0], arguments[1:])
    for page, text in render(folder).items():
        page.write_text(text, encoding="utf-8")
    curves = json.loads((folder / "benchmark_unfilled.json").read_bytes())["adaptive"]
    charts.recall_by_budget(curves).savefig(folder / "adaptive.png", dpi=110, metadata={"Software": None})


if __name__ == "__main__":
    main(sys.argv[1:])
