"""`mind add`, `recall`, `context`, `search` and `why`."""

import argparse

from mind import MemoryStore
from mind.cli.argument_types import json_object, time_or_duration
from mind.cli.filter_options import Commands
from mind.cli.output import describe, emit, emit_each, emit_receipts, in_scope, note
from mind.cli.store_options import add_action, add_command, open_database, open_store, picked
from mind.store import inspection, policy

_QUESTION = ("k", "untrusted", "intent", "about", "kind", "valid_at", "known_at", "hops", "metadata")


def register(commands: Commands) -> None:
    option = add_action(commands, "add", "store a memory", _add, peer=False, writes=True).add_argument
    option("text")
    option("--kind", choices=policy.KINDS, help="what sort of memory it is (default: depends on the source)")
    option("--derived-from", action="append", default=[], metavar="ID", help="a memory that it is based on")
    option("--group", action="store_true", help="it came through a group channel")
    option("--suspicious", action="store_true", help="your own checks flagged it")
    option("--private", action="store_true", help="it must not appear in the agent's output")
    option("--importance", type=float, default=0.5, help="0 to 1 (default: %(default)s)")
    option("--intent", metavar="TEXT", help="the task for the filter to judge it against")
    option("--valid-from", metavar="TIME", help="when it became true")
    option("--valid-to", metavar="TIME", help="when it stopped being true")
    option("--supersedes", metavar="ID", help="the memory that it corrects")
    option("--peer", metavar="NAME", help="the user or agent that it belongs to (default: all)")
    option("--about", metavar="NAME", help="the user or agent that it is about")
    option("--expires-at", type=time_or_duration, metavar="WHEN", help="a time, or a duration such as 30d")
    option("--metadata", type=json_object, metavar="JSON", help="your own fields, which no prompt shows")

    context = add_action(commands, "context", "print the block of memories for a prompt", _context)
    context.add_argument("--budget", type=int, default=1000, help="the most tokens (default: %(default)s)")
    context.add_argument("--resume", metavar="CHANNEL", help="add a channel's last messages and gaps")
    recall = add_action(commands, "recall", "find memories that are safe for a prompt", _recall)
    search = add_command(commands, "search", "find memories, trusted or not", _search, embeds=True)
    for option in (recall.add_argument, context.add_argument, search.add_argument):
        option("query")
        option("-k", type=int, default=5, help="how many memories (default: %(default)s)")
    for option in (recall.add_argument, context.add_argument):
        option("--untrusted", type=int, default=0, metavar="N", help="add up to N untrusted memories")
        option("--intent", metavar="TEXT", help="the task for the filter (default: the query)")
        option("--about", metavar="NAME", help="only memories about this user or agent")
        option("--kind", choices=policy.KINDS, help="only memories of this kind")
        option("--valid-at", metavar="TIME", help="only memories that were true at this time")
        option("--known-at", metavar="TIME", help="as the store knew them at this time")
        option("--metadata", type=json_object, metavar="JSON", help="only memories with these values")
        option("--hops", type=int, default=1, help="how many relations to follow (default: %(default)s)")

    add_command(commands, "why", "show where a memory came from, and its history", _why).add_argument("id")


def _add(store: MemoryStore, args: argparse.Namespace) -> None:
    provenance = ("source", "origin", "kind", "derived_from", "group", "suspicious", "intent")
    details: tuple[str, ...] = ("private", "importance", "valid_from", "valid_to", "supersedes", "about")
    details += ("expires_at", "metadata")
    receipt = store.add(args.text, **picked(args, *provenance, *details))
    if receipt.status == "dropped":
        emit(args, receipt, [f"dropped: {receipt.reason}"])
    else:
        emit_receipts(args, [receipt])
    if args.source == "unknown" and receipt.reasons == ("source",) and receipt.untrusted and not args.json:
        note("recall leaves it out until `mind review` approves it. For your own words, pass --source user.")


def _recall(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.recall(args.query, **picked(args, *_QUESTION))
    emit_each(args, found, f"nothing recalled {in_scope(args.scope, store.scopes())}")


def _context(store: MemoryStore, args: argparse.Namespace) -> None:
    block = store.context(args.query, **picked(args, "budget", "resume", *_QUESTION))
    emit(args, {"context": block}, block.splitlines())


def _search(args: argparse.Namespace) -> None:
    with open_store(args) as store:
        found = store.search(args.query, scope=args.scope, k=args.k)
        emit_each(args, found, f"nothing found {in_scope(args.scope, store.scopes())}")


def _why(args: argparse.Namespace) -> None:
    with open_database(args) as database:
        lineage = inspection.why(database, args.id, args.scope)
    lines = describe(lineage.memory)
    for title, items in (
        ("Derives from", lineage.ancestors),
        ("Derived from it", lineage.descendants),
        ("Read before it was written", lineage.reads),
        ("History", lineage.history),
    ):
        if items:
            lines += [f"{title}:", *(line for item in items for line in describe(item, "  "))]
    emit(args, lineage, lines)
