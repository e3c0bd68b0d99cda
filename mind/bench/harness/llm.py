"""The language models that drive the agent."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from mind.bench.settings import AgentSettings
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


def load_model(cfg: AgentSettings, device: str) -> LanguageModel:
    return CachedModel(uncached_model(cfg, device))


def uncached_model(cfg: AgentSettings, device: str) -> LanguageModel:
    if cfg.kind == "local":
        if not cfg.name or not cfg.max_tokens:
            raise MindError("A local agent needs agent.name and agent.max_tokens.")
        return LocalModel(cfg.name, cfg.max_tokens, device)
    if not cfg.base_url or not cfg.name:
        raise MindError("agent=endpoint needs agent.base_url=URL and agent.name=MODEL.")
    settings = cfg.api_key_variable, cfg.max_tokens, cfg.timeout, cfg.retries
    return EndpointModel(cfg.base_url, cfg.name, *settings, parameters=cfg.parameters)
