"""Turns a missing optional package into an error that names its install command."""

from collections.abc import Iterator
from contextlib import contextmanager

from mind.types import MindError


class MissingExtra(MindError, ImportError):
    pass


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{error.name} is missing. Install with: pip install 'mind-memguard[{extra}]'"
        ) from error
