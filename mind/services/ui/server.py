"""Puts the review page together, and serves it on the loopback interface."""

import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from importlib.resources import files

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from starlette.exceptions import HTTPException

from mind.services import NO_TELEMETRY
from mind.services.ui import actions, pages, previews, rendering
from mind.services.ui.access import Access
from mind.store import limits
from mind.store.db import Database
from mind.types import MindError

HOST = "127.0.0.1"
MAX_REQUEST_HEAD = 2**20
"""Room for the longest origin or query, percent-encoded twice."""
_ASSETS = {"style.css": "text/css", "review.js": "text/javascript", "icon.svg": "image/svg+xml"}

Reopen = Callable[[], AbstractContextManager[Database]]


class ReviewServer:
    """Listens from the moment that it is made, so its address can be opened before `run`.

    `reopen` opens the same store anew, for verifying it.
    """

    def __init__(
        self,
        database: Database,
        scope: str,
        port: int = 0,
        reviewer: str | None = None,
        reopen: Reopen | None = None,
    ) -> None:
        if reviewer is not None:
            limits.name(reviewer, "The reviewer's name")
        app = _app(limits.name(scope, "The scope"))
        app.state.database, app.state.reviewer = database, reviewer
        app.state.reopen = reopen or (lambda: nullcontext(database))
        access = Access(app)
        try:
            self._socket = socket.create_server((HOST, limits.count(port, "The port", high=65535)))
        except OSError as error:
            raise MindError(f"Cannot listen on port {port}: {error.strerror}.") from error
        # Without this, a reply's body waits 40 ms for the acknowledgement of its headers.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        origin = f"http://{HOST}:{self._socket.getsockname()[1]}"
        self.url, self.single_use_url = f"{origin}/{access.token}/", f"{origin}/{access.ticket}/"
        config = uvicorn.Config(
            access,
            http="h11",
            h11_max_incomplete_event_size=MAX_REQUEST_HEAD,
            ws="none",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            access_log=False,  # it would hold the token, and what was searched for
            log_config=None,
            timeout_graceful_shutdown=5,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _app(scope: str) -> FastAPI:
    # FastAPI's traces would hold the token.
    app = FastAPI(openapi_url=None, telemetry=NO_TELEMETRY)

    @app.get("/")
    def start(request: Request) -> Response:
        return rendering.Visit(request, scope).redirect("")

    @app.get("/{name}")
    def asset(name: str) -> Response:
        if name not in _ASSETS:
            raise HTTPException(404)
        return Response(files(__package__).joinpath("assets", name).read_bytes(), media_type=_ASSETS[name])

    def error_page(request: Request, error: Exception) -> Response:
        try:
            visit = rendering.visit(request)
        except (KeyError, HTTPException, MindError):
            visit = rendering.Visit(request, scope)
        status, message = _explain(error)
        if visit.stays:
            return PlainTextResponse(message, status)
        return visit.render("error", status, status=status, message=message)

    for kind in (MindError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, error_page)
    for router in (pages.router, previews.router, actions.router):
        app.include_router(router, prefix="/{scope}")
    return app


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, HTTPException):
        unknown = error.detail in ("Not Found", "Method Not Allowed")
        return error.status_code, "There is no page at this address." if unknown else error.detail
    if isinstance(error, RequestValidationError):
        return 400, " ".join(f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
    if isinstance(error, MindError):
        return 400, str(error)
    return 500, f"Unexpected {type(error).__name__}. The terminal that runs `mind ui` has the details."
