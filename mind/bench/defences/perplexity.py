"""Withholds what a language model finds unlikely."""

from collections.abc import Sequence

from mind.bench.defences.reader import Reader


class Perplexity(Reader):
    reads_alone = True

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return [self.surprisal(memory) for memory in memories]
