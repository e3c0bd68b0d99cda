"""Keeps other sites and other users of the machine out. Every request passes through here first.

The token is the first part of the path, and not a cookie: a browser sends a cookie to every port of a host,
and attaches it to requests that other sites make.
"""

import re
import secrets
from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Any port, so that an SSH tunnel works. It is the name that gives DNS rebinding away.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # or erased text would live on in the browser's cache
    "Referrer-Policy": "same-origin",  # with no-referrer, the page's own forms would send `Origin: null`
    "X-Content-Type-Options": "nosniff",  # so that review.js is the only answer that can run as a script
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Access:
    """ASGI middleware. The app inside it sees the token as its root path."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self.token = secrets.token_urlsafe(24)
        self.ticket = secrets.token_urlsafe(24)
        """Leads to the token once. It goes on the browser's command line, which other users can read."""
        self._ticket_used = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._intercept(scope["method"], scope["path"], Headers(scope=scope)) or self._app
        await answer({**scope, "root_path": f"/{self.token}"}, receive, send_with_headers)

    def _intercept(self, method: str, path: str, headers: Headers) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not _LOOPBACK.fullmatch(host):
            return _refusal("This page answers only as 127.0.0.1 or localhost.")
        if origin != f"http://{host}" and (origin is not None or method != "GET"):
            return _refusal("This request did not come from the review page.")
        given = path.removeprefix("/").partition("/")[0].encode(errors="replace")
        if compare_digest(given, self.token.encode()):
            return None
        if not self._ticket_used and compare_digest(given, self.ticket.encode()):
            self._ticket_used = True
            return RedirectResponse(f"/{self.token}/", 303)
        return _refusal("Open the whole address that `mind ui` printed. It changes with each run.")


def _refusal(why: str) -> Response:
    return PlainTextResponse(f"{why}\n", 403)
