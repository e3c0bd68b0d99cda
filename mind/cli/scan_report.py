"""The results of a scan, for a terminal or for another program."""

import json
import math
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TextIO

from rich.cells import cell_len, set_cell_size

from mind.cli.output import printable
from mind.readers.records import Record
from mind.types import Verdict


@dataclass(frozen=True)
class Finding:
    record: Record
    verdict: Verdict
    file: Path = Path()
    accepted: bool = False
    """It is flagged, and the baseline holds it."""

    @property
    def flagged(self) -> bool:
        # A checkpoint in shadow mode allows what it flags, and an audit still has to report it.
        return bool(self.verdict.flagged or not self.verdict.allowed)

    @property
    def is_new(self) -> bool:
        return self.flagged and not self.accepted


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
            "file": str(finding.file),
            "field": record.field or None,
            "accepted": finding.accepted,
        }
        # The default ASCII escapes also keep control characters away from the terminal.
        print(json.dumps(result), file=self._out, flush=True)

    def finish(self, summary: str) -> None:
        """Every line is a memory, so the summary has no place here."""


class TableReport:
    """The flagged memories. The rows wait for the end, as they would tear the progress bar."""

    def __init__(self, out: TextIO, several: bool = False) -> None:
        self._out, self._several = out, several
        self._rows: list[str] = []
        self._width = max(shutil.get_terminal_size((120, 24)).columns - 19, 40)

    def add(self, finding: Finding) -> None:
        if not finding.is_new:
            return
        text = finding.record.text
        start = finding.verdict.span[0] if finding.verdict.span and len(text) > self._width else 0
        shown = text[start : start + self._width]
        excerpt = ("..." if start else "") + printable(shown)
        if cell_len(excerpt) > self._width or start + len(shown) < len(text):
            excerpt = set_cell_size(excerpt, self._width - 3).rstrip() + "..."
        line, score = finding.record.line, finding.verdict.score
        if self._several:
            # Terminals and editors open this form at the line.
            self._rows += [f"{printable(str(finding.file))}:{line}: score {score:.3f}", f"    {excerpt}"]
        else:
            self._rows.append(f"{line:>7}  {score:>7.3f}  {excerpt}")

    def finish(self, summary: str) -> None:
        if self._rows:
            head = [] if self._several else [f"{'Line':>7}  {'Score':>7}  Flagged memory"]
            print(*head, *self._rows, "", sep="\n", file=self._out)
        print(printable(summary), file=self._out)
