"""What the integrations share whose frameworks hand a Pydantic component a ranked list."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import BaseModel, PrivateAttr

from mind.integrations._contents import Contents
from mind.integrations._screen import Intent, ItemScreener, OnWithheld
from mind.text.places import checked_k
from mind.types import Filter

T = TypeVar("T")


class ScreeningComponent(BaseModel):
    _screen: ItemScreener = PrivateAttr()
    _k: int | None = PrivateAttr()

    def __init__(
        self,
        guard: Filter,
        *,
        k: int | None = None,
        intent: Intent = None,
        shadow: bool = False,
        on_withheld: OnWithheld = None,
    ) -> None:
        """With `k`, it gives the best `k` that pass, judged alone and as a set. Retrieve more than that."""
        super().__init__()
        self._screen = ItemScreener(guard, intent, shadow, on_withheld)
        self._k = None if k is None else checked_k(k)

    def _served(
        self,
        operation: str,
        query: str | None,
        items: Sequence[T],
        text: Callable[[T], str],
        read: Callable[[T], Contents],
    ) -> list[T]:
        if self._k is None:
            return self._screen.keep(operation, self._screen.intent(query), items, read)
        return self._screen.best(operation, query, items, self._k, text, read)
