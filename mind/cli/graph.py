"""`mind graph`: the relations between the entities that memories name."""

import argparse

from mind import MemoryStore
from mind.cli.filter_options import Commands
from mind.cli.language_model_options import add_model, load_model
from mind.cli.output import emit, emit_receipts
from mind.cli.store_options import add_action, add_group, picked


def register(commands: Commands) -> None:
    graph = add_group(commands, "graph", "link memories through the people and things that they name")
    structure = add_action(graph, "structure", "find the relations in vetted memories", _structure)
    structure.add_argument("ids", nargs="*", metavar="ID")
    structure.add_argument("--limit", type=int, default=1000, metavar="N", help="read at most N memories")
    add_model(structure, required=False)
    relate = add_action(graph, "relate", "record a relation that a memory states", _relate, writes=True)
    for name in ("id", "subject", "subject_type", "verb", "object", "object_type"):
        relate.add_argument(name)
    add_action(graph, "relations", "list an entity's trusted relations", _relations).add_argument("entity")


def _structure(store: MemoryStore, args: argparse.Namespace) -> None:
    model = load_model(args) if args.model or args.base_url else None
    receipts = store.graph.structure(model, ids=args.ids or None, limit=args.limit, **picked(args))
    counts = {
        "memories": len(receipts),
        "relations": sum(len(receipt.fields["relations"]) for receipt in receipts),
        "waiting": sum(receipt.untrusted for receipt in receipts),
    }
    emit(args, counts, [", ".join(f"{name}: {count:,}" for name, count in counts.items())])


def _relate(store: MemoryStore, args: argparse.Namespace) -> None:
    relation = args.subject, args.subject_type, args.verb, args.object, args.object_type
    emit_receipts(args, [store.graph.relate(args.id, [relation], **picked(args, "source", "origin"))])


def _relations(store: MemoryStore, args: argparse.Namespace) -> None:
    for each in store.graph.relations(args.entity, **picked(args)):
        said = f"{each.subject} ({each.subject_type}) {each.verb} {each.object} ({each.object_type})"
        emit(args, each, [f"{each.memory_id}  {each.trust.name.lower()}  {said}"])
