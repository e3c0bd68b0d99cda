"""`mind ui`: review the store in a browser."""

import argparse
import signal
import sys
import threading
import webbrowser

from mind.cli.filter_options import Commands
from mind.cli.output import emit
from mind.cli.shutdown import closing_on
from mind.cli.store_options import add_command, open_database
from mind.packages import needs_extra


def register(commands: Commands) -> None:
    parser = add_command(commands, "ui", "review the store in a browser", _serve)
    parser.add_argument("--port", type=int, default=0, help="the port on 127.0.0.1 (default: any free one)")
    parser.add_argument("--by", metavar="NAME", help="who decides, for the audit log")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def _serve(args: argparse.Namespace) -> None:
    with needs_extra("ui"):
        from mind.services.ui.server import ReviewServer

    with open_database(args) as database, closing_on(database.close, signal.SIGTERM):
        server = ReviewServer(database, args.scope, args.port, args.by, lambda: open_database(args))
        emit(args, {"url": server.url}, [f"The review page is at {server.url}", "Ctrl+C stops it."])
        sys.stdout.flush()
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.single_use_url,), daemon=True).start()
        server.run()
