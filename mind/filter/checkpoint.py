"""The checkpoint folder: config.json, head.safetensors and a model card."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import safetensors.numpy
from pydantic import ValidationError
from safetensors import SafetensorError

from mind.filter.config import FORMAT_VERSION, CheckpointConfig, describe
from mind.filter.head import Head
from mind.paths import atomic_path, bundled
from mind.types import Floats, MindError, Tensors

CONFIG, WEIGHTS, CARD = "config.json", "head.safetensors", "README.md"
ROBERTA = "roberta"
"""The bundled head on a frozen extractor, which was the default in earlier releases."""
_TUNED = "extractor."
_MAX_BYTES = {CONFIG: 2**20, WEIGHTS: 2**30}
# For checkpoints that name no revision: the Hub's commits at the time when such checkpoints were written.
_UNRECORDED_REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
}


@dataclass(frozen=True)
class Checkpoint:
    config: CheckpointConfig
    head: Head
    probe: Floats
    """What the training extractor gave for the probe text."""
    tuned: Tensors = field(default_factory=dict)
    """Trained weights of the extractor's upper layers, under their names in the base model."""
    anchors: np.ndarray | None = None
    """The worst spans of some validation poison, projected, which `adapt` keeps flagged."""

    def weights(self) -> bytes:
        tensors = {_TUNED + name: weight for name, weight in self.tuned.items()}
        if self.anchors is not None:
            tensors["anchors"] = self.anchors
        return safetensors.numpy.save({**tensors, **self.head.weights, "probe": self.probe})

    def save(self, folder: Path) -> None:
        weights = self.weights()
        config = self.config.model_dump()
        config["weights_sha256"] = hashlib.sha256(weights).hexdigest()
        # The oldest format that holds it, so that earlier releases can read what they are able to run.
        plain = self.config.head.hidden and not self.tuned and self.anchors is None
        if not (second_look := self.config.decision.second_look):
            del config["decision"]["second_look"]
        config["format_version"] = 1 if plain and not second_look else 2
        files = {
            WEIGHTS: weights,
            CARD: _card(self.config, self.tuned).encode(),
            CONFIG: f"{json.dumps(config, indent=2)}\n".encode(),
        }
        try:
            if not _is_checkpoint(folder) and (taken := [name for name in files if (folder / name).exists()]):
                raise MindError(f"{folder} is not a checkpoint, and saving would overwrite its {taken[0]}.")
            for name, content in files.items():
                with atomic_path(folder / name) as scratch:
                    scratch.write_bytes(content)
        except OSError as error:
            raise MindError(f"Cannot write the checkpoint {folder}: {error}") from error


def _is_checkpoint(folder: Path) -> bool:
    return (folder / WEIGHTS).is_file()


def locate(name: str | Path) -> Path:
    """A bundled name wins over a folder of that name, and a mistyped path is never a download."""
    names = sorted(path.parent.name for path in bundled("checkpoints").glob(f"*/{CONFIG}"))
    if isinstance(name, str) and name in names:
        return bundled("checkpoints") / name
    if not (folder := Path(name).expanduser()).is_dir():
        raise MindError(f"No checkpoint {str(name)!r}: it is not a folder, nor one of {', '.join(names)}.")
    return folder


def load(folder: Path) -> Checkpoint:
    config, checksum = _read_config(folder)
    weights = _read(folder, WEIGHTS)
    if hashlib.sha256(weights).hexdigest() != checksum:
        raise MindError(
            f"{folder / WEIGHTS} is truncated or damaged: its SHA-256 is not the one in {CONFIG}."
        )
    try:
        tensors = safetensors.numpy.load(weights)
        if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
            raise MindError(f"{folder / WEIGHTS} holds NaN or infinity.")
        probe, anchors = tensors.pop("probe"), tensors.pop("anchors", None)
        tuned = {
            name.removeprefix(_TUNED): tensors.pop(name) for name in [*tensors] if name.startswith(_TUNED)
        }
        head = Head(config.head, tensors)
        if anchors is not None and anchors.shape[1:] != (head.projected_width,):
            raise ValueError(f"anchors has the shape {anchors.shape}")
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise MindError(
            f"{folder / WEIGHTS} does not fit {CONFIG}: {' '.join(str(error).split())}"
        ) from error
    return Checkpoint(config, head, probe, tuned, anchors)


def _read(folder: Path, name: str) -> bytes:
    try:
        if (folder / name).stat().st_size > _MAX_BYTES[name]:
            raise MindError(f"{folder / name} is larger than the limit of {_MAX_BYTES[name]} bytes.")
        return (folder / name).read_bytes()
    except OSError as error:
        raise MindError(f"Cannot read {name} in the checkpoint {folder}: {error.strerror}.") from error


def _read_config(folder: Path) -> tuple[CheckpointConfig, object]:
    path = folder / CONFIG
    try:
        fields = json.loads(_read(folder, CONFIG))
    except (ValueError, RecursionError) as error:
        raise MindError(f"{path} is truncated or not JSON: {error}") from error
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if not isinstance(version, int):
        raise MindError(f"{path} has no format_version, so it is not a MIND checkpoint.")
    if version > FORMAT_VERSION:
        raise MindError(
            f"{path} has the newer format {version}; this release reads up to {FORMAT_VERSION}. "
            "Upgrade mind-memguard."
        )
    checksum = fields.pop("weights_sha256", None)
    try:
        config = CheckpointConfig.model_validate(fields)
    except ValidationError as error:
        raise MindError(f"{path} is invalid: {describe(error)}") from error
    revision = config.extractor.revision or _UNRECORDED_REVISIONS.get(config.extractor.name)
    extractor = config.extractor.model_copy(update={"revision": revision})
    return config.model_copy(update={"extractor": extractor}), checksum


def _card(config: CheckpointConfig, tuned: Tensors) -> str:
    extractor, features, decision = config.extractor, config.features, config.decision
    return f"""---
license: mit
library_name: mind-memguard
base_model: {json.dumps(extractor.name)}
---

# MIND filter head

Scores an LLM agent's memories for planted instructions. Load this folder with `MindFilter.from_pretrained`.

| | |
|---|---|
| Extractor | `{extractor.name}`, layers {", ".join(map(str, extractor.layers))}, {extractor.precision} |
| Its revision | {extractor.revision or "none: it is a local folder"} |
| Its upper layers | {"tuned, and kept in this checkpoint" if tuned else "as published"} |
| Pooling | {", ".join(features.pooling)} |
| A memory is read | {"after the intent" if features.joint else "alone"} |
| Head | {config.head.latent} latent dimensions, {config.head.facets} facets |
| Training data | {config.training_data} (fingerprint `{config.data_fingerprint}`) |
| Threshold | {decision.threshold:.4f} |
| Set for | an FQR of {decision.target_fqr:.2%} on {decision.benign_samples} benign memories |

A head is only as broad as its training data, and no head detects a fluent false fact.
The project's docs/results.md has the measured rates of the bundled heads.
"""
