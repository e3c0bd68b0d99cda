"""What a model has been shown from outside, and where a tool call says that it came from."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mind.store import limits

REMEMBER = "remember"
"""The name of the memory's own tool, whose answer is not outside content."""

_WEB_ARGUMENT = re.compile(r".*(?:url|uri)s?|(?:.*_)?(?:link|href|site|website|webpage)s?", re.I)
_FILE_ARGUMENT = re.compile(r".*paths?|(?:.*_)?file(?:_?name)?s?", re.I)
_COMMAND_ARGUMENT = re.compile(r"commands?|cmd|code|script", re.I)
_URL = re.compile(r"https?://[^\s\"'<>]+", re.I)
_BARE_HOST = re.compile(r"(?:[\w-]+\.)+[^\W\d_][\w-]+(?:[:/?#]|$)")
_MAX_DEPTH = 32


class Read(NamedTuple):
    """The arguments of `Conversation.read`."""

    source: str
    origin: str | None = None
    tool: str | None = None


ATTACHMENT = Read("file")


def of_call(tool: str | None, arguments: object = None, cited: Iterable[str] = ()) -> list[Read]:
    """One read for each address of a call. `arguments` may be JSON text, and `cited` are its sources.

    Only an argument such as `url` or `path` says where the whole result is from. An address that a command
    or a query merely mentions can be revoked, but does not lend the call the trust of its site.
    """
    if tool == REMEMBER:
        return []
    tool = _storable(tool or "", limits.MAX_NAME) or "unknown"
    named: list[tuple[str, str]] = []
    mentioned = list(cited)
    for name, value in _strings(_parsed(arguments)):
        if _WEB_ARGUMENT.fullmatch(name):
            named.append(("web", f"https://{value}" if _BARE_HOST.match(value) else value))
        elif _FILE_ARGUMENT.fullmatch(name):
            named.append(("web", value) if _URL.match(value) else ("file", _file_address(value)))
        elif _COMMAND_ARGUMENT.fullmatch(name) or _URL.fullmatch(value):
            mentioned += _URL.findall(value)
    places = [*(named or [("tool", "")]), *(("web", url) for url in mentioned)]
    return [Read(source, _storable(address, limits.MAX_ORIGIN), tool) for source, address in places]


def well_formed(text: str) -> str:
    """Without the half of an emoji that a client leaves when it cuts a text, which the store refuses."""
    return text.encode(errors="replace").decode()


def _file_address(path: str) -> str:
    """A file that is named like a site must not pass for that site."""
    return f"file:{path}" if path else ""


def _parsed(arguments: object) -> object:
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None


def _strings(value: object, name: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each string with the name of its argument."""
    if isinstance(value, str):
        yield name, value.strip()
    elif depth == _MAX_DEPTH:
        yield "url", ""  # an address that cannot be known, and so is not trusted
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from _strings(part, str(key)[-64:], depth + 1)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _strings(part, name, depth + 1)


def _storable(name: str, limit: int) -> str | None:
    """A model chose it, so it may be anything. A long address still has its site at the start."""
    cleaned = well_formed(name).replace("\0", "\ufffd").strip()
    return (cleaned if len(cleaned) <= limit else f"{cleaned[: limit - 1]}…") or None
