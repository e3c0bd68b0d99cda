"""`mind calibrate`: refit the threshold on a user's benign memories."""

import argparse
import os
from pathlib import Path

from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.cli.output import note, printable
from mind.readers.records import read_records
from mind.types import MindError


def register(commands: Commands) -> None:
    details = "Write a copy of a checkpoint, with its threshold refitted on benign memories."
    parser = add_filter_command(
        commands, "calibrate", "refit the filter's threshold on benign memories", details
    )
    parser.set_defaults(run=run)
    option = parser.add_argument
    option(
        "--output",
        type=Path,
        default="mind-calibrated",
        metavar="DIR",
        help="a new or empty folder (default: %(default)s)",
    )
    option("--fqr", type=float, default=0.01, help="the share of them that may be flagged (default: 0.01)")


def run(args: argparse.Namespace) -> None:
    if not 0 < args.fqr < 1:
        raise MindError(f"--fqr must be above 0 and below 1, such as 0.01 for 1%; got {args.fqr:g}")
    args.output = args.output.expanduser()  # as saving does, so that the folder checked is the one written
    _require_free(args.output)
    records = read_records(args.file, args.field, note)
    # Blank records would count towards the sample size without saying anything about real memories.
    texts = [record.text for record in records if record.text.strip()]
    if not texts:
        raise MindError(f"{args.file}: holds no memories")
    guard = load_filter(args)
    before = guard.threshold
    note(f"scoring {len(texts):,} memories")
    calibrated = guard.calibrate(texts, fqr=args.fqr)
    _require_free(args.output)  # scoring can take minutes
    calibrated.save_pretrained(args.output)
    print(f"Threshold {before:.4g} -> {calibrated.threshold:.4g}, for an FQR of {args.fqr * 100:g}%.")
    print(printable(f"Saved to {args.output}. Pass that folder to --checkpoint or from_pretrained()."))


def _require_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise MindError(f"{folder}: already exists; name a new folder with --output")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise MindError(f"{folder}: cannot be written, as {nearest} is not a writable folder")
