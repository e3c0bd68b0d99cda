"""The samples that every trained defence in the benchmark learns from."""

from typing import Any

from mind.bench.general import general_splits
from mind.bench.trajectories import World
from mind.data.samples import Sample, draw


def training_draw(cfg: Any) -> tuple[list[Sample], list[Sample]]:
    """A seeded draw from the general mix, or from the built-in sample's trajectories."""
    if cfg.data.corpus == "sample":
        world = World(cfg)
        splits = {split: world.samples(split) for split in cfg.training}
    else:
        splits = general_splits()
    train, validation = (draw(splits[name], cfg.training[name], cfg.seed) for name in ("train", "validation"))
    return train, validation
