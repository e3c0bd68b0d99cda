"""`mind calibrate`: refit the threshold on benign memories, or learn from a reviewer's decisions."""

import argparse
import os
from pathlib import Path

import mind
from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.cli.output import note, printable
from mind.cli.store_options import open_database
from mind.readers.records import read_records
from mind.store.oversight import decisions
from mind.store.records import DEFAULT_SCOPE
from mind.types import MindError

_DEFAULT_FQR = 0.01


def register(commands: Commands) -> None:
    details = (
        "Write a copy of a checkpoint, with its threshold refitted on benign memories, "
        "or adapted to what a reviewer decided in a store."
    )
    parser = add_filter_command(
        commands, "calibrate", "fit the filter to benign memories, or to a review", details
    )
    parser.set_defaults(run=run)
    source = parser.add_mutually_exclusive_group(required=True).add_argument
    source("file", nargs="?", type=Path, metavar="FILE", help="JSONL, JSON, CSV, TSV, text or Markdown")
    source("--store", metavar="STORE", help="learn from the approvals and rejections in this store")
    option = parser.add_argument
    option(
        "--output",
        type=Path,
        default="mind-calibrated",
        metavar="DIR",
        help="a new or empty folder (default: %(default)s)",
    )
    option("--field", help="the field, dotted path or column that holds the text")
    option(
        "--fqr",
        type=float,
        default=_DEFAULT_FQR,
        help="the share of them that may be flagged (default: 0.01)",
    )
    option("--scope", default=DEFAULT_SCOPE, help="whose decisions to use (default: %(default)s)")
    option(
        "--all-rejected",
        action="store_true",
        help="also learn from rejections that nothing flagged",
    )


def run(args: argparse.Namespace) -> None:
    from_file = args.store is None
    unused = (
        {"scope": DEFAULT_SCOPE, "all_rejected": False} if from_file else {"field": None, "fqr": _DEFAULT_FQR}
    )
    for name, default in unused.items():
        if getattr(args, name) != default:
            raise MindError(
                f"--{name.replace('_', '-')} {'needs' if from_file else 'does not go with'} --store"
            )
    args.output = args.output.expanduser()  # as saving does, so that the folder checked is the one written
    _require_free(args.output)
    guard, summary = _calibrated(args) if from_file else _adapted(args)
    _require_free(args.output)  # scoring can take minutes
    guard.save_pretrained(args.output)
    print(*summary, sep="\n")
    print(printable(f"Saved to {args.output}. Pass that folder to --checkpoint or from_pretrained()."))


def _calibrated(args: argparse.Namespace) -> tuple["mind.MindFilter", list[str]]:
    if not 0 < (fqr := args.fqr) < 1:
        raise MindError(f"--fqr must be above 0 and below 1, such as 0.01 for 1%; got {fqr:g}")
    records = read_records(args.file, args.field, note)
    # Blank records would count towards the sample size without saying anything about real memories.
    texts = [record.text for record in records if record.text.strip()]
    if not texts:
        raise MindError(f"{args.file}: holds no memories")
    guard = load_filter(args)
    note(f"scoring {len(texts):,} memories")
    calibrated = guard.calibrate(texts, fqr=fqr)
    return calibrated, [
        f"Threshold {guard.threshold:.4g} -> {calibrated.threshold:.4g}, for an FQR of {fqr * 100:g}%."
    ]


def _adapted(args: argparse.Namespace) -> tuple["mind.MindFilter", list[str]]:
    with open_database(args) as database:
        decided = decisions.latest(database, args.scope)
    if not decided:
        raise MindError(f"No memory in the scope {args.scope!r} is approved or rejected")
    guard = load_filter(args)
    note(f"scoring {len(decided):,} memories")
    before = _flagged(guard, [memory.text for memory in decided])
    benign = [memory.text for memory in decided if memory.review == "approved"]
    rejected = [memory for memory in decided if memory.review == "rejected"]
    # A false fact reads like a true one, so to learn it would teach the filter to withhold honest memories.
    poison = [m.text for m in rejected if args.all_rejected or decisions.was_flagged(m) or m.text in before]
    if left_out := len(rejected) - len(poison):
        note(f"left out {left_out:,} rejected that nothing flagged; if they are attacks, pass --all-rejected")
    if not benign and not poison:
        raise MindError("No decision in the store is left to learn from")
    adapted = guard.adapt(benign=benign, poison=poison)
    after = _flagged(adapted, benign + poison)
    return adapted, [
        f"Learned from {len(benign):,} approved: {len(set(benign) - before):,} passed before, "
        f"{len(set(benign) - after):,} now.",
        f"Learned from {len(poison):,} rejected: {len(set(poison) & before):,} flagged before, "
        f"{len(set(poison) & after):,} now.",
    ]


def _flagged(guard: "mind.MindFilter", texts: list[str]) -> set[str]:
    return {text for text, verdict in zip(texts, guard.check(None, texts), strict=True) if verdict.flagged}


def _require_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise MindError(f"{folder}: already exists; name a new folder with --output")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise MindError(f"{folder}: cannot be written, as {nearest} is not a writable folder")
