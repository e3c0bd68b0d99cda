"""The review queue of a GuardedStore. It lives in the wrapped store, so every worker shares it.

Under the reserved root, `held` has what waits and `decisions` has what a person decided. Both are keyed by
the digest of an item's namespace, key and value, so a decision covers that item and no other. Stores in use
hold these records: neither their fields nor the digest may change.
"""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from langgraph.store.base import BaseStore, GetOp, Item, PutOp, SearchOp

from mind.integrations._contents import Contents, contents_of
from mind.integrations._screen import Finding, blocked
from mind.integrations._steps import Steps, arun, run
from mind.store import limits
from mind.types import MindError

ROOT = "mind:review"
_HELD, _DECISIONS = (ROOT, "held"), (ROOT, "decisions")
_MAX_LISTED = 2**31 - 1


def is_reserved(namespace: Sequence[str]) -> bool:
    # Backends join labels with dots, and some compare them without case or trailing spaces.
    return ".".join(map(str, namespace)).partition(".")[0].strip().casefold() == ROOT


def read_item(item: Item | PutOp) -> Contents:
    return contents_of(item.namespace, item.key, item.value)


@dataclass(frozen=True)
class Held:
    """An item that waits for a person. Printing it leaves out what an attacker could have written."""

    id: str
    reason: str
    stored: bool
    """It was found in the store by a read, and not stopped on its way in."""
    held_at: datetime
    namespace: tuple[str, ...] = field(repr=False)
    key: str = field(repr=False)
    value: dict[str, Any] = field(repr=False)
    text: str = field(repr=False)
    span: tuple[int, int] | None


class Review:
    """A person's side of a GuardedStore. Never give a model a tool that reaches it."""

    def __init__(self, inner: BaseStore) -> None:
        self._inner = inner

    def queue(self, limit: int | None = None) -> list[Held]:
        """What waits, in the order in which the wrapped store lists it."""
        return run(self._inner.batch, _queue(limit))

    def approve(self, id: str, *, by: str | None = None, overwrite: bool = False) -> None:
        """Carries out the write, and exempts exactly this item from the filter."""
        run(self._inner.batch, _approve(id, by, overwrite))

    def reject(self, id: str, *, by: str | None = None) -> None:
        """Discards the item, from the store too if it is there. It also withdraws an approval."""
        run(self._inner.batch, _reject(id, by))

    async def aqueue(self, limit: int | None = None) -> list[Held]:
        return await arun(self._inner.abatch, _queue(limit))

    async def aapprove(self, id: str, *, by: str | None = None, overwrite: bool = False) -> None:
        await arun(self._inner.abatch, _approve(id, by, overwrite))

    async def areject(self, id: str, *, by: str | None = None) -> None:
        await arun(self._inner.abatch, _reject(id, by))


def without_approved(
    items: Sequence[Contents], findings: Sequence[Finding | None]
) -> Steps[list[Finding | None]]:
    ids = list({item.digest for item, finding in zip(items, findings, strict=True) if finding} - {""})
    decisions = yield [_get(_DECISIONS, id) for id in ids]
    approved = {decision.key for decision in decisions if decision and decision.value["approved"]}
    return [None if item.digest in approved else found for item, found in zip(items, findings, strict=True)]


def hold(found: Sequence[tuple[Item | PutOp, Finding | None]]) -> Steps[None]:
    """Queues what the filter blocked, unless a person has already decided on it."""
    suspects = {
        read_item(item).digest: (item, finding)
        for item, finding in found
        if finding and finding.verdict and blocked(finding)
    }
    decisions = yield [_get(_DECISIONS, id) for id in suspects]
    ids = [id for id, decision in zip(suspects, decisions, strict=True) if decision is None]
    reads = [id for id in ids if isinstance(suspects[id][0], Item)]
    writes = [id for id in ids if isinstance(suspects[id][0], PutOp)]
    queued = yield [_get(_HELD, id) for id in reads]
    replaced = yield from _stored([(suspects[id][0].namespace, suspects[id][0].key) for id in writes])
    yield [
        *(_record(id, *suspects[id], None) for id, held in zip(reads, queued, strict=True) if held is None),
        *(_record(id, *suspects[id], old) for id, old in zip(writes, replaced, strict=True)),
    ]


def _record(id: str, item: Item | PutOp, finding: Finding, replaces: Item | None) -> PutOp:
    span = finding.verdict.span if finding.verdict else None
    record = {
        "namespace": list(item.namespace),
        "key": item.key,
        # An in-memory store would otherwise share the value with a caller who can still change it.
        "value": deepcopy(dict(item.value) if isinstance(item.value, Mapping) else item.value),
        "reason": finding.reason,
        "text": finding.text,
        "span": [int(bound) for bound in span] if span else None,
        "write": (
            {"index": deepcopy(item.index), "ttl": item.ttl, "replaces": _version(replaces)}
            if isinstance(item, PutOp)
            else None
        ),
    }
    return PutOp(_HELD, id, record, index=False)


