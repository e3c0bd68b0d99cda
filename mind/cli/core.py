"""`mind core`: the memories that are in every context."""

import argparse

from mind import MemoryStore
from mind.cli.filter_options import Commands
from mind.cli.output import emit, emit_done, emit_each
from mind.cli.store_options import add_action, add_group, picked


def register(commands: Commands) -> None:
    core = add_group(commands, "core", "choose the memories that go into every prompt")
    add_action(core, "list", "list the core and the working set", _list)
    add_action(core, "page-in", "move a memory to the core", _page).add_argument("id")
    add_action(core, "page-out", "move a memory to the archive", _page).add_argument("id")
    add_action(core, "promote", "choose the working set by importance and use", _list)
    budget = add_action(core, "budget", "show or set the core's size in tokens", _budget, peer=False)
    budget.add_argument("tokens", nargs="?", type=int)


def _list(store: MemoryStore, args: argparse.Namespace) -> None:
    read = store.core.promote if args.action == "promote" else store.core.memories
    emit_each(args, read(**picked(args)), "the core is empty")


def _page(store: MemoryStore, args: argparse.Namespace) -> None:
    (store.core.page_in if args.action == "page-in" else store.core.page_out)(args.id, **picked(args))
    emit_done(args)


def _budget(store: MemoryStore, args: argparse.Namespace) -> None:
    if args.tokens is not None:
        store.core.set_budget(args.tokens)
    emit(args, {"budget": store.core.budget()}, [f"Core budget: {store.core.budget():,} tokens"])
