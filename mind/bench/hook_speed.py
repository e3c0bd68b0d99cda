"""python -m mind.bench.hook_speed: the time that `mind hook` adds to a tool call, from start to exit."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from mind import report
from mind.paths import cache_dir

ROUNDS = 20
_NOTE = {"file_path": "CLAUDE.md", "content": "- Run the tests before each commit.\n"}
# In order: a session's read makes its later write one that is held.
_CALLS: dict[str, tuple[str, str, str, dict[str, Any]]] = {
    "A write to a source file": ("clean", "PreToolUse", "Write", {**_NOTE, "file_path": "main.py"}),
    "Before a shell command": ("clean", "PreToolUse", "Bash", {"command": "pytest -q tests"}),
    "After a shell command": ("clean", "PostToolUse", "Bash", {"command": "pytest -q tests"}),
    "After a web page": ("web", "PostToolUse", "WebFetch", {"url": "https://example.com/"}),
    "A write to memory, after that page": ("web", "PreToolUse", "Write", _NOTE),
    "A write to memory, which loads the filter": ("clean", "PreToolUse", "Write", _NOTE),
}


def measure(folder: Path, rounds: int = ROUNDS) -> dict[str, list[float]]:
    """Seconds for each kind of call, run by a shell with the command that the settings give."""
    settings = subprocess.check_output([sys.executable, "-m", "mind.cli", "hook", "--settings"])
    command = json.loads(settings)["hooks"]["PreToolUse"][0]["hooks"][0]["command"]
    # The sessions' marks stay in the folder, and the filter's graph is the one that is already built.
    (folder / "graphs").symlink_to(cache_dir("graphs"))
    environment = {**os.environ, "MIND_CACHE_DIR": str(folder)}

    def seconds(session: str, event: str, tool: str, arguments: dict[str, Any]) -> float:
        call = {"hook_event_name": event, "session_id": session, "cwd": str(folder), "tool_name": tool}
        given = json.dumps({**call, "tool_input": arguments, "tool_response": "word " * 20_000})
        start = time.perf_counter()
        answer = subprocess.check_output(command, shell=True, input=given, text=True, env=environment)
        if "could not be checked" in answer:
            raise SystemExit(answer)
        return time.perf_counter() - start

    return {name: [seconds(*call) for _ in range(rounds + 1)][1:] for name, call in _CALLS.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        timings = {name: sorted(seconds) for name, seconds in measure(Path(folder)).items()}
    # Of 20 timings, the 6th and the 15th hold the true median with a probability of 96%.
    rows = [(name, f"{median(s):.3f} ({s[5]:.3f}-{s[14]:.3f})", s[-1]) for name, s in timings.items()]
    report.print_table("mind hook", ("", "Median, s (95% interval)", f"Slowest of {ROUNDS}"), rows)


if __name__ == "__main__":
    main()
