"""What `mind.train` and `mind.eval` share: Hydra start-up and one-line errors."""

import importlib.util
import logging
import sys
from collections.abc import Callable
from typing import Any

from mind.paths import bundled
from mind.types import MindError

_TRAIN_MODULES = ("hydra", "lightning", "datasets", "faiss", "sklearn", "tenacity")


def run(config_name: str, job: Callable[[Any], object]) -> None:
    if missing := [name for name in _TRAIN_MODULES if importlib.util.find_spec(name) is None]:
        sys.exit(f"mind: {', '.join(missing)} missing. Install with: pip install 'mind-memguard[train]'")
    import hydra
    from pydantic import ValidationError

    from mind.model.config import describe

    def guarded(cfg: Any) -> None:
        for chatty in ("httpx", "httpx2", "faiss"):
            logging.getLogger(chatty).setLevel(logging.WARNING)
        try:
            job(cfg)
        except (MindError, OSError, ValidationError) as error:
            cause = f"Bad setting. {describe(error)}" if isinstance(error, ValidationError) else str(error)
            print(f"mind: {' '.join(cause.split())}", file=sys.stderr)
            raise SystemExit(2) from None

    # Hydra finds the calling file through the function's module.
    guarded.__module__ = job.__module__
    hydra.main(version_base="1.3", config_path=str(bundled("conf")), config_name=config_name)(guarded)()
