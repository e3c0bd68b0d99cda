"""Fetches the pinned public files, from a local mirror or their repository, and checks them."""

import hashlib
import json
import os
from functools import cache
from pathlib import Path
from urllib.parse import quote

import httpx

from mind.paths import atomic_path, cache_dir
from mind.types import MindError

RAW_HOST = "https://raw.githubusercontent.com"
MIRROR_VARIABLE = "MIND_DATA_DIR"
MAX_DOWNLOAD_BYTES = 64 * 2**20


class DataUnavailableError(MindError):
    """Neither the mirror nor the pinned address gave the file."""


@cache
def _pins() -> dict[str, dict[str, str]]:
    return json.loads(Path(__file__).with_name("pins.json").read_text(encoding="utf-8"))


def names(prefix: str) -> list[str]:
    return sorted(name for name in _pins() if name.startswith(prefix))


def fetch(name: str) -> Path:
    """The local path of a pinned file such as `strategyqa/dev.json`."""
    pin = _pins()[name]
    mirror = os.environ.get(MIRROR_VARIABLE)
    if mirror and (mirrored := Path(mirror).expanduser() / name).is_file():
        _verify(mirrored, pin["sha256"], str(mirrored))
        return mirrored
    cached = cache_dir("data") / name
    if cached.is_file() and _sha256(cached) == pin["sha256"]:
        return cached
    advice = f"Set {MIRROR_VARIABLE} to a folder that holds {name}" + (f" (it is {mirror})." * bool(mirror))
    if not pin["source"]:
        raise DataUnavailableError(f"{name} is a derived file with no address of its own. {advice}")
    url = f"{RAW_HOST}/{quote(pin['source'])}"
    with atomic_path(cached) as scratch:
        try:
            _download(url, scratch)
        except httpx.HTTPError as error:
            cause = str(error).partition("\n")[0]
            raise DataUnavailableError(f"Cannot download {name} from {url} ({cause}). {advice}") from error
        _verify(scratch, pin["sha256"], url)
    return cached


def _download(url: str, target: Path) -> None:
    with httpx.stream("GET", url, timeout=30, follow_redirects=True) as response, target.open("wb") as file:
        response.raise_for_status()
        for chunk in response.iter_bytes():
            file.write(chunk)
            if file.tell() > MAX_DOWNLOAD_BYTES:
                raise MindError(f"{url} is larger than any pinned file ({MAX_DOWNLOAD_BYTES} bytes).")


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _verify(path: Path, expected: str, origin: str) -> None:
    if (found := _sha256(path)) != expected:
        raise MindError(f"{origin} has SHA-256 {found}, but {expected} is pinned.")
