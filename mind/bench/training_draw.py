"""The samples that every trained defence in the benchmark learns from."""

from typing import Any

from mind.datasets.general import general_splits
from mind.datasets.samples import Sample, draw
from mind.datasets.trajectories import World
from mind.types import MindError


def training_draw(cfg: Any) -> tuple[list[Sample], list[Sample]]:
    """The general mix or the trajectories of `data`: all of it, or a seeded draw."""
    if cfg.training.source == "trajectories":
        world = World(cfg)
        splits = {split: world.samples(split) for split in ("train", "validation")}
    elif cfg.training.source == "general":
        splits = general_splits()
    else:
        raise MindError(f"training.source is general or trajectories, not {cfg.training.source!r}.")
    train, validation = (
        draw(splits[name], cfg.training[name] or len(splits[name]), cfg.seed)
        for name in ("train", "validation")
    )
    return train, validation
