"""`mind peers`: the users and agents in a scope, and what each may see."""

import argparse

from mind import MemoryStore
from mind.cli.filter_options import Commands
from mind.cli.output import emit, emit_done, emit_each
from mind.cli.store_options import add_action, add_group, picked


def register(commands: Commands) -> None:
    peers = add_group(commands, "peers", "list users and agents, and share memories between them")
    add_action(peers, "list", "list the scope's peers", _names, peer=False)
    add_action(peers, "profile", "list what is known about a peer", _profile).add_argument("name")
    for name, summary in (("share", "let another peer see a memory"), ("unshare", "stop sharing it")):
        parser = add_action(peers, name, summary, _share)
        parser.add_argument("id")
        parser.add_argument("to")


def _names(store: MemoryStore, args: argparse.Namespace) -> None:
    for name in store.peers.names(scope=args.scope):
        emit(args, {"name": name}, [name])


def _profile(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_each(args, store.peers.profile(args.name, **picked(args)), f"nothing is known about {args.name!r}")


def _share(store: MemoryStore, args: argparse.Namespace) -> None:
    (store.peers.share if args.action == "share" else store.peers.unshare)(args.id, args.to, **picked(args))
    emit_done(args)
