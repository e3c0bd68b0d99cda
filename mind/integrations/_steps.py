"""Lets one piece of logic serve a backend's sync and async calls.

The logic is a generator: it yields a request, and is sent what `perform` makes of it, or thrown its error.
"""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")
Steps = Generator[Any, Any, T]


def run(perform: Callable[[Any], Any], steps: Steps[T]) -> T:
    done, value = _advance(steps, None)
    while not done:
        try:
            result, failure = perform(value), None
        except Exception as error:
            result, failure = None, error
        done, value = _advance(steps, result, failure)
    return value


async def arun(perform: Callable[[Any], Awaitable[Any]], steps: Steps[T]) -> T:
    # The filter runs between requests, and must not hold up the event loop.
    done, value = await asyncio.to_thread(_advance, steps, None)
    while not done:
        try:
            result, failure = await perform(value), None
        except Exception as error:
            result, failure = None, error
        done, value = await asyncio.to_thread(_advance, steps, result, failure)
    return value


def _advance(steps: Steps[Any], result: Any, failure: Exception | None = None) -> tuple[bool, Any]:
    """The next request but an empty batch, or the final result. StopIteration cannot cross a future."""
    try:
        request = steps.send(result) if failure is None else steps.throw(failure)
        while request == []:
            request = steps.send([])
    except StopIteration as finished:
        return True, finished.value
    return False, request
