"""python -m mind.eval"""

import importlib
from typing import Any

from mind import entry
from mind.types import MindError

# Each module has `evaluate(cfg)`, and is imported only when its task is chosen.
_TASKS = {
    "agent": "mind.bench.agent_benchmark",
}


def _job(cfg: Any) -> None:
    if cfg.task not in _TASKS:
        raise MindError(f"Unknown task {cfg.task!r}: choose from {', '.join(_TASKS)}.")
    importlib.import_module(_TASKS[cfg.task]).evaluate(cfg)


if __name__ == "__main__":
    entry.run("eval", _job)
