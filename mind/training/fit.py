"""Fits a head and its threshold on extracted features."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import lightning
import torch
from lightning.pytorch.callbacks import Callback, EarlyStopping, ModelCheckpoint
from lightning.pytorch.loggers import Logger
from lightning.pytorch.strategies import DDPStrategy
from torch.utils.data import DataLoader, DistributedSampler

from mind.filter.config import Decision
from mind.filter.decision import fit_decision, memory_score
from mind.models.devices import resolve_device
from mind.training import processes
from mind.training.features import Bags
from mind.training.head import TrainableHead
from mind.training.module import MONITOR, MindModule, score_bags
from mind.training.resume import SafetensorsIO
from mind.training.settings import Recipe
from mind.types import MindError

_log = logging.getLogger("mind")
_STATISTICS_ROWS = 20_000


def fit_head(
    train: Bags,
    validation: Bags,
    cfg: Recipe,
    *,
    logger: Logger | None = None,
    state_file: Path | None = None,
    callbacks: Sequence[Callback] = (),
) -> TrainableHead:
    """The head of the best validation epoch. An interrupted fit resumes from `state_file`."""
    torch.manual_seed(cfg.seed)
    head = TrainableHead(train.spans.shape[1], cfg.head)
    rows = train.rows[train.rows >= 0]
    drawn = train.spans[rows[torch.randperm(len(rows))[:_STATISTICS_ROWS]]]
    head.centre, head.spread = drawn.mean(dim=0), drawn.std(dim=0).clamp(min=1e-3)
    module = MindModule(head, train, validation, cfg.objective, cfg.seed)
    callbacks = [EarlyStopping(MONITOR, patience=cfg.trainer.patience), *callbacks]
    indices: Any = range(len(train))
    # This sampler shuffles by seed and epoch alone.
    count = processes.count()
    sampler: DistributedSampler[int] = DistributedSampler(indices, count, processes.rank(), seed=cfg.seed)
    loaders = (
        DataLoader(indices, max(1, cfg.trainer.batch_size // count), sampler=sampler),
        DataLoader(indices[:1]),
    )
    fit_module(module, loaders, cfg, logger, state_file, callbacks, max_epochs=cfg.trainer.max_epochs)
    if state_file:
        state_file.unlink(missing_ok=True)
    return module.best.cpu().eval()


def fit_module(
    module: lightning.LightningModule,
    loaders: tuple[DataLoader, DataLoader | None],
    cfg: Recipe,
    logger: Logger | None,
    state_file: Path | None,
    callbacks: Sequence[Callback] = (),
    **trainer_options: Any,
) -> None:
    """`loaders` are those for training and for validation."""
    logging.getLogger("lightning.pytorch").setLevel(logging.ERROR)
    if state_file:
        callbacks = [
            *callbacks,
            ModelCheckpoint(state_file.parent, state_file.stem, enable_version_counter=False),
        ]
    if resuming := state_file is not None and state_file.is_file():
        _log.info("Resuming an interrupted run from %s", state_file)
    count = processes.count()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="lightning")  # advice on workers and log intervals
        lightning.Trainer(
            **placement(cfg.device, count),
            strategy=DDPStrategy(find_unused_parameters=True) if count > 1 else "auto",
            use_distributed_sampler=False,
            logger=logger or False,
            callbacks=list(callbacks),
            plugins=[SafetensorsIO()],
            enable_checkpointing=state_file is not None,
            enable_progress_bar=cfg.trainer.progress,
            enable_model_summary=False,
            num_sanity_val_steps=0,
            **trainer_options,
        ).fit(module, *loaders, ckpt_path=state_file if resuming else None)
    processes.wait_for_all()


def placement(device: str, count: int) -> dict[str, Any]:
    """Lightning reads a number as "the first so many GPUs", so a named one goes in a list."""
    resolved = resolve_device(device)
    if resolved.type != "cuda":
        return {"accelerator": "cpu", "devices": count}
    if resolved.index is not None and count > 1:
        raise MindError(f"{count} processes cannot share {device}. Name their GPUs in CUDA_VISIBLE_DEVICES.")
    return {"accelerator": "cuda", "devices": count if resolved.index is None else [resolved.index]}


def span_counts(bags: Bags) -> list[int]:
    return (bags.rows >= 0).sum(dim=1).tolist()


def decide(head: TrainableHead, validation: Bags, fqr: float, length_slope: float | None) -> Decision:
    benign = validation.ordinary
    counts = torch.tensor(span_counts(validation))
    return fit_decision(
        score_bags(head, validation)[benign].tolist(), counts[benign].tolist(), fqr, length_slope
    )


def memory_scores(head: TrainableHead, bags: Bags, decision: Decision) -> list[float]:
    """The scores that the exported filter will give."""
    pairs = zip(score_bags(head, bags).tolist(), span_counts(bags), strict=True)
    return [memory_score(worst, count, decision.length_slope, decision.free_spans) for worst, count in pairs]
