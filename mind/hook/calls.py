"""A tool call, as Claude Code describes it to a hook."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mind.readers.agent_files import absolute, real

SHELLS = ("Bash", "PowerShell")


@dataclass(frozen=True)
class Call:
    session: str
    tool: str
    arguments: dict[str, Any]
    folder: Path
    """Where relative paths start."""

    @classmethod
    def of(cls, event: dict[str, Any]) -> "Call":
        if not isinstance(arguments := event.get("tool_input"), dict):
            raise ValueError("'tool_input' must be an object")
        return cls(text(event, "session_id"), text(event, "tool_name"), arguments, Path(text(event, "cwd")))

    @property
    def project(self) -> Path:
        return real(Path(os.environ.get("CLAUDE_PROJECT_DIR") or self.folder))

    def path(self, name: str) -> Path:
        return absolute(self.folder / os.path.expanduser(name))  # noqa: PTH111 - Path's raises on "~nobody"


def claude_home() -> Path:
    return real(Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude"))


def text(fields: object, name: str) -> str:
    value = fields.get(name) if isinstance(fields, dict) else None
    if not isinstance(value, str):
        raise ValueError(f"{name!r} must be text")
    return value
