"""Fills the templates, for one request in one scope."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mind.services.ui import addresses, hostile, notices, picks, queries
from mind.services.ui.addresses import link
from mind.store import inspection, policy, sites
from mind.store.db import Database
from mind.store.mechanisms import CHANGES
from mind.store.oversight.bulk import why_not_in_bulk
from mind.store.oversight.review import Review
from mind.store.records import ID, Memory


def _finalize(value: object) -> object:
    """Every string that a template prints is taken as hostile, so none can be forgotten."""
    return hostile.visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _suspect_span(memory: Memory) -> hostile.Span | None:
    changed = (hostile.span_of(change.now, memory.text) for change in memory.changed_values)
    return memory.span or next(changed, None)


_TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    finalize=_finalize,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(
    link=link,
    picks=picks,
    marked=hostile.marked,
    excerpt=hostile.excerpt,
    span_of=hostile.span_of,
    suspect_span=_suspect_span,
    site_of=sites.group_of,
    why_not_in_bulk=why_not_in_bulk,
)
_TEMPLATES.filters["number"] = "{:,}".format
_TEMPLATES.tests["suspect"] = lambda memory: policy.is_suspect(memory.reasons, memory.review)
_TEMPLATES.tests["only_from_outside"] = lambda memory: memory.reasons == ("source",) and not memory.review
_TEMPLATES.tests["memory"] = lambda item: isinstance(item, Memory)
_TEMPLATES.tests["memory_id"] = lambda value: isinstance(value, str) and bool(ID.fullmatch(value))


@dataclass(frozen=True)
class Visit:
    request: Request
    scope: str
    then: str = ""
    """The page, search and place that the reviewer left, and returns to after acting."""

    @property
    def database(self) -> Database:
        return self.request.app.state.database

    @property
    def review(self) -> Review:
        return Review(self.database, CHANGES)

    @property
    def reviewer(self) -> str | None:
        return self.request.app.state.reviewer

    @property
    def stays(self) -> bool:
        """The page's script asks in the background, and wants only the words."""
        return self.request.headers.get("accept") == "text/plain"

    def home(self, scope: str | None = None) -> str:
        return f"{self.request.scope['root_path']}/{addresses.encoded(scope or self.scope)}/"

    def render(self, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
        given, here = self.request.query_params, self.request.url.path.rpartition("/")[2]
        arguments = {
            name: given.getlist(name) for name in given if given[name] and name not in notices.ARGUMENTS
        }
        page = _TEMPLATES.get_template(f"{template}.html").render(
            root=self.request.scope["root_path"],
            home=self.home,
            scope=self.scope,
            store=self.database.name,
            reviewer=self.reviewer,
            here=here,
            arguments=arguments,
            address=link(here, **arguments) or "?",
            then=self.then,
            notice=notices.worded(given),
            noticed=given.get("item"),
            on_record=partial(inspection.get, self.database),
            tainted_by=partial(queries.tainted_by, self.database),
            **values,
        )
        return HTMLResponse(page, status)

    def redirect(self, target: str) -> RedirectResponse:
        return RedirectResponse(self.home() + target, 303)

    def done(self, otherwise: str, **notice: object) -> Response:
        """Returns to where the reviewer was, or else to `otherwise`, and says what was done."""
        if self.stays and (said := notices.worded(notice)):
            return PlainTextResponse(said.text)
        return self.redirect(addresses.back_to(self.then or otherwise, **notice))


def visit(request: Request, then: str = "") -> Visit:
    scope = addresses.decoded(request.path_params["scope"])
    return Visit(request, scope, then and (addresses.back_to(then) or "?"))


Visiting = Annotated[Visit, Depends(visit)]
