"""`mind add`, `recall`, `context`, `search` and `why`."""

import argparse
from typing import Any

from mind.cli.memory_file import note
from mind.cli.store_options import (
    Commands,
    add_command,
    describe,
    emit,
    emit_each,
    in_scope,
    open_database,
    open_store,
)
from mind.store import inspection, policy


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
    add.add_argument("--valid-from", metavar="TIME", help="when it became true")
    add.add_argument("--valid-to", metavar="TIME", help="when it stopped being true")
    add.add_argument("--supersedes", metavar="ID", help="the memory that it corrects")
    add.add_argument("--peer", metavar="NAME", help="whose it is (default: every peer's)")
    add.add_argument("--about", metavar="NAME", help="the peer that it is about")

    summary = "print the block of memories for a prompt"
    context = add_command(commands, "context", summary, _context, embeds=True, filters=True)
    context.add_argument("--budget", type=int, default=1000, help="in tokens (default: %(default)s)")
    context.add_argument("--resume", metavar="CHANNEL", help="add a channel's last messages and gaps")
    summary = "find memories that are safe for a prompt"
    recall = add_command(commands, "recall", summary, _recall, embeds=True, filters=True)
    search = add_command(commands, "search", "find memories of any trust", _search, embeds=True)
    for parser in (recall, context, search):
        parser.add_argument("query")
        parser.add_argument("-k", type=int, default=5, help="how many (default: %(default)s)")
    for parser in (recall, context):
        parser.add_argument(
            "--untrusted", type=int, default=0, metavar="N", help="add up to N untrusted memories"
        )
        parser.add_argument("--intent", metavar="TEXT", help="the task for the filter (default: the query)")
        parser.add_argument("--peer", metavar="NAME", help="read with this peer's view")
        parser.add_argument("--about", metavar="NAME", help="only memories about this peer")
        parser.add_argument("--kind", choices=policy.KINDS, help="only memories of this kind")
        parser.add_argument("--valid-at", metavar="TIME", help="what held at this time")
        parser.add_argument("--known-at", metavar="TIME", help="as it was believed at this time")
        parser.add_argument(
            "--hops", type=int, default=1, help="steps along the graph (default: %(default)s)"
        )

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
        "valid_from",
        "valid_to",
        "supersedes",
        "peer",
        "about",
    )
    with open_store(args, create=True) as store:
        receipt = store.add(args.text, scope=args.scope, **{name: getattr(args, name) for name in names})
    dropped = receipt.status == "dropped"
    emit(
        args,
        receipt,
        [f"dropped: {receipt.reason}"] if dropped else [f"{receipt.status}:", *describe(receipt)],
    )
    if args.source == "unknown" and receipt.reasons == ("source",) and receipt.untrusted and not args.json:
        note("recall leaves it out until `mind review` approves it. For your own words, pass --source user.")
    return 0


def _recall(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        found = store.recall(args.query, **_question(args))
        emit_each(args, found, f"nothing recalled {in_scope(args.scope, store.scopes())}")
    return 0


def _context(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        block = store.context(args.query, budget=args.budget, resume=args.resume, **_question(args))
    emit(args, {"context": block}, block.splitlines())
    return 0


def _question(args: argparse.Namespace) -> dict[str, Any]:
    names = ("scope", "k", "untrusted", "intent", "peer", "about", "kind", "valid_at", "known_at", "hops")
    return {name: getattr(args, name) for name in names}


def _search(args: argparse.Namespace) -> int:
    with open_store(args) as store:
        found = store.search(args.query, scope=args.scope, k=args.k)
        emit_each(args, found, f"nothing found {in_scope(args.scope, store.scopes())}")
    return 0


def _why(args: argparse.Namespace) -> int:
    with open_database(args) as database:
        lineage = inspection.why(database, args.id, args.scope)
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
