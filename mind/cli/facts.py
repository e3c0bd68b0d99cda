"""`mind facts`: how facts changed over time, and merging, extracting and summarising them."""

import argparse

from mind import MemoryStore
from mind.cli.filter_options import Commands
from mind.cli.language_model_options import add_model, load_model
from mind.cli.output import describe, emit, emit_done, emit_each, emit_receipts, note
from mind.cli.store_options import add_action, add_group, picked


def register(commands: Commands) -> None:
    facts = add_group(commands, "facts", "see how facts changed, and merge, extract or summarise them")
    add_action(facts, "history", "list every version of a fact", _history, peer=False).add_argument("id")
    option = add_action(facts, "believed", "list what was trusted at a given time", _believed).add_argument
    option("--valid-at", metavar="TIME", help="facts that were true at this time")
    option("--known-at", metavar="TIME", help="as the store knew them at this time")
    option = add_action(facts, "consolidate", "merge near-duplicates", _consolidate).add_argument
    option("--dry-run", action="store_true", help="only show what would be merged")
    option("--newest", type=int, default=1000, metavar="N", help="look for similar pairs in the newest N")
    add_action(facts, "unmerge", "bring a merged duplicate back", _unmerge).add_argument("id")
    extract = add_action(facts, "extract", "store the facts that a model finds in messages", _extract)
    extract.add_argument("ids", nargs="+", metavar="ID")
    add_model(extract)
    reflect = add_action(facts, "reflect", "store a model's summary of vetted memories", _reflect)
    reflect.add_argument("query", nargs="?", default="")
    reflect.add_argument("-k", type=int, default=10, help="how many memories to read (default: %(default)s)")
    add_model(reflect)


def _history(store: MemoryStore, args: argparse.Namespace) -> None:
    for version in store.facts.history(args.id, scope=args.scope):
        state = "current" if version.current else "not current"
        past = [f"    until {s['until']}: trust {s['trust']}, {s['kind']}" for s in version.standings]
        emit(args, version, [f"{version.memory.created_at}, {state}:", *describe(version.memory), *past])


def _believed(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_each(args, store.facts.believed(**picked(args, "valid_at", "known_at")), "nothing was believed")


def _consolidate(store: MemoryStore, args: argparse.Namespace) -> None:
    merges = store.facts.consolidate(**picked(args, "newest", "dry_run"))
    for merge in merges:
        title = f"{merge.status}{' (dry run)' if args.dry_run else ''}:"
        emit(args, merge, [title, *describe(merge.duplicate, "  "), "into:", *describe(merge.keeper, "  ")])
    if not merges:
        note("no duplicates")


def _unmerge(store: MemoryStore, args: argparse.Namespace) -> None:
    store.facts.unmerge(args.id, **picked(args))
    emit_done(args)


def _extract(store: MemoryStore, args: argparse.Namespace) -> None:
    receipts = store.facts.extract(load_model(args), args.ids, **picked(args))
    emit_receipts(args, receipts)
    if not receipts:
        note("the model found no facts")


def _reflect(store: MemoryStore, args: argparse.Namespace) -> None:
    if receipt := store.facts.reflect(load_model(args), args.query, k=args.k, **picked(args)):
        emit_receipts(args, [receipt])
    else:
        note("fewer than two vetted memories to reflect on")
