"""Learns from a reviewer's decisions: one linear correction to every span's score, folded into the head."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mind.filter.checkpoint import Checkpoint
from mind.filter.head import Head
from mind.types import Floats

_MARGIN = 3.0
_RIDGE = 10.0
_ANCHOR_WEIGHT = 0.3
_MAX_STEPS = 50


class ScoredSpans(NamedTuple):
    projected: Floats
    scores: Floats


def adapted(checkpoint: Checkpoint, benign: list[ScoredSpans], poison: list[ScoredSpans]) -> Checkpoint:
    """Every span of a benign memory should end below the threshold, and the worst span of a poison above.

    The checkpoint's anchors stand for all that it had learned: each should stay on its side.
    """
    head, threshold = checkpoint.head, checkpoint.config.decision.threshold
    worst = [ScoredSpans(*(part[[each.scores.argmax()]] for part in each)) for each in poison]
    groups = [(each, -1.0) for each in benign] + [(each, 1.0) for each in worst]
    projected = np.concatenate([spans.projected for spans, _ in groups])
    sides = np.concatenate([np.full(len(spans.scores), side) for spans, side in groups])
    needed = _MARGIN - sides * (np.concatenate([spans.scores for spans, _ in groups]) - threshold)
    weights = np.ones(len(sides))
    if checkpoint.anchors is not None:
        anchors = checkpoint.anchors.astype(np.float32)
        gaps = head.score(anchors) - threshold
        projected, sides = np.concatenate([projected, anchors]), np.concatenate([sides, np.sign(gaps)])
        needed = np.concatenate([needed, np.minimum(_MARGIN - abs(gaps), 0)])
        weights = np.concatenate([weights, np.full(len(gaps), _ANCHOR_WEIGHT)])
    inputs = head.activation(projected).astype(np.float64)
    scale = np.sqrt((inputs**2).sum(axis=1).mean()) or 1.0
    correction = _least_change(inputs / scale * sides[:, None], needed, weights) / scale
    head = _corrected(head, correction)
    return replace(checkpoint, head=head, config=checkpoint.config.model_copy(update={"head": head.config}))


def _least_change(rows: np.ndarray, needed: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A small `x` for which `rows @ x` reaches `needed`: Newton's method on a squared hinge with a ridge."""
    ridge = _RIDGE / rows.shape[1]

    def loss(x: np.ndarray) -> float:
        return float(weights @ np.maximum(needed - rows @ x, 0) ** 2 + ridge * x @ x)

    x = np.zeros(rows.shape[1])
    for _ in range(_MAX_STEPS):
        short = rows @ x < needed
        weighted = rows[short].T * weights[short]
        goal = np.linalg.solve(weighted @ rows[short] + ridge * np.eye(len(x)), weighted @ needed[short])
        best = min((x + (goal - x) / 2**halvings for halvings in range(10)), key=loss)
        if loss(best) >= loss(x):
            break
        x = best
    return x


def _corrected(head: Head, correction: np.ndarray) -> Head:
    """The correction becomes one more latent dimension, which every facet adds."""
    weights = dict(head.weights)
    for name in ("to_mean.weight", "to_mean.bias", "to_log_variance.weight", "to_log_variance.bias"):
        row = correction if name == "to_mean.weight" else 0
        weights[name] = np.insert(weights[name], head.config.latent, row, axis=0)
    weights["facets.weight"] = np.insert(weights["facets.weight"], head.config.latent, 1, axis=1)
    return Head(head.config.model_copy(update={"latent": head.config.latent + 1}), weights)
