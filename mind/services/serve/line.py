"""A bounded line of requests in front of the filter."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")
SMALL = 8_192
"""The most characters in a small job."""


class LineFull(Exception):
    pass


@dataclass
class _Lane:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    started: float | None = None
    size: int = 0


class Line:
    """Small jobs run one at a time, in order of arrival. So do large ones, in a lane of their own.

    One model pass already uses every core, so the filter alternates between the two lanes.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._small, self._large = _Lane(), _Lane()
        self.length = 0
        """Jobs that wait or run."""

    def is_stuck(self, timeout: float) -> bool:
        """Whether a job has run for longer than `timeout`, or that much for each SMALL of a large one."""
        return any(
            lane.started is not None and time.monotonic() - lane.started > timeout * max(1, lane.size / SMALL)
            for lane in (self._small, self._large)
        )

    async def run(self, job: Callable[[], T], size: int) -> T:
        """Cancelled while it waits, the job never runs. Once started, it keeps its place to the end."""
        if self.length > self._places:
            raise LineFull
        lane = self._small if size <= SMALL else self._large
        self.length += 1
        try:
            await lane.turn.acquire()
        except asyncio.CancelledError:
            self.length -= 1
            raise
        lane.started, lane.size = time.monotonic(), size
        running = asyncio.get_running_loop().run_in_executor(None, job)
        running.add_done_callback(partial(self._finished, lane))
        return await asyncio.shield(running)

    def _finished(self, lane: _Lane, running: "asyncio.Future[Any]") -> None:
        if not running.cancelled():
            running.exception()  # or asyncio would log an abandoned job's error, which may quote a memory
        lane.started = None
        self.length -= 1
        lane.turn.release()
