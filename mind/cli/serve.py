"""`mind serve`: offer the filter over HTTP."""

import argparse
import os
from pathlib import Path

from mind.cli.filter_options import Commands, add_filter_command, load_filter
from mind.cli.output import note
from mind.packages import needs_extra
from mind.services.serve.settings import Settings
from mind.types import MindError

_MAX_TOKEN_BYTES = 4096


def register(commands: Commands) -> None:
    details = "Serve the filter over HTTP. Any address but loopback needs a token."
    parser = add_filter_command(commands, "serve", "serve the filter over HTTP", details)
    option = parser.add_argument
    option("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    option("--port", type=int, default=8377, help="0 picks a free port (default: %(default)s)")
    option("--token-file", type=Path, metavar="FILE", help="read the token here, not from $MIND_SERVE_TOKEN")
    option("--shadow", action="store_true", help="flag poison, but allow it")
    for name, kind, default, metavar, meaning in (
        ("--max-bytes", int, Settings.max_bytes, "N", "the largest request body"),
        ("--queue", int, Settings.queue, "N", "how many checks may wait"),
        ("--timeout", float, Settings.timeout, "SECONDS", "the longest wait for a body, or for a verdict"),
    ):
        option(name, type=kind, default=default, metavar=metavar, help=f"{meaning} (default: %(default)s)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    with needs_extra("serve"):
        from mind.services.serve import server

    settings = Settings(_token(args.token_file), args.max_bytes, args.queue, args.timeout, args.shadow)
    with server.bind(args.host, args.port, settings) as bound:
        service = server.create_server(load_filter(args), settings)
        bound.listen()
        mode = " in shadow mode, which withholds nothing" if settings.shadow else ""
        note(f"serving on {server.url_of(bound)}{mode}")
        service.run([bound])


def _token(file: Path | None) -> str | None:
    """There is no flag for the token itself, since other users can read a command line."""
    if file is None:
        return os.environ.get("MIND_SERVE_TOKEN")
    with file.open("rb") as source:
        content = source.read(_MAX_TOKEN_BYTES + 1)
    if len(content) > _MAX_TOKEN_BYTES:
        raise MindError(f"{file}: a token file holds at most {_MAX_TOKEN_BYTES:,} bytes")
    return content.decode("utf-8-sig", errors="replace").strip()
