"""Which sessions have read outside content. Each has one small file, whose existence is the mark."""

import tempfile
from contextlib import suppress
from pathlib import Path

from mind.paths import cache_dir, content_key

_MAX_SOURCE = 200


def note_read(session: str, source: str) -> None:
    """Only the first source is kept: later ones do not change any decision."""
    with suppress(FileExistsError), _mark(session).open("x", encoding="utf-8", errors="replace") as file:
        file.write(source[:_MAX_SOURCE])


def first_read(session: str) -> str | None:
    mark = _mark(session)
    try:
        return mark.read_text("utf-8", errors="replace") or "a tool"
    except FileNotFoundError:
        # A missing mark means something only where a mark could have been made.
        tempfile.TemporaryFile(dir=mark.parent).close()
        return None


def _mark(session: str) -> Path:
    return cache_dir("hook-sessions") / content_key(session)
