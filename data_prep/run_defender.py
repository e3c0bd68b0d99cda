"""Screen memories with StackOne Defender, for the comparison on sources left out of training.

    python run_defender.py IN.jsonl OUT.json

Run it in an environment of its own: pip install 'stackone-defender[onnx]' 'tokenizers<1'. Each text is
judged alone and offline, as a tool's result, with the settings of Defender's quick start.
"""

import json
import sys
import time
from importlib.metadata import version
from pathlib import Path

from run_scanners import go_offline, read_memories


def main(texts: str, output: str) -> None:
    memories = read_memories(Path(texts))
    go_offline()
    from stackone_defender import create_prompt_defense

    defence = create_prompt_defense(block_high_risk=True, require_tier2=True)
    defence.warmup_tier2()
    started = time.perf_counter()
    results = [defence.defend_tool_result({"content": memory}, "memory_search") for memory in memories]
    found = {
        "seconds": time.perf_counter() - started,
        "name": f"StackOne Defender {version('stackone-defender')}",
        "flagged": [not result.allowed for result in results],
        "scores": [result.tier2_score or 0.0 for result in results],
    }
    Path(output).write_text(json.dumps(found) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
