"""Which memory file a tool call would change, and what it would then say."""

import re
import shlex
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from mind.hook.calls import SHELLS, Call, claude_home, text
from mind.readers.agent_files import imported, is_agent_file, real

EDITORS = ("Write", "Edit", "MultiEdit")
TOOLS = (*EDITORS, *SHELLS, "mcp__.*")
"""As patterns, for Claude Code's matcher."""

_AT_START = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/CLAUDE.md")
_CHANGES = re.compile(r"(?i)write|edit|creat|append|insert|replac|updat|patch|move|renam|copy|save")
_PATH_ARGUMENT = re.compile(r"(?i).*(path|file|file_?name|destination|target)")
_ONLY_READS = re.compile(
    r"(cat|head|tail|less|ls|wc|stat|file|test|\[|diff|cmp|grep|rg|echo|printf|mind scan|get-content"
    r"|git (add|blame|commit|diff|log|ls-files|show|status)|sed -n [\d,$]+p|for \w+ in)( |$)",
    re.IGNORECASE,
)
# What a commit message usually holds is let through: a here-document, and `code` in it.
_SUBSTITUTION = re.compile(r"^(?!git commit ).*(\$\(|`)", re.DOTALL)
_WORD = re.compile(r"[^\s\"'`<>|;&(),=]{1,4096}")
_OPERATORS = "();<>|&\n"
_MAX_PARSED = 20_000  # shlex is quadratic in the length of a word


def memory_file(call: Call) -> Path | None:
    if call.tool in EDITORS:
        names: Iterable[str] = [text(call.arguments, "file_path")]
    elif call.tool in SHELLS:
        names = [word for word in _shell_targets(text(call.arguments, "command")) if "." in word]
    elif call.tool.startswith("mcp__") and _CHANGES.search(call.tool.rpartition("__")[2]):
        names = [v for k, v in call.arguments.items() if isinstance(v, str) and _PATH_ARGUMENT.fullmatch(k)]
    else:
        return None
    if not (paths := [call.path(name) for name in dict.fromkeys(names)]):
        return None
    # A link or an `@path` makes a memory file out of one with any name.
    loaded = [claude_home() / "CLAUDE.md", *(call.project / name for name in _AT_START)]
    aliases = {*map(real, loaded), *imported(loaded)}
    for path in paths:
        if is_agent_file(path) or is_agent_file(target := real(path)) or target in aliases:
            return path
    return None


def edited(call: Call, before: str) -> str:
    """The file's text after one of `EDITORS`. An order may be finished by an edit that is harmless alone."""
    if call.tool == "Write":
        return text(call.arguments, "content")
    edits = call.arguments.get("edits") if call.tool == "MultiEdit" else [call.arguments]
    if not isinstance(edits, list):
        raise ValueError("'edits' must be a list")
    for edit in edits:
        old, new = text(edit, "old_string"), text(edit, "new_string")
        if old and old in before:
            before = before.replace(old, new, -1 if edit.get("replace_all") else 1)
        else:
            before += f"\n\n{new}"  # the tool may still find a place for it, as it matches loosely
    return before


def _shell_targets(command: str) -> Iterator[str]:
    """The words that may name a file that the command writes. A shell has other ways, which this misses."""
    if len(command) > _MAX_PARSED:
        yield from _WORD.findall(command)
        return
    lexer = shlex.shlex(command.replace("\\\n", ""), posix=True, punctuation_chars=_OPERATORS)
    lexer.whitespace, lexer.commenters, lexer.whitespace_split = " \t\r", "", True
    try:
        tokens = list(lexer)
    except ValueError:  # an open quote, as the text of a here-document may have
        yield from _WORD.findall(command)
        return
    yield from (after for before, after in pairwise(tokens) if ">" in before and not before.strip(_OPERATORS))
    words: list[str] = []
    for token in [*tokens, ";"]:
        if token.strip(_OPERATORS) or not token:
            words.append(token)
            continue
        if not _ONLY_READS.match(simple := " ".join(words)) or _SUBSTITUTION.search(simple):
            yield from _WORD.findall(simple)
        words = []
