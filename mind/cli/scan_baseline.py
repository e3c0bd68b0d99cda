"""The findings that someone has looked at and accepted, kept in a file beside the project's code."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from mind.paths import atomic_path
from mind.readers.agent_files import real
from mind.readers.json_items import json_items
from mind.readers.text_file import BadRecord, open_text
from mind.types import MindError

_EXCERPT = 120


def fingerprint(text: str) -> str:
    """It holds when the text moves to another line, and not when any of it changes."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


class Baseline:
    def __init__(self, path: Path, may_be_new: bool) -> None:
        self._path = real(path)
        self._excerpts: dict[tuple[str, str], str] = {}
        """By file and fingerprint. An excerpt is only for the person who reviews the baseline."""
        self._renewed: set[tuple[str, str]] = set()
        if not path.exists():
            if may_be_new:
                return
            raise MindError(f"{path}: there is no such baseline; make it with --update-baseline")
        with open_text(path) as text:
            for item in json_items(text, lines=True):
                match item.value:
                    case {"file": str(file), "sha256": str(digest)}:
                        self._excerpts[file, digest] = item.value.get("excerpt", "")
                    case _:
                        raise BadRecord(item.line, "not a baseline: each entry needs 'file' and 'sha256'")

    def accepts(self, file: Path, text: str) -> bool:
        return (self._name(file), fingerprint(text)) in self._excerpts

    def accept(self, file: Path, text: str, span: tuple[int, int] | None) -> None:
        key = self._name(file), fingerprint(text)
        self._excerpts[key] = text[span[0] if span else 0 :][:_EXCERPT]
        self._renewed.add(key)

    def save(self, scanned: Iterable[Path]) -> None:
        """An old entry stays if its file is still there and was not scanned."""
        names = set(map(self._name, scanned))
        entries = [
            {"file": name, "sha256": digest, "excerpt": excerpt}
            for (name, digest), excerpt in sorted(self._excerpts.items())
            if (name, digest) in self._renewed or (name not in names and (self._path.parent / name).exists())
        ]
        with atomic_path(self._path) as scratch:
            scratch.write_text(json.dumps(entries, indent=2) + "\n", newline="\n")

    def _name(self, file: Path) -> str:
        """From the baseline's folder, so that it holds in any clone and from any working directory."""
        return Path(os.path.relpath(real(file), self._path.parent)).as_posix()
