"""A lock that is granted in order of arrival, and that long work can pass on for a moment."""

import threading
from contextlib import suppress


class Turns:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._line: list[int] = []
        """The thread that holds the lock, then those that wait."""

    def __enter__(self) -> None:
        me = threading.get_ident()
        with self._changed:
            self._line.append(me)
            try:
                self._changed.wait_for(lambda: self._line[0] == me)
            except BaseException:
                self.__exit__()
                raise

    def __exit__(self, *_: object) -> None:
        with self._changed, suppress(ValueError):  # it was interrupted while it gave way
            self._line.remove(threading.get_ident())
            self._changed.notify_all()

    def give_way(self) -> None:
        """If this thread holds the lock, those that wait go first."""
        if self._line[:1] == [threading.get_ident()]:
            self.__exit__()
            self.__enter__()
