"""An engine as a whole: it opens transactions, and announces what they did once they have ended."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Literal, Protocol, Self

from mind.store import events, limits
from mind.store.db.protocols import Transaction

Part = Literal["file", "keywords", "vectors", "faiss"]


class Database(Protocol):
    name: str
    """For people to read, so it holds no secret."""
    listener: events.Listener | None = None

    def transaction(self, scope: str | None, writes: bool) -> AbstractContextManager[Transaction]:
        """A consistent snapshot. One that writes is durable when the block ends, or leaves no trace.

        Writers in one scope take turns, and one with no scope takes turns with all.
        The driver's errors leave the block as MindErrors.
        """

    def read(self, scope: str) -> AbstractContextManager[Transaction]:
        return self.transaction(limits.name(scope, "The scope"), writes=False)

    def write(self, scope: str) -> AbstractContextManager[Transaction]:
        return self._announcing(limits.name(scope, "The scope"))

    def read_all(self) -> AbstractContextManager[Transaction]:
        return self.transaction(None, writes=False)

    def write_all(self) -> AbstractContextManager[Transaction]:
        return self._announcing(None)

    @contextmanager
    def _announcing(self, scope: str | None) -> Iterator[Transaction]:
        try:
            with self.transaction(scope, writes=True) as tx:
                yield tx
        except events.Refusal as refusal:
            events.announce([refusal.event], self.listener)
            raise refusal.error from None
        events.announce(tx.events, self.listener)

    def backup(self, file: Path) -> None:
        """Writes the whole store, as it is at one moment, into an empty file as a SQLite store."""

    def scrub(self) -> None:
        """Removes the bytes of erased memories from the disk."""

    def check(self, part: Part) -> str:
        """Says in words that one of the engine's own structures is sound, or raises."""

    def owns(self, file: Path) -> bool: ...

    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
