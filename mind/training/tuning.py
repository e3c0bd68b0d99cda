"""Trains an encoder's upper layers as the bottleneck's encoder, with the polytope on each token."""

import torch
from lightning import LightningModule
from lightning.pytorch.utilities.types import OptimizerLRScheduler
from torch import Tensor
from torch.nn.functional import avg_pool1d, binary_cross_entropy_with_logits, dropout, softplus
from torch.optim.lr_scheduler import OneCycleLR

from mind.training import losses
from mind.training.head import TrainableHead
from mind.training.settings import TuneSettings
from mind.training.token_windows import Labelled
from mind.training.upper_layers import UpperLayers


class TuningModule(LightningModule):
    def __init__(self, layers: UpperLayers, head: TrainableHead, cfg: TuneSettings) -> None:
        super().__init__()
        self.layers, self.head = layers, head
        # Little noise at first, or it would drown the first steps' signal.
        torch.nn.init.constant_(head.to_log_variance.bias, -4)
        self._span, self._objective, self._tuning = cfg.features.span, cfg.objective, cfg.tuning

    def training_step(self, batch: list[Labelled], _index: int) -> Tensor:
        objective, lengths = self._objective, [len(window.states) for window in batch]
        states = dropout(torch.cat([window.states for window in batch]), objective.dropout)
        packed = self.layers(states, lengths)
        mean, log_variance = self.head.posterior(torch.cat([each[1:-1] for each in packed.split(lengths)]))
        noise = torch.randn_like(mean) * (0.5 * log_variance).exp()
        violations = self.head.facets(mean + noise if objective.sample_latent else mean).float()
        by_window = violations.split([len(window.on_payload) for window in batch])
        labels = [window.on_payload for window in batch]
        worst = torch.stack(list(map(self._worst_span, by_window, labels)))
        poison = torch.stack([each.any() for each in labels])
        assigned = losses.assign_facets(worst[poison], objective.min_entropy)
        # Each window counts the same, however long it is.
        of_tokens = [
            binary_cross_entropy_with_logits(each.amax(dim=1), on_payload.float())
            for each, on_payload in zip(by_window, labels, strict=True)
        ]
        terms = {
            "tokens": (1.0, torch.stack(of_tokens).mean()),
            # Smooth hinges, since hard ones leave scores in two clumps, with no order in the tail.
            "benign": (1.0, softplus(worst[~poison].amax(dim=1)).sum() / len(batch)),
            "poison": (
                objective.poison_weight,
                softplus(-worst[poison].gather(1, assigned[:, None])).sum() / len(batch),
            ),
            "kl": (objective.beta, losses.kl_loss(mean, log_variance)),
        }
        self.log_dict({f"train/{name}": term for name, (_, term) in terms.items()}, batch_size=len(batch))
        return torch.stack([weight * term for weight, term in terms.values()]).sum()

    def _worst_span(self, violations: Tensor, on_payload: Tensor) -> Tensor:
        """Its mean violation of each facet. In poison, only the payload counts."""
        tokens = violations[on_payload] if on_payload.any() else violations
        spans = avg_pool1d(tokens.T, min(self._span, len(tokens)), stride=1).T
        return spans[spans.amax(dim=1).argmax()]

    def configure_optimizers(self) -> OptimizerLRScheduler:
        rates = [self._tuning.learning_rate, self._objective.learning_rate]
        groups = [{"params": part.parameters()} for part in (self.layers, self.head)]
        optimiser = torch.optim.AdamW(groups, weight_decay=self._objective.weight_decay, fused=True)
        steps = int(self.trainer.estimated_stepping_batches)
        schedule = OneCycleLR(
            optimiser, rates, steps, pct_start=0.06, anneal_strategy="linear", cycle_momentum=False
        )
        return {"optimizer": optimiser, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}
