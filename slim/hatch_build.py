"""Takes the slim build's metadata and code from the full one, so that the two cannot drift apart."""

import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.requirements import Requirement


class FromFullBuild(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        full = tomllib.loads((Path(self.root).parent / "pyproject.toml").read_text("utf-8"))["project"]
        metadata.update({key: full[key] for key in metadata["dynamic"]})
        left_out = self.config["without-packages"]
        metadata["dependencies"] = [
            each for each in full["dependencies"] if Requirement(each).name not in left_out
        ]
        for extra in self.config["without-extras"]:
            del metadata["optional-dependencies"][extra]


class WithoutTrainingText(BuildHookInterface):
    """Hatch's own `exclude` does not reach files outside the project's folder."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root).parent
        for path in (root / "mind").rglob("*"):
            if path.is_file() and not any(map(path.match, self.config["without-files"])):
                build_data["force_include"][str(path)] = path.relative_to(root).as_posix()
