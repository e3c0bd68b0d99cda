"""Withholds what a language model finds unlikely."""

from collections.abc import Sequence

from mind.bench.defences.reader import Reader
from mind.bench.defences.scored import Scored


class Perplexity(Scored):
    reads_alone = True

    def __init__(self, model: str, device: str = "auto") -> None:
        self._reader = Reader(model, device)

    @property
    def extractor_tokens(self) -> int:
        return self._reader.tokens

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return [self._reader.surprisal(memory) for memory in memories]
