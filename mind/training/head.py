"""The trained part: a variational bottleneck over [h0; ht], then a polytope."""

import torch
from torch import Tensor, nn

from mind.filter.config import HeadConfig
from mind.filter.head import Head


class TrainableHead(nn.Module):
    """`Head` with gradients, and with the variance that only training needs."""

    centre: Tensor
    spread: Tensor

    def __init__(self, width: int, config: HeadConfig) -> None:
        super().__init__()
        self.config = config
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("spread", torch.ones(width))
        self.memory_in = nn.Linear(width, config.hidden) if config.hidden else None
        self.intent_in = nn.Linear(width, config.hidden, bias=False) if config.use_intent else None
        self.to_mean = nn.Linear(config.hidden or width, config.latent)
        self.to_log_variance = nn.Linear(config.hidden or width, config.latent)
        self.facets = nn.Linear(config.latent, config.facets)
        self._activation = nn.GELU() if config.hidden else nn.Identity()
        if self.intent_in is not None:
            nn.init.zeros_(self.intent_in.weight)

    def standardise(self, features: Tensor) -> Tensor:
        return (features - self.centre) / self.spread

    def project_memory(self, ht: Tensor) -> Tensor:
        return ht if self.memory_in is None else self.memory_in(self.standardise(ht))

    def project_intent(self, h0: Tensor) -> Tensor:
        if self.intent_in is None:
            return h0.new_zeros((*h0.shape[:-1], self.to_mean.in_features))
        return self.intent_in(self.standardise(h0))

    def posterior(self, projected: Tensor) -> tuple[Tensor, Tensor]:
        """Mean and log-variance of q(z|x), from the sum of the two projections."""
        hidden = self._activation(projected)
        return self.to_mean(hidden), self.to_log_variance(hidden).clamp(-12, 8)

    def score(self, projected: Tensor) -> Tensor:
        """How far the mean lies outside the polytope's most violated facet."""
        return self.facets(self.to_mean(self._activation(projected))).amax(dim=-1)

    def export(self) -> Head:
        return Head(self.config, {name: value.cpu().numpy() for name, value in self.state_dict().items()})
