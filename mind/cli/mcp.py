"""`mind mcp`."""

import argparse
import signal
import sys
from contextlib import redirect_stdout

from mind.cli.memory_file import note
from mind.cli.stopping import closing_on
from mind.cli.store_options import Commands, add_command, open_store
from mind.store.records import Trust
from mind.types import MindError


def register(commands: Commands) -> None:
    summary = "serve the store to an MCP host over stdio"
    parser = add_command(commands, "mcp", summary, _serve, embeds=True, filters=True, prints=False)
    parser.add_argument("--peer", metavar="NAME", help="the peer that the model reads and writes as")
    parser.add_argument(
        "--max-trust",
        default="normal",
        choices=[trust.name.lower() for trust in Trust],
        help="the most that the model's writes can get (default: %(default)s)",
    )
    parser.add_argument(
        "--allow-untrusted", action="store_true", help="let the model ask to see quarantined memories"
    )
    parser.add_argument(
        "--conversation", default="mcp", metavar="NAME", help="what taint is kept under (default: mcp)"
    )
    parser.add_argument(
        "--no-elicitation", action="store_true", help="never ask through the host: use the review queue"
    )


def _serve(args: argparse.Namespace) -> int:
    try:
        from mind.services.mcp.server import MemoryServer
        from mind.services.mcp.session import Session
    except ImportError as error:
        raise MindError(f"{error}. Install with: pip install 'mind-memguard[mcp]'") from error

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
    return 0
