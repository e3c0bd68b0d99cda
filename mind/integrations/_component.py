"""The constructor of an integration whose framework makes its components Pydantic models."""

from pydantic import BaseModel, PrivateAttr

from mind.integrations._screen import Intent, OnWithheld, Screen
from mind.types import Filter


class ScreeningComponent(BaseModel):
    _screen: Screen = PrivateAttr()

    def __init__(
        self, guard: Filter, *, intent: Intent = None, shadow: bool = False, on_withheld: OnWithheld = None
    ) -> None:
        super().__init__()
        self._screen = Screen(guard, intent, shadow, on_withheld)
