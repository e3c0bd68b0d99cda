"""Keeps a connection only for as long as SQLite's locks on its file can be relied on.

The child of a fork inherits SQLite's record of those locks, but not the locks, so even a new connection
takes none. A process also loses them when it closes any descriptor of the file. Either way, the next
process to close the store deletes a log that is still being written to.
"""

import ctypes
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from mind.types import MindError

FORK_SECONDS = 10.0
"""How long a fork waits for other threads to end their transactions."""


class _Files(NamedTuple):
    """Which files the store's names stand for."""

    main: tuple[int, int] | None
    log: tuple[int, int] | None
    modified: int | None
    """Only while there is no log, when a connection is read-only and holds no lock."""

    @classmethod
    def at(cls, path: Path) -> "_Files":
        main, log = _identity(path), _identity(Path(f"{path}-wal"))
        return cls(main, log, path.stat().st_mtime_ns if main and not log else None)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


class Handle:
    """One connection, which threads take in turns. It is closed for a fork, and opened again when needed."""

    def __init__(self, path: Path, connect: Callable[[], Connection]) -> None:
        self._path, self._connect = path, connect
        self._lock, self._process = threading.RLock(), os.getpid()
        self._sql: Connection | None = None
        self._files = _Files.at(path)
        self._turns, self._closed = 0, False
        with _registering:
            _handles.add(self)

    @contextmanager
    def turn(self) -> Iterator[Connection]:
        self.check_process()
        with self._lock:
            if self._closed:
                raise MindError(f"{self._path} is closed.")
            self._drop_if_stale()
            self._turns += 1
            try:
                yield self._sql or self._open()
                if self._is_stale():
                    raise MindError(
                        f"{self._path} or its log was changed by another program during this call, "
                        "which may not have taken effect. Try again."
                    )
            finally:
                self._turns -= 1

    @property
    def is_inherited(self) -> bool:
        return os.getpid() != self._process

    def check_process(self) -> None:
        if self.is_inherited:
            raise MindError("A store cannot be used across a fork. Open it again in this process.")

    def close(self) -> None:
        if self.is_inherited:  # closing would undo the parent's transaction in their shared log
            return
        with self._lock:
            self._closed = True
            self._drop()
            _handles.discard(self)

    def _open(self) -> Connection:
        if _identity(self._path) != self._files.main:
            raise MindError(f"{self._path} was moved, removed or replaced while it was open.")
        for other in _handles.copy():
            if other._sql and other._files.main == self._files.main:
                other._make_way()
        self._sql = self._connect()
        self._files = _Files.at(self._path)
        if self._files.log and not _identity(Path(f"{self._path}-shm")):
            self._drop()
            raise self._shared_loss()
        return self._sql

    def _make_way(self) -> None:
        """All of a process's connections to a file share one record of locks, right or wrong."""
        if self.is_inherited:
            raise MindError(
                f"This process was forked while its parent was using {self._path}, so its writes could be "
                "lost. Fork between calls to the store, or use multiprocessing's spawn method."
            )
        if self._files.log and self._is_stale():
            with ExitStack() as held:
                if self._take(held, FORK_SECONDS):
                    self._drop_if_stale()
                if self._is_stale():
                    raise self._shared_loss()

    def _shared_loss(self) -> MindError:
        return MindError(
            f"Another connection of this process to {self._path} has lost its log, so writes could be lost. "
            "Close that connection, and open the store after any fork."
        )

    def _take(self, held: ExitStack, seconds: float) -> bool:
        if taken := self._lock.acquire(timeout=max(seconds, 0)):
            held.callback(self._lock.release)
        return taken

    def _is_stale(self) -> bool:
        return self._sql is not None and _Files.at(self._path) != self._files

    def _drop_if_stale(self) -> None:
        if not self._turns and self._is_stale():
            self._drop()

    def _drop(self) -> None:
        if self._sql:
            self._sql.close()
            self._sql = None


_handles: set[Handle] = set()
_registering = threading.RLock()
_held_for_fork: list[ExitStack] = []


def _before_fork() -> None:
    _registering.acquire()
    _held_for_fork.append(held := ExitStack())
    held.callback(_registering.release)
    deadline = time.monotonic() + FORK_SECONDS
    for handle in _handles.copy():
        if not handle.is_inherited and handle._take(held, deadline - time.monotonic()) and not handle._turns:
            handle._drop()


def _after_fork() -> None:
    _held_for_fork.pop().close()


def _after_fork_in_child() -> None:
    for handle in _handles.copy():
        if handle._sql:  # not even the interpreter's exit may close it
            ctypes.pythonapi.Py_IncRef(ctypes.py_object(handle._sql))
    _after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_after_fork, after_in_child=_after_fork_in_child)
