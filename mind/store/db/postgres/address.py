"""Reads a PostgreSQL URL. No error quotes any of it, since a slip can put the password in any part."""

import re
from contextlib import suppress
from typing import Any

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from mind.types import MindError

_DEFAULTS = {
    "connect_timeout": 10,
    "fallback_application_name": "mind",
    # A server that has vanished is given up on after a minute.
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}
_PLAIN_ENOUGH = re.compile(r"\w+://(?:[^@/?\0]*@)?[^@\0]*")
"""With any other @, libpq would take part of a password for the host or user, which its errors name."""


def options(url: str) -> dict[str, Any]:
    """The keyword arguments for a connection."""
    if _PLAIN_ENOUGH.fullmatch(url):
        with suppress(ProgrammingError, UnicodeError):
            given = conninfo_to_dict(url)
            if re.fullmatch("[0-9,]*", str(given.get("port", ""))):
                return _DEFAULTS | given | {"client_encoding": "UTF8"}
    raise MindError(
        "The PostgreSQL URL cannot be read. Its form is postgresql://USER:PASSWORD@HOST:PORT/DATABASE. "
        "Percent-encode any @ / ? & or % inside a part, as in %40 for @."
    )


def name(options: dict[str, Any]) -> str:
    port = f":{options['port']}" if "port" in options else ""
    return f"postgresql://{options.get('host', '')}{port}/{options.get('dbname', '')}"
