"""The places of one search, which neither a flood nor repeats may fill."""

from mind.store.records import Memory
from mind.store.search.variety import Variety
from mind.text.crowds import Crowds


class Places:
    """Show it the memories best first. With no query, each gets a place."""

    def __init__(self, query: str | None, count: int) -> None:
        self._crowds = Crowds(query)
        self._variety = None if query is None else Variety(query, count)
        self.taken: list[int] = []
        self.waiting: list[int] = []
        self.crowded: list[str] = []
        """The ids of those that share another's place."""

    def is_open_to(self, key: int, memory: Memory) -> bool:
        if self._crowds.joins(memory.text):
            self.crowded.append(memory.id)
        elif self._variety and self._variety.must_wait(memory):
            self.waiting.append(key)
        else:
            return True
        return False

    def take(self, key: int, memory: Memory) -> None:
        self.taken.append(key)
        self._crowds.seat(memory.text)
        if self._variety:
            self._variety.seat(memory)

    def end_waiting(self) -> list[int]:
        """The repeats that waited. They may now take the places that are left."""
        self._variety = None
        return self.waiting
