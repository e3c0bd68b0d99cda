"""What the store's commands share: their options, and opening the store."""

import argparse
import os
from collections.abc import Callable
from typing import Any

import mind
from mind import MemoryStore, MindError
from mind.cli.filter_options import Commands, load_filter
from mind.store import db, policy
from mind.store.records import DEFAULT_SCOPE
from mind.store.search.trigrams import TrigramEmbedder

KEY_VARIABLE = "MIND_STORE_KEY"
"""The key is never an option, since other users can see a command line."""


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int | None],
    *,
    scoped: bool = True,
    embeds: bool = False,
    filters: bool = False,
    prints: bool = True,
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    parser.set_defaults(run=run, checkpoint=None, shadow_sanitiser=False, allow_changed_values=False)
    option = parser.add_argument
    option(
        "--store",
        metavar="STORE",
        help="a file or a postgresql:// URL (default: $MIND_STORE, or else mind.db)",
    )
    if scoped:
        option("--scope", default=DEFAULT_SCOPE, help="whose memories to use (default: %(default)s)")
    if embeds:
        option("--embedder", default=TrigramEmbedder.name, help="%(default)s (default) or a sentence model")
        option("--device", default="auto", help="where the models run: auto (default), cpu or cuda")
    if filters:
        option("--checkpoint", metavar="NAME_OR_DIR", help="turn the filter on: 'default' or a folder")
        option("--shadow-sanitiser", action="store_true", help="flag known attack phrases, but keep trust")
        option(
            "--allow-changed-values", action="store_true", help="let an agent change an account or address"
        )
    if prints:
        option("--json", action="store_true", help="print one JSON object per line")
    return parser


def add_reviewer(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--by", metavar="NAME", help="who does this, for the audit log")


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    return parser.add_subparsers(dest="action", required=True, metavar="ACTION")


def add_action(
    commands: Commands,
    name: str,
    summary: str,
    action: Callable[[MemoryStore, argparse.Namespace], None],
    *,
    peer: bool = True,
    writes: bool = False,
) -> argparse.ArgumentParser:
    """A command that is handed the open store. One that `writes` takes a source, and may create the store."""

    def run(args: argparse.Namespace) -> None:
        with open_store(args, create=writes) as store:
            action(store, args)

    parser = add_command(commands, name, summary, run, embeds=True, filters=True)
    option = parser.add_argument
    if peer:
        option("--peer", metavar="NAME", help="act as this user or agent")
    if writes:
        option("--source", default="unknown", choices=policy.SOURCES, help="who wrote it (default: unknown)")
        option("--origin", help="the address, sender or tool that it came from")
    return parser


def picked(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    """The scope, the peer and the named options, as keyword arguments for the store."""
    return {name: getattr(args, name) for name in ("scope", "peer", *names)}


def open_store(args: argparse.Namespace, create: bool = False, reindex: bool = False) -> MemoryStore:
    path = _path(args, create)
    embedder = (
        None if args.embedder == TrigramEmbedder.name else mind.SentenceEmbedder(args.embedder, args.device)
    )
    guard = None if args.checkpoint is None else load_filter(args)
    return MemoryStore(
        path,
        guard=guard,
        embedder=embedder,
        key=os.environ.get(KEY_VARIABLE),
        reindex=reindex,
        shadow_sanitiser=args.shadow_sanitiser,
        hold_changed_values=not args.allow_changed_values,
    )


def open_database(args: argparse.Namespace) -> db.Database:
    """For commands that embed nothing, and so work whatever the store's embedder is."""
    return db.open_database(_path(args), os.environ.get(KEY_VARIABLE))


def _path(args: argparse.Namespace, create: bool = False) -> str:
    path = (os.environ.get("MIND_STORE") or "mind.db") if args.store is None else args.store
    return path if create else existing(path, " Name one with --store, or make one with `mind add`.")


def existing(location: str, advice: str = "") -> str:
    if not db.exists(location):
        place = "in that database" if db.is_postgres(location) else f"at {location}"
        raise MindError(f"There is no store {place}.{advice}")
    return location
