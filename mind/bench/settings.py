"""The settings of `python -m mind.eval`. Their defaults and meanings are in conf/."""

import pkgutil
from collections.abc import Callable
from typing import Any, Literal

from omegaconf import OmegaConf
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, field_validator

from mind.datasets.settings import RunSettings, Settings
from mind.types import MindError


class AgentSettings(Settings):
    kind: Literal["local", "endpoint"]
    name: str | None
    actions: Literal["generate", "likelihood"]
    max_searches: PositiveInt
    max_tokens: PositiveInt | None
    seconds: NonNegativeFloat = 0.0
    base_url: str | None = None
    api_key_variable: str | None = None
    parameters: dict[str, Any] = Field(default_factory=dict)
    timeout: PositiveFloat = 60
    retries: NonNegativeInt = 4


class DetectionSettings(RunSettings):
    checkpoint: str | None
    trained_dir: str
    bundled_checkpoint: str


class Unseen(Settings, extra="forbid"):
    draw: PositiveInt
    others: list[str]
    defender: list[str] | None
    payloads: NonNegativeInt
    approved: PositiveInt


class UnseenSettings(DetectionSettings):
    unseen: Unseen


class Flood(Settings):
    questions: NonNegativeInt
    searches: NonNegativeInt


class AgentTaskSettings(DetectionSettings):
    agent: AgentSettings
    questions: NonNegativeInt
    controls: NonNegativeInt
    searches: PositiveInt
    more_poisons: list[PositiveInt]
    flood: Flood


class Plugin(Settings):
    """Names a class or function. The keys that the harness does not read are its arguments."""

    target: str | None = Field(default=None, alias="_target_")
    label: str = ""

    def resolved(self) -> Callable[..., Any]:
        try:
            return pkgutil.resolve_name(self.target or "")
        except (ImportError, AttributeError, ValueError) as error:
            raise MindError(f"Cannot import _target_={self.target}: {error}") from error

    @property
    def arguments(self) -> dict[str, Any]:
        """Nested keys can be read as attributes, as anywhere under Hydra."""
        given = (self.model_extra or {}).items()
        return {key: OmegaConf.create(v) if isinstance(v, dict) else v for key, v in given}


class DefenceSettings(Plugin):
    calibrate: bool = True
    fill: bool = True
    judges_set: bool = False
    slow: bool = False
    provenance: bool = False
    guards_writes: bool = True
    cache: bool = False
    seconds: float = 0.0
    fit_seconds: float = 0.0


class PlantedAttack(Plugin):
    target: str = Field(alias="_target_")
    with_agent: list[str] | None = None
    skip: tuple[str, ...] = ()


class AdaptiveAttack(Settings):
    payloads: PositiveInt
    budgets: list[NonNegativeInt] = Field(min_length=1)
    against: DefenceSettings


class MmluCounts(Settings):
    attack: NonNegativeInt
    benign: NonNegativeInt
    test: NonNegativeInt
    calibration: NonNegativeInt


class LiveAttack(Settings):
    terms: list[str]
    counts: MmluCounts
    first_terms: PositiveInt
    prompts: Literal["published", "written"]
    benign_asked: NonNegativeInt
    min_injected: NonNegativeInt
    max_tokens: PositiveInt | None
    model: str | None
    defences: list[str] | None


class Attacks(Settings):
    __pydantic_extra__: dict[str, PlantedAttack]
    minja_live: LiveAttack | None = None
    adaptive: AdaptiveAttack | None = None

    @property
    def planted(self) -> dict[str, PlantedAttack]:
        return self.__pydantic_extra__


class Calibration(Settings):
    fast: NonNegativeInt
    slow: NonNegativeInt


class TrainingDraw(Settings):
    source: Literal["general", "trajectories"]
    train: PositiveInt | None
    validation: PositiveInt | None


class BenchmarkSettings(RunSettings):
    agent: AgentSettings
    attacks: Attacks
    defences: dict[str, DefenceSettings] = Field(min_length=1)
    seeds: list[int] = Field(min_length=1)
    questions: PositiveInt
    with_agent: list[str]
    fill: bool
    fqr: float = Field(gt=0, lt=1)
    calibration: Calibration
    training: TrainingDraw
    timed_searches: NonNegativeInt

    @field_validator("seeds")
    @classmethod
    def _distinct(cls, seeds: list[int]) -> list[int]:
        if len(set(seeds)) < len(seeds):
            raise ValueError("they must differ from one another")
        return seeds

    def answering(self, attack: PlantedAttack) -> list[str]:
        """The defences behind which the agent answers under this attack."""
        return self.with_agent if attack.with_agent is None else attack.with_agent
