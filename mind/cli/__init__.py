"""The `mind` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.metadata import PackageNotFoundError, version

from mind import ApprovalRequired, MindError
from mind.cli import (
    calibrate,
    core,
    facts,
    graph,
    health,
    import_export,
    log,
    mcp,
    memories,
    oversight,
    peers,
    registry,
    scan,
    serve,
    ui,
)
from mind.cli.output import emit, note
from mind.packages import build

# Each of these modules adds its commands with `register(commands)`, in the order of `--help`.
_MODULES = (
    *(scan, calibrate, memories, oversight, facts, graph, core, peers, log, registry),
    *(import_export, health, ui, mcp, serve),
)
EXIT_PENDING = 1
EXIT_ERROR = 2
EXIT_INTERRUPTED = 130


@cache
def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mind", description="Guard the long-term memory of an LLM agent.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {_release()}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for module in _MODULES:
        module.register(commands)
    return parser


def _release() -> str:
    try:
        return version(build())
    except PackageNotFoundError:
        return "(not installed)"


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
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
    except MindError as error:
        message = str(error)
    except ModuleNotFoundError as error:
        message = f"this command needs the package {error.name}, which is not installed"
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except Exception as error:
        # Left alone, Python exits 1, which a script would read as "something was flagged".
        message = f"unexpected {type(error).__name__}: {error}"
    note(message)
    return EXIT_ERROR


def _run(args: argparse.Namespace) -> int:
    try:
        return args.run(args) or 0
    except ApprovalRequired as waiting:
        emit(args, {"status": "pending", "request_id": waiting.request_id}, [str(waiting)])
        return EXIT_PENDING
