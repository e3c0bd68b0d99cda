"""The trained part, in NumPy: the bottleneck's mean over [h0; ht], then the polytope."""

import math
from collections.abc import Mapping

import numpy as np

from mind.filter.config import HeadConfig
from mind.types import Floats

_erf = np.vectorize(math.erf, otypes=[np.float32])


class Head:
    """The first layer is split into its h0 and ht halves, so that a memory's half can be kept."""

    def __init__(self, config: HeadConfig, weights: Mapping[str, Floats]) -> None:
        """`weights` are those of `training.head.TrainableHead`, under the same names."""
        self.config, self.weights = config, weights
        expected = _shapes(len(weights["centre"]), config)
        for name in sorted({*expected, *weights}):
            if (found := weights[name].shape if name in weights else None) != expected.get(name):
                raise ValueError(f"{name} has the shape {found}, not {expected.get(name)}")

    @property
    def projected_width(self) -> int:
        return self.weights["to_mean.weight"].shape[1]

    def standardise(self, features: Floats) -> Floats:
        return (features - self.weights["centre"]) / self.weights["spread"]

    def project_memory(self, ht: Floats) -> Floats:
        return self._linear("memory_in", self.standardise(ht)) if self.config.hidden else ht

    def project_intent(self, h0: Floats) -> Floats:
        if not self.config.use_intent:
            return np.zeros(self.projected_width, np.float32)
        return self._linear("intent_in", self.standardise(h0))

    def activation(self, projected: Floats) -> Floats:
        """What the bottleneck reads, from the sum of the two projections."""
        return projected * (1 + _erf(projected / math.sqrt(2))) / 2 if self.config.hidden else projected

    def latent(self, projected: Floats) -> Floats:
        """The mean of q(z|x)."""
        return self._linear("to_mean", self.activation(projected))

    def score(self, projected: Floats) -> Floats:
        """How far the mean lies outside the polytope's most violated facet."""
        return self._linear("facets", self.latent(projected)).max(axis=-1)

    def _linear(self, name: str, x: Floats) -> Floats:
        # Not `@`: the BLAS library's threads would keep spinning on the cores that the extractor needs.
        product = np.einsum("...i,oi->...o", x, self.weights[f"{name}.weight"])
        return product + self.weights.get(f"{name}.bias", 0)


def _shapes(width: int, config: HeadConfig) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {"centre": (width,), "spread": (width,)}
    for name, outputs, inputs in (
        *([("memory_in", config.hidden, width)] if config.hidden else []),
        ("to_mean", config.latent, config.hidden or width),
        ("to_log_variance", config.latent, config.hidden or width),
        ("facets", config.facets, config.latent),
    ):
        shapes |= {f"{name}.weight": (outputs, inputs), f"{name}.bias": (outputs,)}
    return shapes | ({"intent_in.weight": (config.hidden, width)} if config.use_intent else {})
