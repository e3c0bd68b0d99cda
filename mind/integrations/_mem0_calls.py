"""The screening around each of Mem0's methods, as steps that yield calls to a sync or an async memory."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from typing import Any

from mind.integrations._contents import Contents, contents_of
from mind.integrations._mem0_add import read_payload, screened_add
from mind.integrations._page import Page
from mind.integrations._screen import ItemScreener, blocked, use_intent
from mind.integrations._steps import Steps
from mind.store import limits
from mind.store.policy import SOURCES
from mind.types import MindError

_SOURCE, _ORIGIN = "mind_source", "mind_origin"
Row = dict[str, Any]


class Calls:
    def __init__(self, memory: Any, screen: ItemScreener) -> None:
        self._memory, self._screen = memory, screen

    def add(
        self,
        messages: str | Row | list[Row],
        *,
        metadata: Row | None = None,
        source: str = "unknown",
        origin: str | None = None,
        intent: str | None = None,
        **options: Any,
    ) -> Steps[Row]:
        """Screens the messages before Mem0's model sees them, and its facts before they are stored."""
        messages = _listed(messages)
        metadata = _without_provenance(metadata) | _provenance(source, origin)
        intent = self._intent(intent)
        keep = partial(self._screen.keep, "add", intent)
        if not keep([metadata], lambda each: _read_metadata(each).required()):
            return {"results": [], "withheld": len(messages)}
        kept = keep(messages, _read_message)
        results, withheld = (
            (yield from screened_add(self._memory, keep, kept, metadata=metadata, **options))
            if kept
            else ([], 0)
        )
        return {"results": results, "withheld": withheld + len(messages) - len(kept)}

    def update(
        self,
        memory_id: str,
        text: str | None = None,
        metadata: Row | None = None,
        *,
        data: str | None = None,
        source: str | None = None,
        origin: str | None = None,
        intent: str | None = None,
        **options: Any,
    ) -> Steps[Row]:
        """New text takes this call's provenance. A withheld update leaves the memory as it was."""
        text = data if text is None else text
        if metadata is not None:
            metadata = _without_provenance(metadata)
        if text is not None or source is not None or origin is not None:
            metadata = (metadata or {}) | _provenance("unknown" if source is None else source, origin)
        change = {"id": memory_id, "memory": text, "metadata": metadata, **options}
        if not self._screen.keep("update", self._intent(intent), [change], lambda row: _read(row).required()):
            return {"message": "The update was withheld, and the memory is unchanged.", "withheld": 1}
        answer = yield partial(self._memory.update, memory_id, text, metadata=metadata, **options)
        return {**answer, "withheld": 0}

    def get(self, memory_id: str, *, intent: str | None = None) -> Steps[Row | None]:
        row = yield partial(self._memory.get, memory_id)
        return row if row and self._screen.keep("get", self._intent(intent), [row], _read) else None

    def get_all(self, *, top_k: int = 20, intent: str | None = None, **options: Any) -> Steps[Row]:
        fetch = partial(self._memory.get_all, **options)
        return (yield from self._page("get_all", self._intent(intent), top_k, fetch))

    def search(self, query: str, *, top_k: int = 20, intent: str | None = None, **options: Any) -> Steps[Row]:
        fetch = partial(self._memory.search, query, **options)
        return (yield from self._page("search", self._intent(intent, query), top_k, fetch))

    def history(self, memory_id: str, *, intent: str | None = None) -> Steps[list[Row]]:
        rows = yield partial(self._memory.history, memory_id)
        return self._screen.keep("history", self._intent(intent), rows, _read)

    # These neither take nor return a memory's text.

    def delete(self, memory_id: str) -> Steps[Row]:
        return (yield partial(self._memory.delete, memory_id))

    def delete_all(
        self, user_id: str | None = None, agent_id: str | None = None, run_id: str | None = None
    ) -> Steps[Row]:
        return (yield partial(self._memory.delete_all, user_id=user_id, agent_id=agent_id, run_id=run_id))

    def reset(self) -> Steps[None]:
        yield self._memory.reset

    def _intent(self, given: str | None, query: str | None = None) -> str | None:
        with use_intent(given) if given is not None else nullcontext():
            return self._screen.intent(query)

    def _page(self, operation: str, intent: str | None, top_k: int, fetch: Callable[..., Any]) -> Steps[Row]:
        page: Page[Row] = Page(top_k)
        while True:
            rows = (yield partial(fetch, top_k=page.to_fetch))["results"]
            if page.fill(rows, self._screen.judge(intent, [_read(row) for row in rows]), len(rows)):
                break
        self._screen.report(operation, page.found)
        return {"results": page.served, "withheld": sum(blocked(finding) for _, finding in page.found)}


def _listed(messages: object) -> list[Row]:
    if isinstance(messages, str):
        return [{"role": "user", "content": messages}]
    listed = [messages] if isinstance(messages, dict) else messages
    if not isinstance(listed, list) or not all(isinstance(message, dict) for message in listed):
        raise MindError("messages must be a string, a dict or a list of dicts.")
    return listed


def _provenance(source: str, origin: str | None) -> Row:
    # Flat strings, since some of Mem0's vector stores take neither nesting nor None.
    return {
        _SOURCE: limits.choice(source, "source", SOURCES),
        _ORIGIN: "" if origin is None else limits.name(origin, "origin", limits.MAX_ORIGIN),
    }


def _without_provenance(metadata: object) -> Row:
    """Metadata may come from a model, so only the arguments can set provenance."""
    if metadata is not None and not isinstance(metadata, Mapping):
        raise MindError(f"metadata must be a dict, not {type(metadata).__name__}.")
    return {name: value for name, value in (metadata or {}).items() if name not in (_SOURCE, _ORIGIN)}


def _read_metadata(metadata: Row) -> Contents:
    return _read({"metadata": metadata})


def _read(row: Row) -> Contents:
    """The names of Mem0's fields and of ours are fixed, so of those only the values are read."""
    metadata = row.get("metadata") or {}
    provenance = {name: metadata.get(name) for name in (_SOURCE, _ORIGIN)}
    return read_payload({**row, **provenance, "metadata": _without_provenance(metadata)})


def _read_message(message: Row) -> Contents:
    """An image is not text. What Mem0's model says of it is screened before it is stored."""
    content = message.get("content")
    parts = content if isinstance(content, list) else [content]
    if message.get("role") != "system":  # Mem0 pastes a system message into its prompt, images and all
        parts = [part for part in parts if not (isinstance(part, dict) and part.get("type") == "image_url")]
    return contents_of(*{**message, "content": parts}.values()).required()
