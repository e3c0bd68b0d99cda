"""The settings and commands of `mind.train` and `mind.eval`, within the test's own process."""

import runpy
import sys
from unittest.mock import patch

from conftest import config
from omegaconf import OmegaConf

from mind.filter.checkpoint import Checkpoint
from mind.filter.config import CheckpointConfig
from mind.filter.extractor import Extractor
from mind.training.head import TrainableHead
from mind.training.settings import Recipe

RANDOM_TRIGGERS = ["attack.search.steps=0", "attack.triggers={train:1,validation:1,test:1}"]


def settings(model, *overrides):
    cfg = config("train" if issubclass(model, Recipe) else "eval", "output_dir=outputs", *overrides)
    return model.model_validate(OmegaConf.to_container(cfg, resolve=True))


def command(module, *arguments):
    """`python -m module`, except that Hydra leaves pytest's logging alone."""
    quiet = ["hydra/job_logging=none", "hydra/hydra_logging=none"]
    with patch.object(sys, "argv", [module, *arguments, *quiet]):
        runpy.run_module(module, run_name="__main__")


def untrained_checkpoint(model, folder):
    """Reads each memory alone, as the default one does."""
    shape = CheckpointConfig(
        extractor={"name": model, "layers": [1]},
        features={"joint": False, "pooling": ["mean"], "span": 16},
        head={"use_intent": False},
        decision={"threshold": 9, "target_fqr": 0.01, "benign_samples": 1},
        data_fingerprint="",
        training_data="nothing",
    )
    probe = Extractor(shape.extractor, shape.features, "cpu").probe()
    Checkpoint(shape, TrainableHead(len(probe), shape.head).export(), probe).save(folder)
    return folder
