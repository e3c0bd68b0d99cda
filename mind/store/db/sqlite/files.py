"""The store's file on disk, and the files that SQLite keeps beside it."""

import os
from contextlib import suppress
from pathlib import Path, PurePath

from mind.types import MindError

SUFFIXES = ("-wal", "-shm")


def prepare(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
    if not path.is_file():
        raise MindError(f"{path} is not a file.")
    # SQLite takes a file of one byte for an empty one, and would write over it.
    if path.stat().st_size == 1:
        raise MindError(f"{path} is not a memory store.")
    # Whatever opened the file while it was read-only left these behind with that mode.
    for beside in (Path(f"{path.resolve()}{suffix}") for suffix in SUFFIXES):
        if os.access(path, os.W_OK) and not os.access(beside, os.W_OK):
            with suppress(OSError):
                beside.chmod(path.stat().st_mode)


def has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def is_writable(path: Path) -> bool:
    return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)


def access(path: Path) -> str:
    """Opened as usual, a read-only store would get a log that SQLite can neither write nor remove."""
    return "mode=rw" if is_writable(path) or has_log(path) else "immutable=1"


def uri(path: PurePath, options: str) -> str:
    """SQLite takes no host in a URI, so the server of a Windows share goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{'' if rest.startswith('/') else '//'}{rest}?{options}"