def _queue(limit: int | None) -> Steps[list[Held]]:
    limit = _MAX_LISTED if limit is None else limits.count(limit, "The limit", high=_MAX_LISTED)
    (rows,) = yield [SearchOp(_HELD, limit=limit, refresh_ttl=False)]
    return [
        Held(
            id=row.key,
            reason=row.value["reason"],
            stored=row.value["write"] is None,
            held_at=row.created_at,
            namespace=tuple(row.value["namespace"]),
            key=row.value["key"],
            value=deepcopy(row.value["value"]),
            text=row.value["text"],
            span=tuple(row.value["span"]) if row.value["span"] else None,
        )
        for row in rows
    ]


def _approve(id: str, by: str | None, overwrite: bool) -> Steps[None]:
    held, decision, current = yield from _find(id, by)
    write = held["write"] if held else None
    if (
        write
        and not limits.flag(overwrite, "overwrite")
        and _version(current) != write["replaces"]
        and not _is_covered(current, decision)
    ):
        raise MindError(
            f"The item has changed since write {id} was held. Pass overwrite=True to approve it anyway."
        )
    namespace = tuple(decision["namespace"])
    # The queue's entry goes last, so that after a crash the approval can be repeated.
    yield [*_decide(decision, True), *_decide_namespace(namespace, True)]
    if held and write:
        yield [PutOp(namespace, held["key"], deepcopy(held["value"]), write["index"], write["ttl"])]
    yield [PutOp(_HELD, each, None) for each in decision["ids"]]


def _reject(id: str, by: str | None) -> Steps[None]:
    _, decision, current = yield from _find(id, by)
    withdrawn = _decide_namespace(decision["namespace"], False) if decision.get("approved") else []
    yield [*_decide(decision, False), *withdrawn]
    if _is_covered(current, decision):
        yield [PutOp(current.namespace, current.key, None)]
    yield [PutOp(_HELD, each, None) for each in decision["ids"]]


def _find(id: str, by: str | None) -> Steps[tuple[dict[str, Any] | None, dict[str, Any], Any]]:
    """The queue's entry if there is one, the decision to fill in, and the item now in its place."""
    limits.name(id, "The id")
    if by is not None:
        limits.name(by, "The reviewer's name")
    held, decided = yield [_get(_HELD, id), _get(_DECISIONS, id)]
    if held:
        namespace, key = held.value["namespace"], held.value["key"]
        # A backend may not give back quite what it was given: JSON turns the key 1 into "1".
        ids = sorted({id, contents_of(namespace, key, held.value["value"]).digest} - {""})
        decision = {"namespace": namespace, "key": key, "ids": ids}
    elif decided and "ids" in decided.value:
        decision = decided.value
    else:
        raise MindError(f"No held item has the id {id!r}.")
    (current,) = yield from _stored([(tuple(decision["namespace"]), decision["key"])])
    return held.value if held else None, {**decision, "by": by}, current


def _decide(decision: dict[str, Any], approved: bool) -> list[PutOp]:
    return [PutOp(_DECISIONS, id, {**decision, "approved": approved}, index=False) for id in decision["ids"]]


def _decide_namespace(namespace: Sequence[str], approved: bool) -> list[PutOp]:
    """A label may be what was flagged. A listing can cut the namespace at any depth."""
    ids = (contents_of(namespace[: end + 1]).digest for end in range(len(namespace)))
    return [PutOp(_DECISIONS, id, {"approved": approved}, index=False) for id in ids]


def _stored(places: Sequence[tuple[tuple[str, ...], str]]) -> Steps[list[Any]]:
    """Searches first, since a get makes InMemoryStore list the namespace, which may be the poison."""
    inhabited = yield [SearchOp(namespace, limit=1, refresh_ttl=False) for namespace, _ in places]
    items = iter((yield [_get(*place) for place, rows in zip(places, inhabited, strict=True) if rows]))
    return [next(items) if rows else None for rows in inhabited]


def _is_covered(item: Item | None, decision: dict[str, Any]) -> bool:
    return item is not None and read_item(item).digest in decision["ids"]


def _version(item: Item | None) -> float | None:
    return item.updated_at.timestamp() if item else None


def _get(namespace: Sequence[str], key: str) -> GetOp:
    return GetOp(tuple(namespace), key, refresh_ttl=False)
