"""A LangGraph store that keeps its items in a `MemoryStore`."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from itertools import chain, zip_longest

from langgraph.store.base import BaseStore, GetOp, ListNamespacesOp, Op, PutOp, Result, SearchItem, SearchOp
from langgraph.store.memory import InMemoryStore

from mind.integrations import _langchain_messages as history
from mind.integrations import _langgraph_run as run
from mind.integrations._agent_memory import DELEGATION, AgentMemory, new_chat
from mind.integrations._contents import contents_of
from mind.integrations._screen import current_intent
from mind.store import langgraph_items as items
from mind.store import limits
from mind.store.conversation import Conversation
from mind.store.db.conditions import ANY, TRUSTED, where
from mind.store.recall import Listed, Matches, listing, recall
from mind.store.records import Memory
from mind.store.search import ranking
from mind.store.store import MemoryStore
from mind.store.views import Caller, View
from mind.types import MindError

_MAX_PAGE = 2**31
_log = logging.getLogger("mind")


class MindStore(BaseStore):
    """A `BaseStore` with both layers. A write that follows untrusted content waits for review."""

    def __init__(
        self, store: MemoryStore, *, trusted_tools: Iterable[str] = (), trusted_sites: Iterable[str] = ()
    ) -> None:
        """
        Args:
            store: Where the items are kept. The namespace `("users", "ana")` is its scope `users.ana`.
            trusted_tools, trusted_sites: Results from these do not taint.
        """
        self._memory = AgentMemory(store, trusted_tools=trusted_tools, trusted_sites=trusted_sites)
        self._store = store

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """As in LangGraph's own stores, reads come before writes, and the last write to a key counts."""
        ops = list(ops)
        puts = {(items.scope_of(op.namespace), op.key): _version(op) for op in ops if isinstance(op, PutOp)}
        results = [self._read(op) for op in ops]
        conversations = {scope: self._conversation(scope) for scope in {scope for scope, _ in puts}}
        for (scope, key), version in puts.items():
            self._put(conversations[scope], items.label_of(key), version)
        return results

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _conversation(self, scope: str) -> Conversation:
        chat = new_chat(scope, run.settings().get("thread_id"))
        if run.is_inside_a_tool():
            chat["delegated"] = True
            self._memory.record(chat, reads=[DELEGATION])
        for messages in run.histories():
            self._memory.record(chat, history.turns(messages), history.reads(messages, unknown_past=True))
        return self._memory.conversation(chat)

    def _put(self, conversation: Conversation, label: str, version: items.Version) -> None:
        versions = self._versions(conversation.scope, label).get(label)
        last = versions[-1] if versions else None
        current = items.Version(last.text, last.origin or "") if last else items.DELETION
        if current[:2] == version[:2]:
            return
        receipt = conversation.add(
            version.text,
            source="agent",
            origin=version.origin,
            about=label,
            supersedes=last.id if last else None,
            valid_to=version.valid_to,
            intent=current_intent(),
        )
        if receipt.untrusted:
            _log.warning("A write waits for review as %s, and its key keeps its old value.", receipt.id)

    def _read(self, op: Op) -> Result:
        if isinstance(op, GetOp):
            scope = items.scope_of(op.namespace)
            return next(iter(self._served(scope, self._items(scope, items.label_of(op.key)), 1)), None)
        if isinstance(op, SearchOp):
            return self._search(op)
        if isinstance(op, ListNamespacesOp):
            inhabited = InMemoryStore()
            scopes = filter(self._items, self._store.scopes())
            inhabited.batch(PutOp(items.namespace_of(scope), "", {}) for scope in scopes)
            return inhabited.batch([op])[0]
        if not isinstance(op, PutOp):
            raise MindError(f"MindStore has no operation of type {type(op).__name__}.")
        return None

    def _search(self, op: SearchOp) -> list[SearchItem]:
        start = limits.count(op.offset, "The offset", high=_MAX_PAGE)
        end = start + limits.count(op.limit, "The limit", high=_MAX_PAGE)
        prefix = tuple(op.namespace_prefix)
        found = [
            self._served(scope, _matching(self._items(scope), op), end, op.query)
            for scope in self._store.scopes()
            if items.namespace_of(scope)[: len(prefix)] == prefix
        ]
        if op.query:  # each scope has its own ranking, so they take turns
            return list(filter(None, chain.from_iterable(zip_longest(*found))))[start:end]
        return sorted(chain(*found), key=lambda item: item.updated_at, reverse=True)[start:end]

    def _served(
        self, scope: str, candidates: dict[str, SearchItem], count: int, query: str | None = None
    ) -> list[SearchItem]:
        """The best matches and then the newest, through the filter and the audit log."""
        if not candidates:
            return []
        store, only = self._store._open, where(ids=list(candidates))
        places = iter(range(count))

        def fits(_: Memory) -> bool:
            return next(places, None) is not None

        wanted: list[Matches | Listed] = [Listed(listing(only, "newest"), count)]
        if query:
            asked = ranking.query(store.embedding, query)
            wanted.insert(0, Matches(asked, min(count, limits.MAX_RESULTS), only=only))
        memories = recall(store, View(Caller(scope)), wanted, current_intent() or query, fits)
        return [candidates[memory.id] for memory in memories]

    def _items(self, scope: str, label: str | None = None) -> dict[str, SearchItem]:
        """By the id of their current version. The filter has not seen them yet."""
        decoded = {each[-1].id: _item(each) for each in self._versions(scope, label).values()}
        return {memory_id: item for memory_id, item in decoded.items() if item}

    def _versions(self, scope: str, label: str | None) -> dict[str, list[Memory]]:
        with self._store._database.read(scope) as tx:
            return items.by_label(
                tx.memories.select(TRUSTED & (where(about=label) if label else ANY)).values()
            )


def _version(op: PutOp) -> items.Version:
    if op.ttl is not None:
        raise MindError("MindStore does not expire items, so it takes no ttl.")
    if isinstance(op.value, Mapping):
        contents_of(op.key, op.value).required()
    return items.encode(op.key, op.value)


def _item(versions: list[Memory]) -> SearchItem | None:
    first, last = versions[0], versions[-1]
    decoded = items.decode(last)
    return decoded and SearchItem(items.namespace_of(last.scope), *decoded, first.created_at, last.created_at)


def _matching(candidates: dict[str, SearchItem], op: SearchOp) -> dict[str, SearchItem]:
    """LangGraph's own store applies the search's filter, so that its operators mean the same."""
    if not op.filter:
        return candidates
    values = InMemoryStore()
    values.batch(PutOp(("all",), memory_id, item.value) for memory_id, item in candidates.items())
    kept = values.search(("all",), filter=op.filter, limit=len(candidates))
    return {item.key: candidates[item.key] for item in kept}
