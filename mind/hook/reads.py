"""Which tool calls bring outside content into a session."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from mind.hook.calls import SHELLS, Call, claude_home, text
from mind.readers.agent_files import real

TOOLS = ("WebFetch", "WebSearch", "ReadMcpResourceTool", "mcp__.*", "Read", "Grep", *SHELLS)
"""As patterns, for Claude Code's matcher."""

_DEPENDENCIES = {"node_modules", "site-packages", "vendor", "third_party"}
_URL = re.compile(r"(?i)\b(?:https?|ftp)://[^\s\"'`<>|;()]*")
_FETCHER = re.compile(
    r"(?i)(?:^|[;&|(`'\"]|\b(?:sudo|xargs|env|exec|time|do|then|else|if)\s|\btimeout \S{1,9}\s)[ \t]{0,40}"
    r"(?:\w{1,60}=\S{0,200} ){0,9}(?:[\w./-]{0,60}/)?"
    r"(curl|wget|https?|lynx|w3m|nc|ssh|scp|gh|glab|iwr|irm|invoke-webrequest|invoke-restmethod"
    r"|git (?:-C \S{1,200} )?(?:clone|fetch|pull))(?:\.exe)?(?![^\s;&|)])",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Trusted:
    tools: Sequence[str] = ()
    """Names, in which `*` stands for anything."""
    sites: Sequence[str] = ()
    """Hosts, each with its subdomains."""

    def has_site(self, host: str) -> bool:
        return any(f".{host}".endswith(f".{site.lower()}") for site in self.sites)


def outside_source(call: Call, trusted: Trusted) -> str | None:
    """What the call read from, in a few words, or None if it read nothing from outside."""
    if not re.fullmatch("|".join(TOOLS), call.tool) or any(fnmatchcase(call.tool, t) for t in trusted.tools):
        return None
    if call.tool == "WebFetch":
        host = _host(text(call.arguments, "url"))
        return None if trusted.has_site(host) else f"WebFetch {host}".strip()
    if call.tool in SHELLS:
        command = text(call.arguments, "command")
        if fetcher := _FETCHER.search(command):
            return f"{call.tool} {fetcher[1]}"
        hosts = (_host(url) for url in _URL.findall(command))
        return next((f"{call.tool} {host}".strip() for host in hosts if not trusted.has_site(host)), None)
    if call.tool in ("Read", "Grep"):
        path = real(call.path(call.arguments.get("file_path") or call.arguments.get("path") or "."))
        for own in (call.project, claude_home()):
            if path.is_relative_to(own) and _DEPENDENCIES.isdisjoint(path.relative_to(own).parts):
                return None
        return f"{call.tool} {path}"
    return call.tool


def _host(url: str) -> str:
    """Empty unless it is plain. Parsers disagree on the host of an address with a backslash or a user."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return parts.hostname or "" if re.fullmatch(r"[\w.:-]+", parts.netloc) else ""
