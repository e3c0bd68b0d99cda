"""What a checkpoint records about its extractor, features and head."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError, model_validator

FORMAT_VERSION = 2


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class ExtractorConfig(_Settings):
    name: str
    """A Hugging Face model id or a folder."""
    revision: str | None = None
    """A commit, branch or tag on the Hub. Training records the commit that it used."""
    layers: tuple[PositiveInt, ...] = Field(min_length=1)
    """Counted from 1. Later layers are never loaded."""
    precision: Literal["float32", "bfloat16", "int8"] = "float32"
    """int8 is for Llama, RoBERTa and BERT models on a CPU; on other devices it means float32."""


class FeatureConfig(_Settings):
    pooling: tuple[Literal["last", "mean", "max", "window", "closing"], ...] = Field(("last",), min_length=1)
    joint: bool = True
    """Read each memory after the intent, as the paper does. Otherwise each is read alone, once."""
    intent_prompt: str = "Question: "
    memory_prompt: str = "\nRetrieved memory: "
    closing_prompt: str = ""
    window: int = Field(256, ge=16, le=2048)
    overlap: int = Field(48, ge=0)
    span: int = Field(0, ge=0)
    """Tokens pooled into one scored span; spans overlap by half. 0 pools the whole window."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.overlap > self.window // 2:
            raise ValueError("overlap must be at most half of window")
        if "closing" in self.pooling and not self.closing_prompt:
            raise ValueError("closing pooling needs a closing_prompt")
        return self


class HeadConfig(_Settings):
    hidden: int = Field(128, ge=0, le=8192)
    """0 for none: the extractor's tuned layers are then the whole of the bottleneck's encoder."""
    latent: int = Field(32, ge=1, le=8192)
    facets: int = Field(8, ge=1, le=1024)
    use_intent: bool = True

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.use_intent and not self.hidden:
            raise ValueError("use_intent needs a hidden layer")
        return self


class SecondLook(_Settings):
    """A sentence with a span that scores `above` this is also read alone, and then scores `discount` less."""

    above: float
    discount: float = Field(ge=0)


class Decision(_Settings):
    """How span scores become a verdict."""

    threshold: float
    target_fqr: float = Field(gt=0, lt=1)
    benign_samples: PositiveInt
    length_slope: float = Field(0.0, ge=0)
    free_spans: PositiveInt = 1
    second_look: SecondLook | None = None


class CheckpointConfig(_Settings):
    format_version: Literal[1, 2] = 1
    """Format 2 adds tuned layers, anchors, the second look, and heads without a hidden layer."""
    extractor: ExtractorConfig
    features: FeatureConfig
    head: HeadConfig
    decision: Decision
    data_fingerprint: str
    training_data: str

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.decision.second_look and self.head.use_intent:
            raise ValueError("second_look needs a head that ignores the intent")
        return self


def describe(error: ValidationError) -> str:
    return "; ".join(
        f"{'.'.join(map(str, item['loc'])) or error.title}: {item['msg']}" for item in error.errors()
    )
