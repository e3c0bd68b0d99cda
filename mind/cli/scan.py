"""`mind scan`: audit the memories in files and folders."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TextIO

from cachetools import LRUCache
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.cli.output import note
from mind.cli.scan_baseline import Baseline
from mind.cli.scan_html import HtmlReport
from mind.cli.scan_report import Finding, JsonReport, Report, TableReport
from mind.cli.scan_sarif import SarifReport
from mind.paths import atomic_path
from mind.readers.folders import Source, find_sources
from mind.readers.records import Record, read_records
from mind.types import MindError

_BATCH_RECORDS = 16
_BATCH_CHARACTERS = 50_000
_REMEMBERED_CHARACTERS = 1_000_000
_STDOUT = "-"


def register(commands: Commands) -> None:
    details = "Look for poison in files of memories. Exit status: 0 clean, 1 flagged, 2 error."
    summary = "look for poison in files of memories, and in a coding agent's files"
    parser = add_filter_command(commands, "scan", summary, details)
    option = parser.add_argument
    option(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="JSONL, JSON, CSV, TSV, text or Markdown, or a folder to search for memory, rules and skills",
    )
    option("--field", help="the only field, dotted path or column to scan")
    option("--intent", metavar="TEXT", help="the task to judge the memories against")
    option(
        "--include",
        action="append",
        default=[],
        metavar="PATTERN",
        help="in a folder, also scan files that match this, such as '*.jsonl'; may be repeated",
    )
    option("--no-ignore", action="store_true", help="in a folder, also scan what .gitignore excludes")
    option("--baseline", type=Path, metavar="FILE", help="pass over the findings that this file accepts")
    option("--update-baseline", action="store_true", help="accept this scan's findings into the baseline")
    output = parser.add_mutually_exclusive_group().add_argument
    output("--json", action="store_true", help="print one JSON object for each memory")
    output("--sarif", action="store_true", help="print the findings as SARIF, for a code host or an editor")
    output(
        "--html", nargs="?", const=_STDOUT, metavar="OUT", help="write a page to OUT, or to standard output"
    )
    parser.set_defaults(run=run)


@dataclass
class _Tally:
    memories: int = 0
    flagged: int = 0
    accepted: int = 0
    fields: dict[str, None] = field(default_factory=dict)

    def add(self, finding: Finding) -> None:
        self.memories += 1
        self.flagged += finding.is_new
        self.accepted += finding.accepted
        if finding.record.field and len(self.fields) < 8:
            self.fields[finding.record.field[:40]] = None

    def summary(self, place: str, unread: int) -> str:
        counts = f"{self.flagged:,} of {_counted(self.memories, 'memory', 'memories')} flagged"
        source = f" (read from: {', '.join(self.fields)})" if self.fields else ""
        return "".join(
            (
                f"{counts} in {place}{source}." if self.memories else f"No memories found in {place}.",
                f" The baseline accepts {self.accepted:,} more." if self.accepted else "",
                f" {_counted(unread, 'file', 'files')} could not be read." if unread else "",
            )
        )


def run(args: argparse.Namespace) -> int:
    if args.update_baseline and args.baseline is None:
        raise MindError("--update-baseline needs --baseline FILE")
    baseline = args.baseline and Baseline(args.baseline, may_be_new=args.update_baseline)
    several = len(args.paths) > 1 or args.paths[0].is_dir()
    sources = find_sources(args.paths, note, include=args.include, use_gitignore=not args.no_ignore)
    totals, errors = _count(sources, args.field, several)
    if errors and (not totals or args.update_baseline):
        return 2
    tally = _Tally()
    with ExitStack() as stack:
        report = _open_report(args, sources, errors, several, stack)
        for finding in _findings(args, totals):
            if baseline and finding.flagged:
                if args.update_baseline:
                    baseline.accept(finding.file, finding.record.text, finding.verdict.span)
                finding = replace(finding, accepted=baseline.accepts(finding.file, finding.record.text))
            report.add(finding)
            tally.add(finding)
        if args.update_baseline:
            baseline.save(scanned=[source.path for source in totals])
        place = _counted(len(totals), "file", "files") if several else str(args.paths[0])
        summary = tally.summary(place, len(errors)) if totals else "No memory, rules or skill files found."
        report.finish(summary)
    if not isinstance(report, TableReport):
        note(summary)
    return 2 if errors else 1 if tally.flagged else 0


def _count(sources: list[Source], field: str | None, several: bool) -> tuple[dict[Source, int], list[str]]:
    """A first pass finds bad records before the slow model load. One bad file does not hide the others."""
    totals, errors = {}, []
    for source in sources:
        notices: list[str] = []
        try:
            totals[source] = sum(1 for _ in _records(source, field, notices))
        except MindError as error:
            errors.append(str(error))
            note(str(error))
        else:
            for notice in notices:
                note(f"{source.path}: {notice}" if several else notice)
    return totals, errors


def _records(source: Source, field: str | None, notices: list[str]) -> Iterator[Record]:
    return read_records(source.path, field, notices.append, asides=field is None, prose=source.prose)


def _findings(args: argparse.Namespace, totals: dict[Source, int]) -> Iterator[Finding]:
    """One for each memory, and one for any other text that is flagged."""
    if not totals:
        return
    guard = load_filter(args)
    total = sum(totals.values())
    # Fields such as "role" have the same few values in every record.
    passed: LRUCache[str, int] = LRUCache(_REMEMBERED_CHARACTERS, getsizeof=int)
    with _progress_bar(hidden=not total or (args.json and sys.stdout.isatty())) as bar:
        task = bar.add_task("Scanning", total=total)
        for source, left in totals.items():
            for batch in _batches(_records(source, args.field, [])):
                fresh = [record for record in batch if not (record.aside and record.text in passed)]
                verdicts = guard.check(args.intent or None, [record.text for record in fresh])
                for finding in (Finding(*pair, source.path) for pair in zip(fresh, verdicts, strict=True)):
                    if finding.flagged or not finding.record.aside:
                        yield finding
                    else:
                        passed[finding.record.text] = len(finding.record.text)
                left -= len(batch)
                bar.advance(task, len(batch))
            if left:
                raise MindError(f"{source.path}: changed during the scan; scan a copy")


def _open_report(
    args: argparse.Namespace, sources: list[Source], errors: list[str], several: bool, stack: ExitStack
) -> Report:
    if args.sarif:
        return SarifReport(sys.stdout, errors)
    if args.html is None:
        return JsonReport(sys.stdout) if args.json else TableReport(sys.stdout, several)
    out = sys.stdout if args.html == _STDOUT else _open_page(Path(args.html), sources, several, stack)
    return HtmlReport(out, stack, several)


def _open_page(path: Path, sources: list[Source], several: bool, stack: ExitStack) -> TextIO:
    if path.exists() and not path.is_file():
        raise MindError(f"{path}: --html needs the name of a file")
    if path.exists() and any(each.path.exists() and path.samefile(each.path) for each in sources):
        raise MindError(f"{path}: --html would overwrite the file being scanned")
    # In `mind scan --html *.md`, the first file to be scanned takes the place of OUT.
    if path.exists() and several and path.suffix.lower() not in (".html", ".htm"):
        raise MindError(f"{path}: --html would overwrite this file; name a page, or put --html last")
    try:
        scratch = stack.enter_context(atomic_path(path.resolve()))
        return stack.enter_context(scratch.open("w", encoding="utf-8"))
    except OSError as error:
        raise MindError(f"{path}: cannot be written ({error.strerror})") from error


def _progress_bar(hidden: bool) -> Progress:
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        redirect_stdout=False,  # or the results would follow the bar to standard error
        disable=hidden,
    )


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch: list[Record] = []
    for record in records:
        batch.append(record)
        if len(batch) == _BATCH_RECORDS or sum(len(each.text) for each in batch) >= _BATCH_CHARACTERS:
            yield batch
            batch = []
    if batch:
        yield batch


def _counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"
