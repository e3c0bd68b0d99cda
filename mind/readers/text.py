"""A user's file as decoded text, and the limits and errors that every format shares."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from mind.types import MindError

MAX_MEMORY = 1_000_000
MAX_RECORD = 16_000_000  # JSON may spend 12 characters on one character of a memory
MAX_DEPTH = 64

_NOT_UTF8 = re.compile("[\udc80-\udcff]+")
# Western text never has this many accented letters in a row; Cyrillic, Greek and CJK code pages do.
_FOREIGN = re.compile("[\udcb0-\udcff]{8}")


class BadRecord(MindError):
    """A fault at one line. `open_text` adds the file's name."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def too_large(line: int) -> BadRecord:
    return BadRecord(line, f"the record is longer than the limit of {MAX_RECORD:,} characters")


def checked_length(line: int, text: str) -> str:
    if len(text) > MAX_MEMORY:
        raise BadRecord(line, f"the memory is longer than the limit of {MAX_MEMORY:,} characters")
    return text


class Text:
    """Reads forward, with every line ending turned into a line feed."""

    def __init__(self, stream: TextIO, start: str) -> None:
        self._stream = stream
        self._line = 1
        self.start = start
        """The first few characters, to tell formats apart."""

    def read(self, size: int) -> str:
        return self._repaired(self._stream.read(size))

    def lines(self) -> Iterator[str]:
        while line := self._stream.readline(MAX_RECORD + 1):
            if len(line) > MAX_RECORD:
                raise too_large(self._line)
            yield self._repaired(line)

    def _repaired(self, text: str) -> str:
        # Only the bytes that are not UTF-8 fall back, so one stray byte cannot garble the whole file.
        def western(run: re.Match[str]) -> str:
            decoded = run[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")
            if "\ufffd" in decoded or _FOREIGN.search(run[0]):
                line = self._line + text.count("\n", 0, run.start())
                raise BadRecord(line, "the text is not UTF-8, UTF-16 or Windows-1252; save the file as UTF-8")
            return decoded

        repaired = _NOT_UTF8.sub(western, text)
        self._line += text.count("\n")
        return repaired


@contextmanager
def open_text(path: Path) -> Iterator[Text]:
    """Whatever goes wrong while the file is open becomes a MindError that names it."""
    try:
        if path.exists() and not path.is_file():
            raise MindError("is a folder, not a file" if path.is_dir() else "is not a regular file")
        with path.open("rb") as raw:
            head = raw.read(4096)
            raw.seek(0)
            encoding = json.detect_encoding(head)
            start = head.decode(encoding, errors="replace")
            # A stray NUL turns up in text exports; archives and databases open with many.
            if start.count("\0") > 8 or start.startswith("%PDF-"):
                raise MindError("is not a text file; export it as JSONL, JSON, CSV or text")
            errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
            with io.TextIOWrapper(raw, encoding, errors) as stream:
                yield Text(stream, start)
    except UnicodeError as error:
        raise MindError(f"{path}: the text is damaged or cut short ({error})") from error
    except OSError as error:
        raise MindError(f"{path}: {error.strerror or error}") from error
    except MindError as error:
        raise MindError(f"{path}: {error}") from error
