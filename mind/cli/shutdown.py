"""Lets a server that is told to stop close its store first."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def closing_on(close: Callable[[], None], *signals: signal.Signals) -> Iterator[None]:
    """Closing folds SQLite's log into the file, so that a copy of the file alone is whole."""

    def stop(number: int, _: object) -> None:
        signal.signal(number, signal.SIG_DFL)  # a second signal does not wait
        try:
            close()
        finally:
            signal.raise_signal(number)

    allowed = signals if threading.current_thread() is threading.main_thread() else ()
    before = {each: signal.signal(each, stop) for each in allowed if signal.getsignal(each) != signal.SIG_IGN}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
