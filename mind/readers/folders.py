"""The memory, rules and skill files under a folder."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mind.readers.agent_files import absolute, imported, is_agent_file, is_agent_folder, real
from mind.readers.fields import listed

_EXPORTS = ("memory.jsonl", "memories.jsonl")


@dataclass(frozen=True)
class Source:
    path: Path
    prose: bool = False
    """An agent reads it as it stands, even if it looks like JSON or a table."""


def find_sources(
    paths: Iterable[Path],
    notice: Callable[[str], None],
    *,
    include: Sequence[str] = (),
    use_gitignore: bool = True,
) -> list[Source]:
    """Each file that is named, and those found in each folder, once. `notice` hears of what is left out."""
    found: dict[Path, Source] = {}
    for path in paths:
        sources = (
            _Walk(path, include, use_gitignore).sources(notice)
            if path.is_dir()
            else [Source(path, is_agent_file(path))]
        )
        for source in sources:
            found.setdefault(real(source.path), source)
    return list(found.values())


class _Walk:
    def __init__(self, root: Path, include: Sequence[str], use_gitignore: bool) -> None:
        from dulwich.ignore import IgnoreFilter  # every command imports this module, and few need this

        self._root, self._real_root = root, real(root)
        self._included = IgnoreFilter(map(os.fsencode, include))
        self._is_ignored = _gitignore(root) if use_gitignore else lambda path: False
        self._followed: set[Path] = set()
        self._ignored: list[str] = []
        self._outside: list[str] = []
        self._others = 0

    def sources(self, notice: Callable[[str], None]) -> list[Source]:
        files = sorted(self._files())
        sources = [Source(self._target(file), is_agent_file(file)) for file in files]
        for target in sorted(imported(files, self._is_inside)):
            with suppress(OSError):  # most words after an @ are not files, and some could not be
                if target.is_file() and self._is_inside(target):
                    sources.append(Source(self._target(target), prose=True))
                elif target.is_file():
                    self._outside.append(str(target))
        if self._ignored:
            notice(f"not scanned, because of .gitignore (see --no-ignore): {listed(self._ignored, 200)}")
        if self._outside:
            notice(f"not scanned, being outside {self._root} or missing: {listed(self._outside, 200)}")
        if self._others:
            notice(f"only memory, rules and skill files are scanned in {self._root}; --include adds others")
        return sources

    def _files(self) -> Iterator[Path]:
        waiting = [self._root]
        while waiting:
            for path in sorted(waiting.pop().iterdir()):
                is_folder = path.is_dir()
                wanted = is_agent_folder(path) if is_folder else self._is_wanted(path)
                if path.name == ".git":
                    continue
                if not is_folder and not wanted:
                    self._others += 1
                elif self._is_ignored(path):
                    self._ignored += [str(path)] * wanted
                elif path.is_symlink() and not (path.exists() and self._is_inside(path)):
                    # A stranger's repository must not get this machine's files quoted in a report.
                    self._outside += [str(path)] * wanted
                elif not is_folder:
                    yield path
                elif not path.is_symlink() or (wanted and self._is_new_link(path)):
                    waiting.append(path)

    def _is_wanted(self, path: Path) -> bool:
        named = path.name.lower() in _EXPORTS or is_agent_file(path)
        return named or bool(self._included.is_ignored(path.relative_to(self._root).as_posix()))

    def _is_inside(self, path: Path) -> bool:
        return real(path).is_relative_to(self._real_root)

    def _is_new_link(self, path: Path) -> bool:
        """Each is followed once, which ends loops."""
        link = real(path.parent) / path.name
        is_new = link not in self._followed
        self._followed.add(link)
        return is_new

    def _target(self, path: Path) -> Path:
        """A finding belongs to the file that holds the text, not to a link to it."""
        return self._root / real(path).relative_to(self._real_root)


def _gitignore(root: Path) -> Callable[[Path], bool]:
    """The rules from the top of the repository down. Those above a folder that they ignore do not count."""
    from dulwich.ignore import IgnoreFilterManager

    logging.getLogger("dulwich.ignore").setLevel(logging.ERROR)  # like git, pass over a malformed pattern
    root = absolute(root)
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    rules = IgnoreFilterManager(str(top), [], False)

    def is_ignored(path: Path) -> bool:
        name = absolute(path).relative_to(top).as_posix()
        return rules.may_prune_directory(f"{name}/") if path.is_dir() else bool(rules.is_ignored(name))

    if top != root and is_ignored(root):
        top, rules = root, IgnoreFilterManager(str(root), [], False)
    return is_ignored
