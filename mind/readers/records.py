"""The memories in a user's file, streamed in order. docs/commands.md describes the formats."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mind.readers import fields
from mind.readers.asides import Found, asides, in_name
from mind.readers.csv_table import read_table
from mind.readers.json_items import json_items
from mind.readers.json_memories import json_memories
from mind.readers.markdown import markdown_blocks
from mind.readers.text_file import BadRecord, Text, checked_length, open_text
from mind.types import MindError

_FORMATS = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
    ".csv": "table",
    ".tsv": "table",
    ".md": "markdown",
    ".mdc": "markdown",
    ".markdown": "markdown",
}
_MAX_NAMED = 20
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*(\{|"))')


@dataclass(frozen=True)
class Record:
    line: int
    """Where the memory, or the JSON record that holds it, starts."""
    text: str
    field: str = ""
    """Where in the record the text was; empty if the record is just text."""
    aside: bool = False
    """It is not a memory, but other text of the record, such as its metadata."""


def format_of(path: Path, text: Text) -> str:
    return _FORMATS.get(path.suffix.lower()) or ("json" if _JSON_START.match(text.start) else "text")


def read_records(
    path: str | Path,
    field: str | None = None,
    notice: Callable[[str], None] = lambda message: None,
    *,
    asides: bool = False,
    prose: bool = False,
) -> Iterator[Record]:
    """Raises MindError at the first bad record.

    With `asides`, all other text comes too; without, `notice` hears where it was left.
    With `prose`, the file is read as the text that it is, even if it looks like JSON or a table.
    """
    path = Path(path)
    left_out: dict[str, None] = {}
    with open_text(path) as text:
        kind = "prose" if prose else format_of(path, text)
        if kind in ("json", "jsonl"):
            texts = json_memories(json_items(text, lines=kind == "jsonl"), field)
        elif kind == "table" or (kind == "text" and field is not None):
            # Spreadsheets save tab-separated "Unicode text" as .txt.
            texts = _table_memories(text, field, notice)
        elif field is not None:
            raise MindError("Markdown has no fields; leave out --field")
        else:
            texts = ((line, Found("", block)) for line, block in prose_blocks(path, text.lines()))
        for line, found in texts:
            if asides or not found.aside:
                yield Record(line, checked_length(line, found.text), found.field, found.aside)
            elif len(left_out) < _MAX_NAMED:
                left_out[found.field] = None
    if left_out:
        notice(f"not scanned: the text in {fields.listed(left_out)}")


def prose_blocks(path: Path, lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The blocks of a Markdown file, or the lines of any other."""
    if _FORMATS.get(path.suffix.lower()) == "markdown":
        return markdown_blocks(lines)
    return ((line, row.strip()) for line, row in enumerate(lines, 1) if row.strip())


def _table_memories(
    text: Text, field: str | None, notice: Callable[[str], None]
) -> Iterator[tuple[int, Found]]:
    usual = [name for tier in fields.TEXT_NAMES for name in tier]
    table = read_table(text, usual if field is None else [fields.plain(field)])
    start, header = table.header
    if not header:
        return
    name = fields.usual_text_field(start, header) if field is None else fields.named(start, header, field)
    if len(header) == 1 and (name is not None or field is None):
        # In a lone column, a title or an unknown header cannot be told from a memory, so it is scanned.
        for line, cells in table.titles if name else [*table.titles, table.header]:
            yield line, Found(name or "", " ".join(cells).strip())
    else:
        if field is None:
            name = name or fields.only_text_field(header if all(header) else [])
        if name is None:
            raise fields.no_text_field(start, header, field)
        for line, cells in table.titles:
            yield from ((line, found) for found in asides("a title row", " ".join(cells).strip()))
        yield from ((start, found) for cell in header for found in in_name(cell))
    column = header.index(name) if name else 0
    warned = False
    for line, cells in table.rows:
        if column >= len(cells):
            raise BadRecord(line, f"the row ends before the column {name!r}")
        if len(cells) < len(header) and not warned:
            warned = True
            notice(f"line {line} is the first row with fewer cells than the header; check its quotes")
        yield line, Found(name or "", cells[column])
        for at, cell in enumerate(cells):
            if at != column:
                yield from ((line, found) for found in asides(header[at] or f"column {at + 1}", cell))
