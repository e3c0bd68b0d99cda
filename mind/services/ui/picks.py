"""The items that a reviewer selected, each with the state in which the page showed it."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Literal

from fastapi import HTTPException

from mind.services.ui import addresses, hostile
from mind.store.db import Database, Transaction
from mind.store.oversight import gates
from mind.store.records import Impact, Memory, Trust

MOST = 2_000
"""In one decision, so that its form stays small and the store is not locked for long."""
LONGEST_ORIGIN = 200

Item = Memory | gates.Request
Verdict = Literal["approve", "reject"]


def standing(*items: Item) -> str:
    """Changes when what the reviewer was shown about these is no longer true."""
    shown = [
        (item.id, int(item.trust), item.reasons, item.review) if isinstance(item, Memory) else item.id
        for item in items
    ]
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def extent(impact: Impact) -> str:
    """The `standing` of all that the preview of an erasure shows."""
    return standing(*impact.memories, *impact.restored, *impact.requests)


def pick(item: Item) -> str:
    return f"{addresses.encoded(item.scope)}.{item.id}.{standing(item)}"


def unchanged(database: Database, picks: Iterable[str], verdict: Verdict) -> list[Item]:
    """Those that are still as they were shown."""
    if len(distinct := dict.fromkeys(picks)) > MOST:
        raise HTTPException(400, f"At most {MOST:,} items can be decided at once.")
    items = []
    for each in distinct:
        scope, _, rest = each.partition(".")
        item_id, _, seen = rest.partition(".")
        with database.read(addresses.decoded(scope)) as tx:
            item = find(tx, item_id)
        if item and holds(item, seen, verdict):
            items.append(item)
    return items


def find(tx: Transaction, item_id: str) -> Item | None:
    found = tx.memories.find(item_id)
    return found[1] if found else gates.find(tx, item_id)


def holds(item: Item, seen: str, verdict: str) -> bool:
    """More reasons against a quarantined memory do not outdate the wish to reject it."""
    still_out = isinstance(item, Memory) and item.untrusted and item.review is None
    return seen == standing(item) or (verdict == "reject" and still_out)


def is_cut(item: Item) -> bool:
    """Whether a list shows only a part of it."""
    if not isinstance(item, Memory):
        return not all(map(hostile.fits, item.arguments.values()))
    return not hostile.fits(item.text) or len(item.origin or "") > LONGEST_ORIGIN


def rejection_lasts(database: Database, items: Sequence[Item]) -> bool:
    """Whether rejecting these would take away something that approving them would not give back."""
    for memory in (item for item in items if isinstance(item, Memory)):
        pending_admin = memory.review == "pending" and memory.source == "admin"
        if memory.trust == Trust.TRUSTED or memory.tier != "archive" or pending_admin:
            return True
        with database.read(memory.scope) as tx:
            family = tx.memories.by_keys(tx.memories.reach([tx.memories.require(memory.id)[0]], "children"))
        if any(not each.untrusted and (each.id != memory.id or each.supersedes) for each in family.values()):
            return True
    return False
