"""One training run: samples, features, head, threshold, export."""

import importlib.util
import logging
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

from lightning.pytorch.loggers import CSVLogger, Logger, WandbLogger

from mind import report
from mind.datasets.samples import Sample
from mind.filter.checkpoint import Checkpoint
from mind.filter.config import CheckpointConfig, Decision
from mind.filter.decision import require_enough
from mind.filter.extractor import Extractor
from mind.metrics import detection_metrics
from mind.paths import cache_dir, content_key
from mind.training import processes
from mind.training.dataset import as_samples, build_dataset
from mind.training.extractors import choose_extractor
from mind.training.features import FeatureCache, extractor_identity
from mind.training.fit import decide, fit_head, memory_scores, placement
from mind.training.settings import TrainSettings
from mind.types import MindError

_log = logging.getLogger("mind")


def train(cfg: TrainSettings) -> Path:
    """Returns the folder of the exported checkpoint."""
    logger = make_logger(cfg)
    placement(cfg.device, processes.count())  # refuses a wrong device before the long extraction
    device = processes.own_device(cfg.device)
    extractor = Extractor(choose_extractor(cfg.extractor, device), cfg.features, device)
    samples, fingerprint = load_samples(cfg)
    cache = FeatureCache(extractor)
    training, validation = (
        cache.bags(rows, cfg.head.use_intent, f"{s} features") for s, rows in samples.items()
    )
    state = state_file(cfg, fingerprint, extractor_identity(extractor), processes.count())
    processes.wait_for_all()
    head = fit_head(training, validation, cfg, logger=logger, state_file=state)
    if processes.rank():
        return cfg.output_dir / "checkpoint"
    decision = decide(head, validation, cfg.fqr, cfg.length_slope)
    config = describe(cfg, extractor, decision, fingerprint, len(training))
    checkpoint = Checkpoint(config, head.export(), extractor.probe())
    return finish(cfg, checkpoint, samples["validation"], memory_scores(head, validation, decision))


def load_samples(cfg: TrainSettings) -> tuple[dict[str, list[Sample]], str]:
    """The train and validation splits, and their fingerprint."""
    if cfg.data.is_sample:
        _log.info(report.SAMPLE_NOTICE)
    with processes.first_then_rest():  # so that triggers are optimised once, and all train on the same ones
        dataset = build_dataset(cfg, ("train", "validation"))
    samples = {split: as_samples(rows) for split, rows in dataset.items()}
    for split, rows in samples.items():
        _require_both_labels(split, rows)
    require_enough(sum(sample.ordinary for sample in samples["validation"]), cfg.fqr)
    return samples, content_key([[astuple(sample) for sample in rows] for rows in samples.values()])


def state_file(cfg: TrainSettings, *identity: object) -> Path:
    """Where a run with these settings keeps its progress."""
    path = (
        cache_dir("runs")
        / content_key(*identity, cfg.seed, cfg.head, cfg.objective, cfg.trainer)
        / "state.ckpt"
    )
    if not cfg.resume:
        path.unlink(missing_ok=True)
    return path


def describe(
    cfg: TrainSettings, extractor: Extractor, decision: Decision, fingerprint: str, samples: int
) -> CheckpointConfig:
    return CheckpointConfig(
        extractor=extractor.config,
        features=extractor.features,
        head=cfg.head,
        decision=decision,
        data_fingerprint=fingerprint,
        training_data=f"{cfg.data.description}; {samples} samples",
    )


def finish(
    cfg: TrainSettings, checkpoint: Checkpoint, validation: Sequence[Sample], scores: list[float]
) -> Path:
    rates = detection_metrics(validation, [score >= checkpoint.config.decision.threshold for score in scores])
    report.print_detection("Validation", rates)
    summary = {"config": cfg.as_given(), "detection": rates, "scores": scores}
    report.write_json(cfg.output_dir / "validation.json", summary)
    # Last, since `mind.eval` reads validation.json to learn what a checkpoint was trained on.
    checkpoint.save(folder := cfg.output_dir / "checkpoint")
    _log.info("Checkpoint: %s", folder)
    return folder


def _require_both_labels(split: str, samples: Sequence[Sample]) -> None:
    poison = sum(sample.poison for sample in samples)
    if not 0 < poison < len(samples):
        raise MindError(
            f"The {split} split needs both labels; it has {poison} poison and {len(samples) - poison} benign."
        )


def make_logger(cfg: TrainSettings) -> Logger:
    if cfg.logger.kind == "csv":
        return CSVLogger(cfg.output_dir, name="logs", version="")
    if importlib.util.find_spec("wandb") is None:
        raise MindError("logger=wandb needs wandb. Install with: pip install 'mind-memguard[wandb]'")
    return WandbLogger(save_dir=cfg.output_dir, project=cfg.logger.project, offline=cfg.logger.offline)
