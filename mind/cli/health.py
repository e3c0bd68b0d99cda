"""`mind doctor` and `mind reindex`."""

import argparse

from mind.cli.filter_options import Commands
from mind.cli.output import emit
from mind.cli.store_options import add_command, open_store


def register(commands: Commands) -> None:
    summary = "check that each part of the store works"
    add_command(commands, "doctor", summary, _doctor, scoped=False, embeds=True, filters=True)
    summary = "rebuild the search indexes, or change the embedder"
    add_command(commands, "reindex", summary, _reindex, scoped=False, embeds=True)


def _doctor(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        checks = store.doctor()
    for check in checks:
        emit(args, check, [f"{'ok' if check.ok else 'FAILED':<7}{check.name:<10} {check.detail}"])
    return 0 if all(check.ok for check in checks) else 1


def _reindex(args: argparse.Namespace) -> None:
    open_store(args, reindex=True).close()
    emit(args, {"embedder": args.embedder}, [f"Reindexed with {args.embedder}."])
