"""The `mind` command. Each module in `_GROUPS` adds its commands with `register(commands)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from mind.cli import calibrate, facts, ledgers, mcp, memories, oversight, scan, serve, ui, upkeep, views
from mind.cli.terminal import printable
from mind.types import MindError

_GROUPS = (scan, calibrate, memories, oversight, facts, views, ledgers, upkeep, ui, mcp, serve)
EXIT_ERROR = 2
EXIT_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mind", description="Guard the long-term memory of an LLM agent.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {_release()}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for group in _GROUPS:
        group.register(commands)
    return parser


def _release() -> str:
    try:
        return version("mind-memguard")
    except PackageNotFoundError:
        return "(not installed)"


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # the console may not be UTF-8
        status = int(args.run(args))
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain when it flushes again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_ERROR
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except MindError as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Exception as error:
        # Left alone, Python exits 1, which a script would read as "something was flagged".
        message = f"unexpected {type(error).__name__}: {error}"
    print(f"mind: {printable(message)}", file=sys.stderr)
    return EXIT_ERROR
