"""The routes."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException as AnyHTTPException

from mind.services import NO_TELEMETRY
from mind.services.serve.access import require_access
from mind.services.serve.line import Line, LineFull
from mind.services.serve.metrics import Metrics
from mind.services.serve.settings import Settings
from mind.services.serve.wire import (
    CLIENT_LEFT,
    CheckRequest,
    CheckResponse,
    Error,
    Health,
    Verdict,
    read_request,
    size_of,
)
from mind.store.screening.guard import FailClosedFilter
from mind.types import Filter

_log = logging.getLogger("mind")
_RETRY = {"Retry-After": "1"}
_REFUSALS = {
    401: "The token is missing or wrong.",
    403: "There is no token, and the Host is not loopback.",
    408: "The body came too slowly.",
    413: "The body is too large.",
    415: "The body is not JSON.",
    422: "The body does not fit the schema.",
    429: "The queue is full.",
    500: "The filter failed.",
    503: "There was no verdict in time.",
}


def create_app(guard: Filter, settings: Settings) -> FastAPI:
    screen, line = FailClosedFilter(guard), Line(settings.queue)
    metrics = Metrics(lambda: line.length)
    # FastAPI's own documentation pages load scripts from another site, and its schema route has no guard.
    app = FastAPI(
        title="MIND",
        version="1",
        description="Judges an agent's memories.",
        openapi_url=None,
        telemetry=NO_TELEMETRY,
    )

    @app.exception_handler(AnyHTTPException)
    async def refuse(_: Request, error: AnyHTTPException) -> Response:
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)

    # The body is read by hand, so that the token and the size are checked before any of it is parsed.
    @app.post(
        "/v1/check",
        operation_id="check",
        dependencies=[Depends(HTTPBearer(auto_error=False))] if settings.token else [],
        responses={status: {"model": Error, "description": why} for status, why in _REFUSALS.items()},
        openapi_extra={
            "requestBody": {
                "required": True,
                "content": {"application/json": {"schema": CheckRequest.model_json_schema()}},
            }
        },
    )
    async def check(request: Request) -> CheckResponse:
        """Judge memories. Treat any status but 200 as a refusal of them all."""
        started = time.perf_counter()
        try:
            require_access(request, settings.token)
            asked = await read_request(request, settings)
            judging = line.run(lambda: _judge(screen, asked, settings.shadow), size_of(asked, settings))
            answer = await _in_time(judging, request, settings.timeout)
        except HTTPException as error:
            metrics.refused(error.status_code)
            raise
        metrics.answered(answer.verdicts, time.perf_counter() - started)
        return answer

    @app.get("/health", operation_id="health", responses={503: {"model": Error}})
    async def health() -> Health:
        """Needs no token. It fails while one check has run for longer than its size explains."""
        if line.is_stuck(settings.timeout):
            raise HTTPException(503, "The filter is held up by one check.", _RETRY)
        return Health(status="ok", shadow=settings.shadow)

    @app.get("/metrics", include_in_schema=False)
    async def prometheus(request: Request) -> Response:
        require_access(request, settings.token)
        return Response(metrics.page(), media_type=CONTENT_TYPE_LATEST)

    @app.get("/openapi.json", include_in_schema=False)
    async def schema(request: Request) -> Response:
        require_access(request, settings.token)
        return JSONResponse(app.openapi())

    return app


def _judge(screen: FailClosedFilter, asked: CheckRequest, shadow: bool) -> CheckResponse:
    return CheckResponse(
        verdicts=[
            Verdict(
                allowed=shadow or verdict.allowed,
                score=verdict.score,
                flagged=verdict.flagged or not verdict.allowed,
                span=verdict.span,
            )
            for verdict in screen.check(asked.intent or asked.query, asked.memories)
        ]
    )


async def _in_time(
    judging: Coroutine[Any, Any, CheckResponse], request: Request, seconds: float
) -> CheckResponse:
    """The answer, or a refusal. A check that nobody waits for any more gives up its place."""
    answer = asyncio.create_task(judging)
    left = asyncio.ensure_future(request.receive())  # the body is read, so only a disconnect can follow
    try:
        done, _ = await asyncio.wait([answer, left], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        answer.cancel()
        left.cancel()
    if answer not in done:
        raise HTTPException(CLIENT_LEFT if done else 503, _REFUSALS[503], _RETRY)
    try:
        return answer.result()
    except LineFull:
        raise HTTPException(429, _REFUSALS[429], _RETRY) from None
    except Exception as error:
        # Only the type, since the message may quote a memory.
        _log.error("The filter failed with %s.", type(error.__cause__ or error).__name__)
        raise HTTPException(500, _REFUSALS[500]) from None
