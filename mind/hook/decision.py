"""From one of Claude Code's events to the hook's answer."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mind.hook import reads, sessions, writes
from mind.hook.calls import Call, text

if TYPE_CHECKING:
    from mind.types import Filter

BEFORE = "PreToolUse"
AFTER = ("PostToolUse", "PostToolUseFailure")  # an error message is content too
_EXCERPT = 200


def answer(event: dict[str, Any], trusted: reads.Trusted, load: Callable[[], "Filter"]) -> dict[str, Any]:
    """It never says "allow", which would skip the permission rules that the user has set."""
    name = text(event, "hook_event_name")
    if name in AFTER:
        try:
            source = reads.outside_source(Call.of(event), trusted)
        except (ValueError, TypeError):
            source = "a tool call that could not be understood"
        if source:
            sessions.note_read(text(event, "session_id"), source)
    elif name == BEFORE:
        try:
            objection = _objection(Call.of(event), load)
        except Exception as error:
            objection = f"this call could not be checked: {str(error)[:500] or type(error).__name__!r}"
        if objection:
            return held(event, objection)
    return {}


def held(event: dict[str, Any], objection: str) -> dict[str, Any]:
    # With permissions bypassed, Claude Code has been reported to take "ask" for a yes.
    unattended = event.get("permission_mode") == "bypassPermissions"
    advice = " Permissions are bypassed, so leave this change to the user." if unattended else ""
    return {
        "hookSpecificOutput": {
            "hookEventName": BEFORE,
            "permissionDecision": "deny" if unattended else "ask",
            "permissionDecisionReason": f"MIND: {objection}.{advice}",
        }
    }


def _objection(call: Call, load: Callable[[], "Filter"]) -> str | None:
    """Hostile text is quoted with `!r`, which spells out invisible characters."""
    if (path := writes.memory_file(call)) is None:
        return None
    file = f"the memory file {str(path)!r}"
    if source := sessions.first_read(call.session):
        return f"this would change {file} in a session that has read outside content ({source!r})"
    if call.tool not in writes.EDITORS:
        return f"this may change {file}, and only what Write and Edit put there can be checked"
    if not (blocks := _new_blocks(call, path)):
        return None
    for (line, block), verdict in zip(blocks, load().check(None, [new for _, new in blocks]), strict=True):
        if verdict.flagged or not verdict.allowed:
            suspect = block[slice(*verdict.span or (0, None))]
            return f"the filter flags what this would put on line {line} of {file}: {suspect[:_EXCERPT]!r}"
    return None


def _new_blocks(call: Call, path: Path) -> list[tuple[int, str]]:
    """What the file holds already is left to `mind scan`, or one false alarm would hold up every edit."""
    from mind.readers.records import prose_blocks
    from mind.readers.text_file import open_text

    before = ""
    if path.exists():
        with open_text(path) as file:
            before = "".join(file.lines())
    old, new = (prose_blocks(path, io.StringIO(each, None)) for each in (before, writes.edited(call, before)))
    known = {block for _, block in old}
    return [(line, block) for line, block in new if block not in known]
