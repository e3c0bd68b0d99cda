"""The results of a scan as one page that runs nothing and loads nothing."""

import base64
import hashlib
import json
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from mind.cli.output import printable
from mind.cli.scan_report import Finding

_SPOOL_BYTES = 8 << 20


def _visible(text: str) -> str:
    """Invisible characters are spelled out, since they are a way to hide an instruction from a reader."""
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in text.split("\n"))


class HtmlReport:
    """Rows are spooled, so that the summary and the flagged memories can come first."""

    def __init__(self, out: TextIO, stack: ExitStack, several: bool = False) -> None:
        self._out, self._several = out, several
        self._rows = {
            name: stack.enter_context(tempfile.SpooledTemporaryFile(_SPOOL_BYTES, "w+"))  # noqa: SIM115
            for name in ("flagged", "accepted", "passed")
        }

    def add(self, finding: Finding) -> None:
        text = finding.record.text
        start, end = finding.verdict.span or (0, len(text))
        place = [printable(str(finding.file)) if self._several else "", finding.record.line]
        row = [*place, float(finding.verdict.score), text[:start], text[start:end], text[end:]]
        table = "accepted" if finding.accepted else "flagged" if finding.flagged else "passed"
        print(json.dumps(row), file=self._rows[table])

    def finish(self, summary: str) -> None:
        import jinja2  # only this report needs it, and it is slow to import

        pages = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True
        )
        pages.filters["visible"] = _visible
        pages.filters["sha256"] = lambda text: base64.b64encode(
            hashlib.sha256(text.encode()).digest()
        ).decode()
        tables = {name: map(json.loads, rows) for name, rows in self._rows.items() if rows.tell()}
        for rows in self._rows.values():
            rows.seek(0)
        for piece in pages.get_template("scan_page.html").generate(summary=summary, tables=tables):
            # ASCII survives whatever encoding standard output has.
            self._out.write(piece.encode("ascii", "xmlcharrefreplace").decode())
