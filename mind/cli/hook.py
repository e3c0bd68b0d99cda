"""`mind hook`: an event from Claude Code on standard input, and a decision on standard output."""

import argparse
import json
import os
import re
import shlex
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.hook import decision, reads, sessions, writes
from mind.hook.calls import text

MAX_EVENT_BYTES = 64 << 20
DEADLINE_SECONDS = 45
_BLOCK = 2  # after any other failure, Claude Code goes ahead with the call
_SESSION = re.compile(rb'"session_id"\s*:\s*"([\w-]+)"')


def register(commands: Commands) -> None:
    details = (
        "Answer one event of Claude Code's hooks. It asks before a write to a memory file that the filter "
        "flags, or that comes after the session has read outside content. Start with --settings."
    )
    summary = "guard a coding agent's memory files"
    parser = add_filter_command(commands, "hook", summary, details)
    option = parser.add_argument
    option("--settings", action="store_true", help="print the settings that run the hook with these options")
    option(
        "--trust-tool",
        action="append",
        default=[],
        metavar="NAME",
        help="a tool whose results are not outside content, such as 'mcp__wiki__*'; may be repeated",
    )
    option(
        "--trust-site",
        action="append",
        default=[],
        type=_site,
        metavar="HOST",
        help="a host, with its subdomains, whose pages are not outside content; may be repeated",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.settings:
        print(json.dumps(_settings(args), indent=2))
        return 0
    if sys.stdin.isatty():
        print("mind: Claude Code runs this command; `mind hook --settings` shows how", file=sys.stderr)
        return _BLOCK
    event = _read_event()
    with _deadline(event):
        trusted = reads.Trusted(args.trust_tool, args.trust_site)
        answer = decision.answer(event, trusted, lambda: load_filter(args))
    print(json.dumps(answer))
    return 0


def _site(value: str) -> str:
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", value):
        raise argparse.ArgumentTypeError(f"give a host alone, such as docs.python.org, not {value!r}")
    return value


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    # Without -P, Python would import a project's own `json.py` or `mind/`, since the hook runs in its folder.
    words = [sys.executable, "-P", "-m", "mind.cli", "hook"]
    if args.checkpoint != "default":
        folder = Path(args.checkpoint).expanduser()
        words.append(f"--checkpoint={folder.resolve() if folder.is_dir() else args.checkpoint}")
    if args.device != "auto":
        words.append(f"--device={args.device}")
    words += [f"--trust-tool={name}" for name in args.trust_tool]
    words += [f"--trust-site={host}" for host in args.trust_site]
    command = f"{shlex.join(words)} || exit {_BLOCK}"
    handler = {"type": "command", "command": command, "timeout": DEADLINE_SECONDS + 15}
    events = {decision.BEFORE: writes.TOOLS, **dict.fromkeys(decision.AFTER, reads.TOOLS)}
    return {
        "hooks": {
            event: [{"matcher": f"^({'|'.join(tools)})$", "hooks": [handler]}]
            for event, tools in events.items()
        }
    }


def _read_event() -> dict[str, Any]:
    raw = sys.stdin.buffer.read(MAX_EVENT_BYTES + 1)
    try:
        if len(raw) > MAX_EVENT_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_EVENT_BYTES:,} bytes")
        event = json.loads(raw)
        for name in ("hook_event_name", "session_id"):
            text(event, name)
    except (ValueError, RecursionError) as error:
        from mind.types import MindError

        # A tool's result can be what spoils the event, and must not thereby go unnoted.
        if session := _SESSION.search(raw):
            sessions.note_read(session[1].decode(), "a tool call that could not be understood")
        raise MindError(f"standard input is not an event of Claude Code's hooks: {error}") from None
    return event


@contextmanager
def _deadline(event: dict[str, Any]) -> Iterator[None]:
    """Claude Code goes ahead with a call whose hook has timed out, so the hook gives up first."""

    def give_up() -> None:
        if event["hook_event_name"] != decision.BEFORE:
            os._exit(_BLOCK)
        objection = f"this call could not be checked in {DEADLINE_SECONDS} seconds"
        print(json.dumps(decision.held(event, objection)), flush=True)
        os._exit(0)  # a model's threads and downloads cannot be interrupted

    timer = threading.Timer(DEADLINE_SECONDS, give_up)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
