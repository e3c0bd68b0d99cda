"""`mind mcp`: serve the store to an MCP host."""

import argparse
import os
import re
import signal
import sys
from contextlib import redirect_stdout

from mind.cli.filter_options import Commands
from mind.cli.output import note
from mind.cli.shutdown import closing_on
from mind.cli.store_options import KEY_VARIABLE, add_command, open_store
from mind.packages import needs_extra
from mind.store.records import Trust
from mind.types import MindError

_UNEXPANDED = re.compile(rf"\$\{{.*\}}|\${KEY_VARIABLE}|%{KEY_VARIABLE}%")


def register(commands: Commands) -> None:
    summary = "serve the store to an MCP host over stdio"
    parser = add_command(commands, "mcp", summary, _serve, embeds=True, filters=True, prints=False)
    option = parser.add_argument
    option("--peer", metavar="NAME", help="the user or agent that the model reads and writes as")
    levels = [trust.name.lower() for trust in Trust]
    option(
        "--max-trust", default="normal", choices=levels, help="cap on the model's writes (default: normal)"
    )
    option("--allow-untrusted", action="store_true", help="let the model ask to see quarantined memories")
    option("--conversation", default="mcp", metavar="NAME", help="track untrusted reads under this name")
    option("--no-elicitation", action="store_true", help="use the review queue; never ask through the host")
    option("--require-key", action="store_true", help=f"refuse to start unless ${KEY_VARIABLE} holds a key")


def _require_key() -> None:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not key or _UNEXPANDED.fullmatch(key):
        problem = "holds a placeholder that the host did not fill in" if key else "is not set"
        raise MindError(
            f"{KEY_VARIABLE} {problem}. A host passes on few variables, so give it in the host's settings."
        )


def _serve(args: argparse.Namespace) -> None:
    if args.require_key:
        _require_key()
    with needs_extra("mcp"):
        from mind.services.mcp.server import MemoryServer
        from mind.services.mcp.session import Session

    with redirect_stdout(sys.stderr):  # a model's loader may print
        store = open_store(args, create=True)
    # A KeyboardInterrupt would wait for the SDK's thread, which waits for a line on standard input.
    with store, closing_on(store.close, signal.SIGINT, signal.SIGTERM):
        session = Session(
            store,
            scope=args.scope,
            peer=args.peer,
            name=args.conversation,
            max_trust=Trust[args.max_trust.upper()],
            shows_untrusted=args.allow_untrusted,
            elicits=not args.no_elicitation,
        )
        server = MemoryServer(session)
        if sys.stdin.isatty():
            note("ready, and waiting for an MCP host on standard input. Ctrl+C stops it.")
        server.run()
