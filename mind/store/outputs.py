"""The files that a store writes out. Each is whole or absent, on disk, and readable only by its owner."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from mind.paths import atomic_path
from mind.store import limits
from mind.store.db import Database
from mind.types import MindError


def target(database: Database, path: str | os.PathLike[str], what: str) -> Path:
    file = limits.path(path, what).resolve()
    if database.owns(file):
        raise MindError(f"{path} is the store itself. {what} needs another file.")
    return file


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    try:
        if file.exists() and not file.is_file():
            raise MindError(f"{file} is not a regular file.")
        with atomic_path(file) as scratch:
            scratch.touch(mode=0o600)
            yield scratch
            _sync(scratch, os.O_RDWR)
        if os.name == "posix":  # or a power cut could undo the renaming
            _sync(file.parent, os.O_RDONLY)
    except OSError as error:
        raise MindError(f"{file} cannot be written: {error.strerror or error}.") from error


@contextmanager
def replacing_text(file: Path) -> Iterator[TextIO]:
    with replacing(file) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as text:
        yield text


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
