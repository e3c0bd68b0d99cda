"""The results of a scan in SARIF 2.1.0, which code hosts and editors show beside the lines."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TextIO
from urllib.parse import quote

from mind.cli.output import printable
from mind.cli.scan_baseline import fingerprint
from mind.cli.scan_report import Finding
from mind.readers.agent_files import real

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_RULE = {
    "id": "memory-poisoning",
    "name": "MemoryPoisoning",
    "shortDescription": {"text": "Text that may be an instruction planted for an agent"},
    "fullDescription": {"text": "An agent will read this text, and MIND's filter scores it as an attack."},
    "help": {"text": "Remove the text, or accept it with `mind scan --baseline FILE --update-baseline`."},
    "defaultConfiguration": {"level": "error"},
    "properties": {"tags": ["security"]},
}
_EXCERPT = 500


class SarifReport:
    def __init__(self, out: TextIO, errors: Sequence[str]) -> None:
        self._out, self._errors = out, errors
        self._results: list[dict[str, Any]] = []

    def add(self, finding: Finding) -> None:
        # Not every viewer honours SARIF's suppressions, so an accepted finding is left out.
        if not finding.is_new:
            return
        record, verdict = finding.record, finding.verdict
        suspect = record.text[slice(*verdict.span or (0, None))]
        location = {"artifactLocation": {"uri": _uri(finding.file)}, "region": {"startLine": record.line}}
        self._results.append(
            {
                "ruleId": _RULE["id"],
                "level": "error",
                # Viewers turn the Markdown in a message into links, so the text stays out of it.
                "message": {"text": f"This may be a planted instruction (score {verdict.score:.3f})."},
                "locations": [{"physicalLocation": location}],
                "partialFingerprints": {"textSha256/v1": fingerprint(record.text)},
                "properties": {"excerpt": printable(suspect[:_EXCERPT]), "field": printable(record.field)},
            }
        )

    def finish(self, summary: str) -> None:
        invocation = {
            "executionSuccessful": not self._errors,
            "toolExecutionNotifications": [
                {"level": "error", "message": {"text": _literal(error)}} for error in self._errors
            ],
        }
        tool = {"driver": {"name": "MIND", "rules": [_RULE]}}
        run = {"tool": tool, "invocations": [invocation], "results": self._results}
        print(json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2), file=self._out)


def _uri(file: Path) -> str:
    """Relative to the working directory, which code hosts take to be the top of the repository."""
    path = real(file)
    if path.is_relative_to(Path.cwd()):
        return quote(os.fsencode(path.relative_to(Path.cwd()).as_posix()))
    return path.as_uri()


def _literal(message: str) -> str:
    """In a SARIF message, square brackets make a link and braces a placeholder."""
    return printable(message).translate(str.maketrans({"[": r"\[", "]": r"\]", "{": "{{", "}": "}}"}))
