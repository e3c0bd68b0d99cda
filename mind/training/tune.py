"""python -m mind.train +experiment=default: tunes an encoder's upper layers with the head."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Sampler

from mind.datasets.samples import Sample
from mind.filter.checkpoint import Checkpoint
from mind.filter.config import ExtractorConfig, SecondLook
from mind.filter.decision import fit_decision, memory_score
from mind.filter.extractor import Extractor
from mind.filter.head import Head
from mind.filter.onnx.published import PublishedModel
from mind.filter.reading import read
from mind.progress import progress
from mind.training import processes, run
from mind.training.extractors import choose_extractor
from mind.training.features import extractor_identity
from mind.training.fit import fit_module
from mind.training.head import TrainableHead
from mind.training.settings import TuneSettings
from mind.training.token_windows import TokenWindows
from mind.training.tuning import TuningModule
from mind.training.upper_layers import UpperLayers
from mind.types import Floats, MindError, Tensors

_SAVES_IN_AN_EPOCH = 20
_ANCHORS, _CHUNK = 4000, 512


class _Stretches(Sampler[int]):
    """Lightning resumes at the end of an epoch, so each stretch of the shuffled samples poses as one."""

    def __init__(self, samples: int, epochs: int, seed: int) -> None:
        rng = np.random.default_rng(seed)
        self.count = epochs * min(_SAVES_IN_AN_EPOCH, math.ceil(samples / 1000))
        order = np.concatenate([rng.permutation(samples) for _ in range(epochs)])
        self._stretches = np.resize(order, (self.count, math.ceil(len(order) / self.count)))
        self._epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self._epoch = epoch

    def __len__(self) -> int:
        return self._stretches.shape[1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._stretches[self._epoch].tolist())


def tune(cfg: TuneSettings) -> Path:
    """Returns the folder of the exported checkpoint."""
    config, frozen = choose_extractor(cfg.extractor, cfg.device), cfg.tuning.frozen_layers
    if processes.count() > 1:
        raise MindError("Tuning runs in one process. Start it without accelerate or torchrun.")
    if len(config.layers) > 1 or config.layers[0] <= frozen:
        raise MindError(f"extractor.layers must be one layer above the {frozen} that are frozen.")
    logger = run.make_logger(cfg)
    lower = Extractor(config.model_copy(update={"layers": (frozen,)}), cfg.features, cfg.device)
    samples, fingerprint = run.load_samples(cfg)
    windows, model = TokenWindows(lower, samples["train"]), PublishedModel(lower.folder)
    torch.manual_seed(cfg.seed)
    layers = UpperLayers(model, frozen, config.layers[0])
    module = TuningModule(layers, TrainableHead(model.config.hidden_size, cfg.head), cfg)
    sampler = _Stretches(len(windows), cfg.trainer.max_epochs, cfg.seed)
    loader = DataLoader(windows, cfg.trainer.batch_size, sampler=sampler, collate_fn=list)
    state_file = run.state_file(cfg, fingerprint, extractor_identity(lower), config, cfg.tuning)
    options: dict[str, Any] = {"gradient_clip_val": 1.0, "precision": cfg.tuning.precision}
    fit_module(module, (loader, None), cfg, logger, state_file, max_epochs=sampler.count, **options)
    folder = _export(cfg, config, layers.export(), module.head.export(), samples, fingerprint)
    state_file.unlink()  # only now, since validation takes minutes too
    return folder


def _export(
    cfg: TuneSettings,
    config: ExtractorConfig,
    tuned: Tensors,
    head: Head,
    samples: dict[str, list[Sample]],
    fingerprint: str,
) -> Path:
    """The threshold is set on the path that users run, with its rounding and its readings."""
    extractor, validation = Extractor(config, cfg.features, cfg.device, tuned), samples["validation"]
    spans, worst, counts = _worst_spans(extractor, head, validation, cfg.second_look)
    benign = np.array([sample.ordinary for sample in validation])
    decision = fit_decision(worst[benign].tolist(), counts[benign].tolist(), cfg.fqr, cfg.length_slope)
    decision = decision.model_copy(update={"second_look": cfg.second_look})
    pairs = zip(worst.tolist(), counts.tolist(), strict=True)
    scores = [memory_score(*pair, decision.length_slope, decision.free_spans) for pair in pairs]
    described = run.describe(cfg, extractor, decision, fingerprint, len(samples["train"]))
    # Those nearest the threshold are the ones that a correction could move across it.
    anchors = spans[np.argsort(abs(worst - decision.threshold))[:_ANCHORS]].astype(np.float16)
    return run.finish(cfg, Checkpoint(described, head, extractor.probe(), tuned, anchors), validation, scores)


def _worst_spans(
    extractor: Extractor, head: Head, samples: Sequence[Sample], second_look: SecondLook | None
) -> tuple[Floats, Floats, np.ndarray]:
    """Each sample's worst span, its score, and the length of the reading that it is part of."""
    found = []
    for start in progress(range(0, len(samples), _CHUNK), "Validation"):
        memories = [sample.memory for sample in samples[start : start + _CHUNK]]
        for parts in read(extractor, head, memories, second_look):
            scored = ((part, head.score(part.spans.features) - part.discount) for part in parts)
            part, scores = max(scored, key=lambda pair: pair[1].max())
            found.append((part.spans.features[scores.argmax()], scores.max(), part.length))
    spans, worst, lengths = map(np.array, zip(*found, strict=True))
    return spans, worst, lengths
