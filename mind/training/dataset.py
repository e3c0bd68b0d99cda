"""Builds the samples that the `data` config group names."""

from dataclasses import asdict
from pathlib import Path

from datasets import Dataset, DatasetDict

from mind.datasets.broad import broad_splits
from mind.datasets.general import general_splits
from mind.datasets.labelled import read_labelled
from mind.datasets.samples import SPLITS, Sample, split_of
from mind.datasets.settings import DataSettings, RunSettings
from mind.datasets.trajectories import World
from mind.types import MindError

_FILE_VALIDATION_SHARE = 0.25


def build_dataset(cfg: DataSettings, splits: tuple[str, ...] = SPLITS) -> DatasetDict:
    if cfg.data.kind == "qa":
        world = World(cfg)
        samples = {split: world.samples(split) for split in splits}
    elif cfg.data.kind == "general":
        samples = general_splits(cfg.seed, cfg.data.scale)
    elif cfg.data.kind == "broad":
        samples = {"test": [], **broad_splits(cfg.seed, cfg.data.draws)}
    else:
        samples = _from_file(cfg.data.path)
    return DatasetDict({split: Dataset.from_list([asdict(s) for s in samples[split]]) for split in splits})


def export(cfg: RunSettings) -> None:
    """Each split as JSONL, which `datasets` and `data=file` both read."""
    for split, rows in build_dataset(cfg).items():
        path = cfg.output_dir / f"{split}.jsonl"
        rows.rename_column("poison", "label").to_json(path)
        print(f"{len(rows)} samples: {path}")


def as_samples(dataset: Dataset) -> list[Sample]:
    return [Sample(**row) for row in dataset.to_list()]


def _from_file(path: str | None) -> dict[str, list[Sample]]:
    if not path:
        raise MindError("Name your JSONL or CSV file with data.path=FILE.")
    samples: dict[str, list[Sample]] = {split: [] for split in SPLITS}
    for sample, split in read_labelled(Path(path).expanduser()):
        samples[split or split_of(sample.group, _FILE_VALIDATION_SHARE, test=0)].append(sample)
    return samples
