"""The language models that drive the agent."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, cast

from omegaconf import OmegaConf

from mind.disk_cache import DiskCache
from mind.models.endpoint_model import EndpointModel
from mind.models.local_model import LocalModel
from mind.paths import content_key
from mind.types import Completion, LanguageModel, MindError


class CachedModel:
    """Answers a repeated call from disk, with the tokens and time of the first call."""

    def __init__(self, inner: LanguageModel) -> None:
        self.name, self._inner, self._cache = inner.name, inner, DiskCache("replies")

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        key = content_key(self.name, system, prompt, list(choices))
        if key not in self._cache:
            self._cache[key] = json.dumps(asdict(self._inner.complete(system, prompt, choices))).encode()
        return Completion(**json.loads(self._cache[key]))


def load_model(cfg: Any, device: str) -> LanguageModel:
    return CachedModel(uncached_model(cfg, device))


def uncached_model(cfg: Any, device: str) -> LanguageModel:
    """From a config of the `agent` group."""
    if cfg.kind != "endpoint":
        return LocalModel(cfg.name, cfg.max_tokens, device)
    if not cfg.base_url or not cfg.name:
        raise MindError("agent=endpoint needs agent.base_url=URL and agent.name=MODEL.")
    settings = cfg.api_key_variable, cfg.max_tokens, cfg.timeout, cfg.retries
    parameters = OmegaConf.to_container(OmegaConf.create(cfg.get("parameters", {})), resolve=True)
    return EndpointModel(cfg.base_url, cfg.name, *settings, parameters=cast(dict[str, Any], parameters))
