"""`mind add`, `recall`, `search` and `why`."""

import argparse

from mind.cli.store_options import Commands, add_command, describe, emit, emit_each, open_database, open_store
from mind.store import policy, reading


def register(commands: Commands) -> None:
    add = add_command(commands, "add", "store a memory", _add, embeds=True, filters=True)
    add.add_argument("text")
    add.add_argument("--source", default="unknown", choices=policy.SOURCES, help="default: %(default)s")
    add.add_argument("--origin", help="the address, sender or tool that it came from")
    add.add_argument("--kind", choices=policy.KINDS, help="default: by source")
    add.add_argument("--derived-from", action="append", default=[], metavar="ID", help="may be repeated")
    add.add_argument("--group", action="store_true", help="it came through a group channel")
    add.add_argument("--suspicious", action="store_true", help="your own checks flagged it")
    add.add_argument("--private", action="store_true", help="it must not appear in output")
    add.add_argument("--importance", type=float, default=0.5, help="0 to 1 (default: %(default)s)")
    add.add_argument("--intent", metavar="TEXT", help="the task for the filter to judge it against")

    summary = "find memories that are safe for a prompt"
    recall = add_command(commands, "recall", summary, _recall, embeds=True, filters=True)
    search = add_command(commands, "search", "find memories of any trust", _search, embeds=True)
    for parser in (recall, search):
        parser.add_argument("query")
        parser.add_argument("-k", type=int, default=5, help="how many (default: %(default)s)")
    recall.add_argument(
        "--untrusted", type=int, default=0, metavar="N", help="add up to N untrusted memories"
    )
    recall.add_argument("--intent", metavar="TEXT", help="the task for the filter (default: the query)")

    why = add_command(commands, "why", "show a memory's lineage and history", _why)
    why.add_argument("id")


def _add(args: argparse.Namespace) -> int:
    names = (
        "source",
        "origin",
        "kind",
        "derived_from",
        "group",
        "suspicious",
        "private",
        "importance",
        "intent",
    )
    with open_store(args, create=True) as store:
        receipt = store.add(args.text, scope=args.scope, **{name: getattr(args, name) for name in names})
    dropped = receipt.status == "dropped"
    emit(
        args,
        receipt,
        [f"dropped: {receipt.reason}"] if dropped else [f"{receipt.status}:", *describe(receipt)],
    )
    return 0


def _recall(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        found = store.recall(
            args.query, scope=args.scope, k=args.k, untrusted=args.untrusted, intent=args.intent
        )
    emit_each(args, found, f"nothing recalled in the scope {args.scope!r}")
    return 0


def _search(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        found = store.search(args.query, scope=args.scope, k=args.k)
    emit_each(args, found, f"nothing found in the scope {args.scope!r}")
    return 0


def _why(args: argparse.Namespace) -> int:
    with open_database(args) as database:
        lineage = reading.why(database, args.id, args.scope)
    lines = describe(lineage.memory)
    for title, items in (
        ("Derives from", lineage.ancestors),
        ("Derived from it", lineage.descendants),
        ("History", lineage.history),
    ):
        if items:
            lines += [f"{title}:", *(line for item in items for line in describe(item, "  "))]
    emit(args, lineage, lines)
    return 0
