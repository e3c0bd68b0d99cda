"""What the page's buttons do.

Arguments come in the query of a form's address, since a browser rewrites the line breaks in a form's fields.
"""

import threading
from typing import Literal

from fastapi import APIRouter, HTTPException, Response

from mind.services.ui.rendering import Visiting, link, standing
from mind.store import audit, inspection
from mind.store.mechanisms import CHANGES
from mind.store.oversight import gates, repair
from mind.store.oversight.review import Review
from mind.store.records import ApprovalRequired, Memory

router = APIRouter()
# A double click must not approve twice: the second approval of a pending write would vouch for it.
_deciding = threading.Lock()


@router.post("/decide")
def decide(
    visit: Visiting,
    id: str,
    verdict: Literal["approve", "reject", "confirm"],
    seen: str = "",
    back: Literal["", "memory"] = "",
    show: str = "",
    page: int | None = None,
) -> Response:
    review, by = Review(visit.database, CHANGES), visit.request.app.state.reviewer
    with _deciding:
        with visit.database.read(visit.scope) as tx:
            request = gates.find(tx, id)
        if request is None:
            memory = inspection.get(visit.database, id, visit.scope)
            if memory is None:
                raise HTTPException(409, "This no longer waits: it was decided or erased.")
            _require_unchanged(seen, [memory])
        elif request.action == "erase" and verdict == "approve":
            _require_unchanged(seen, _would_erase(visit, request.arguments["id"]))
        item = getattr(review, verdict)(id, scope=visit.scope, by=by)
    if not isinstance(item, Memory):
        return visit.redirect(link("", done=f"{verdict}_request"))
    done = "admit" if verdict == "approve" and item.untrusted else verdict
    return visit.redirect(link(back, id=back and id, show=show, page=page, done=done, item=id))


@router.post("/revoke")
def revoke(visit: Visiting, origin: str) -> Response:
    return _repair(visit, "revoke", {"origin": origin}, "origins")


@router.post("/reinstate")
def reinstate(visit: Visiting, origin: str) -> Response:
    return _repair(visit, "reinstate", {"origin": origin}, "origins")


@router.post("/erase")
def erase(visit: Visiting, id: str, seen: str) -> Response:
    _require_unchanged(seen, _would_erase(visit, id))
    return _repair(visit, "erase", {"id": id}, "search")


@router.post("/verify")
def verify(visit: Visiting) -> Response:
    audit.verify(visit.database, None)
    return visit.redirect(link("audit", done="verify"))


def _repair(visit: Visiting, action: str, target: dict[str, str], then: str) -> Response:
    try:
        repair.run(visit.database, visit.scope, action, target)
    except ApprovalRequired:
        return visit.redirect(link("", done="queue"))
    return visit.redirect(link(then, done=action))


def _would_erase(visit: Visiting, memory_id: str) -> list[Memory]:
    return repair.run(visit.database, visit.scope, "erase", {"id": memory_id}, dry_run=True).memories


def _require_unchanged(seen: str, memories: list[Memory]) -> None:
    if seen != standing(*memories):
        raise HTTPException(409, "This has changed since the page was loaded, so nothing more was done.")
