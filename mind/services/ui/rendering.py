"""Fills the templates, for one request in one scope."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mind.services.ui import hostile
from mind.store import limits, policy
from mind.store.db import Database
from mind.store.records import ID, Memory


def link(page: str, /, **arguments: object) -> str:
    """Relative, since a scope's pages all lie side by side."""
    query = urlencode({name: value for name, value in arguments.items() if value not in (None, "")})
    return f"{page}?{query}" if query else page


def scope_path(root: str, scope: str) -> str:
    """In Base64, since a scope's name may be `..` or hold any character."""
    return f"{root}/{urlsafe_b64encode(scope.encode()).decode()}/"


def standing(*memories: Memory) -> str:
    """Changes when what the reviewer was shown about these memories is no longer true."""
    shown = [(memory.id, int(memory.trust), memory.reasons, memory.review) for memory in memories]
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def _finalize(value: object) -> object:
    """Every string that a template prints is taken as hostile, so none can be forgotten."""
    return hostile.visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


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
    link=link, scope_path=scope_path, standing=standing, marked=hostile.marked, excerpt=hostile.excerpt
)
_TEMPLATES.filters["number"] = "{:,}".format
_TEMPLATES.tests["suspect"] = lambda memory: policy.is_suspect(memory.reasons, memory.review)
_TEMPLATES.tests["memory_id"] = lambda value: isinstance(value, str) and bool(ID.fullmatch(value))


@dataclass(frozen=True)
class Visit:
    request: Request
    scope: str

    @property
    def database(self) -> Database:
        return self.request.app.state.database

    @property
    def home(self) -> str:
        return scope_path(self.request.scope["root_path"], self.scope)

    def render(self, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
        arguments = dict(self.request.query_params)
        notice = {name: arguments.pop(name, "") for name in ("done", "item")}
        page = _TEMPLATES.get_template(f"{template}.html").render(
            root=self.request.scope["root_path"],
            home=self.home,
            scope=self.scope,
            store=self.database.name,
            here=self.request.url.path.rpartition("/")[2],
            arguments=arguments,
            notice=notice,
            **values,
        )
        return HTMLResponse(page, status)

    def redirect(self, target: str) -> RedirectResponse:
        return RedirectResponse(self.home + target, 303)


def visit(request: Request) -> Visit:
    try:
        scope = urlsafe_b64decode(request.path_params["scope"]).decode()
    except ValueError:
        raise HTTPException(404) from None
    return Visit(request, limits.name(scope, "The scope"))


Visiting = Annotated[Visit, Depends(visit)]
