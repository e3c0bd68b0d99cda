"""Lightning's training state in safetensors and JSON, since its own format is a pickle."""

import json
from pathlib import Path
from typing import Any

import torch
from lightning.pytorch.plugins.io import CheckpointIO
from safetensors import safe_open
from safetensors.torch import save_file

from mind.paths import atomic_path


class SafetensorsIO(CheckpointIO):
    def save_checkpoint(self, checkpoint: dict[str, Any], path: Any, storage_options: Any = None) -> None:
        tensors: dict[str, torch.Tensor] = {}

        def pack(value: Any) -> Any:
            if isinstance(value, torch.Tensor):
                tensors[name := str(len(tensors))] = value.detach().cpu().clone()
                return {"tensor": name}
            if isinstance(value, dict):  # as pairs, because optimiser keys are integers
                return {"pairs": [[key, pack(item)] for key, item in value.items()]}
            return [pack(item) for item in value] if isinstance(value, list | tuple) else value

        layout = json.dumps(pack(checkpoint))
        with atomic_path(Path(path)) as scratch:
            save_file(tensors, scratch, {"layout": layout})

    def load_checkpoint(self, path: Any, *_arguments: Any, **_options: Any) -> dict[str, Any]:
        with safe_open(path, "pt") as file:

            def unpack(value: Any) -> Any:
                if isinstance(value, dict) and "tensor" in value:
                    return file.get_tensor(value["tensor"])
                if isinstance(value, dict):
                    return {key: unpack(item) for key, item in value["pairs"]}
                return [unpack(item) for item in value] if isinstance(value, list) else value

            return unpack(json.loads(file.metadata()["layout"]))

    def remove_checkpoint(self, path: Any) -> None:
        Path(path).unlink(missing_ok=True)
