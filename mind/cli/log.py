"""`mind log`: the messages of a conversation, and whether they were delivered."""

import argparse

from mind import MemoryStore
from mind.cli.filter_options import Commands
from mind.cli.output import describe, emit, emit_done, emit_each, emit_receipts
from mind.cli.store_options import add_action, add_group, picked
from mind.store import sections
from mind.store.mechanisms.log import DEFAULT_CHANNEL


def register(commands: Commands) -> None:
    log = add_group(commands, "log", "keep and search the messages of a conversation")
    option = add_action(log, "append", "log a message", _append, writes=True).add_argument
    option("text")
    option("--direction", required=True, choices=sections.DIRECTIONS, help="received or sent")
    option("--channel", default=DEFAULT_CHANNEL, help="the conversation (default: %(default)s)")
    option("--status", help="its delivery status")
    option("--sequence", type=int, metavar="N", help="its number in the channel")
    option("--sent-at", metavar="TIME", help="when it was sent (default: now)")
    option("--platform-id", metavar="ID", help="the chat platform's own id for it")
    option = add_action(log, "mark", "record a message's delivery status", _mark).add_argument
    option("id")
    option("status")
    option("--platform-id", metavar="ID", help="the chat platform's own id for it")
    option = add_action(log, "search", "find messages that are safe for a prompt", _search).add_argument
    option("query")
    option("-k", type=int, default=5, help="how many messages (default: %(default)s)")
    option("--channel", help="search only this conversation")
    option("--untrusted", type=int, default=0, metavar="N", help="add up to N untrusted messages")
    option = add_action(log, "resume", "show the last messages and the gaps among them", _resume).add_argument
    option("--last", type=int, default=20, metavar="N", help="how many messages (default: %(default)s)")
    option("--channel", default=DEFAULT_CHANNEL, help="the conversation (default: %(default)s)")


def _append(store: MemoryStore, args: argparse.Namespace) -> None:
    names = ("source", "origin", "direction", "channel", "platform_id", "status", "sequence", "sent_at")
    emit_receipts(args, [store.log.append(args.text, **picked(args, *names))])


def _mark(store: MemoryStore, args: argparse.Namespace) -> None:
    store.log.mark(args.id, args.status, platform_id=args.platform_id, **picked(args))
    emit_done(args)


def _search(store: MemoryStore, args: argparse.Namespace) -> None:
    found = store.log.search(args.query, **picked(args, "channel", "k", "untrusted"))
    emit_each(args, found, "no messages found")


def _resume(store: MemoryStore, args: argparse.Namespace) -> None:
    timeline = store.log.resume(args.channel, last=args.last, **picked(args))
    lines = [line for message in timeline.messages for line in describe(message)]
    emit(args, timeline, [*lines, *(f"gap  {g.kind}  {g.message_id}  {g.detail}" for g in timeline.gaps)])
