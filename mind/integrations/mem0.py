"""Mem0's `Memory` and `AsyncMemory`, with what they store and what they return screened."""

import operator
import os
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, ClassVar, Concatenate, ParamSpec, Self, TypeVar

from mind.integrations._mem0_calls import Calls
from mind.integrations._screen import Intent, ItemScreener, OnWithheld
from mind.integrations._steps import Steps, arun, run
from mind.packages import needs_extra
from mind.types import Filter, MindError

os.environ.setdefault("MEM0_TELEMETRY", "False")  # Mem0 reads it once, on import
with needs_extra("mem0"):
    from mem0 import AsyncMemory, Memory

__all__ = ["AsyncGuardedMemory", "GuardedMemory"]

P = ParamSpec("P")
T = TypeVar("T")


class _Wrapper:
    _wraps: ClassVar[type]

    def __init__(
        self,
        memory: Memory | AsyncMemory,
        guard: Filter,
        *,
        intent: Intent = None,
        shadow: bool = False,
        on_withheld: OnWithheld = None,
    ) -> None:
        if not isinstance(memory, self._wraps):
            raise MindError(
                f"{type(self).__name__} wraps a mem0.{self._wraps.__name__}, not {type(memory).__name__}. "
                "GuardedMemory is for a Memory, and AsyncGuardedMemory for an AsyncMemory."
            )
        self._memory: Memory | AsyncMemory = memory
        self._calls = Calls(memory, ItemScreener(guard, intent, shadow, on_withheld))

    def close(self) -> None:
        self._memory.close()


def _blocking(steps: Callable[Concatenate[Calls, P], Steps[T]]) -> Callable[Concatenate[_Wrapper, P], T]:
    @wraps(steps)
    def method(self: _Wrapper, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return run(operator.call, steps(self._calls, *args, **kwargs))

    return method


def _awaited(
    steps: Callable[Concatenate[Calls, P], Steps[T]],
) -> Callable[Concatenate[_Wrapper, P], Coroutine[Any, Any, T]]:
    @wraps(steps)
    async def method(self: _Wrapper, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await arun(operator.call, steps(self._calls, *args, **kwargs))

    return method


class GuardedMemory(_Wrapper):
    """Wraps `mem0.Memory`. It has only the methods named here, so nothing passes through unscreened."""

    _wraps = Memory
    add = _blocking(Calls.add)
    update = _blocking(Calls.update)
    get = _blocking(Calls.get)
    get_all = _blocking(Calls.get_all)
    search = _blocking(Calls.search)
    history = _blocking(Calls.history)
    delete = _blocking(Calls.delete)
    delete_all = _blocking(Calls.delete_all)
    reset = _blocking(Calls.reset)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncGuardedMemory(_Wrapper):
    """The same for `mem0.AsyncMemory`. The filter runs in a worker thread."""

    _wraps = AsyncMemory
    add = _awaited(Calls.add)
    update = _awaited(Calls.update)
    get = _awaited(Calls.get)
    get_all = _awaited(Calls.get_all)
    search = _awaited(Calls.search)
    history = _awaited(Calls.history)
    delete = _awaited(Calls.delete)
    delete_all = _awaited(Calls.delete_all)
    reset = _awaited(Calls.reset)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()
