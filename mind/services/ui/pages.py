"""The pages that list and show what is in the store. None of them changes it."""

from datetime import UTC, datetime
from heapq import nlargest
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from mind.services.ui import backlog, paging, queries
from mind.services.ui.rendering import Visiting
from mind.store import audit, inspection, limits
from mind.store.oversight.origins import by_site

router = APIRouter()
_LARGEST_GROUPS = 20


@router.get("/")
def queue(
    visit: Visiting, wanted: Annotated[backlog.Filter, Depends()], page: int = 1, requests: int = 1
) -> Response:
    waiting = backlog.Backlog(visit.database, visit.scope, wanted)
    with visit.database.read(visit.scope) as tx:
        is_empty = not any(tx.memories.revision())
    memories = waiting.page(page)
    with_requests = wanted == backlog.Filter(wanted.scopes, group=wanted.group) and memories.number == 1
    return visit.render(
        "queue",
        wanted=wanted,
        labels={backlog.NO_ORIGIN: "No origin", backlog.SEVERAL: "Several origins"},
        counts=waiting.counts,
        groups=waiting.groups,
        largest=nlargest(_LARGEST_GROUPS, waiting.groups, lambda group: len(group.places)),
        memories=memories,
        requests=paging.cut(waiting.requests if with_requests else [], requests),
        is_empty=is_empty and not wanted.scopes,
    )


@router.get("/search")
def search(
    visit: Visiting, q: str = "", show: str = "all", page: int = 1, site: str = "", origin: str = ""
) -> Response:
    limits.choice(show, "show", queries.STANDINGS)
    with visit.database.read(visit.scope) as tx:
        counts, memories = queries.search(tx, q, backlog.sent_by(tx, site, origin), show, page)
    return visit.render("search", query=q, show=show, counts=counts, memories=memories)


@router.get("/memory")
def memory(
    visit: Visiting, id: str, versions: int = 1, ancestors: int = 1, descendants: int = 1, history: int = 1
) -> Response:
    if inspection.get(visit.database, id, visit.scope) is None:
        raise HTTPException(404, "This scope has no such memory. It may have been erased.")
    lineage = inspection.why(visit.database, id, visit.scope)
    with visit.database.read(visit.scope) as tx:
        others = queries.other_versions(tx, id)
    return visit.render(
        "memory",
        memory=lineage.memory,
        reads=lineage.reads,
        versions=paging.cut(others, versions),
        ancestors=paging.cut(lineage.ancestors, ancestors),
        descendants=paging.cut(lineage.descendants, descendants),
        history=paging.cut(lineage.history[::-1], history),
    )


@router.get("/origins")
def origins(visit: Visiting, q: str = "", page: int = 1) -> Response:
    with visit.database.read(visit.scope) as tx:
        rows, revoked = queries.site_rows(by_site(tx), q), tx.oversight.revoked()
    return visit.render("origins", query=q, rows=paging.cut(rows, page), revoked=revoked)


@router.get("/people")
def people(visit: Visiting, page: int = 1) -> Response:
    with visit.database.read(visit.scope) as tx:
        names = tx.memories.peers()
    return visit.render("people", names=paging.cut(names, page))


@router.get("/audit")
def timeline(visit: Visiting, show: str = "all", page: int = 1, done: str = "") -> Response:
    limits.choice(show, "show", queries.ACTIVITIES)
    verified = None
    if done == "verify":
        # An open connection goes on reading its cache, and a file that has since been replaced.
        with visit.request.app.state.reopen() as database:
            audit.verify(database, None)
        verified = datetime.now(UTC)
    with visit.database.read(visit.scope) as tx:
        counts, entries = queries.timeline(tx, show, page)
    head = audit.AuditLog(visit.database).head()
    return visit.render("audit", show=show, counts=counts, entries=entries, head=head, verified=verified)


@router.get("/entry")
def entry(visit: Visiting, number: int, detail: str = "ids", page: int = 1) -> Response:
    """One of the lists of ids in an audit entry."""
    with visit.database.read(visit.scope) as tx:
        found = queries.entry(tx, number)
        if found is None or not isinstance(ids := found.details.get(detail), list):
            raise HTTPException(404, "This scope's audit log has no such list.")
        listed = paging.cut(ids, page)
        memories = [hit[1] if (hit := tx.memories.find(str(each))) else each for each in listed.rows]
    return visit.render("entry", entry=found, listed=listed, memories=memories)


@router.get("/scopes")
def scopes(visit: Visiting, q: str = "", page: int = 1) -> Response:
    return visit.render("scopes", query=q, scopes=queries.scopes(visit.database, q, page))
