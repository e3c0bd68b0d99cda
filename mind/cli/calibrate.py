"""`mind calibrate`: refit the threshold on a user's benign memories."""

import argparse
import os
from pathlib import Path

from mind.cli import memory_file
from mind.cli.terminal import printable
from mind.readers.records import read_records
from mind.types import MindError


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "calibrate",
        help="refit the threshold on a file of benign memories",
        description="Write a copy of a checkpoint, with its threshold refitted on benign memories.",
        allow_abbrev=False,
    )
    memory_file.add_arguments(parser)
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("mind-calibrated"),
        metavar="DIR",
        help="a new or empty folder (default: %(default)s)",
    )
    parser.add_argument(
        "--fqr",
        type=float,
        default=0.01,
        help="the share of benign memories that may be flagged (default: %(default)s)",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if not 0 < args.fqr < 1:
        raise MindError(f"--fqr must be above 0 and below 1, such as 0.01 for 1%; got {args.fqr:g}")
    args.output = args.output.expanduser()  # as saving does, so that the folder checked is the one written
    _require_free(args.output)
    records = read_records(args.file, args.field, memory_file.note)
    # Blank records would count towards the sample size without saying anything about real memories.
    texts = [record.text for record in records if record.text.strip()]
    if not texts:
        raise MindError(f"{args.file}: holds no memories")
    guard = memory_file.load_filter(args)
    before = guard.threshold
    memory_file.note(f"scoring {len(texts):,} memories")
    calibrated = guard.calibrate(texts, fqr=args.fqr)
    _require_free(args.output)  # scoring can take minutes
    calibrated.save_pretrained(args.output)
    print(f"Threshold {before:.4g} -> {calibrated.threshold:.4g}, for an FQR of {args.fqr * 100:g}%.")
    print(printable(f"Saved to {args.output}. Pass that folder to --checkpoint or from_pretrained()."))
    return 0


def _require_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise MindError(f"{folder}: already exists; name a new folder with --output")
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise MindError(f"{folder}: cannot be written, as {nearest} is not a writable folder")
