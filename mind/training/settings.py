"""The settings of `python -m mind.train`. Their defaults and meanings are in conf/."""

from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from mind.datasets.settings import Common, RunSettings, Settings
from mind.filter.config import ExtractorConfig, FeatureConfig, HeadConfig, SecondLook

Share = Annotated[float, Field(ge=0, le=1)]


class Objective(Settings, extra="forbid"):
    beta: float = 1e-3
    alignment: float = 0.2
    alignment_margin: float = 1.0
    margin: float = 1.0
    min_entropy: float = 0.5
    learning_rate: NonNegativeFloat = 1e-3
    weight_decay: NonNegativeFloat = 0.05
    dropout: Share = 0.2
    intent_dropout: Share = 0.3
    """Share of samples shown with no intent, as a memory is at write time."""
    intent_decay: float | None = None
    """A decay of its own for the layer that reads h0, or it learns the intents by heart."""
    sample_latent: bool = True
    """Off, with beta at 0, there is no bottleneck."""
    poison_weight: float = 1.0
    random_spans: Share = 0.0
    """Share of poisoned samples that train on any span of their payload, and not on its worst."""
    anneal: bool = False
    """Lower the learning rate to nothing over the second half of the epochs."""
    averaging: Share = 0.98
    """The exported weights are a moving average with this decay for each step."""


class Trainer(Settings):
    batch_size: PositiveInt
    max_epochs: int = Field(ge=-1)
    patience: NonNegativeInt
    progress: bool


class Recipe(Common):
    """How a head and its threshold are fitted on features."""

    head: HeadConfig
    objective: Objective
    trainer: Trainer
    fqr: float = Field(gt=0, lt=1)
    length_slope: NonNegativeFloat | None


class AutoExtractor(Settings):
    preferred: ExtractorConfig
    fallback: ExtractorConfig
    min_gpu_gb: float


class Logging(Settings):
    kind: Literal["csv", "wandb"]
    project: str | None = None
    offline: bool = False


class TrainSettings(RunSettings, Recipe):
    extractor: ExtractorConfig | AutoExtractor
    features: FeatureConfig
    logger: Logging
    resume: bool

    @field_validator("extractor", mode="before")
    @classmethod
    def _named_or_auto(cls, given: dict[str, Any]) -> ExtractorConfig | AutoExtractor:
        """Or an error would list what the other kind lacks too."""
        return (AutoExtractor if "preferred" in given else ExtractorConfig).model_validate(given)


class Tuning(Settings, extra="forbid"):
    frozen_layers: PositiveInt
    learning_rate: PositiveFloat
    precision: Literal["32-true", "bf16-mixed"] = "32-true"


class TuneSettings(TrainSettings):
    tuning: Tuning
    second_look: SecondLook | None


class Ablation(Settings):
    samples: dict[str, PositiveInt]
    seeds: list[int] = Field(min_length=1)


class AblationSettings(TrainSettings):
    variant: str
    study: Ablation


class Candidate(Settings):
    layers: list[PositiveInt]
    pooling: list[str]
    span: NonNegativeInt


class Reading(Settings):
    extractor: str
    features: dict[str, Any]
    candidates: list[Candidate]


class Selection(Settings):
    families: list[str] = Field(min_length=1)
    scale: PositiveFloat
    train_samples: PositiveInt
    readings: dict[str, Reading]


class SelectionSettings(TrainSettings):
    selection: Selection


class Comparison(Settings):
    left_out: list[str]
    scanners: list[str] | None
    draw: PositiveInt


class ComparisonSettings(TrainSettings):
    comparison: Comparison
