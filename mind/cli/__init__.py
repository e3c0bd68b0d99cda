"""The `mind` command. Each module in `_GROUPS` adds its commands with `register(commands)`."""

import argparse
import sys
from collections.abc import Sequence
from types import ModuleType

from mind.cli.terminal import printable
from mind.types import MindError

_GROUPS: tuple[ModuleType, ...] = ()
EXIT_ERROR = 2


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mind", description="Guard the long-term memory of an LLM agent.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for group in _GROUPS:
        group.register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        return int(args.run(args))
    except (MindError, OSError) as error:
        print(f"mind: {printable(str(error))}", file=sys.stderr)
        return EXIT_ERROR
