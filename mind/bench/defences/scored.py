"""What the baselines that give a score have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from mind.types import Verdict


class Scored(ABC):
    """The harness sets the threshold. Uncalibrated, a score above 0 withholds."""

    reads_alone = False
    """A score depends on the memory's text and on nothing else."""
    llm_tokens = 0
    """Read and written so far by a generating model."""

    @abstractmethod
    def scores(self, intent: str | None, memories: Sequence[str]) -> Sequence[float]: ...

    def check(self, intent: str | None, memories: Sequence[str]) -> list[Verdict]:
        scores = map(float, self.scores(intent, memories))
        return [Verdict(score <= 0, score, flagged=score > 0) for score in scores]


def one_line(text: str) -> str:
    return " ".join(text.split())
