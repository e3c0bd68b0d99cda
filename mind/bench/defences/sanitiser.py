"""The store's pattern sanitiser, on its own."""

from collections.abc import Sequence

from mind.bench.defences.scored import Scored
from mind.store.screening.sanitiser import scan


class Sanitiser(Scored):
    reads_alone = True

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return [len(scan(memory)) for memory in memories]
