"""The header and rows of a CSV or TSV file, whatever its separator and whatever stands above the header."""

import csv
import itertools
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from mind.readers.fields import plain
from mind.readers.text_file import MAX_RECORD, BadRecord, Text, too_large

Row = tuple[int, list[str]]
"""The line where a row starts, and its cells."""

_SEPARATORS = ",\t;|"
_ONE_COLUMN = "\x1f"  # the csv module needs some separator; cells split at this one are joined again
_HEAD_LINES = 50
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n?', re.IGNORECASE)
_NAME = re.compile(r"[^\W\d][\w .-]{0,39}")
_NUMBER = re.compile(r"[\d\s.,:/-]*\d[\d\s.,:/-]*")


@dataclass(frozen=True)
class Table:
    header: Row
    """Without a known name in any row, this is just the first row. It has no cells in an empty file."""
    titles: list[Row]
    rows: Iterator[Row]


def _rows(lines: Iterable[str], separator: str, strict: bool) -> Iterator[Row]:
    """The rows that are not blank."""
    start, size = 1, 0

    def bounded() -> Iterator[str]:
        nonlocal size
        for line in lines:
            size += len(line)
            if size > MAX_RECORD:
                raise too_large(start)
            yield line

    reader = csv.reader(bounded(), delimiter=separator, strict=strict, skipinitialspace=separator != " ")
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield start, [_ONE_COLUMN.join(cells)] if separator == _ONE_COLUMN else cells
            start, size = reader.line_num + 1, 0
    except csv.Error as error:
        cause = f"not valid CSV ({error}); close each quote, and double any quote inside a cell"
        raise BadRecord(start, cause) from error


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _known_header(rows: list[Row], is_known: Callable[[str], bool]) -> Row | None:
    best: Row | None = None
    widest = 0
    for line, cells in rows:
        names = _filled(cells)
        # A data row may hold the word "text" too. It gives itself away by a number, or a header above it.
        known = any(map(is_known, names)) and not any(map(_NUMBER.fullmatch, names))
        if known and len(names) > widest:
            if len(names) > 1 and (best is None or all(map(_NAME.fullmatch, names))):
                return line, cells
            best = best or (line, cells)
        if len(names) > 1 and all(map(_NAME.fullmatch, names)):
            widest = max(widest, len(names))
    return best


def _layout(head: list[str], separators: str, names: Collection[str]) -> tuple[str, int]:
    """The separator and the header's line."""
    parsed = {separator: list(_rows(head, separator, strict=False)) for separator in separators}
    known = {
        s: _known_header(rows, lambda c: len(c) < 200 and plain(c) in names) for s, rows in parsed.items()
    }
    if headers := {separator: row for separator, row in known.items() if row}:
        separator = max(headers, key=lambda s: (len(_filled(headers[s][1])), len(headers[s][1])))
        line, cells = headers[separator]
        return separator if len(cells) > 1 else _ONE_COLUMN, line
    for separator, rows in parsed.items():
        wide = [row for row in rows if len(row[1]) > 1]
        # Sentences have commas too, but not in most rows alike.
        if wide and 2 * sum(len(cells) == len(wide[-1][1]) for _, cells in wide) > len(rows):
            return separator, next(line for line, cells in wide if len(cells) == len(wide[-1][1]))
    return _ONE_COLUMN, 0


def read_table(text: Text, names: Collection[str]) -> Table:
    """`names` are the column names, in `plain` spelling, that mark a row as the header."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD))
    lines = text.lines()
    head: list[str] = []
    while len(head) < _HEAD_LINES and sum(map(len, head)) < MAX_RECORD // 16 and (line := next(lines, "")):
        head.append(line)
    separators = _SEPARATORS
    if head and (declared := _DECLARED.fullmatch(head[0])) and declared[1] != '"':
        separators, head[0] = declared[1], "\n"
    separator, header_line = _layout(head, separators, names)
    rows = _rows(itertools.chain(head, lines), separator, strict=True)
    titles: list[Row] = []
    for row in rows:
        if row[0] >= header_line:
            header = [cell.strip() for cell in row[1]] if separator != _ONE_COLUMN else row[1]
            while not header[-1]:
                header.pop()
            return Table((row[0], header), titles, _fitted(rows, len(header)))
        titles.append(row)
    return Table((1, []), titles, rows)


def _fitted(rows: Iterator[Row], width: int) -> Iterator[Row]:
    for line, cells in rows:
        if _filled(cells[width:]):
            cause = f"the row has {len(cells)} cells but the header has {width}"
            raise BadRecord(line, f"{cause}; put quotes around text that holds the separator")
        yield line, cells[:width]
