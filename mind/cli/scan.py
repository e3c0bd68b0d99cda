"""`mind scan`: audit the memories in a file."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.cli.output import note
from mind.cli.scan_html import HtmlReport
from mind.cli.scan_report import Finding, JsonReport, Report, TableReport
from mind.paths import atomic_path
from mind.readers.records import Record, read_records
from mind.types import MindError

_BATCH_RECORDS = 16
_BATCH_CHARACTERS = 50_000
_STDOUT = "-"


def register(commands: Commands) -> None:
    details = "Look for poison in a file of memories. Exit status: 0 clean, 1 flagged, 2 error."
    parser = add_filter_command(commands, "scan", "look for poison in a file of memories", details)
    parser.add_argument("--intent", metavar="TEXT", help="the task to judge the memories against")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object for each memory")
    output.add_argument(
        "--html", nargs="?", const=_STDOUT, metavar="OUT", help="write a page to OUT, or to standard output"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    # A first pass finds a bad record before the slow model load, and before any output.
    total = sum(1 for _ in read_records(args.file, args.field, note))
    scanned = flagged = 0
    fields: dict[str, None] = {}
    with ExitStack() as stack:
        report = _open_report(args, stack)
        guard = load_filter(args)
        with _progress_bar(hidden=not total or (args.json and sys.stdout.isatty())) as bar:
            task = bar.add_task("Scanning", total=total)
            for batch in _batches(read_records(args.file, args.field)):
                verdicts = guard.check(args.intent or None, [record.text for record in batch])
                for finding in (Finding(*pair) for pair in zip(batch, verdicts, strict=True)):
                    report.add(finding)
                    flagged += finding.flagged
                    if finding.record.field and len(fields) < 8:
                        fields[finding.record.field[:40]] = None
                scanned += len(batch)
                bar.advance(task, len(batch))
        if scanned != total:
            raise MindError(f"{args.file}: changed during the scan; scan a copy")
        summary = _summary(args.file, total, flagged, fields)
        report.finish(summary)
    if not isinstance(report, TableReport):
        note(summary)
    return 1 if flagged else 0


def _open_report(args: argparse.Namespace, stack: ExitStack) -> Report:
    if args.html is None:
        return JsonReport(sys.stdout) if args.json else TableReport(sys.stdout)
    out = sys.stdout if args.html == _STDOUT else _open_page(Path(args.html), args.file, stack)
    return HtmlReport(out, stack)


def _open_page(path: Path, scanned: Path, stack: ExitStack) -> TextIO:
    if path.exists() and not path.is_file():
        raise MindError(f"{path}: --html needs the name of a file")
    if path.exists() and path.samefile(scanned):
        raise MindError(f"{path}: --html would overwrite the file being scanned")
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


def _summary(path: Path, total: int, flagged: int, fields: Iterable[str]) -> str:
    if not total:
        return f"No memories found in {path}."
    source = f" (read from: {', '.join(fields)})" if fields else ""
    return f"{flagged:,} of {total:,} {'memory' if total == 1 else 'memories'} flagged in {path}{source}."
