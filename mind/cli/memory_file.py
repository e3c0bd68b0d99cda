"""What the commands that run the filter over a file have in common."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import mind
from mind.cli.terminal import printable

if TYPE_CHECKING:
    from mind.filter.guard import MindFilter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="JSONL, JSON, CSV, TSV, text or Markdown")
    parser.add_argument("--field", help="the field, dotted path or column that holds the text")
    parser.add_argument(
        "--checkpoint", default="default", metavar="NAME_OR_DIR", help="a bundled checkpoint or a folder"
    )
    parser.add_argument("--device", default="auto", help="auto (the default), cpu, cuda, ...")


def load_filter(args: argparse.Namespace) -> "MindFilter":
    return mind.MindFilter.from_pretrained(args.checkpoint, device=args.device)


def note(message: str) -> None:
    print(f"mind: {printable(message)}", file=sys.stderr)
