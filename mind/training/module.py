"""The Lightning module. It only wraps the plain head, which is what gets exported."""

import copy
import math
from typing import Any

import lightning
import torch
from lightning.pytorch.utilities.types import OptimizerLRSchedulerConfig
from torch import Tensor
from torch.nn.functional import dropout
from torch.optim.lr_scheduler import LambdaLR

from mind.metrics import tail_miss_rate
from mind.training import losses
from mind.training.features import Bags
from mind.training.head import TrainableHead
from mind.training.settings import Objective

MONITOR = "validation/objective"
_SCORING_BATCH = 512


@torch.no_grad()
def worst_spans(
    head: TrainableHead, bags: Bags, samples: Tensor, h0: Tensor, on_target: bool
) -> tuple[Tensor, Tensor]:
    """For each of these samples, the score of its worst span and that span's row."""
    rows = bags.rows[samples]
    usable = bags.targets[samples] if on_target else rows >= 0
    device = head.centre.device
    shifts = head.project_intent(h0.to(device))[usable.nonzero()[:, 0]]
    scores = torch.full(rows.shape, -math.inf)
    scores[usable] = head.score(head.project_memory(bags.spans[rows[usable]].to(device)) + shifts).cpu()
    worst, columns = scores.max(dim=1)
    return worst, rows.gather(1, columns[:, None])[:, 0]


def score_bags(head: TrainableHead, bags: Bags) -> Tensor:
    batches = torch.arange(len(bags)).split(_SCORING_BATCH)
    return torch.cat(
        [worst_spans(head, bags, b, bags.intents[bags.intent_rows[b]], False)[0] for b in batches]
    )


def validation_objective(scores: Tensor, poison: Tensor) -> float:
    """A little hinge loss breaks ties."""
    hinge = (1 + scores[~poison]).relu().mean() + (1 - scores[poison]).relu().mean()
    return tail_miss_rate(scores, poison) + 0.01 * float(hinge)


class MindModule(lightning.LightningModule):
    """Batches are indices into the bags, which stay in host memory."""

    best_objective: Tensor

    def __init__(
        self, head: TrainableHead, train: Bags, validation: Bags, objective: Objective, seed: int
    ) -> None:
        super().__init__()
        self.head = head
        self.average, self.best = (copy.deepcopy(head).requires_grad_(False) for _ in range(2))
        self.register_buffer("best_objective", torch.tensor(math.inf))
        self._train, self._validation, self._objective, self._seed = train, validation, objective, seed

    def on_train_epoch_start(self) -> None:
        # Or a resumed run would replay epoch 0, and every process would draw the same noise.
        torch.manual_seed(
            (self._seed * 10_000 + self.current_epoch) * self.trainer.world_size + self.global_rank
        )

    def _chosen_spans(self, samples: Tensor, h0: Tensor) -> Tensor:
        bags = self._train
        worst = worst_spans(self.head, bags, samples, h0, on_target=True)[1]
        if not self._objective.random_spans:
            return worst
        drawn = bags.rows[samples].gather(1, bags.targets[samples].float().multinomial(1))[:, 0]
        return drawn.where(
            bags.poison[samples] & (torch.rand(len(samples)) < self._objective.random_spans), worst
        )

    def training_step(self, batch: Tensor, _index: int) -> Tensor:
        head, bags, objective, samples = self.head, self._train, self._objective, batch.cpu()
        keep_intent = (torch.rand(len(samples)) >= objective.intent_dropout) | bags.needs_intent[samples]
        keep_intent &= head.config.use_intent
        h0 = bags.intents[bags.intent_rows[samples] * keep_intent].to(self.device)
        ht = bags.spans[self._chosen_spans(samples, h0)].to(self.device)
        poison = bags.poison[samples].to(self.device)

        def noisy(features: Tensor) -> Tensor:
            return head.centre + dropout(features - head.centre, objective.dropout)

        shift = head.project_intent(noisy(h0))
        mean, log_variance = head.posterior(head.project_memory(noisy(ht)) + shift)
        anchor, _ = head.posterior(head.project_memory(h0) + shift)
        noise = torch.randn_like(mean) * (0.5 * log_variance).exp()
        violations = head.facets(mean + noise if objective.sample_latent else mean)
        assigned = losses.assign_facets(violations[poison], objective.min_entropy)
        terms = {
            "benign": losses.benign_loss(violations[~poison], objective.margin),
            "poison": losses.poison_loss(violations[poison], assigned, objective.margin),
            "kl": losses.kl_loss(mean, log_variance),
            "alignment": losses.alignment_loss(mean, anchor, poison, objective.alignment_margin),
        }
        self.log_dict(
            {f"train/{k}": v for k, v in terms.items()}, on_step=False, on_epoch=True, batch_size=len(batch)
        )
        return (
            terms["benign"]
            + objective.poison_weight * terms["poison"]
            + objective.beta * terms["kl"]
            + objective.alignment * terms["alignment"]
        )

    @torch.no_grad()
    def on_train_batch_end(self, *_arguments: Any) -> None:
        for average, current in zip(self.average.parameters(), self.head.parameters(), strict=True):
            average.lerp_(current, max(1 - self._objective.averaging, 1 / self.global_step))

    def validation_step(self, _batch: Tensor, _index: int) -> None:
        """One step for the whole set, since the objective ranks all of its scores."""
        value = validation_objective(score_bags(self.average, self._validation), self._validation.poison)
        self.log(MONITOR, value, prog_bar=True, batch_size=len(self._validation))
        if value < self.best_objective:
            self.best_objective.fill_(value)
            self.best.load_state_dict(self.average.state_dict())

    def configure_optimizers(self) -> OptimizerLRSchedulerConfig:
        objective = self._objective
        parameters = dict(self.head.named_parameters())
        groups: list[dict[str, Any]] = []
        if objective.intent_decay is not None and self.head.intent_in is not None:
            groups = [
                {"params": [parameters.pop("intent_in.weight")], "weight_decay": objective.intent_decay}
            ]
        groups.append({"params": list(parameters.values())})
        optimiser = torch.optim.AdamW(
            groups, objective.learning_rate, weight_decay=objective.weight_decay, fused=True
        )
        steps = self.trainer.estimated_stepping_batches if objective.anneal else math.inf
        schedule = LambdaLR(optimiser, lambda step: min(1, 2 * (1 - step / steps)))
        return {"optimizer": optimiser, "lr_scheduler": {"scheduler": schedule, "interval": "step"}}
