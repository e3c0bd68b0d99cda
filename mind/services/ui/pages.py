"""The pages. None of them changes the store."""

from fastapi import APIRouter, HTTPException, Response

from mind.services.ui import paging, queries
from mind.services.ui.rendering import Visiting
from mind.store import audit, inspection, limits
from mind.store.mechanisms import CHANGES
from mind.store.oversight import gates, repair
from mind.store.oversight.review import Review

router = APIRouter()


@router.get("/")
def queue(visit: Visiting, show: str = "all", page: int = 1, requests: int = 1) -> Response:
    limits.choice(show, "show", queries.QUEUES)
    with visit.database.read(visit.scope) as tx:
        counts, memories = queries.queue(tx, show, page)
        waiting = paging.cut(gates.pending(tx)[::-1], requests)
        is_empty = not any(tx.memories.revision())
    return visit.render(
        "queue", show=show, counts=counts, memories=memories, requests=waiting, is_empty=is_empty
    )


@router.get("/search")
def search(visit: Visiting, q: str = "", show: str = "all", page: int = 1) -> Response:
    limits.choice(show, "show", queries.STANDINGS)
    with visit.database.read(visit.scope) as tx:
        counts, memories = queries.search(tx, q, show, page)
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
        versions=paging.cut(others, versions),
        ancestors=paging.cut(lineage.ancestors, ancestors),
        descendants=paging.cut(lineage.descendants, descendants),
        history=paging.cut(lineage.history[::-1], history),
    )


@router.get("/request")
def request(visit: Visiting, id: str, page: int = 1, recalls: int = 1) -> Response:
    with visit.database.read(visit.scope) as tx:
        found = gates.find(tx, id)
        if found is None:
            raise HTTPException(404, "This request no longer waits. The audit log says what became of it.")
        memories, served = queries.named_by(tx, found), []
    if found.action in ("revoke", "erase"):
        impact = repair.run(visit.database, visit.scope, found.action, found.arguments, dry_run=True)
        memories, served = impact.memories, impact.recalls
    return visit.render(
        "request",
        request=found,
        reached=memories,
        memories=paging.cut(memories, page),
        recalls=paging.cut(served[::-1], recalls),
    )


@router.get("/origins")
def origins(visit: Visiting, page: int = 1) -> Response:
    with visit.database.read(visit.scope) as tx:
        revoked = tx.oversight.revoked_origins()
    return visit.render("origins", revoked=paging.cut(revoked, page))


@router.get("/revoke")
def preview_revoke(visit: Visiting, origin: str, page: int = 1, recalls: int = 1) -> Response:
    return _preview(visit, "revoke", {"origin": origin}, page, recalls)


@router.get("/erase")
def preview_erase(visit: Visiting, id: str, page: int = 1, recalls: int = 1) -> Response:
    return _preview(visit, "erase", {"id": id}, page, recalls)


@router.get("/audit")
def timeline(visit: Visiting, show: str = "all", page: int = 1) -> Response:
    limits.choice(show, "show", queries.ACTIVITIES)
    with visit.database.read(visit.scope) as tx:
        counts, entries = queries.timeline(tx, show, page)
    head = audit.AuditLog(visit.database).head()
    return visit.render("audit", show=show, counts=counts, entries=entries, head=head)


@router.get("/scopes")
def scopes(visit: Visiting, q: str = "", page: int = 1) -> Response:
    return visit.render("scopes", query=q, scopes=queries.scopes(visit.database, q, page))


def _preview(visit: Visiting, action: str, target: dict[str, str], page: int, recalls: int) -> Response:
    impact = repair.run(visit.database, visit.scope, action, target, dry_run=True)
    return visit.render(
        action,
        **target,
        gated=action in Review(visit.database, CHANGES).gates(),
        reached=impact.memories,
        memories=paging.cut(impact.memories, page),
        recalls=paging.cut(impact.recalls[::-1], recalls),
    )
