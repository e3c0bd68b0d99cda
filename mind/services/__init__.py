"""The servers behind `mind serve`, `mind ui` and `mind mcp`."""

from typing import Any

NO_TELEMETRY: Any = {"exclude": lambda _: True, "auto_configure": False}
"""For FastAPI, whose OpenTelemetry hooks are on by default."""
