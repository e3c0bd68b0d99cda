"""What the commands print. Memory text is hostile, so every line passes through `printable`."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from mind.store.oversight.gates import Request
from mind.store.records import AuditEntry, Memory, Receipt

_DETAILS = ("valid_from", "valid_to", "supersedes", "peer", "about", "merged_into")


def printable(text: str) -> str:
    """One line, with control, bidirectional and invisible characters spelled out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def note(message: str) -> None:
    print(f"mind: {printable(message)}", file=sys.stderr)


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
        note(if_none)


def emit_done(args: argparse.Namespace) -> None:
    emit(args, {"status": "done"}, ["Done."])


def emit_receipts(args: argparse.Namespace, receipts: Iterable[Receipt]) -> None:
    for receipt in receipts:
        emit(args, receipt, [f"{receipt.status}:", *describe(receipt)])


def in_scope(scope: str, scopes: Sequence[str]) -> str:
    """Says where nothing was found. A forgotten `--scope` must not read as a clean store."""
    return f"in the scope {scope!r}" + ("" if scope in scopes else ", which is empty. Check --scope.")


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


def _plain(value: Any) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Memory | Request):
        return {**vars(value), "reason": value.reason}
    return vars(value)
