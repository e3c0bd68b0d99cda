"""python -m mind.eval"""

from mind import entry

_TASKS = {
    "agent": "mind.bench.agent_benchmark:evaluate",
    "benchmark": "mind.bench.harness.run:evaluate",
    "detection": "mind.bench.detection_benchmark:evaluate",
    "recall": "mind.bench.recall:evaluate",
}

if __name__ == "__main__":
    entry.run("eval", _TASKS)
