"""Lets one piece of logic serve a store's sync and async calls.

The logic is a generator: it yields a batch of operations, and is sent their results.
"""

import asyncio
from collections.abc import Generator, Sequence
from typing import Any, TypeVar

from langgraph.store.base import BaseStore, Op

T = TypeVar("T")
Steps = Generator[Sequence[Op], list[Any], T]


def run(store: BaseStore, steps: Steps[T]) -> T:
    done, value = _advance(steps, None)
    while not done:
        done, value = _advance(steps, store.batch(value))
    return value


async def arun(store: BaseStore, steps: Steps[T]) -> T:
    # The filter runs between batches, and must not hold up the event loop.
    done, value = await asyncio.to_thread(_advance, steps, None)
    while not done:
        done, value = await asyncio.to_thread(_advance, steps, await store.abatch(value))
    return value


def _advance(steps: Steps[Any], results: Any) -> tuple[bool, Any]:
    """The next batch that has work in it, or the final result. StopIteration cannot cross a future."""
    try:
        ops = steps.send(results)
        while not ops:
            ops = steps.send([])
    except StopIteration as finished:
        return True, finished.value
    return False, ops
