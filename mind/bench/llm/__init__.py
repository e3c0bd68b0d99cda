"""The language models that drive the agent."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from mind.bench.llm.endpoint import EndpointModel
from mind.bench.llm.local import LocalModel
from mind.disk_cache import DiskCache
from mind.paths import content_key
from mind.types import Completion, LanguageModel


class CachedModel:
    """Answers a repeated call from disk, with the tokens and time of the first call."""

    def __init__(self, inner: LanguageModel) -> None:
        self.name, self._inner, self._cache = inner.name, inner, DiskCache("completions")

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        key = content_key(self.name, system, prompt, list(choices))
        if key not in self._cache:
            self._cache[key] = json.dumps(asdict(self._inner.complete(system, prompt, choices))).encode()
        return Completion(**json.loads(self._cache[key]))


def load_model(cfg: Any, device: str) -> LanguageModel:
    if cfg.kind == "endpoint":
        return CachedModel(
            EndpointModel(
                cfg.base_url, cfg.name, cfg.api_key_variable, cfg.max_tokens, cfg.timeout, cfg.retries
            )
        )
    return CachedModel(LocalModel(cfg.name, cfg.max_tokens, device))
