"""What the page's buttons do.

Arguments come in the query of a form's address, since a browser rewrites the line breaks in a form's fields.
"""

import threading
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Literal
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from mind.services.ui import picks, previews
from mind.services.ui.addresses import link
from mind.services.ui.rendering import Visit, Visiting
from mind.store.oversight import repair
from mind.store.records import ApprovalRequired, Memory

router = APIRouter()
# A double click must not approve twice: the second approval of a pending write would vouch for it.
_deciding = threading.Lock()
_CHANGED = "This has changed since the page was loaded, so nothing more was done."
_MAX_FORM = 2**22


@router.post("/decide")
def decide(
    visit: Visiting,
    id: str,
    verdict: Literal["approve", "reject", "confirm"],
    seen: str = "",
    previewed: bool = False,
    back: Literal["", "memory"] = "",
    show: str = "",
    page: int | None = None,
) -> Response:
    with _deciding:
        with visit.database.read(visit.scope) as tx:
            item = picks.find(tx, id)
        if item is None:
            raise HTTPException(409, "This no longer waits: it was decided or erased.")
        if isinstance(item, Memory):
            if not picks.holds(item, seen, verdict):
                raise HTTPException(409, _CHANGED)
            if verdict == "reject" and not previewed and picks.rejection_lasts(visit.database, [item]):
                return visit.redirect(link("reject", id=id, then=visit.then))
        elif item.action in repair.ERASURES and verdict == "approve":
            _require_unchanged(visit, item.action, item.arguments, seen)
        item = getattr(visit.review, verdict)(id, scope=visit.scope, by=visit.reviewer)
    if not isinstance(item, Memory):
        return visit.done("", done=f"{verdict}_request")
    done = "admit" if verdict == "approve" and item.untrusted else verdict
    return visit.done(link(back, id=back and id, show=show, page=page), done=done, item=id)


async def _picked(request: Request) -> list[str]:
    body = b""
    async for part in request.stream():
        if len(body := body + part) > _MAX_FORM:
            raise HTTPException(413, f"At most {picks.MOST:,} items can be decided at once.")
    return [value for name, value in parse_qsl(body.decode(errors="replace")) if name == "pick"]


@router.post("/decide-many")
def decide_many(
    visit: Visiting,
    verdict: picks.Verdict,
    picked: Annotated[list[str], Depends(_picked)],
    previewed: bool = False,
) -> Response:
    decide_all = visit.review.approve_many if verdict == "approve" else visit.review.reject_many
    decided: list[picks.Item] = []
    with _deciding:
        items = picks.unchanged(visit.database, picked, verdict)
        if not previewed and previews.is_needed(visit.database, items, verdict):
            return visit.redirect(link("decide-many", verdict=verdict, pick=picked, then=visit.then))
        for scope, same in groupby(sorted(items, key=attrgetter("scope")), attrgetter("scope")):
            decided += decide_all([item.id for item in same], scope=scope, by=visit.reviewer).decided
    held = sum(verdict == "approve" and isinstance(item, Memory) and item.untrusted for item in decided)
    left = len(set(picked)) - len(decided)
    return visit.done("", done=f"{verdict}_many", count=len(decided), left=left or None, held=held or None)


@router.post("/revoke")
def revoke(visit: Visiting, target: previews.Revoked) -> Response:
    return _repair(visit, "revoke", target, "origins")


@router.post("/reinstate")
def reinstate(visit: Visiting, origin: str = "", site: str = "") -> Response:
    return _repair(visit, "reinstate", {"site": site} if site else {"origin": origin}, "origins")


@router.post("/erase")
def erase(visit: Visiting, id: str, seen: str) -> Response:
    _require_unchanged(visit, "erase", {"id": id}, seen)
    return _repair(visit, "erase", {"id": id}, "search")


@router.post("/forget")
def forget(visit: Visiting, name: str, seen: str) -> Response:
    _require_unchanged(visit, "forget", {"name": name}, seen)
    return _repair(visit, "forget", {"name": name}, "people")


@router.post("/verify")
def verify(visit: Visiting) -> Response:
    """That page verifies each time that it is loaded, so its verdict is never an old one."""
    return visit.redirect(link("audit", done="verify"))


def _repair(visit: Visit, action: str, target: dict[str, str], otherwise: str) -> Response:
    try:
        impact = repair.run(visit.database, visit.scope, action, target, by=visit.reviewer)
    except ApprovalRequired:
        return visit.redirect(link("", done="queue"))
    return visit.done(otherwise, done=action, count=len(impact.memories))


def _require_unchanged(visit: Visit, action: str, target: dict[str, str], seen: str) -> None:
    if seen != picks.extent(repair.run(visit.database, visit.scope, action, target, dry_run=True)):
        raise HTTPException(409, _CHANGED)
