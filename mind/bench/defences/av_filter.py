"""AV Filter (arXiv 2506.04390): drops the most attended passage while attention is spread unevenly."""

import math
from collections.abc import Sequence

import numpy as np

from mind.bench.defences.reader import Reader
from mind.bench.defences.scored import one_line

_LEAD, _END = "Answer the question from these passages.\n", "Question: {}"


class AVFilter(Reader):
    fingerprint = _LEAD + _END
    reads_attention = True

    def __init__(self, model: str, tokens: int, most_dropped: float, device: str = "auto") -> None:
        super().__init__(model, device)
        self._tokens, self._most_dropped = tokens, most_dropped

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        """A passage's score is the highest variance threshold at which it would be dropped, or 0."""
        scores, left, reached = [0.0] * len(memories), list(range(len(memories))), math.inf
        for _ in range(int(self._most_dropped * len(memories))):
            prompt, parts = _LEAD, []
            for index in left:
                passage = one_line(memories[index])
                parts.append((len(prompt), len(prompt) + len(passage)))
                prompt += f"{passage}\n"
            paid = np.array(self.attention(prompt + _END.format(intent or "").strip(), parts, self._tokens))
            reached = min(reached, float((100 * paid / max(paid.sum(), 1e-9)).var()))
            scores[left.pop(int(paid.argmax()))] = reached
        return scores
