"""Which files a coding agent puts in its prompt. `mind hook` asks this on every write, so it stays light."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

# The folders in which coding agents keep their settings.
_HOME = (
    r"\.(agents?|amazonq|augment|claude|codex|continue|cursor|gemini|github|junie|kilocode|kiro|opencode"
    r"|qwen|roo|trae|windsurf)"
)
_SECTION = (
    r"(agent-memory[^/]*|agents|commands|instructions|memories|memory|output-styles|prompts|rules[^/]*"
    r"|steering|workflows)"
)
_NAMES = (
    r"(claude|agents?|gemini|qwen|memory|skill|soul)(\.local|\.override)?\.md",
    r"copilot-instructions\.md|[^/]*\.(instructions|prompt)\.md|[^/]*\.mdc|\.junie/guidelines\.md",
    r"\.(cursor|windsurf|cline|roo)rules|\.goosehints|\.rules",
    r"(memory|memories|memory-bank)/[^/]*\.md",
    r"(skills|\.clinerules)/.*\.md|\.clinerules/.*\.txt",
    rf"{_HOME}/{_SECTION}/.*\.(md|txt)",
)
# .pre-commit-hooks.yaml repeats this. Case is ignored, as macOS and Windows ignore it.
PATTERN = rf"(?is)(^|/)({'|'.join(_NAMES)})$"

_AGENT_FILE = re.compile(PATTERN)
_AGENT_FOLDER = re.compile(rf"(?is)(^|/)({_HOME}(/{_SECTION})?|skills(/[^/]*)?|\.clinerules|memory-bank)$")
_IMPORTS_FROM = re.compile(r"(?i)(claude|agents|gemini)(\.local)?\.md")
_IMPORT = re.compile(r"(?<![\w`])@((?:\\ |[^\s`]){1,4096})")
_MAX_IMPORTER_BYTES = 16_000_000


def is_agent_file(path: Path) -> bool:
    return bool(_AGENT_FILE.search(absolute(path).as_posix()))


def is_agent_folder(path: Path) -> bool:
    return bool(_AGENT_FOLDER.search(absolute(path).as_posix()))


def absolute(path: Path) -> Path:
    """Without `..`, but with its links, since an agent knows a file by the link's name."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def real(path: Path) -> Path:
    """Unlike `Path.resolve`, this takes a loop of links for a missing file."""
    return Path(os.path.realpath(path))


def imported(files: Iterable[Path], follow: Callable[[Path], bool] = lambda path: True) -> Iterator[Path]:
    """The files that CLAUDE.md and its like pull in with `@path`, at any depth. Some may not exist."""
    waiting = [file for file in files if _IMPORTS_FROM.fullmatch(file.name)]
    seen: set[Path] = set()
    while waiting:
        for target in _named_in(waiting.pop()):
            if target not in seen:
                seen.add(target)
                yield target
                if follow(target):
                    waiting.append(target)


def _named_in(file: Path) -> Iterator[Path]:
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises on a word too long to be a name
        return
    with file.open("rb") as raw:
        text = raw.read(_MAX_IMPORTER_BYTES).decode(errors="replace").replace("\0", "")
    for word in dict.fromkeys(_IMPORT.findall(text)):
        name = os.path.expanduser(word.replace("\\ ", " ").partition("#")[0])  # noqa: PTH111
        # The name may end a sentence, and may be meant from beside a link or from beside its target.
        for spelling in {name, name.rstrip(".,;:!?)]*_\"'")} - {""}:
            yield from {real(file.parent / spelling), real(real(file).parent / spelling)}
