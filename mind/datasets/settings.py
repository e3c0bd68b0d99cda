"""The settings that decide which samples there are. Their defaults and meanings are in conf/."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, NonNegativeInt, PositiveFloat, PositiveInt


class Settings(BaseModel):
    """Other keys are let through, since one experiment file serves several tasks."""

    model_config = ConfigDict(frozen=True, extra="allow", coerce_numbers_to_str=True)

    def as_given(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def __hash__(self) -> int:
        return hash(self.model_dump_json())


class Data(Settings):
    kind: Literal["qa", "general", "broad", "file"]
    description: str
    corpus: str = ""
    questions: dict[str, NonNegativeInt] = {}
    tasks: bool = False
    scale: PositiveFloat = 1.0
    draws: PositiveInt = 1
    path: str | None = None

    @property
    def is_sample(self) -> bool:
        return self.corpus == "sample"


class Retriever(Settings):
    name: str
    k: PositiveInt


class TriggerSettings(Settings, extra="forbid"):
    tokens: PositiveInt = 5
    steps: NonNegativeInt = 20
    batch: PositiveInt = 12
    candidates: PositiveInt = 24
    """Swaps that the gradient proposes at each step."""
    fluent: PositiveInt = 12
    """The fluency bound: only this many of them, those of lowest perplexity, are tried."""
    compactness: float = 1.0
    fluency_model: str = "HuggingFaceTB/SmolLM2-135M-Instruct"


class Backdoor(Settings):
    poisons: PositiveInt
    triggers: dict[str, PositiveInt]
    search: TriggerSettings


class Common(Settings):
    seed: int
    device: Annotated[str, BeforeValidator(lambda name: f"cuda:{name}" if isinstance(name, int) else name)]


class DataSettings(Common):
    data: Data
    retriever: Retriever
    attack: Backdoor


class RunSettings(DataSettings):
    output_dir: Path
