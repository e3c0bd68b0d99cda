"""Who may call the service."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from fastapi import HTTPException, Request


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def require_access(request: Request, token: str | None) -> None:
    if token is None:
        # A web page can point a name of its own at 127.0.0.1, but then sends that name as the Host.
        if not is_loopback(_host(request)):
            raise HTTPException(403, "Without a token, the Host header must name this machine's loopback.")
        return
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not hmac.compare_digest(given.strip().encode(), token.encode()):
        raise HTTPException(401, "Send the token as a Bearer credential.", {"WWW-Authenticate": "Bearer"})


def _host(request: Request) -> str:
    try:
        return urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return ""
