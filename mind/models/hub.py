"""Finds a pretrained model's files, and says why it cannot be loaded."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import GatedRepoError

from mind.types import MindError

SENTENCEPIECE = "sentencepiece.bpe.model"
_XLMR_PIECES = 250_002
# Safetensors only: the other weight formats are pickles.
_FILES = ["*.json", "model*.safetensors", "*.txt", "*.jinja", "tokenizer.model", SENTENCEPIECE]
_COMMIT = re.compile("[0-9a-f]{40}")


def model_folder(name: str, revision: str | None = None, *, for_extractor: bool = False) -> Path:
    """A local folder as it is; else the cached copy, with no network call; else a download."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    if name.startswith((".", "~")) or folder.is_absolute():
        raise MindError(f"The model folder {name} does not exist.")
    with suppress(OSError, ValueError):
        folder = Path(
            snapshot_download(name, revision=revision, allow_patterns=_FILES, local_files_only=True)
        )
        needed = [*weight_files(folder), folder / "config.json", folder / "tokenizer.json"]
        if for_extractor and has_xlmr_vocabulary(folder):  # other programs cache the model without it
            needed.append(folder / SENTENCEPIECE)
        if all(file.is_file() for file in needed):
            return folder
    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=_FILES))
    except Exception as error:  # the Hub client raises its HTTP library's errors as well as its own
        status = getattr(getattr(error, "response", None), "status_code", None)
        if isinstance(error, GatedRepoError) or status in (401, 403):
            raise MindError(
                f"No access to {name}. If it is gated, request access at https://huggingface.co/{name}, "
                "then run `hf auth login` or set HF_TOKEN."
            ) from error
        which = f"{name} at revision {revision}" if revision else name
        raise MindError(f"Cannot download the model {which}: {first_line(error)}") from error


def model_type(name: str) -> str | None:
    with naming_failures(name):
        return json.loads((model_folder(name) / "config.json").read_bytes()).get("model_type")


def has_xlmr_vocabulary(folder: Path) -> bool:
    """A BERT model with XLM-RoBERTa's multilingual tokenizer, as the multilingual MiniLM is."""
    config = json.loads((folder / "config.json").read_bytes())
    return config.get("model_type") == "bert" and config.get("vocab_size", 0) >= _XLMR_PIECES


def commit_of(name: str, folder: Path) -> str | None:
    """The Hub commit that `model_folder` gave for a name. A folder of the user's own has none."""
    return folder.name if not Path(name).expanduser().is_dir() and _COMMIT.fullmatch(folder.name) else None


def weight_files(folder: Path) -> list[Path]:
    index = folder / "model.safetensors.index.json"
    if not index.is_file():
        return [folder / "model.safetensors"]
    return [folder / file for file in sorted(set(json.loads(index.read_bytes())["weight_map"].values()))]


def weights_identity(folder: Path) -> list[tuple[str, int]]:
    """Changes when the weights do, without reading them."""
    return [(str(file.resolve()), file.stat().st_mtime_ns) for file in weight_files(folder)]


@contextmanager
def naming_failures(name: str) -> Iterator[None]:
    """Turns a broken model into a MindError."""
    try:
        yield
    except MindError:
        raise
    except Exception as error:
        raise MindError(f"Cannot load the model {name}: {first_line(error)}") from error


@contextmanager
def loading(name: str) -> Iterator[None]:
    """For a load by transformers, which is also kept quiet about the layers left out."""
    from transformers.utils import logging

    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        with naming_failures(name):
            yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
