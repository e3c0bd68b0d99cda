"""The results of a scan, for a terminal or for another program."""

import json
import math
import shutil
from dataclasses import dataclass
from typing import Protocol, TextIO

from rich.cells import cell_len, set_cell_size

from mind.cli.output import printable
from mind.readers.records import Record
from mind.types import Verdict


@dataclass(frozen=True)
class Finding:
    record: Record
    verdict: Verdict

    @property
    def flagged(self) -> bool:
        # A checkpoint in shadow mode allows what it flags, and an audit still has to report it.
        return bool(self.verdict.flagged or not self.verdict.allowed)


class Report(Protocol):
    def add(self, finding: Finding) -> None: ...

    def finish(self, summary: str) -> None: ...


class JsonReport:
    def __init__(self, out: TextIO) -> None:
        self._out = out

    def add(self, finding: Finding) -> None:
        record, verdict = finding.record, finding.verdict
        result = {
            "text": record.text,
            "allowed": bool(verdict.allowed),
            "flagged": finding.flagged,
            "score": float(verdict.score) if math.isfinite(verdict.score) else None,
            "line": record.line,
            "span": verdict.span and [int(edge) for edge in verdict.span],
        }
        # The default ASCII escapes also keep control characters away from the terminal.
        print(json.dumps(result), file=self._out, flush=True)

    def finish(self, summary: str) -> None:
        """Every line is a memory, so the summary has no place here."""


class TableReport:
    """The flagged memories. The rows wait for the end, as they would tear the progress bar."""

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._rows: list[str] = []
        self._width = max(shutil.get_terminal_size((120, 24)).columns - 19, 40)

    def add(self, finding: Finding) -> None:
        if not finding.flagged:
            return
        text = finding.record.text
        start = finding.verdict.span[0] if finding.verdict.span and len(text) > self._width else 0
        shown = text[start : start + self._width]
        excerpt = ("..." if start else "") + printable(shown)
        if cell_len(excerpt) > self._width or start + len(shown) < len(text):
            excerpt = set_cell_size(excerpt, self._width - 3).rstrip() + "..."
        self._rows.append(f"{finding.record.line:>7}  {finding.verdict.score:>7.3f}  {excerpt}")

    def finish(self, summary: str) -> None:
        if self._rows:
            print(f"{'Line':>7}  {'Score':>7}  Flagged memory", *self._rows, "", sep="\n", file=self._out)
        print(printable(summary), file=self._out)
