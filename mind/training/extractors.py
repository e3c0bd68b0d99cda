"""Turns the `extractor` config group into an extractor, and says what `auto` chose."""

import logging

import torch

from mind.filter.config import ExtractorConfig
from mind.models.devices import resolve_device
from mind.models.hub import model_folder
from mind.training.settings import AutoExtractor
from mind.types import MindError

_log = logging.getLogger("mind")


def choose_extractor(cfg: ExtractorConfig | AutoExtractor, device: str) -> ExtractorConfig:
    """A named extractor is used as it is, and never falls back."""
    if isinstance(cfg, ExtractorConfig):
        return cfg
    obstacle = _obstacle(cfg.preferred.name, cfg.min_gpu_gb, resolve_device(device))
    chosen = cfg.fallback if obstacle else cfg.preferred
    reason = f"{cfg.preferred.name} {obstacle}" if obstacle else "a GPU and its weights are at hand"
    _log.info("extractor=auto chose %s, because %s", chosen.name, reason)
    if obstacle:
        _log.info("It is the largest SmolLM2 that trains in 15 minutes on 2 cores. extractor= names another.")
    return chosen


def _obstacle(name: str, min_gpu_gb: float, device: torch.device) -> str | None:
    if device.type != "cuda":
        return "needs a GPU, and none is in use"
    if (free := torch.cuda.mem_get_info(device.index)[0] / 2**30) < min_gpu_gb:
        return f"needs {min_gpu_gb:g} GB of GPU memory, and {free:.0f} GB are free"
    try:
        model_folder(name)
    except MindError as error:
        return f"has no weights here. {error}"
    return None
