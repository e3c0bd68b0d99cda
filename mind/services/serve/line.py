"""A bounded line of requests in front of the one thread that runs the filter."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class LineFull(Exception):
    pass


class Line:
    """One model pass already uses every core, so jobs run one at a time, in order of arrival."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._turn = asyncio.Lock()
        self._started: float | None = None
        self.length = 0
        """Jobs that wait or run."""

    @property
    def busy_seconds(self) -> float:
        """How long the present job has run."""
        return 0 if self._started is None else time.monotonic() - self._started

    async def run(self, job: Callable[[], T]) -> T:
        """Cancelled while it waits, the job never runs. Once started, it keeps its place to the end."""
        if self.length > self._places:
            raise LineFull
        self.length += 1
        try:
            await self._turn.acquire()
        except asyncio.CancelledError:
            self.length -= 1
            raise
        self._started = time.monotonic()
        running = asyncio.get_running_loop().run_in_executor(None, job)
        running.add_done_callback(self._finished)
        return await asyncio.shield(running)

    def _finished(self, running: "asyncio.Future[Any]") -> None:
        if not running.cancelled():
            running.exception()  # or asyncio would log an abandoned job's error, which may quote a memory
        self._started = None
        self.length -= 1
        self._turn.release()
