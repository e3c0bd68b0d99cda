"""python -m mind.train +experiment=strategyqa"""

from typing import Any

from mind import entry


def _job(cfg: Any) -> None:
    from mind.training.run import train

    train(cfg)


if __name__ == "__main__":
    entry.run("train", _job)
