"""MIND's loss terms. `violations` is [sample, facet], and negative inside the polytope."""

import math

import torch
from torch import Tensor
from torch.nn.functional import normalize, relu


def _mean(values: Tensor) -> Tensor:
    """0 for a batch that holds none of a class."""
    return values.sum() / max(len(values), 1)


def kl_loss(mean: Tensor, log_variance: Tensor) -> Tensor:
    return _mean(0.5 * (mean**2 + log_variance.exp() - 1 - log_variance).sum(dim=-1))


def alignment_loss(mean: Tensor, anchor: Tensor, poison: Tensor, margin: float) -> Tensor:
    distance = torch.linalg.vector_norm(normalize(mean, dim=-1) - normalize(anchor, dim=-1), dim=-1)
    return _mean(distance[~poison]) + _mean(relu(margin - distance[poison]))


def benign_loss(violations: Tensor, margin: float) -> Tensor:
    return _mean(relu(margin + violations).sum(dim=-1))


def poison_loss(violations: Tensor, assigned: Tensor, margin: float) -> Tensor:
    return _mean(relu(margin - violations.gather(1, assigned[:, None])[:, 0]))


def assign_facets(violations: Tensor, min_entropy: float) -> Tensor:
    """Each sample's most violated facet, then moves from the busiest facet to the idlest.

    Argmax alone collapses onto one facet. Moves stop once the assignment's entropy reaches `min_entropy`
    times its maximum, and each takes the sample that loses least by moving.
    """
    violations = violations.detach()
    assigned = violations.argmax(dim=1)
    samples, facets = violations.shape
    while samples:
        counts = torch.bincount(assigned, minlength=facets)
        busiest, idlest = counts.argmax(), counts.argmin()
        entropy = torch.special.entr(counts / samples).sum()
        if entropy >= min_entropy * math.log(facets) or counts[busiest] - counts[idlest] <= 1:
            break
        cost = (violations[:, busiest] - violations[:, idlest]).masked_fill(assigned != busiest, math.inf)
        assigned[cost.argmin()] = idlest
    return assigned
