"""`mind log` and `mind registry`."""

import argparse

from mind.cli.mechanism_options import add_action, add_group, emit_done, emit_receipts, provenance, who
from mind.cli.store_options import Commands, describe, emit, emit_each
from mind.store import sections
from mind.store.mechanisms.log import DEFAULT_CHANNEL
from mind.store.store import MemoryStore
from mind.types import MindError


def register(commands: Commands) -> None:
    log = add_group(commands, "log", "the conversation log and its ledger")
    append = add_action(log, "append", "log a message", _append, writes=True)
    append.add_argument("text")
    append.add_argument("--direction", required=True, choices=sections.DIRECTIONS)
    append.add_argument("--status", help="of its delivery")
    append.add_argument("--sequence", type=int, metavar="N", help="its number in the channel")
    append.add_argument("--sent-at", metavar="TIME", help="default: now")
    mark = add_action(log, "mark", "record a message's delivery status", _mark)
    mark.add_argument("id")
    mark.add_argument("status")
    search = add_action(log, "search", "find messages that are safe for a prompt", _search)
    search.add_argument("query")
    search.add_argument("-k", type=int, default=5, help="how many (default: %(default)s)")
    search.add_argument("--channel", help="default: all")
    search.add_argument(
        "--untrusted", type=int, default=0, metavar="N", help="add up to N untrusted messages"
    )
    resume = add_action(log, "resume", "show the last messages and the gaps among them", _resume)
    resume.add_argument("--last", type=int, default=20, metavar="N", help="default: %(default)s")
    for parser in (append, resume):
        parser.add_argument("--channel", default=DEFAULT_CHANNEL, help="default: %(default)s")
    for parser in (append, mark):
        parser.add_argument("--platform-id", metavar="ID", help="the platform's own id for it")

    registry = add_group(commands, "registry", "contacts, events, decisions, places, reading and goals")
    add = add_action(registry, "add", "store an entry", _add, writes=True)
    update = add_action(registry, "update", "change an entry's fields", _update, writes=True)
    entries = add_action(registry, "list", "list the current, trusted entries", _entries)
    update.add_argument("id")
    for parser in (add, entries):
        parser.add_argument("type", choices=sections.REGISTRIES)
    for parser in (add, update):
        parser.add_argument("fields", nargs="+", metavar="FIELD=VALUE")
    entries.add_argument("--status", help="only goals or reading with this status")
    entries.add_argument("--limit", type=int, default=100, metavar="N", help="default: %(default)s")


def _append(store: MemoryStore, args: argparse.Namespace) -> None:
    names = ("direction", "channel", "platform_id", "status", "sequence", "sent_at")
    ledger = {name: getattr(args, name) for name in names}
    emit_receipts(args, [store.log.append(args.text, **ledger, **provenance(args))])


def _mark(store: MemoryStore, args: argparse.Namespace) -> None:
    store.log.mark(args.id, args.status, platform_id=args.platform_id, **who(args))
    emit_done(args)


def _search(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.log.search(
        args.query, channel=args.channel, k=args.k, untrusted=args.untrusted, **who(args)
    )
    emit_each(args, found, "no messages found")


def _resume(store: MemoryStore, args: argparse.Namespace) -> None:
    timeline = store.log.resume(args.channel, last=args.last, **who(args))
    lines = [line for message in timeline.messages for line in describe(message)]
    emit(args, timeline, [*lines, *(f"gap  {g.kind}  {g.message_id}  {g.detail}" for g in timeline.gaps)])


def _add(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_receipts(args, [store.registry.add(args.type, _fields(args), **provenance(args))])


def _update(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_receipts(args, [store.registry.update(args.id, _fields(args), **provenance(args))])


def _entries(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.registry.entries(args.type, status=args.status, limit=args.limit, **who(args))
    emit_each(args, found, "no entries")


def _fields(args: argparse.Namespace) -> dict[str, str | None]:
    pairs = [field.partition("=") for field in args.fields]
    if not all(equals for _, equals, _ in pairs):
        raise MindError("Write each field as FIELD=VALUE. An empty value removes the field.")
    return {name: value or None for name, _, value in pairs}
