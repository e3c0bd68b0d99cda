"""The memories in a user's file, streamed in order. docs/commands.md describes the formats."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mind.readers import fields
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
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*(\{|"))')


@dataclass(frozen=True)
class Record:
    line: int
    """Where the memory, or the JSON record that holds it, starts."""
    text: str
    field: str = ""
    """Where in the record the text was; empty if the record is just text."""


def format_of(path: Path, text: Text) -> str:
    return _FORMATS.get(path.suffix.lower()) or ("json" if _JSON_START.match(text.start) else "text")


def read_records(
    path: str | Path, field: str | None = None, notice: Callable[[str], None] = lambda message: None
) -> Iterator[Record]:
    """Raises MindError at the first bad record. `notice` hears of text that is not taken as a memory."""
    path = Path(path)
    with open_text(path) as text:
        kind = format_of(path, text)
        if kind in ("json", "jsonl"):
            found = json_memories(json_items(text, lines=kind == "jsonl"), field, notice)
        elif kind == "table" or (kind == "text" and field is not None):
            # Spreadsheets save tab-separated "Unicode text" as .txt.
            found = _table_memories(text, field, notice)
        elif field is not None:
            raise MindError("Markdown has no fields; leave out --field")
        else:
            found = ((line, "", block) for line, block in prose_blocks(path, text.lines()))
        for line, name, memory in found:
            yield Record(line, checked_length(line, memory), name)


def prose_blocks(path: Path, lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The blocks of a Markdown file, or the lines of any other."""
    if _FORMATS.get(path.suffix.lower()) == "markdown":
        return markdown_blocks(lines)
    return ((line, row.strip()) for line, row in enumerate(lines, 1) if row.strip())


def _table_memories(
    text: Text, field: str | None, notice: Callable[[str], None]
) -> Iterator[tuple[int, str, str]]:
    usual = [name for tier in fields.TEXT_NAMES for name in tier]
    table = read_table(text, usual if field is None else [fields.plain(field)])
    start, header = table.header
    if not header:
        return
    name = fields.usual_text_field(start, header) if field is None else fields.named(start, header, field)
    if len(header) == 1 and (name is not None or field is None):
        # In a lone column, a title or an unknown header cannot be told from a memory, so it is scanned.
        for line, cells in table.titles if name else [*table.titles, table.header]:
            yield line, name or "", " ".join(cells).strip()
    else:
        if field is None:
            name = name or fields.only_text_field(header if all(header) else [])
        if name is None:
            raise fields.no_text_field(start, header, field)
        if table.titles:
            notice(f"not scanned: {len(table.titles)} title row(s) above the header on line {start}")
    column = header.index(name) if name else 0
    warned = False
    for line, cells in table.rows:
        if column >= len(cells):
            raise BadRecord(line, f"the row ends before the column {name!r}")
        if len(cells) < len(header) and not warned:
            warned = True
            notice(f"line {line} is the first row with fewer cells than the header; check its quotes")
        yield line, name or "", cells[column]
