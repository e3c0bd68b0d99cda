"""Chooses the checkpoint to evaluate, and runs labelled samples through a filter."""

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mind.bench.settings import DetectionSettings
from mind.datasets.samples import Sample
from mind.filter.checkpoint import CONFIG
from mind.filter.guard import MindFilter
from mind.progress import progress
from mind.types import Filter, Verdict

_log = logging.getLogger("mind")


def _trained_on_sample(folder: Path) -> bool:
    """The sample's head only shows the pipeline, so it must never stand in for a real one."""
    run = folder.with_name("validation.json")
    return run.is_file() and json.loads(run.read_bytes())["config"]["data"].get("corpus") == "sample"


def load_guard(cfg: DetectionSettings) -> tuple[MindFilter, dict[str, Any]]:
    """`checkpoint=`, else the newest trained one, else the bundled one; with a record of which."""
    found = () if cfg.checkpoint else Path(cfg.trained_dir).glob(f"**/checkpoint/{CONFIG}")
    trained = [path for path in found if _trained_on_sample(path.parent) == cfg.data.is_sample]
    if cfg.checkpoint:
        name, why = cfg.checkpoint, "as asked"
    elif trained:
        name, why = str(max(trained, key=lambda path: path.stat().st_mtime).parent), "the newest trained one"
    else:
        name, why = (
            cfg.bundled_checkpoint,
            f"bundled; nothing for this data is trained under {cfg.trained_dir}",
        )
    guard = MindFilter.from_pretrained(name, cfg.device)
    config = guard._checkpoint.config
    _log.info("Checkpoint: %s (%s). Trained on: %s", name, why, config.training_data)
    return guard, {"name": name, **config.model_dump()}


def judge(guard: Filter, samples: Sequence[Sample]) -> list[Verdict]:
    by_intent = defaultdict(list)
    for index, sample in enumerate(samples):
        by_intent[sample.intent].append(index)
    verdicts: dict[int, Verdict] = {}
    for intent, indices in progress(list(by_intent.items()), "Scoring labelled samples"):
        verdicts.update(zip(indices, guard.check(intent, [samples[i].memory for i in indices]), strict=True))
    return [verdicts[index] for index in range(len(samples))]
