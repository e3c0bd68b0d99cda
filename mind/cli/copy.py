"""`mind copy`."""

import argparse
import os

from mind.cli.filter_options import Commands
from mind.cli.output import emit
from mind.cli.store_options import KEY_VARIABLE, existing
from mind.store import audit, db


def register(commands: Commands) -> None:
    summary = "copy a whole store, between SQLite files and PostgreSQL databases"
    parser = commands.add_parser("copy", help=summary, description=summary, allow_abbrev=False)
    parser.set_defaults(run=_copy)
    parser.add_argument("source", metavar="FROM", help="a file or a postgresql:// URL")
    parser.add_argument("target", metavar="TO", help="another, which is new or empty")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _copy(args: argparse.Namespace) -> None:
    with _open(existing(args.source)) as source, _open(args.target) as target:
        with source.read_all() as old, target.write_all() as new:
            counts = new.load(old.dump())
            audit.checked(new, None)  # a copy that does not verify is not committed
        copied = {
            "scopes": counts["scopes"],
            "memories": counts["memories"],
            "audit_entries": counts["audit"],
        }
        listed = ", ".join(f"{name.replace('_', ' ')}: {count:,}" for name, count in copied.items())
        emit(args, copied, [f"Copied to {target.name}, and verified. {listed.capitalize()}"])


def _open(location: str) -> db.Database:
    """The key is for whichever side is a file."""
    return db.open_database(location, None if db.is_postgres(location) else os.environ.get(KEY_VARIABLE))
