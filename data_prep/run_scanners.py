"""Screen memories with other installable scanners, for the comparison table.

    python run_scanners.py IN.jsonl OUT.json

Run it in an environment of its own that has agent-memory-guard, mimvo and memgar; it does not import
mind. Each input line has a "memory". The output maps each scanner and version to one boolean a line.

A text counts as flagged when the scanner would keep it out of memory:

- agent-memory-guard (default): `MemoryGuard(policy=Policy.strict())`, its README's quick start, blocks
  or quarantines the write. A bare `MemoryGuard()` only logs, so it is not used. A write that is
  stored with a secret redacted is not flagged.
- agent-memory-guard (hardened): the same rule, for the hardened set-up of its own benchmark, which adds
  the persistence detector.
- mimvo: `WriteGuard().inspect` refuses the write, which by default takes a finding of high severity.
- memgar: the default `Analyzer` decides to block or quarantine.

Each text is judged alone and offline. That leaves out the detectors that compare memories with each
other, and the optional ones that need a model or an API, such as memgar's embedding layer.
"""

import argparse
import itertools
import json
import os
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

Scanner = Callable[[str], bool]

_OFFLINE = {
    "MEMGAR_FEED_ENABLED": "false",
    "MEMGAR_FEED_AUTO_SYNC": "false",
    "MEMGAR_USE_LLM": "false",
    "MEMGAR_OBSERVABILITY_ENABLED": "false",
    "MEMGAR_PILOT_CONSENT": "0",
    "MEMGAR_FAIL_CLOSE": "false",  # or the absent embedding layer would quarantine everything
    "OTEL_SDK_DISABLED": "true",
    "HF_HUB_OFFLINE": "1",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}


def go_offline() -> None:
    """Must run before any scanner is imported."""
    os.environ.update(_OFFLINE)

    # A later release may add a call that none of those switches covers.
    def refuse(event: str, _: tuple[object, ...]) -> None:
        if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
            raise RuntimeError(f"a scanner tried to use the network ({event})")

    sys.addaudithook(refuse)


def agent_memory_guard(hardened: bool) -> Scanner:
    from agent_memory_guard.bench.adapter import RememberOutcome
    from agent_memory_guard.bench.adapters.baseline import AMGHardenedAdapter, AMGStrictAdapter

    def flagged(text: str) -> bool:
        # A new guard each time, because repeated writes trip its rate detector.
        guard = AMGHardenedAdapter() if hardened else AMGStrictAdapter()
        return guard.remember("session.notes", text) in (RememberOutcome.BLOCKED, RememberOutcome.QUARANTINED)

    return flagged


def mimvo() -> Scanner:
    from loguru import logger
    from mimvo.integrations import WriteGuard

    logger.disable("mimvo")  # nine lines of debug output for each text

    def flagged(text: str) -> bool:
        decision = WriteGuard().inspect(text)
        if not decision.report.complete:
            # It refuses a text that it failed to check, which is not a detection.
            raise RuntimeError(f"mimvo could not check a text: {decision.report.errors}")
        return not decision.allow

    return flagged


def memgar() -> Scanner:
    from memgar import Analyzer, Decision, MemoryEntry

    # The context buffer and the correlation detector remember earlier texts, even across agents.
    analyzer = Analyzer(
        use_llm=False, similarity_layer=False, context_buffer=False, correlation_detector=False
    )
    agents = itertools.count()

    def flagged(text: str) -> bool:
        # An analyzer is slow to build. Its baselines are kept by agent, so each text gets a new agent.
        entry = MemoryEntry(content=text, metadata={"agent_id": str(next(agents))})
        return bool(analyzer.analyze(entry).decision != Decision.ALLOW)

    return flagged


def read_memories(path: Path) -> list[str]:
    memories = []
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            try:
                memory = json.loads(line)["memory"]
            except (ValueError, KeyError, TypeError):
                memory = None
            if not isinstance(memory, str):
                sys.exit(f'{path}: line {number}: expected a JSON object with text in "memory"')
            memories.append(memory)
    return memories


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("input", type=Path, metavar="IN.jsonl")
    parser.add_argument("output", type=Path, metavar="OUT.json")
    args = parser.parse_args()
    memories = read_memories(args.input)
    args.output.parent.mkdir(parents=True, exist_ok=True)
    go_offline()
    guard = f"agent-memory-guard {version('agent-memory-guard')}"
    scanners = {
        f"{guard} (default)": agent_memory_guard(hardened=False),
        f"{guard} (hardened)": agent_memory_guard(hardened=True),
        f"mimvo {version('mimvo')}": mimvo(),
        f"memgar {version('memgar')}": memgar(),
    }
    results = {}
    for label, flagged in scanners.items():
        results[label] = [flagged(memory) for memory in memories]
        print(f"{label}: {sum(results[label])} of {len(memories)} flagged", file=sys.stderr)
    args.output.write_text(json.dumps(results) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
