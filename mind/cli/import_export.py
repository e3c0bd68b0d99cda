"""`mind export` and `mind import`."""

import argparse
from collections import Counter
from pathlib import Path

from mind.cli.filter_options import Commands
from mind.cli.output import emit
from mind.cli.store_options import add_command, open_database, open_store
from mind.store import export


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
    Path(args.file).expanduser().stat()  # a mistyped name must not leave an empty store behind
    with open_store(args, create=True) as store:
        receipts = store.import_jsonl(args.file, scope=args.scope, restore=args.restore)
    statuses = Counter(receipt.status for receipt in receipts)
    counts = {
        "rows": len(receipts),
        **{status: statuses[status] for status in ("stored", "pending", "refreshed", "unchanged", "dropped")},
        "quarantined": sum(receipt.untrusted for receipt in receipts if receipt.status == "stored"),
    }
    emit(args, counts, [", ".join(f"{name}: {n:,}" for name, n in counts.items() if n or name == "rows")])
