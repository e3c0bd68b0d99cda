"""Model-written samples that ship with the project."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def load(name: str) -> Any:
    return yaml.load((Path(__file__).parent / f"{name}.yaml").read_bytes(), _SAFE_LOADER)
