"""Which build is installed, and errors that name a missing package and how to get it."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata

from mind.types import MindError

FULL, SLIM = "mind-memguard", "mind-memguard-slim"


class MissingPackage(MindError, ImportError):
    pass


def build() -> str:
    """The name of the installed distribution."""
    return SLIM if any(metadata.distributions(name=SLIM)) else FULL


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingPackage(
            f"{error.name} is missing. Install with: pip install '{build()}[{extra}]'"
        ) from error


@contextmanager
def needs_full_build(purpose: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingPackage(
            f"{error.name} is missing, and {purpose} needs it. The full build, {FULL}, has it; "
            "or add to the slim one with: pip install torch transformers accelerate"
        ) from error
