"""What the commands print. Memory text is hostile, so every line passes through `printable`."""

import argparse
import json
import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from mind.store.records import AuditEntry, Impact, Memory, Read, Receipt, Request

_DETAILS = ("valid_from", "valid_to", "supersedes", "peer", "about", "merged_into", "expires_at")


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


def emit_impact(args: argparse.Namespace, verb: str, impact: Impact) -> None:
    lists: dict[str, Sequence[Memory | Request | AuditEntry]] = {
        f"{verb} memories": impact.memories,
        "Recalls that served them": impact.recalls,
        **({"Back in recall": impact.restored} if impact.restored else {}),
        **({"Requests that go with them": impact.requests} if impact.requests else {}),
    }
    lines = []
    for title, items in lists.items():
        lines += [f"{title}: {len(items):,}", *(line for item in items for line in describe(item, "  "))]
    emit(args, {"status": "dry_run" if args.dry_run else "done", **vars(impact)}, lines)


def in_scope(scope: str, scopes: Sequence[str]) -> str:
    """Says where nothing was found. A forgotten `--scope` must not read as a clean store."""
    return f"in the scope {scope!r}" + ("" if scope in scopes else ", which is empty. Check --scope.")


def describe(item: Memory | Request | AuditEntry | Read, indent: str = "") -> list[str]:
    """Labels come first and hostile text is indented on its own line, so that it cannot pose as one."""
    if isinstance(item, AuditEntry):
        when = item.at.isoformat(timespec="seconds")
        return [f"{indent}{item.number}  {when}  {item.action}  {item.source}  {json.dumps(item.details)}"]
    if isinstance(item, Read):
        labels = (
            item.at.isoformat(timespec="seconds"),
            item.source,
            item.trusted and "trusted",
            item.tool,
            item.origin,
        )
        return [indent + "  ".join(label for label in labels if label)]
    if isinstance(item, Request):
        head, body = f"{item.id}  request  {item.action}", [f"{n}: {v}" for n, v in item.arguments.items()]
        body.append(f"asked: {item.created_at.isoformat(timespec='seconds')}")
        body += [line for read in item.reads for line in describe(read, "read before: ")]
    else:
        marks = (item.trust.name.lower(), item.source, item.kind, item.review, item.private and "private")
        head = "  ".join([item.id, *(mark for mark in marks if mark)])
        body = [f"text: {item.text}", *([f"origin: {item.origin}"] if item.origin else [])]
        details = {name: getattr(item, name) for name in _DETAILS}
        details |= item.fields if item.section == "message" else {}
        details["tier"] = None if item.tier == "archive" else item.tier
        details["shared_with"] = ", ".join(item.shared_with) or None
        details["metadata"] = json.dumps(item.metadata, ensure_ascii=False) if item.metadata else None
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
