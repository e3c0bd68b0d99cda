"""The `mind` command."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import NoReturn

import mind

# Each of these modules adds its commands with `register(commands)`, in the order of `--help`.
_MODULES = (
    *(
        "scan",
        "hook",
        "calibrate",
        "memories",
        "review",
        "oversight",
        "facts",
        "graph",
        "core",
        "peers",
        "log",
    ),
    *("registry", "import_export", "operations", "copy", "health", "ui", "mcp", "serve"),
)
_URL = re.compile(r"(postgres[\w+]*://).*?(?= \(choose from |$)", re.DOTALL | re.IGNORECASE)
EXIT_PENDING = 1
EXIT_ERROR = 2
EXIT_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse repeats a misplaced argument, and a database's URL may hold a password."""
        super().error(_URL.sub(r"\1...", message))


@cache
def build_parser() -> argparse.ArgumentParser:
    parser = _parser_of(_MODULES)
    parser.add_argument("--version", action="version", version=f"%(prog)s {_release()}")
    return parser


def _parser_of(modules: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog="mind", description="Guard the long-term memory of an LLM agent.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in modules:
        import_module(f"mind.cli.{name}").register(commands)
    return parser


def _release() -> str:
    from importlib.metadata import PackageNotFoundError, version

    from mind.packages import build

    try:
        return version(build())
    except PackageNotFoundError:
        return "(not installed)"


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # The hook runs around an agent's every tool call, so neither it nor this file imports the store.
    args = (_parser_of(["hook"]) if words[:1] == ["hook"] else build_parser()).parse_args(words)
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # the console may not be UTF-8
        status = _run(args)
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain when it flushes again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_ERROR
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except mind.MindError as error:
        message = str(error)
    except ModuleNotFoundError as error:
        message = f"this command needs the package {error.name}, which is not installed"
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Exception as error:
        # Left alone, Python exits 1, which a script would read as "something was flagged".
        message = f"unexpected {type(error).__name__}: {error}"
    from mind.cli.output import note

    note(message)
    return EXIT_ERROR


def _run(args: argparse.Namespace) -> int:
    try:
        return args.run(args) or 0
    except mind.ApprovalRequired as waiting:
        from mind.cli.output import emit

        emit(args, {"status": "pending", "request_id": waiting.request_id}, [str(waiting)])
        return EXIT_PENDING
