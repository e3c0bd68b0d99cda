"""Which field of a record holds the memory."""

import re
from collections.abc import Iterable

from mind.readers.text_file import BadRecord

# The second tier counts only where the first is absent: beside "memory", a "note" is about the memory.
TEXT_NAMES = (
    ("memory", "memories", "memory_text", "text", "content", "page_content", "document"),
    ("fact", "note", "notes", "message", "messages", "body", "observation", "observations", "value", "data"),
)
_BOOKKEEPING = re.compile(r"|(.*_)?(id|uuid|hash|at|date|time|timestamp|score|index)")


def plain(name: str) -> str:
    """`Page Content`, `pageContent` and `page_content` are one name."""
    return re.sub(
        r"[\s_-]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name.strip("\ufeff").strip())
    ).casefold()


def listed(names: Iterable[str], width: int = 40) -> str:
    shown = [repr(name[:width]) for name in names]
    return ", ".join(shown[:12]) + (", ..." if len(shown) > 12 else "") or "none"


def named(line: int, names: Iterable[str], wanted: str) -> str | None:
    """The one of `names` that spells `wanted`."""
    names = list(names)
    key = plain(wanted)
    found = [name for name in names if name == wanted] or [name for name in names if plain(name) == key]
    if len(found) > 1:
        raise BadRecord(line, f"more than one field is named {wanted!r}")
    return found[0] if found else None


def usual_text_field(line: int, names: Iterable[str]) -> str | None:
    spelled = [(name, plain(name)) for name in names]
    for tier in TEXT_NAMES:
        found = [name for name, key in spelled if key in tier]
        if len(found) > 1:
            raise BadRecord(line, f"the text could be in any of {listed(found)}; choose one with --field")
        if found:
            return found[0]
    return None


def only_text_field(names: Iterable[str]) -> str | None:
    """The field that is left once ids and dates are set aside, if there is just one."""
    found = [name for name in names if not _BOOKKEEPING.fullmatch(plain(name))]
    return found[0] if len(found) == 1 else None


def no_text_field(line: int, names: Iterable[str], field: str | None) -> BadRecord:
    if field is not None:
        return BadRecord(line, f"no field {field!r}; the fields are {listed(names)}")
    return BadRecord(line, f"cannot tell which field holds the text; name it with --field ({listed(names)})")
