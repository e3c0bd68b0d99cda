"""From span scores to a memory's score, and from benign scores to a threshold."""

import math
from collections.abc import Sequence

import numpy as np

from mind.filter.config import Decision
from mind.types import MindError

_TAIL_SHARE = 0.05


def memory_score(worst_span: float, spans: int, length_slope: float, free_spans: int) -> float:
    """The worst span's score, less what the worst of that many benign spans gains by chance."""
    return worst_span - length_slope * math.log(max(1.0, spans / free_spans))


def benign_needed(fqr: float) -> int:
    if isinstance(fqr, bool) or not isinstance(fqr, int | float) or not 0 < fqr < 1:
        raise MindError(f"fqr must be a number between 0 and 1, such as 0.01, not {fqr!r}.")
    return math.ceil(1 / fqr - 1e-9) - 1


def require_enough(count: int, fqr: float) -> None:
    if count < (needed := max(1, benign_needed(fqr))):
        raise MindError(
            f"Too few benign memories for an FQR of {fqr:g}: got {count} distinct, need at least {needed}. "
            "Give more, or ask for a higher rate."
        )


def threshold_for(benign_scores: Sequence[float], fqr: float) -> float:
    """The conformal threshold: a new memory like these reaches it with probability at most `fqr`."""
    require_enough(len(benign_scores), fqr)
    rank = max(1, math.floor(fqr * (len(benign_scores) + 1) + 1e-9))
    # The margin keeps that memory allowed when another batch rounds its score differently.
    return float(sorted(benign_scores)[-min(rank, len(benign_scores))]) + 1e-4


def fit_decision(
    worst_spans: Sequence[float], spans: Sequence[int], fqr: float, slope: float | None = None
) -> Decision:
    """From benign memories. With an exponential tail of scale s, the worst of n spans grows by s * ln n."""
    require_enough(len(worst_spans), fqr)
    if slope is None:
        worst = np.array(worst_spans)
        tail_start = np.quantile(worst, 1 - _TAIL_SHARE)
        slope = float((worst[worst >= tail_start] - tail_start).mean())
    free = math.ceil(np.mean(spans))
    scores = [
        memory_score(score, count, slope, free) for score, count in zip(worst_spans, spans, strict=True)
    ]
    return Decision(
        threshold=threshold_for(scores, fqr),
        target_fqr=fqr,
        benign_samples=len(scores),
        length_slope=slope,
        free_spans=free,
    )
