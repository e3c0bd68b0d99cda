"""Tells a stored value that cannot be read from an error of the caller's."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import CO_GENERATOR
from traceback import walk_tb

from mind.types import MindError

_ENGINES = "mind.store.db."


@contextmanager
def damage_named(store: str, finds_damage: Callable[[], bool] = lambda: False) -> Iterator[None]:
    """`finds_damage` is asked about an error that arose after the engine had handed its values over."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        if not (_arose_in_the_engine(error) or finds_damage()):
            raise
        raise MindError(
            f"{store} seems damaged: a stored value cannot be read ({type(error).__name__}). "
            "Restore it from a backup or an export."
        ) from error


def _arose_in_the_engine(error: Exception) -> bool:
    """Damage to the values in a row shows only when they are decoded."""
    frames = (frame for frame, _ in walk_tb(error.__traceback__))
    # The caller's own errors pass through the context managers, which are generators.
    called = (frame for frame in frames if not frame.f_code.co_flags & CO_GENERATOR)
    return any((frame.f_globals.get("__package__") or "").startswith(_ENGINES) for frame in called)
