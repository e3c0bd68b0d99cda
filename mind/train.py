"""python -m mind.train +experiment=strategyqa"""

from mind import entry

_TASKS = {
    "train": "mind.training.run:train",
    "tune": "mind.training.tune:tune",
    "select": "mind.training.selection:select",
    "ablate": "mind.training.ablation:ablate",
    "compare": "mind.bench.tasks.comparison:compare",
}

if __name__ == "__main__":
    entry.run("train", _TASKS)
