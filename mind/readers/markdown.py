"""Markdown, cut into memories. Every line that is not blank lands in exactly one."""

import re
from collections.abc import Iterable, Iterator

from mind.readers.text_file import MAX_MEMORY, checked_length

_FENCE = re.compile(r"\s*(`{3,}(?!.*`)|~{3,})")
_HEADING = re.compile(r" {0,3}#{1,6}\s")
_LIST_ITEM = re.compile(r"\s*([-*+]|\d{1,9}[.)])\s")


def markdown_blocks(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each heading, paragraph, list item and fenced block.

    It is not parsed as Markdown: an agent reads the source, with the comments and link titles that a
    parser would drop.
    """
    block: list[str] = []
    start = size = 0
    fence, ended = "", False
    for number, line in enumerate(lines, 1):
        if fence:
            if line.strip().startswith(fence) and not line.strip().strip(fence[0]):
                fence, ended = "", True
        elif not line.strip():
            ended = True
            continue
        else:
            # Only the start of a line matters, and a bound keeps the patterns fast on hostile input.
            opening, heading = _FENCE.match(line[:200]), _HEADING.match(line)
            if block and (ended or opening or heading or _LIST_ITEM.match(line[:200])):
                yield start, "".join(block).strip()
                block, size = [], 0
            fence, ended = opening[1] if opening else "", bool(heading)
        if not block:
            start = number
        block.append(line)
        size += len(line)
        if size > MAX_MEMORY + 1:
            checked_length(start, "".join(block))
    if block:
        yield start, "".join(block).strip()
