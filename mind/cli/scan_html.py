"""The results of a scan as one page that runs nothing and loads nothing."""

import base64
import hashlib
import html
import shutil
import tempfile
from contextlib import ExitStack
from typing import TextIO

from mind.cli.scan_report import Finding
from mind.cli.terminal import printable

_STYLE = """
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2, summary { font-size: 1.15rem; font-weight: 600; margin: 1.5rem 0 .5rem }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: .5rem; border-bottom: 1px solid #8885; text-align: right; vertical-align: top }
th:not(:last-child) { width: 4rem }
th:last-child, td:last-child { text-align: start; white-space: pre-wrap; overflow: hidden }
mark { background: #ffd9a0; color: #000 }
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; base-uri 'none'; form-action 'none'"
_HEAD = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>MIND scan</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>MIND scan</h1>
"""
_TABLE = "<table>\n<tr><th>Line</th><th>Score</th><th>Memory</th></tr>\n"
_SPOOL_BYTES = 8 << 20


def _escaped(text: str) -> str:
    """Invisible characters are spelled out, since they are a way to hide an instruction from a reader."""
    visible = "\n".join("\t".join(map(printable, line.split("\t"))) for line in text.split("\n"))
    # ASCII survives whatever encoding standard output has.
    return html.escape(visible).encode("ascii", "xmlcharrefreplace").decode()


def _marked(finding: Finding) -> str:
    text = finding.record.text
    if not finding.flagged:
        return _escaped(text)
    start, end = finding.verdict.span or (0, len(text))
    return f"{_escaped(text[:start])}<mark>{_escaped(text[start:end])}</mark>{_escaped(text[end:])}"


class HtmlReport:
    """Rows are spooled, so that the summary and the flagged memories can come first."""

    def __init__(self, out: TextIO, stack: ExitStack) -> None:
        self._out = out
        self._flagged, self._passed = (
            stack.enter_context(tempfile.SpooledTemporaryFile(_SPOOL_BYTES, "w+"))  # noqa: SIM115
            for _ in range(2)
        )

    def add(self, finding: Finding) -> None:
        cells = f"<td>{finding.record.line}</td><td>{finding.verdict.score:.3f}</td>"
        rows = self._flagged if finding.flagged else self._passed
        rows.write(f'<tr>{cells}<td dir="auto">{_marked(finding)}</td></tr>\n')

    def finish(self, summary: str) -> None:
        self._out.write(f"{_HEAD}<p>{_escaped(summary)}</p>\n")
        for rows, before, after in (
            (self._flagged, "<h2>Flagged</h2>", ""),
            (self._passed, "<details><summary>Not flagged</summary>", "</details>"),
        ):
            if rows.tell():
                rows.seek(0)
                self._out.write(f"{before}\n{_TABLE}")
                shutil.copyfileobj(rows, self._out)
                self._out.write(f"</table>{after}\n")
        self._out.write("</body>\n</html>\n")
