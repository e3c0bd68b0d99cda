"""The memory, rules and skill files under a folder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pathspec import GitIgnoreSpec

from mind.readers.agent_files import absolute, imported, is_agent_file, is_agent_folder, real
from mind.readers.fields import listed
from mind.types import MindError

_EXPORTS = ("memory.jsonl", "memories.jsonl")
Rules = tuple[tuple[Path, GitIgnoreSpec], ...]
"""Each .gitignore that applies, with its folder, the nearest first."""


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
    try:
        included = GitIgnoreSpec.from_lines(include)
    except ValueError as error:
        raise MindError(f"--include: {error}") from error
    found: dict[Path, Source] = {}
    for path in paths:
        sources = (
            _Walk(path, included, use_gitignore).sources(notice)
            if path.is_dir()
            else [Source(path, is_agent_file(path))]
        )
        for source in sources:
            found.setdefault(real(source.path), source)
    return list(found.values())


class _Walk:
    def __init__(self, root: Path, included: GitIgnoreSpec, use_gitignore: bool) -> None:
        self._root, self._real_root = root, real(root)
        self._included, self._use_gitignore = included, use_gitignore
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
        waiting = [(self._root, self._rules_above())]
        while waiting:
            folder, rules = waiting.pop()
            rules = (*self._rules_in(folder), *rules)
            for path in sorted(folder.iterdir()):
                is_folder = path.is_dir()
                wanted = is_agent_folder(path) if is_folder else self._is_wanted(path)
                if path.name == ".git":
                    continue
                if not is_folder and not wanted:
                    self._others += 1
                elif _is_ignored(path, is_folder, rules):
                    self._ignored += [str(path)] * wanted
                elif path.is_symlink() and not (path.exists() and self._is_inside(path)):
                    # A stranger's repository must not get this machine's files quoted in a report.
                    self._outside += [str(path)] * wanted
                elif not is_folder:
                    yield path
                elif not path.is_symlink() or (wanted and self._is_new_link(path)):
                    waiting.append((path, rules))

    def _is_wanted(self, path: Path) -> bool:
        named = path.name.lower() in _EXPORTS or is_agent_file(path)
        return named or self._included.match_file(path.relative_to(self._root))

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

    def _rules_in(self, folder: Path) -> Rules:
        file = folder / ".gitignore"
        if not self._use_gitignore or file.is_symlink() or not file.is_file():
            return ()
        patterns = []
        for line in file.read_text("utf-8-sig", "surrogateescape").split("\n"):
            with suppress(ValueError):  # git passes over a malformed pattern too
                patterns += GitIgnoreSpec.from_lines([line]).patterns
        return ((absolute(folder), GitIgnoreSpec(patterns)),)

    def _rules_above(self) -> Rules:
        """Those from the top of the repository down. A folder that is named is scanned even if ignored."""
        root = absolute(self._root)
        top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
        rules = tuple(rule for up in root.parents if up.is_relative_to(top) for rule in self._rules_in(up))
        return () if _is_ignored(root, True, rules) else rules


def _is_ignored(path: Path, is_folder: bool, rules: Rules) -> bool:
    for folder, spec in rules:
        ignored = spec.check_file(absolute(path).relative_to(folder).as_posix() + "/" * is_folder).include
        if ignored is not None:
            return ignored
    return False
