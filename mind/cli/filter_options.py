"""What `scan`, `hook`, `calibrate` and `serve` share: the options that choose a filter, and loading it."""

import argparse
from typing import TypeAlias

import mind

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_filter_command(commands: Commands, name: str, summary: str, details: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=details, allow_abbrev=False)
    parser.add_argument(
        "--checkpoint", default="default", metavar="NAME_OR_DIR", help="a bundled checkpoint or a folder"
    )
    parser.add_argument("--device", default="auto", help="where the model runs: auto (default), cpu or cuda")
    return parser


def load_filter(args: argparse.Namespace) -> "mind.MindFilter":
    return mind.MindFilter.from_pretrained(args.checkpoint, device=args.device)
