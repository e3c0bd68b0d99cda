"""Writes and reads the page's own addresses."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import HTTPException

from mind.store import limits

_PLACES = ("", "search", "memory", "request", "origins", "people", "audit", "entry")


def link(page: str, /, **arguments: object) -> str:
    """Relative, since a scope's pages all lie side by side."""
    given = {name: value for name, value in arguments.items() if value not in (None, "")}
    return f"{page}?{urlencode(given, doseq=True)}" if given else page


def back_to(then: str, **added: object) -> str:
    """`then` is where the reviewer came from. It is written anew, so that it can lead only to a page."""
    address, _, place = then.partition("#")
    page, _, query = address.partition("?")
    if page not in _PLACES:
        raise HTTPException(400, "There is no such page to return to.")
    return link(page, **{**dict(parse_qsl(query)), **added}) + (f"#{quote(place)}" if place else "")


def encoded(scope: str) -> str:
    """In Base64, since a scope's name may be `..` or hold any character."""
    return urlsafe_b64encode(scope.encode()).decode()


def decoded(part: str) -> str:
    try:
        scope = urlsafe_b64decode(part).decode()
    except ValueError:
        raise HTTPException(404) from None
    return limits.name(scope, "The scope")
