"""What `mind.train` and `mind.eval` share: Hydra start-up and one-line errors."""

import argparse
import importlib.util
import logging
import pkgutil
import sys
from collections.abc import Mapping
from typing import get_type_hints
from unittest.mock import patch

from mind.paths import bundled
from mind.types import MindError

_TRAIN_MODULES = ("hydra", "lightning", "datasets", "faiss", "sklearn", "matplotlib", "jinja2")


def run(config_name: str, tasks: Mapping[str, str]) -> None:
    """`tasks` maps each value of the `task` setting to a `module:function`, imported only when chosen.

    The function gets the config as the pydantic model that its argument `cfg` is annotated with.
    """
    if missing := [name for name in _TRAIN_MODULES if importlib.util.find_spec(name) is None]:
        sys.exit(f"mind: {', '.join(missing)} missing. Install with: pip install 'mind-memguard[train]'")
    import hydra
    from omegaconf import DictConfig, OmegaConf
    from omegaconf.errors import OmegaConfBaseException
    from pydantic import ValidationError

    from mind.filter.config import describe

    def guarded(cfg: DictConfig) -> None:
        for chatty in ("httpx", "httpx2", "faiss"):
            logging.getLogger(chatty).setLevel(logging.WARNING)
        logging.getLogger("mind.store").setLevel(logging.ERROR)  # a benchmark quarantines on purpose
        try:
            if cfg.task not in tasks:
                raise MindError(f"Unknown task {cfg.task!r}: choose from {', '.join(tasks)}.")
            task = pkgutil.resolve_name(tasks[cfg.task])
            task(get_type_hints(task)["cfg"].model_validate(OmegaConf.to_container(cfg, resolve=True)))
        except (MindError, OSError, OmegaConfBaseException, ValidationError) as error:
            cause = f"Bad setting. {describe(error)}" if isinstance(error, ValidationError) else str(error)
            print(f"mind: {' '.join(cause.split())}", file=sys.stderr)
            raise SystemExit(2) from None

    # Python 3.14 checks help texts as they are added, and rejects the lazy one in Hydra 1.3.
    with patch.object(argparse.ArgumentParser, "_check_help", lambda *_: None, create=True):
        hydra.main(version_base="1.3", config_path=str(bundled("conf")), config_name=config_name)(guarded)()
