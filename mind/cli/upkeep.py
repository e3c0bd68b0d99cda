"""`mind export`, `import`, `doctor` and `reindex`."""

import argparse
from collections import Counter
from pathlib import Path

from mind.cli.store_options import EXIT_ATTENTION, Commands, add_command, emit, open_database, open_store
from mind.store import export


def register(commands: Commands) -> None:
    export = add_command(commands, "export", "write a scope's memories as JSON Lines", _export)
    export.add_argument("file", metavar="FILE")

    load = add_command(
        commands, "import", "read memories from JSON Lines", _import, embeds=True, filters=True
    )
    load.add_argument("file", metavar="FILE")
    load.add_argument(
        "--restore", action="store_true", help="keep trust and approvals: only for your own export"
    )

    summary = "show that each part of the store is live"
    add_command(commands, "doctor", summary, _doctor, scoped=False, embeds=True, filters=True)
    summary = "rebuild the indexes, as when changing the embedder"
    add_command(commands, "reindex", summary, _reindex, scoped=False, embeds=True)


def _export(args: argparse.Namespace) -> int:
    with open_database(args) as database:
        count = export.export(database, args.file, args.scope)
    emit(args, {"exported": count}, [f"Memories exported from the scope {args.scope!r}: {count:,}"])
    return 0


def _import(args: argparse.Namespace) -> int:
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
    return 0


def _doctor(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        checks = store.doctor()
    for check in checks:
        emit(args, check, [f"{'ok' if check.ok else 'FAILED':<7}{check.name:<10} {check.detail}"])
    return 0 if all(check.ok for check in checks) else EXIT_ATTENTION


def _reindex(args: argparse.Namespace) -> int:
    open_store(args, reindex=True).close()
    emit(args, {"embedder": args.embedder}, [f"Reindexed with {args.embedder}."])
    return 0
