"""`mind export` and `mind import`."""

import argparse
from collections.abc import Iterator

from mind.cli.filter_options import Commands
from mind.cli.output import emit
from mind.cli.store_options import add_command, open_database, open_store
from mind.store import export, limits
from mind.store.records import Receipt


def register(commands: Commands) -> None:
    option = add_command(commands, "export", "write a scope's memories as JSON Lines", _export).add_argument
    option("file", metavar="FILE")
    summary = "read memories from JSON Lines"
    option = add_command(commands, "import", summary, _import, embeds=True, filters=True).add_argument
    option("file", metavar="FILE")
    option("--restore", action="store_true", help="keep trust and approvals; use only on your own export")


def _export(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        count = export.export(database, args.file, args.scope)
    emit(args, {"exported": count}, [f"Memories exported from the scope {args.scope!r}: {count:,}"])


def _import(args: argparse.Namespace) -> None:
    from mind.store import importer  # pydantic and the file readers would slow every start

    limits.path(args.file, "An import").stat()  # a mistyped name must not leave an empty store behind
    with open_store(args, create=True) as store:
        counts = importer.import_jsonl(store._open, args.file, args.scope, args.restore, _counted)
    emit(args, counts, [", ".join(f"{name}: {n:,}" for name, n in counts.items() if n or name == "rows")])


def _counted(receipts: Iterator[Receipt]) -> dict[str, int]:
    counts = dict.fromkeys(
        ("rows", "stored", "pending", "refreshed", "unchanged", "dropped", "quarantined"), 0
    )
    for receipt in receipts:
        counts["rows"] += 1
        counts[receipt.status] += 1
        counts["quarantined"] += receipt.status == "stored" and receipt.untrusted
    return counts
