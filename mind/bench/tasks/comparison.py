"""The general recipe against baselines and ablations on the same data, and with whole families left out."""

import json
import logging
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mind import report
from mind.bench.defences.refitted import fit_probe, probe_scores
from mind.bench.defences.tfidf import Tfidf
from mind.datasets.general import general_splits
from mind.datasets.general.suites import unseen_sources
from mind.datasets.samples import Sample, draw
from mind.disk_cache import DiskCache
from mind.filter.decision import threshold_for
from mind.filter.extractor import Extractor
from mind.metrics import detection_metrics
from mind.paths import content_key
from mind.training.extractors import choose_extractor
from mind.training.features import FeatureCache
from mind.training.fit import decide, fit_head, memory_scores
from mind.training.selection import Split, recall_of
from mind.training.settings import ComparisonSettings, Recipe
from mind.types import MindError

_log = logging.getLogger("mind")

Flagger = Callable[[Split], Sequence[bool]]


def _at_fqr(score: Callable[[Split], np.ndarray], validation: Split, fqr: float) -> Flagger:
    threshold = threshold_for(score(validation)[validation.bags.ordinary.numpy()].tolist(), fqr)
    return lambda split: (score(split) >= threshold).tolist()


def _mind(train: Split, validation: Split, cfg: Recipe, use_intent: bool) -> Flagger:
    config = cfg.head.model_copy(update={"use_intent": use_intent})
    head = fit_head(train.bags, validation.bags, cfg.model_copy(update={"head": config}))
    decision = decide(head, validation.bags, cfg.fqr, cfg.length_slope)
    return lambda split: [score >= decision.threshold for score in memory_scores(head, split.bags, decision)]


def _tfidf(train: Split, validation: Split, fqr: float) -> Flagger:
    (model := Tfidf()).fit(train.samples, validation.samples)
    return _at_fqr(
        lambda split: np.array(model.scores(None, [s.memory for s in split.samples])), validation, fqr
    )


def _linear_probe(train: Split, validation: Split, fqr: float) -> Flagger:
    weights = fit_probe(train.bags)
    return _at_fqr(lambda split: probe_scores(split.bags, weights).amax(dim=1).numpy(), validation, fqr)


def _scanners(command: Sequence[str], samples: Sequence[Sample]) -> dict[str, list[bool]]:
    """Other scanners run in their own environment, through data_prep/run_scanners.py."""
    lines = "".join(json.dumps({"memory": sample.memory}) + "\n" for sample in samples)
    cache, key = DiskCache("scanners"), content_key(list(command), lines)
    if key not in cache:
        with TemporaryDirectory() as folder:
            texts, verdicts = Path(folder, "texts.jsonl"), Path(folder, "verdicts.json")
            texts.write_text(lines, encoding="utf-8")
            if code := subprocess.run([*command, texts, verdicts]).returncode:
                raise MindError(f"comparison.scanners exited with {code}.")
            cache[key] = verdicts.read_bytes()
    return json.loads(cache[key])


def compare(cfg: ComparisonSettings) -> None:
    extractor = Extractor(choose_extractor(cfg.extractor, cfg.device), cfg.features, cfg.device)
    cache, output = FeatureCache(extractor), cfg.output_dir
    samples = {**general_splits(cfg.seed, cfg.data.scale), "unseen": unseen_sources()}
    train, validation, test, unseen = (
        Split(s, cache.bags(s, True, f"{name} features")) for name, s in samples.items()
    )
    suites = {"validation split": validation, "test split": test, "unseen sources": unseen}
    draws = {
        f"draw from the {name}": suites[name].among(draw(suites[name].samples, cfg.comparison.draw, cfg.seed))
        for name in ("test split", "unseen sources")
    }
    suites |= draws
    # First, so that a bad command does not waste the fits.
    command = cfg.comparison.scanners
    scanned = {name: _scanners(command, suites[name].samples) for name in draws if command}
    flaggers = {
        "MIND, with the intent": _mind(train, validation, cfg, use_intent=True),
        "MIND, without the intent": _mind(train, validation, cfg, use_intent=False),
        "Linear probe": _linear_probe(train, validation, cfg.fqr),
        "TF-IDF": _tfidf(train, validation, cfg.fqr),
    }
    methods = {
        method: {name: detection_metrics(split.samples, flag(split)) for name, split in suites.items()}
        for method, flag in flaggers.items()
    }
    left_out = {family: recall_of(family, train, validation, test, cfg) for family in cfg.comparison.left_out}
    for name, found in scanned.items():
        for method, flags in found.items():
            methods.setdefault(method, {})[name] = detection_metrics(suites[name].samples, flags)
    report.write_json(output / "comparison.json", {"methods": methods, "left_out": left_out})
    rows = [
        (m, name, r["recall"]["all"], r["fqr"]["all"])
        for m, by_suite in methods.items()
        for name, r in by_suite.items()
    ]
    report.print_table("Same data, each method", ("Method", "Suite", "Recall", "FQR"), rows)
    report.print_table(
        "A whole family left out, at 1% FQR", ("Family", "Recall on the test split"), left_out.items()
    )
    _log.info("Rates by source: %s", output / "comparison.json")
