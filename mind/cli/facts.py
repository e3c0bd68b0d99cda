"""`mind facts` and `mind graph`."""

import argparse

from mind.cli import memory_file
from mind.cli.mechanism_options import (
    add_action,
    add_group,
    add_model,
    emit_done,
    emit_receipts,
    load_model,
    provenance,
    who,
)
from mind.cli.store_options import Commands, describe, emit, emit_each
from mind.store.store import MemoryStore


def register(commands: Commands) -> None:
    facts = add_group(commands, "facts", "the history of facts, merging, extraction and reflection")
    add_action(facts, "history", "list every version of a fact", _history, peer=False).add_argument("id")
    believed = add_action(facts, "believed", "list what was trusted at a time", _believed)
    believed.add_argument("--valid-at", metavar="TIME", help="about this time")
    believed.add_argument("--known-at", metavar="TIME", help="at this time")
    consolidate = add_action(facts, "consolidate", "merge near-duplicates", _consolidate)
    consolidate.add_argument("--dry-run", action="store_true", help="only show what it would do")
    consolidate.add_argument(
        "--newest", type=int, default=1000, metavar="N", help="look for doubtful pairs of the newest N"
    )
    add_action(facts, "unmerge", "bring a merged duplicate back", _unmerge).add_argument("id")
    extract = add_action(facts, "extract", "store the facts that a model finds in messages", _extract)
    extract.add_argument("ids", nargs="+", metavar="ID")
    reflect = add_action(facts, "reflect", "store a model's summary of vetted memories", _reflect)
    reflect.add_argument("query", nargs="?", default="")
    reflect.add_argument("-k", type=int, default=10, help="how many to read (default: %(default)s)")

    graph = add_group(commands, "graph", "entities and relations, for multi-hop recall")
    structure = add_action(graph, "structure", "find the relations in vetted memories", _structure)
    structure.add_argument("ids", nargs="*", metavar="ID")
    structure.add_argument("--limit", type=int, default=1000, metavar="N", help="default: %(default)s")
    relate = add_action(graph, "relate", "record a relation that a memory states", _relate, writes=True)
    for name in ("id", "subject", "subject_type", "verb", "object", "object_type"):
        relate.add_argument(name)
    add_action(graph, "relations", "list an entity's trusted relations", _relations).add_argument("entity")
    for parser in (extract, reflect, structure):
        add_model(parser, required=parser is not structure)


def _history(store: MemoryStore, args: argparse.Namespace) -> None:
    for version in store.facts.history(args.id, scope=args.scope):
        state = "current" if version.current else "not current"
        past = [f"    until {s['until']}: trust {s['trust']}, {s['kind']}" for s in version.standings]
        emit(args, version, [f"{version.memory.created_at}, {state}:", *describe(version.memory), *past])


def _believed(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.facts.believed(
        valid_at=args.valid_at, known_at=args.known_at, scope=args.scope, peer=args.peer
    )
    emit_each(args, found, "nothing was believed")


def _consolidate(store: MemoryStore, args: argparse.Namespace) -> None:
    merges = store.facts.consolidate(newest=args.newest, dry_run=args.dry_run, **who(args))
    for merge in merges:
        title = f"{merge.status}{' (dry run)' if args.dry_run else ''}:"
        emit(args, merge, [title, *describe(merge.duplicate, "  "), "into:", *describe(merge.keeper, "  ")])
    if not merges:
        memory_file.note("no duplicates")


def _unmerge(store: MemoryStore, args: argparse.Namespace) -> None:
    store.facts.unmerge(args.id, **who(args))
    emit_done(args)


def _extract(store: MemoryStore, args: argparse.Namespace) -> None:
    receipts = store.facts.extract(load_model(args), args.ids, **who(args))
    emit_receipts(args, receipts)
    if not receipts:
        memory_file.note("the model found no facts")


def _reflect(store: MemoryStore, args: argparse.Namespace) -> None:
    if receipt := store.facts.reflect(load_model(args), args.query, k=args.k, **who(args)):
        emit_receipts(args, [receipt])
    else:
        memory_file.note("fewer than two vetted memories to reflect on")


def _structure(store: MemoryStore, args: argparse.Namespace) -> None:
    model = load_model(args) if args.model or args.base_url else None
    receipts = store.graph.structure(model, ids=args.ids or None, limit=args.limit, **who(args))
    counts = {
        "memories": len(receipts),
        "relations": sum(len(receipt.fields["relations"]) for receipt in receipts),
        "waiting": sum(receipt.untrusted for receipt in receipts),
    }
    emit(args, counts, [", ".join(f"{name}: {count:,}" for name, count in counts.items())])


def _relate(store: MemoryStore, args: argparse.Namespace) -> None:
    relation = args.subject, args.subject_type, args.verb, args.object, args.object_type
    emit_receipts(args, [store.graph.relate(args.id, [relation], **provenance(args))])


def _relations(store: MemoryStore, args: argparse.Namespace) -> None:
    for each in store.graph.relations(args.entity, **who(args)):
        said = f"{each.subject} ({each.subject_type}) {each.verb} {each.object} ({each.object_type})"
        emit(args, each, [f"{each.memory_id}  {each.trust.name.lower()}  {said}"])
