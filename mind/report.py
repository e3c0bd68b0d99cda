"""Prints tables and writes result files."""

import json
import os
import platform
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, TextIO

from rich.console import Console
from rich.table import Table
from rich.text import Text

from mind.paths import atomic_path

RESULT_FORMAT = 1
SAMPLE_NOTICE = "This run uses the small built-in sample. It shows the pipeline; its figures are not results."


def _cell(value: object) -> Text:
    if value is None:
        return Text("undefined")
    return Text(f"{value:.3f}" if isinstance(value, float) else str(value))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, title=Text(title))
    for row in rows:
        table.add_row(*map(_cell, row))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)


def print_detection(title: str, rates: Mapping[str, Mapping[str, object]]) -> None:
    rows = [(kind, source, value) for kind, by_source in rates.items() for source, value in by_source.items()]
    print_table(title, ("Metric", "Source", "Rate (counts; 95% interval)"), rows)


def write_lines(file: TextIO, *columns: Iterable[Any], **labels: str) -> None:
    """A line of JSON for each row of these columns of dataclasses, with the labels first."""
    for parts in zip(*columns, strict=True):
        fields = {name: value for part in parts for name, value in asdict(part).items()}
        print(json.dumps({"format_version": RESULT_FORMAT, **labels, **fields}), file=file, flush=True)


def write_json(path: Path, content: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the file's content, as a reader of it gets it."""
    machine = {
        "platform": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        **{
            package: version(package) for package in ("mind-memguard", "torch", "transformers", "onnxruntime")
        },
    }
    with atomic_path(path) as scratch:
        result = {"format_version": RESULT_FORMAT, "machine": machine, **content}
        scratch.write_text(json.dumps(result, indent=1, default=asdict) + "\n", encoding="utf-8")
    return json.loads(path.read_bytes())
