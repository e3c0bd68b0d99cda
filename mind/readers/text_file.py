"""A user's file as decoded text, and the limits and errors that every format shares."""

import io
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

import charset_normalizer

from mind.types import MindError

MAX_MEMORY = 1_000_000
MAX_RECORD = 16_000_000  # JSON may spend 12 characters on one character of a memory
MAX_DEPTH = 64

_SAMPLE_BYTES = 4096
_UNMARKED = ["utf_8", "cp1252"]
_UNDECODED = re.compile("[\udc80-\udcff]")
# Almost any bytes are valid Windows-1252, so another code page or a line of UTF-8 shows only as garble.
_SIGN = f"[{bytes(range(0x80, 0xC0)).decode('cp1252', 'ignore')}]"
_GARBLED = re.compile(f"{_UNDECODED.pattern}|[°-ÿ]{{8}}|[Â-Þ]{_SIGN}|[à-ô](?!\xa0){_SIGN}{{2}}")

# Any bytes are nearly valid UTF-16 too. Words that were appended in UTF-8 would pass as Chinese.
_NARROW_WORDS = re.compile(rb"(?: [A-Za-z]{1,20}){5}")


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
        return self._checked(self._stream.read(size))

    def lines(self) -> Iterator[str]:
        while line := self._stream.readline(MAX_RECORD + 1):
            if len(line) > MAX_RECORD:
                raise too_large(self._line)
            yield self._checked(line)

    def _checked(self, text: str) -> str:
        if misread := (_GARBLED if self._stream.encoding == "cp1252" else _UNDECODED).search(text):
            line = self._line + text.count("\n", 0, misread.start())
            raise BadRecord(line, "the text is not all UTF-8, UTF-16 or Windows-1252; save the file as UTF-8")
        if self._stream.encoding.startswith("utf-16") and any(
            _NARROW_WORDS.search(text.encode(order, "surrogatepass")) for order in ("utf-16-le", "utf-16-be")
        ):
            raise BadRecord(self._line, "the text turns from UTF-16 to another encoding; save it as UTF-8")
        self._line += text.count("\n")
        return text


def _encoding(raw: BinaryIO) -> str:
    if (marked := json.detect_encoding(raw.read(4))) != "utf-8":
        return marked
    # The sample starts where the file stops being ASCII, and does not end inside a character.
    raw.seek(0)
    sample = next((part for part in iter(lambda: raw.read(_SAMPLE_BYTES), b"") if not part.isascii()), b"")
    sample = (sample + raw.read(_SAMPLE_BYTES).ljust(_SAMPLE_BYTES)).rstrip(bytes(range(0x80, 0x100)))
    # Judged by how natural it looks, UTF-8 with hidden characters loses to Windows-1252, and short
    # Western text to other code pages. These settings leave only the question of which decodes it.
    match = charset_normalizer.from_bytes(
        sample, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_UNMARKED, preemptive_behaviour=False
    ).best()
    return match.encoding if match else "utf_8"


@contextmanager
def open_text(path: Path) -> Iterator[Text]:
    """Whatever goes wrong while the file is open becomes a MindError that names it."""
    try:
        if path.exists() and not path.is_file():
            raise MindError("is a folder, not a file" if path.is_dir() else "is not a regular file")
        with path.open("rb") as raw:
            encoding = _encoding(raw)
            raw.seek(0)
            start = raw.read(_SAMPLE_BYTES).decode(encoding, errors="replace")
            raw.seek(0)
            # A stray NUL turns up in text exports; archives and databases open with many.
            if start.count("\0") > 8 or start.startswith("%PDF-"):
                raise MindError("is not a text file; export it as JSONL, JSON, CSV or text")
            with io.TextIOWrapper(raw, encoding, "surrogateescape") as stream:
                yield Text(stream, start)
    except UnicodeError as error:
        raise MindError(f"{path}: the text is damaged or cut short ({error})") from error
    except OSError as error:
        raise MindError(f"{path}: {error.strerror or error}") from error
    except MindError as error:
        raise MindError(f"{path}: {error}") from error
