"""How values travel to and from PostgreSQL.

It refuses NUL in text, which a memory may hold. So U+0000 is stored as U+0001 U+0001, and U+0001 as
U+0001 U+0002. That keeps the order of texts.
"""

import re

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import AdaptersMap, Dumper, Loader
from psycopg.types.numeric import Int8Dumper

_ESCAPED = re.compile("\1([\1\2])")
_ESCAPED_IN_JSON = re.compile(r"\\\\|\\u0001\\u000([12])")


class _TextDumper(Dumper):
    def dump(self, obj: str) -> bytes:
        return obj.replace("\1", "\1\2").replace("\0", "\1\1").encode()


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        text = str(data, "utf-8")
        return _ESCAPED.sub(lambda pair: chr(ord(pair[1]) - 1), text) if "\1" in text else text


class _JsonLoader(Loader):
    """Gives it as text, as SQLite does."""

    def load(self, data: Buffer) -> str:
        return _ESCAPED_IN_JSON.sub(
            lambda pair: f"\\u000{int(pair[1]) - 1}" if pair[1] else pair[0], str(data, "utf-8")
        )


def literal(text: str | None) -> str:
    """For a statement that can bind no value. In hexadecimal, so that none of it can be syntax."""
    if text is None:
        return "NULL"
    return f"convert_from(decode('{_TextDumper(str).dump(text).hex()}', 'hex'), 'UTF8')"


ADAPTERS = AdaptersMap(psycopg.adapters)
ADAPTERS.register_dumper(str, _TextDumper)
ADAPTERS.register_dumper(int, Int8Dumper)  # of one type, so that a statement is prepared only once
ADAPTERS.register_loader("text", _TextLoader)
ADAPTERS.register_loader("json", _JsonLoader)
