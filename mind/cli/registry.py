"""`mind registry`: entries with named fields, such as contacts and goals."""

import argparse

from mind import MemoryStore, MindError
from mind.cli.filter_options import Commands
from mind.cli.output import emit_each, emit_receipts
from mind.cli.store_options import add_action, add_group, picked
from mind.store import sections


def register(commands: Commands) -> None:
    registry = add_group(commands, "registry", "keep contacts, events, decisions, places, reading and goals")
    add = add_action(registry, "add", "store an entry", _add, writes=True)
    update = add_action(registry, "update", "change an entry's fields", _update, writes=True)
    entries = add_action(registry, "list", "list the current, trusted entries", _entries)
    update.add_argument("id")
    for parser in (add, entries):
        parser.add_argument("type", choices=sections.REGISTRIES)
    for parser in (add, update):
        parser.add_argument("fields", nargs="+", metavar="FIELD=VALUE")
    entries.add_argument("--status", help="only goals or reading with this status")
    entries.add_argument("--limit", type=int, default=100, metavar="N", help="list at most N entries")


def _add(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_receipts(args, [store.registry.add(args.type, _fields(args), **picked(args, "source", "origin"))])


def _update(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_receipts(args, [store.registry.update(args.id, _fields(args), **picked(args, "source", "origin"))])


def _entries(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.registry.entries(args.type, status=args.status, limit=args.limit, **picked(args))
    emit_each(args, found, "no entries")


def _fields(args: argparse.Namespace) -> dict[str, str | None]:
    pairs = [field.partition("=") for field in args.fields]
    if not all(equals for _, equals, _ in pairs):
        raise MindError("Write each field as FIELD=VALUE. An empty value removes the field.")
    return {name: value or None for name, _, value in pairs}
