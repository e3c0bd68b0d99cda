"""The pages that show what an action would do, before it is taken. None of them changes the store."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Response

from mind.services.ui import backlog, paging, picks, queries
from mind.services.ui.rendering import Visit, Visiting
from mind.store import sites
from mind.store.db import Database
from mind.store.oversight import gates, repair
from mind.store.oversight.bulk import why_not_in_bulk
from mind.store.records import Impact

router = APIRouter()


@dataclass(frozen=True)
class _Numbers:
    """Which page of each list to show."""

    page: int = 1
    recalls: int = 1
    restored: int = 1
    dropped: int = 1


def _revoked(origin: str = "", site: str = "", exact: bool = False) -> dict[str, str]:
    """Someone who types a bare host means its site."""
    if not site and not exact and sites.site_of(origin) and not set(origin.strip().rstrip("/")) & set("/@:"):
        site = origin.strip().rstrip("/")
    return {"site": site} if site else {"origin": origin}


Numbers = Annotated[_Numbers, Depends()]
Revoked = Annotated[dict[str, str], Depends(_revoked)]


@router.get("/revoke")
def revoke(visit: Visiting, target: Revoked, numbers: Numbers) -> Response:
    return _repair(visit, "revoke", target, numbers)


@router.get("/erase")
def erase(visit: Visiting, id: str, numbers: Numbers) -> Response:
    return _repair(visit, "erase", {"id": id}, numbers)


@router.get("/forget")
def forget(visit: Visiting, name: str, numbers: Numbers) -> Response:
    return _repair(visit, "forget", {"name": name}, numbers)


@router.get("/reject")
def reject(visit: Visiting, id: str, numbers: Numbers) -> Response:
    with visit.database.read(visit.scope) as tx:
        memory = tx.memories.require(id)[1]
    impact = visit.review.preview_rejection(id, scope=visit.scope)
    return _render(visit, "reject", impact, numbers, memory=memory)


@router.get("/request")
def request(visit: Visiting, id: str, numbers: Numbers) -> Response:
    with visit.database.read(visit.scope) as tx:
        if (found := gates.find(tx, id)) is None:
            raise HTTPException(404, "This request no longer waits. The audit log says what became of it.")
        impact = Impact(queries.named_by(tx, found), [])
    if found.action in ("revoke", *repair.ERASURES):
        impact = repair.run(visit.database, visit.scope, found.action, found.arguments, dry_run=True)
    return _render(visit, "request", impact, numbers, request=found)


@router.get("/decide-many")
def decide_many(
    visit: Visiting,
    verdict: picks.Verdict,
    wanted: Annotated[backlog.Filter, Depends()],
    pick: Annotated[list[str], Query(default_factory=list)],
    page: int = 1,
    skipped: int = 1,
) -> Response:
    """The selected items, or else all that the filter lets through. Its form names each of them."""
    if pick:
        items, total = picks.unchanged(visit.database, pick, verdict), 0
    else:
        first = backlog.Backlog(visit.database, visit.scope, wanted).page(1, picks.MOST)
        items, total = [memory for _, memory in first.rows], first.total
    left_out = {(item.scope, item.id) for item in items if verdict == "approve" and why_not_in_bulk(item)}
    taken = [item for item in items if (item.scope, item.id) not in left_out]
    return visit.render(
        "many",
        verdict=verdict,
        wanted=wanted,
        taken=taken,
        more=max(0, total - picks.MOST),
        cut=sum(map(picks.is_cut, taken)),
        lasts=verdict == "reject" and picks.rejection_lasts(visit.database, taken),
        items=paging.cut(taken, page, backlog.SIZE),
        skipped=paging.cut([item for item in items if (item.scope, item.id) in left_out], skipped),
    )


def is_needed(database: Database, items: Sequence[picks.Item], verdict: picks.Verdict) -> bool:
    """Whether deciding on these does more than the queue showed."""
    if verdict == "reject":
        return picks.rejection_lasts(database, items)
    return any(picks.is_cut(item) and not why_not_in_bulk(item) for item in items)


def _repair(visit: Visit, action: str, target: dict[str, str], numbers: _Numbers) -> Response:
    impact = repair.run(visit.database, visit.scope, action, target, dry_run=True)
    gated = repair.GATE_OF[action] in visit.review.gates()
    return _render(visit, action, impact, numbers, target=target, gated=gated)


def _render(visit: Visit, template: str, impact: Impact, numbers: _Numbers, **values: object) -> Response:
    return visit.render(
        template,
        impact=impact,
        trusted=sum(not memory.untrusted for memory in impact.memories),
        memories=paging.cut(impact.memories, numbers.page),
        recalls=paging.cut(impact.recalls[::-1], numbers.recalls),
        restored=paging.cut(impact.restored, numbers.restored),
        dropped=paging.cut(impact.requests, numbers.dropped),
        **values,
    )
