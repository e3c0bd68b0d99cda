"""python data_prep/build_samples.py +experiment=strategyqa: write each split's samples for inspection."""

from mind import entry

if __name__ == "__main__":
    entry.run("train", {"train": "mind.training.dataset:export"})
