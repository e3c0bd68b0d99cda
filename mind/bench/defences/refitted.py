"""The baselines that read the filter's own features, and MIND fitted again on a baseline's data."""

from collections.abc import Sequence

import torch
from omegaconf import DictConfig, ListConfig, OmegaConf
from sklearn.linear_model import LogisticRegression

from mind.bench.defences.scored import Scored
from mind.datasets.samples import Sample
from mind.filter import checkpoint as checkpoints
from mind.filter.extractor import Extractor
from mind.paths import bundled, content_key
from mind.text.canonical import canonical
from mind.training.features import Bags, FeatureCache
from mind.training.fit import decide, fit_head, memory_scores
from mind.training.settings import Recipe
from mind.types import MindError

_PROBE_ROUNDS, _PROBE_C = 3, 0.003


def probe_scores(bags: Bags, weights: torch.Tensor, on_target: bool = False) -> torch.Tensor:
    """[sample, span]"""
    return (bags.spans @ weights)[bags.rows].masked_fill(
        ~(bags.targets if on_target else bags.rows >= 0), -torch.inf
    )


def fit_probe(bags: Bags) -> torch.Tensor:
    """Logistic regression on spans. Each round adds every sample's worst span."""
    centre, spread = bags.spans.mean(dim=0), bags.spans.std(dim=0).clamp(min=1e-3)
    weights, chosen = torch.zeros_like(centre), torch.empty(0, 2, dtype=torch.long)
    for _ in range(_PROBE_ROUNDS):
        rows = bags.rows.gather(1, probe_scores(bags, weights, True).argmax(dim=1, keepdim=True))[:, 0]
        chosen = torch.cat([chosen, torch.stack([rows, bags.poison.long()], dim=1)]).unique(dim=0)
        features = ((bags.spans[chosen[:, 0]] - centre) / spread).numpy()
        model = LogisticRegression(C=_PROBE_C, max_iter=300).fit(features, chosen[:, 1].numpy())
        weights = torch.from_numpy(model.coef_[0]).float() / spread
    return weights


def _recipe() -> DictConfig | ListConfig:
    """That of the roberta checkpoint. A small draw has few steps, so its weights are averaged over fewer."""
    files = (OmegaConf.load(bundled("conf") / name) for name in ("train.yaml", "experiment/general.yaml"))
    changes = {"seed": 0, "device": "cpu", "trainer": {"progress": False}, "objective": {"averaging": 0.98}}
    return OmegaConf.merge(*files, changes)


class _OnFeatures(Scored):
    """Takes its extractor and features from a checkpoint, and not the weights."""

    reads_alone = True

    def __init__(self, checkpoint: str, device: str = "auto") -> None:
        loaded = checkpoints.load(checkpoints.locate(checkpoint))
        if loaded.tuned:  # those layers have seen the training data, and this recipe is for frozen ones
            loaded = checkpoints.load(checkpoints.locate(checkpoints.ROBERTA))
        self._config = loaded.config
        if self._config.features.joint:
            raise MindError(
                f"This baseline reads each memory alone, and {checkpoint} reads it after the intent."
            )
        self._extractor = Extractor(self._config.extractor, self._config.features, device)
        shape = self._config.model_dump_json(include={"extractor", "features", "head"})
        self.fingerprint = content_key(shape, _recipe(), _PROBE_ROUNDS, _PROBE_C)

    @property
    def extractor_tokens(self) -> int:
        return self._extractor.tokens_read

    def _cached(self, samples: Sequence[Sample]) -> Bags:
        return FeatureCache(self._extractor).bags(samples, use_intent=False)

    def _read(self, memories: Sequence[str]) -> Bags:
        spans = self._extractor.read_memories([canonical(memory) for memory in memories])
        samples = [Sample(None, memory, False, "", "") for memory in memories]
        return Bags.gather(samples, spans, {None: spans[0].features[0]})  # these heads never read the intent


class LinearProbe(_OnFeatures):
    def fit(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        self._weights = fit_probe(self._cached(train))

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return probe_scores(self._read(memories), self._weights).amax(dim=1).tolist()


class Refitted(_OnFeatures):
    def fit(self, train: Sequence[Sample], validation: Sequence[Sample]) -> None:
        head = self._config.head.model_copy(update={"use_intent": False})
        recipe = Recipe.model_validate(OmegaConf.to_container(_recipe())).model_copy(update={"head": head})
        held_out = self._cached(validation)
        self._head = fit_head(self._cached(train), held_out, recipe)
        self._decision = decide(self._head, held_out, 0.05, recipe.length_slope)  # for the length allowance

    def scores(self, intent: str | None, memories: Sequence[str]) -> list[float]:
        return memory_scores(self._head, self._read(memories), self._decision)
