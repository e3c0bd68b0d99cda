"""`mind core` and `mind peers`."""

import argparse

from mind.cli.mechanism_options import add_action, add_group, emit_done, who
from mind.cli.store_options import Commands, emit, emit_each
from mind.store.store import MemoryStore


def register(commands: Commands) -> None:
    core = add_group(commands, "core", "the memories that are in every context")
    add_action(core, "list", "list the core and the working set", _list)
    add_action(core, "page-in", "move a memory to the core", _page).add_argument("id")
    add_action(core, "page-out", "move a memory to the archive", _page).add_argument("id")
    add_action(core, "promote", "choose the working set by importance and use", _list)
    budget = add_action(core, "budget", "show or set the budget of every core", _budget, peer=False)
    budget.add_argument("tokens", nargs="?", type=int)

    peers = add_group(commands, "peers", "users and agents with views of their own")
    add_action(peers, "list", "list the scope's peers", _names, peer=False)
    add_action(peers, "profile", "list what is known about a peer", _profile).add_argument("name")
    for name, summary in (("share", "let another peer see a memory"), ("unshare", "take that back")):
        parser = add_action(peers, name, summary, _share)
        parser.add_argument("id")
        parser.add_argument("to")


def _list(store: MemoryStore, args: argparse.Namespace) -> None:
    read = store.core.promote if args.action == "promote" else store.core.memories
    emit_each(args, read(**who(args)), "the core is empty")


def _page(store: MemoryStore, args: argparse.Namespace) -> None:
    (store.core.page_in if args.action == "page-in" else store.core.page_out)(args.id, **who(args))
    emit_done(args)


def _budget(store: MemoryStore, args: argparse.Namespace) -> None:
    if args.tokens is not None:
        store.core.set_budget(args.tokens)
    emit(args, {"budget": store.core.budget()}, [f"Core budget: {store.core.budget():,} tokens"])


def _names(store: MemoryStore, args: argparse.Namespace) -> None:
    for name in store.peers.names(scope=args.scope):
        emit(args, {"name": name}, [name])


def _profile(store: MemoryStore, args: argparse.Namespace) -> None:
    emit_each(args, store.peers.profile(args.name, **who(args)), f"nothing is known about {args.name!r}")


def _share(store: MemoryStore, args: argparse.Namespace) -> None:
    (store.peers.share if args.action == "share" else store.peers.unshare)(args.id, args.to, **who(args))
    emit_done(args)
