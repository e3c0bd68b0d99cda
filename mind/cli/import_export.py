"""`mind export` and `mind import`."""

import argparse

from mind import MemoryStore, MindError
from mind.cli.filter_options import Commands
from mind.cli.output import emit, note
from mind.cli.store_options import add_command, open_database, open_store
from mind.store import export, limits, policy
from mind.store.records import DEFAULT_SCOPE


def register(commands: Commands) -> None:
    option = add_command(commands, "export", "write a scope's memories as JSON Lines", _export).add_argument
    option("file", metavar="FILE")
    summary = "read memories from an export, this store's or another's"
    parser = add_command(commands, "import", summary, _import, scoped=False, embeds=True, filters=True)
    option, choice = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    option("file", metavar="FILE")
    option("--scope", help=f"where to put them (default: {DEFAULT_SCOPE}, or with --from each one's user)")
    choice("--restore", action="store_true", help="keep trust and approvals; use only on your own export")
    choice(
        "--from", dest="format", choices=("mem0", "langgraph", "mcp"), help="the store that wrote the file"
    )
    option("--source", choices=policy.SOURCES, help="with --from, the source that you vouch for")
    option(
        "--user-at", type=int, metavar="N", help="with --from langgraph, the namespace's label for the user"
    )


def _export(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        count = export.export(database, args.file, args.scope)
    emit(args, {"exported": count}, [f"Memories exported from the scope {args.scope!r}: {count:,}"])


def _import(args: argparse.Namespace) -> None:
    from mind.store.importer import counted, import_jsonl  # pydantic and the readers would slow every start

    if not args.format and (args.source or args.user_at is not None):
        raise MindError("--source and --user-at go with --from.")
    limits.path(args.file, "An import").stat()  # a mistyped name must not leave an empty store behind
    with open_store(args, create=True) as store:
        if args.format:
            _move_in(store, args)
        else:
            scope = DEFAULT_SCOPE if args.scope is None else args.scope
            counts = import_jsonl(store._open, args.file, scope, args.restore, counted)
            emit(args, counts, [_in_words(counts)])


def _move_in(store: MemoryStore, args: argparse.Namespace) -> None:
    moved = store.move_in(
        args.file, format=args.format, source=args.source or "unknown", scope=args.scope, user_at=args.user_at
    )
    for scope, counts in moved.items():
        emit(args, {"scope": scope, **counts}, [f"scope {scope!r}: {_in_words(counts)}"])
    if not moved:
        note("the file holds no memories")
    elif not args.source:
        note("recall leaves them out until `mind review` approves them, since no --source vouched for them")


def _in_words(counts: dict[str, int]) -> str:
    return ", ".join(f"{name}: {n:,}" for name, n in counts.items() if n or name == "rows")
