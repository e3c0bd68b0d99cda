"""What the store's commands share: their options, opening the store, and printing."""

import argparse
import json
import os
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, TypeAlias

import mind
from mind.cli import memory_file
from mind.cli.terminal import printable
from mind.store import db, inspection
from mind.store.oversight.gates import Request
from mind.store.records import DEFAULT_SCOPE, AuditEntry, Memory
from mind.store.search.trigrams import TrigramEmbedder
from mind.store.store import MemoryStore
from mind.types import MindError

PATH_VARIABLE = "MIND_STORE"
KEY_VARIABLE = "MIND_STORE_KEY"
"""The key is never an option, since other users can see a command line."""
EXIT_ATTENTION = 1
_DETAILS = ("valid_from", "valid_to", "supersedes", "peer", "about", "merged_into")

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], int],
    *,
    scoped: bool = True,
    embeds: bool = False,
    filters: bool = False,
    prints: bool = True,
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
    default_path = os.environ.get(PATH_VARIABLE) or "mind.db"
    parser.add_argument("--store", default=default_path, metavar="FILE", help="default: %(default)s")
    if scoped:
        parser.add_argument("--scope", default=DEFAULT_SCOPE, help="whose memories (default: %(default)s)")
    if embeds:
        parser.add_argument(
            "--embedder", default=TrigramEmbedder.name, help="%(default)s (the default) or a sentence model"
        )
        parser.add_argument("--device", default="auto", help="for the models: auto (the default), cpu, cuda")
    if filters:
        parser.add_argument(
            "--checkpoint", metavar="NAME_OR_DIR", help="use the filter: `default` or a folder"
        )
    if prints:
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)
    return parser


def open_store(args: argparse.Namespace, create: bool = False, reindex: bool = False) -> MemoryStore:
    path = args.store if create else _existing(args.store)
    embedder = (
        None if args.embedder == TrigramEmbedder.name else mind.SentenceEmbedder(args.embedder, args.device)
    )
    guard = None if getattr(args, "checkpoint", None) is None else memory_file.load_filter(args)
    return MemoryStore(
        path, guard=guard, embedder=embedder, key=os.environ.get(KEY_VARIABLE), reindex=reindex
    )


def open_database(args: argparse.Namespace) -> db.Database:
    """For commands that embed nothing, and so work whatever the store's embedder is."""
    return db.open_database(_existing(args.store), os.environ.get(KEY_VARIABLE))


def emit(args: argparse.Namespace, record: object, lines: Iterable[str]) -> None:
    if args.json:
        print(json.dumps(record, default=_plain))
    else:
        for line in lines:
            print(printable(line))


def emit_each(args: argparse.Namespace, items: Iterable[Memory | Request | AuditEntry], if_none: str) -> None:
    listed = list(items)
    for item in listed:
        emit(args, item, describe(item))
    if not listed:
        memory_file.note(if_none)


def in_scope(scope: str, scopes: Sequence[str]) -> str:
    """Says where nothing was found. A forgotten `--scope` must not read as a clean store."""
    return f"in the scope {scope!r}" + ("" if scope in scopes else ", which is empty. Check --scope.")


def scopes_of(database: db.Database) -> list[str]:
    return inspection.scopes(database)


def describe(item: Memory | Request | AuditEntry, indent: str = "") -> list[str]:
    """Labels come first and hostile text is indented on its own line, so that it cannot pose as one."""
    if isinstance(item, AuditEntry):
        when = item.at.isoformat(timespec="seconds")
        return [f"{indent}{item.number}  {when}  {item.action}  {item.source}  {json.dumps(item.details)}"]
    if isinstance(item, Request):
        head, body = f"{item.id}  request  {item.action}", [f"{n}: {v}" for n, v in item.arguments.items()]
    else:
        marks = (item.trust.name.lower(), item.source, item.kind, item.review, item.private and "private")
        head = "  ".join([item.id, *(mark for mark in marks if mark)])
        body = [f"text: {item.text}", *([f"origin: {item.origin}"] if item.origin else [])]
        details = {name: getattr(item, name) for name in _DETAILS}
        details |= item.fields if item.section == "message" else {}
        details["tier"] = None if item.tier == "archive" else item.tier
        details["shared_with"] = ", ".join(item.shared_with) or None
        body += [f"{name}: {value}" for name, value in details.items() if value is not None]
    if item.reason:
        body.append(f"reason: {item.reason}")
    return [indent + head, *(f"{indent}    {line}" for line in body)]


def _existing(path: str) -> str:
    if not Path(path).expanduser().exists():
        raise MindError(f"There is no store at {path}. Name one with --store, or make one with `mind add`.")
    return path


def _plain(value: Any) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Memory | Request):
        return {**vars(value), "reason": value.reason}
    return vars(value)
