"""Opens the port and runs the service."""

import socket

import uvicorn

from mind.services.serve.access import is_loopback
from mind.services.serve.app import create_app
from mind.services.serve.settings import Settings
from mind.store import limits
from mind.types import Filter, MindError

_SPARE_CONNECTIONS = 512


def bind(host: str, port: int, settings: Settings) -> socket.socket:
    """A socket that is bound but not yet listening, so a bad address shows before the model loads."""
    limits.count(port, "--port", 0, 65_535)
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError) as error:
        raise MindError(f"--host {host!r} is not an address: {error}") from None
    if settings.token is None and not is_loopback(str(address[0])):
        raise MindError(f"Serving on {host} needs a token. Set MIND_SERVE_TOKEN, or pass --token-file.")
    bound = socket.socket(family, kind, protocol)
    try:
        if not hasattr(socket, "SO_EXCLUSIVEADDRUSE"):  # on Windows it would allow a port in use
            bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        bound.bind(address)
    except OSError as error:
        bound.close()
        raise MindError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    return bound


def url_of(bound: socket.socket) -> str:
    host, port = bound.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def create_server(guard: Filter, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(guard, settings),
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="none",
        limit_concurrency=settings.queue + _SPARE_CONNECTIONS,  # bounds the bodies held in memory
    )
    return uvicorn.Server(config)
