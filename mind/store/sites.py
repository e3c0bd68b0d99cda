"""The site that an origin belongs to, whatever its scheme, port, case or path."""

import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import unquote

from mind.store import limits
from mind.types import MindError

# As browsers read it: a backslash is a slash, and the web's schemes need no slashes at all.
_SCHEME = re.compile(
    r"(?:[a-z][a-z0-9+.-]*:)*[/\\]{2,}|(?:[a-z-]+:)?(?:https?|ftp|wss?):[/\\]*|mailto:", re.I
)
_AUTHORITY = re.compile(r"[^/\\?#]*")
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[^:]+))(?::.*)?")
_NAME = re.compile(r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)*")
_NAMED_ADDRESS = re.compile(r"[^<>/]*<([^<>]+)>")  # Bob <bob@example.com>
_PLAIN_ADDRESS = re.compile(r"(?:https?://)?[a-z0-9._-]+(?::[0-9]+)?(?:[/?#].*)?", re.I | re.ASCII)
_IGNORED = str.maketrans("", "", "\t\n\r")


def site_of(origin: str | None) -> str | None:
    """The host of a web or e-mail address, in small ASCII letters. None for a tool's or a person's name."""
    address = (origin or "").translate(_IGNORED).strip()
    if named := _NAMED_ADDRESS.fullmatch(address):
        address = named[1]
    scheme = _SCHEME.match(address)
    if scheme and scheme[0].lower().startswith("file:///"):
        return None
    authority = _AUTHORITY.match(address, scheme.end() if scheme else 0)
    parts = authority and _HOST.fullmatch(unquote(authority[0].rpartition("@")[2]).lower())
    if not parts:
        return None
    if parts["ipv6"]:
        return f"[{parts['ipv6']}]"
    host = _in_ascii(parts["name"]).rstrip(".")
    return host if _NAME.fullmatch(host) and (scheme or "." in host) else None


def group_of(origin: str | None) -> str | None:
    """The name that an origin is listed under: its site, less `www.`."""
    site = site_of(origin)
    return site.removeprefix("www.") if site and site.count(".") > 1 else site


def require_site(value: object) -> str:
    """The host that a person means by a site's name, or by any address on it."""
    given = limits.name(value, "The site", limits.MAX_ORIGIN).strip().removeprefix("*").removeprefix(".")
    if site := site_of(given) or (None if "/" in given else site_of(f"//{given}")):
        return site
    raise MindError(f"{limits.shown(value)} is not a site. Give a host name, such as example.com.")


class Senders:
    """Some exact origins, and some sites with their subdomains."""

    def __init__(self, origins: Iterable[str] = (), sites: Iterable[str] = ()) -> None:
        self.origins, self.sites = frozenset(origins), frozenset(sites)
        self._endings = tuple(f".{site}" for site in self.sites)

    def include(self, *origins: str | None) -> bool:
        """Whether any of these is among them."""
        return any(origin in self.origins or self.on_a_site(origin) for origin in origins)

    def vouch_for(self, origin: str | None, tool: str | None = None) -> bool:
        """Stricter than `include`: a site does not vouch for mail, or for an address that reads two ways."""
        if (tool or origin) in self.origins:
            return True
        return bool(origin and _PLAIN_ADDRESS.fullmatch(origin)) and self.on_a_site(origin)

    def on_a_site(self, origin: str | None) -> bool:
        return bool(self.sites) and f".{site_of(origin) or ''}".endswith(self._endings)


def trusted(tools: Iterable[str], sites: Iterable[str]) -> Senders:
    names = [limits.name(tool, "A trusted tool") for tool in limits.several(tools, "trusted_tools")]
    return Senders(names, map(require_site, limits.several(sites, "trusted_sites")))


def _in_ascii(host: str) -> str:
    if not host.isascii() and len(host) <= limits.MAX_NAME:
        with suppress(UnicodeError):  # it stays as it is, and so is no host
            return host.encode("idna").decode()
    return host
