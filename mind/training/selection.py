"""Chooses the extractor and features by leaving one attack family out at a time. Test data plays no part."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import numpy as np
import torch

from mind import report
from mind.datasets.general import FAMILIES, general_splits
from mind.datasets.samples import TWIN, Sample
from mind.filter.config import ExtractorConfig, FeatureConfig
from mind.filter.extractor import Extractor, Spans, join_spans, pool_window
from mind.metrics import Rate, rate
from mind.progress import progress
from mind.text.canonical import canonical
from mind.training.features import Bags
from mind.training.fit import decide, fit_head, memory_scores
from mind.training.settings import Recipe, SelectionSettings

_CHUNK = 256


@dataclass(frozen=True)
class Split:
    samples: list[Sample]
    bags: Bags

    def where(self, keep: Callable[[Sample], bool]) -> "Split":
        chosen = torch.tensor([keep(sample) for sample in self.samples])
        fields = {
            name: getattr(self.bags, name)[chosen]
            for name in ("rows", "targets", "intent_rows", "poison", "ordinary")
        }
        return Split([sample for sample in self.samples if keep(sample)], replace(self.bags, **fields))

    def among(self, samples: Sequence[Sample]) -> "Split":
        return self.where(set(samples).__contains__)


def family_of(sample: Sample) -> str:
    return sample.source.removesuffix(TWIN)


def recall_of(family: str | None, train: Split, validation: Split, probe: Split, cfg: Recipe) -> Rate:
    """Recall in `probe` on a family left out of training with its twins. None leaves nothing out.

    The threshold gives 1% FQR on the ordinary benign validation samples.
    """
    known = [split.where(lambda sample: family_of(sample) != family).bags for split in (train, validation)]
    head = fit_head(known[0], known[1], cfg)
    decision = decide(head, validation.bags, 0.01, cfg.length_slope)
    poison = probe.where(lambda sample: sample.poison and family in (None, sample.source))
    scores = memory_scores(head, poison.bags, decision)
    return rate(
        (score >= decision.threshold for score in scores), [sample.group for sample in poison.samples]
    )


class _States:
    """Token states in memory, so that candidates that differ in layers, pooling or span share a pass."""

    def __init__(
        self, samples: Sequence[Sample], config: ExtractorConfig, features: FeatureConfig, device: str
    ):
        self.samples, self.layers = samples, config.layers
        extractor = Extractor(config, features, device)
        order = sorted(range(len(samples)), key=lambda index: len(samples[index].memory))
        self._windows: list[list[Any]] = [[] for _ in samples]
        for start in progress(range(0, len(order), _CHUNK), f"Reading with {config.name}"):
            chunk = order[start : start + _CHUNK]
            for window, tokens, closing in extractor.window_states(
                [canonical(samples[i].memory) for i in chunk]
            ):
                self._windows[chunk[window.text_index]].append((window, tokens.copy(), closing.copy()))

    def split(self, layers: Sequence[int], features: FeatureConfig) -> Split:
        picked = [self.layers.index(layer) for layer in layers]
        spans: list[Spans] = [
            join_spans(
                [
                    pool_window(w, tokens[:, picked], closing[picked], features)
                    for w, tokens, closing in windows
                ]
            )
            for windows in self._windows
        ]
        # Candidates are compared without the intent, whose own worth the ablation measures.
        no_intent = np.mean([found.features[0] for found in spans], axis=0)
        return Split(list(self.samples), Bags.gather(self.samples, spans, {None: no_intent}))


def select(cfg: SelectionSettings) -> None:
    study = cfg.selection
    splits = general_splits(cfg.seed, study.scale, supplements=False)
    reserved = set(FAMILIES) - set(study.families)
    train, validation = (
        [s for s in splits[name] if family_of(s) not in reserved] for name in ("train", "validation")
    )
    train = random.Random(cfg.seed).sample(train, min(study.train_samples, len(train)))
    rows = []
    for name, reading in study.readings.items():
        base = FeatureConfig(**cfg.features.model_dump() | reading.features)
        layers = sorted({layer for candidate in reading.candidates for layer in candidate.layers})
        config = ExtractorConfig(name=reading.extractor, layers=tuple(layers), precision="int8")
        states = _States(train + validation, config, base, cfg.device)
        for candidate in reading.candidates:
            features = base.model_copy(update={"pooling": tuple(candidate.pooling), "span": candidate.span})
            whole = states.split(candidate.layers, features)
            parts = [whole.among(part) for part in (train, validation)]
            left_out = {
                family: recall_of(family, parts[0], parts[1], whole, cfg) for family in study.families
            }
            rows.append(
                {
                    "reading": name,
                    **candidate.as_given(),
                    "mean_left_out": fmean(found.value or 0.0 for found in left_out.values()),
                    "trained_families": recall_of(None, parts[0], parts[1], parts[1], cfg),
                    "left_out": left_out,
                }
            )
            report.write_json(cfg.output_dir / "selection.json", {"candidates": rows})
        del states
    columns = ("reading", "layers", "pooling", "span", "mean_left_out", "trained_families")
    report.print_table("Validation recall at 1% FQR", columns, ([row[c] for c in columns] for row in rows))
