"""The exports of Mem0, LangGraph and the reference MCP memory server, as rows of the store's own export."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any, NamedTuple

from mind.readers.json_items import Item
from mind.store import langgraph_items, limits
from mind.types import MindError

Record = dict[str, Any]
_DATES = ("created_at", "updated_at")
_MEM0_OWNERS = {"user_id": "", "agent_id": "agent:", "run_id": "run:"}
_MEM0_READ = ("memory", "metadata", "user_id", "expiration_date", "hash", "score", *_DATES)


class Found(NamedTuple):
    owner: str | None
    """The scope that the record names."""
    row: Record


def read(item: Item, format: str, user_at: int | None) -> Iterator[Found]:
    record = item.value
    if not isinstance(record, dict):
        raise MindError(f"a record must be an object, not {type(record).__name__}")
    if not item.envelope:
        yield from _langgraph(record, user_at) if format == "langgraph" else _READERS[format](record)
    elif more := [name for name, value in record.items() if value and isinstance(value, list | dict)]:
        raise MindError(f"there may be more memories under {limits.shown(more[0])}; remove it or move them")


def _mem0(record: Record) -> Iterator[Found]:
    if "relationship" in record and "memory" not in record:
        ends = ("source", "relationship", "target" if "target" in record else "destination")
        yield Found(None, {"text": " ".join(_text(record, name, "Mem0") for name in ends), "origin": "mem0"})
        return
    row: Record = {"text": _text(record, "memory", "Mem0"), "origin": "mem0"}
    if not isinstance(own := record.get("metadata") or {}, dict):
        raise MindError(f"metadata must be a JSON object, not {type(own).__name__}")
    rest = {name: value for name, value in record.items() if name not in _MEM0_READ and value is not None}
    rest = {"mem0_id" if name == "id" else name: value for name, value in rest.items()}
    row["metadata"] = own | {f"mem0_{name}" if name in own else name: value for name, value in rest.items()}
    row |= {name: record[name] for name in _DATES if record.get(name)}
    if last_day := record.get("expiration_date"):
        row["expires_at"] = _end_of(last_day)
    named = next((name for name in _MEM0_OWNERS if record.get(name) not in (None, "")), None)
    yield Found(named and _MEM0_OWNERS[named] + _name(record[named], named), row)


def _end_of(last_day: object) -> str:
    """Mem0 serves a memory through the whole of that day, in UTC."""
    moment = limits.moment(last_day, "expiration_date")
    with suppress(ValueError):
        date.fromisoformat(str(last_day))
        moment += timedelta(days=1)
    return moment.isoformat()


def _langgraph(record: Record, user_at: int | None) -> Iterator[Found]:
    key, namespace, value = _text(record, "key", "LangGraph"), record.get("namespace"), record.get("value")
    if not isinstance(namespace, list) or not isinstance(value, dict):
        raise MindError("a LangGraph item needs a list as its 'namespace' and an object as its 'value'")
    owner, version = langgraph_items.scope_of(namespace), langgraph_items.encode(key, value)
    row: Record = {"text": version.text, "origin": version.origin, "about": langgraph_items.label_of(key)}
    row |= {name: _in_utc(record[name]) for name in _DATES if record.get(name)}
    if user_at is not None:
        if not -len(namespace) <= user_at < len(namespace):
            raise MindError(f"the namespace {limits.shown(namespace)} has no label at the place {user_at}")
        owner, row["metadata"] = namespace[user_at], {"namespace": owner}
    yield Found(owner, row)


def _in_utc(time: Any) -> Any:
    """LangGraph's SQLite store writes UTC with no zone. The row's own check names a time that is bad."""
    with suppress(TypeError, ValueError):
        if (parsed := datetime.fromisoformat(time)).tzinfo is None:
            return parsed.replace(tzinfo=UTC).isoformat()
    return time


def _mcp(record: Record) -> Iterator[Found]:
    if "relationType" in record:
        parts = {name: _text(record, name, "MCP memory") for name in ("from", "relationType", "to")}
        about, labels, texts = parts["from"], parts, [" ".join(parts.values())]
    else:
        about, kind = _text(record, "name", "MCP memory"), _text(record, "entityType", "MCP memory")
        observations = limits.several(record.get("observations", []), "observations")
        # The full stop keeps an observation at the start of a sentence, where the sanitiser looks for a role.
        labels, entity = {"entityType": kind}, f"{about} ({kind})" if kind else about
        texts = [f"{entity}. {each}" for each in observations if limits.text(each, "An observation").strip()]
        texts = texts or [entity]
    for text in texts:
        yield Found(None, {"text": text, "origin": "mcp-memory", "about": about or None, "metadata": labels})


def _text(record: Record, name: str, of: str) -> str:
    if name not in record:
        raise MindError(f"this is not a record of {of}'s: it has no field {name!r}")
    return limits.text(record[name], name)


def _name(value: object, what: str) -> str:
    return limits.name(str(value) if type(value) is int else value, what)


_READERS: dict[str, Callable[[Record], Iterator[Found]]] = {"mem0": _mem0, "mcp": _mcp}
