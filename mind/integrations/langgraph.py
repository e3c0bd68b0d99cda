"""LangGraph stores: `MindStore` has both layers, and `GuardedStore` puts the filter around another store."""

from collections.abc import Iterable, Sequence
from typing import Any

from mind.integrations._contents import Contents, contents_of
from mind.integrations._page import Page
from mind.integrations._screen import Finding, Intent, ItemScreener, OnWithheld, blocked
from mind.integrations._steps import Steps, arun, run
from mind.packages import needs_extra
from mind.types import Filter, MindError

with needs_extra("langgraph"):
    from langgraph.store.base import BaseStore, GetOp, Item, ListNamespacesOp, Op, PutOp, Result, SearchOp

    from mind.integrations import _langgraph_review as reviews
    from mind.integrations._langgraph_store import MindStore

__all__ = ["GuardedStore", "MindStore"]


class GuardedStore(BaseStore):
    """Wraps any `BaseStore`. Poison is never stored or served, and waits in `review`."""

    def __init__(
        self,
        inner: BaseStore,
        guard: Filter,
        *,
        intent: Intent = None,
        shadow: bool = False,
        on_withheld: OnWithheld = None,
    ) -> None:
        if not isinstance(inner, BaseStore):
            raise MindError(f"GuardedStore wraps a LangGraph BaseStore, not {type(inner).__name__}.")
        if isinstance(inner, GuardedStore):
            raise MindError("This store is guarded already. Wrap the store inside it.")
        self._inner = inner
        self._screen = ItemScreener(guard, intent, shadow, on_withheld)
        self.review = reviews.Review(inner)
        self.supports_ttl, self.ttl_config = inner.supports_ttl, inner.ttl_config

    # BaseStore builds get, put, search, delete and list_namespaces on these two.

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        return run(self._inner.batch, self._batch(list(ops)))

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await arun(self._inner.abatch, self._batch(list(ops)))

    def _batch(self, ops: list[Op]) -> Steps[list[Result]]:
        """As in LangGraph's own stores, reads come before writes. So a filter that fails changes no item."""
        for op in ops:
            _validate(op)
        puts = [op for op in ops if isinstance(op, PutOp)]
        contents = [Contents() if op.value is None else reviews.read_item(op).required() for op in puts]
        judged = list(zip(puts, (yield from self._judge(contents)), strict=True))

        got = iter((yield from self._get([op for op in ops if isinstance(op, GetOp)])))
        results: list[Result] = []
        for op in ops:
            if isinstance(op, SearchOp):
                results.append((yield from self._search(op)))
            elif isinstance(op, ListNamespacesOp):
                results.append((yield from self._list(op)))
            else:
                results.append(next(got) if isinstance(op, GetOp) else None)

        yield from reviews.hold(judged)
        yield [op for op, finding in judged if not blocked(finding)]
        self._screen.report("put", judged)
        return results

    def _judge(self, items: Sequence[Contents], query: str | None = None) -> Steps[list[Finding | None]]:
        findings = self._screen.judge(self._screen.intent(query), items) if items else []
        return (yield from reviews.without_approved(items, findings))

    def _get(self, ops: list[GetOp]) -> Steps[list[Item | None]]:
        fetched = iter((yield [op for op in ops if not reviews.is_reserved(op.namespace)]))
        items = [None if reviews.is_reserved(op.namespace) else next(fetched) for op in ops]
        findings = yield from self._judge([reviews.read_item(item) if item else Contents() for item in items])
        judged = list(zip(items, findings, strict=True))
        yield from reviews.hold([(item, finding) for item, finding in judged if item])
        self._screen.report("get", judged)
        return [None if blocked(finding) else item for item, finding in judged]

    def _search(self, op: SearchOp) -> Steps[list[Any]]:
        page: Page[Item] = Page(op.limit, op.offset)
        if reviews.is_reserved(op.namespace_prefix):
            return []
        while True:
            # Rows that are read only to find the page must not have their lives extended.
            as_asked = page.to_fetch == op.limit
            refresh = op.refresh_ttl and as_asked
            (rows,) = yield [op._replace(limit=page.to_fetch, offset=0, refresh_ttl=refresh)]
            items = [row for row in rows if not reviews.is_reserved(row.namespace)]
            findings = yield from self._judge([reviews.read_item(item) for item in items], op.query)
            if page.fill(items, findings, len(rows)):
                break
        if op.refresh_ttl and self.supports_ttl and not as_asked:
            yield [GetOp(item.namespace, item.key, refresh_ttl=True) for item in page.served]
        yield from reviews.hold(page.found)
        self._screen.report("search", page.found)
        return page.served

    def _list(self, op: ListNamespacesOp) -> Steps[list[tuple[str, ...]]]:
        page: Page[tuple[str, ...]] = Page(op.limit, op.offset)
        while True:
            (rows,) = yield [op._replace(limit=page.to_fetch, offset=0)]
            namespaces = [row for row in rows if not reviews.is_reserved(row)]
            findings = yield from self._judge([contents_of(namespace) for namespace in namespaces])
            if page.fill(namespaces, findings, len(rows)):
                break
        self._screen.report("list_namespaces", page.found)
        return page.served


def _validate(op: object) -> None:
    if not isinstance(op, GetOp | PutOp | SearchOp | ListNamespacesOp):
        raise MindError(f"GuardedStore cannot screen an operation of type {type(op).__name__}.")
    if isinstance(op, PutOp) and reviews.is_reserved(op.namespace):
        raise MindError(f"The namespace {reviews.ROOT!r} is reserved for the review queue.")
