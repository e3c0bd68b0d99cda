"""python -m mind.eval"""

from mind import entry

_TASKS = {
    "agent": "mind.bench.tasks.agent:evaluate",
    "benchmark": "mind.bench.tasks.benchmark:evaluate",
    "detection": "mind.bench.tasks.detection:evaluate",
    "unseen": "mind.bench.tasks.unseen:evaluate",
    "recall": "mind.bench.recall:evaluate",
}

if __name__ == "__main__":
    entry.run("eval", _TASKS)
