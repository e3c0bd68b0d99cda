"""One variant of the method, fitted on cached features and scored on the test split. Run it as a multirun."""

from functools import lru_cache
from statistics import fmean

from mind import metrics, report
from mind.datasets.samples import SPLITS, Sample, draw
from mind.datasets.settings import DataSettings
from mind.filter.config import ExtractorConfig, FeatureConfig
from mind.filter.extractor import Extractor
from mind.training.dataset import as_samples, build_dataset
from mind.training.extractors import choose_extractor
from mind.training.features import Bags, FeatureCache
from mind.training.fit import decide, fit_head, memory_scores
from mind.training.settings import Ablation, AblationSettings


@lru_cache(maxsize=1)
def _samples(cfg: DataSettings, study: Ablation) -> tuple[tuple[Sample, ...], ...]:
    dataset = build_dataset(cfg)
    return tuple(tuple(draw(as_samples(dataset[s]), study.samples[s], cfg.seed)) for s in SPLITS)


@lru_cache(maxsize=1)
def _bags(
    splits: tuple[tuple[Sample, ...], ...], config: ExtractorConfig, features: FeatureConfig, device: str
) -> list[Bags]:
    """Kept between the jobs of a multirun, most of which differ only in the head."""
    cache = FeatureCache(Extractor(config, features, device))
    return [cache.bags(samples, use_intent=True) for samples in splits]


def ablate(cfg: AblationSettings) -> None:
    splits = _samples(
        DataSettings(**{key: getattr(cfg, key) for key in DataSettings.model_fields}), cfg.study
    )
    extractor = choose_extractor(cfg.extractor, cfg.device)
    train, validation, test = _bags(splits, extractor, cfg.features, cfg.device)
    samples, flags, areas, recalls = splits[2], [], [], []
    for seed in cfg.study.seeds:
        head = fit_head(train, validation, cfg.model_copy(update={"seed": seed}))
        decision = decide(head, validation, cfg.fqr, cfg.length_slope)
        scores = memory_scores(head, test, decision)
        flags += (flagged := [score >= decision.threshold for score in scores])
        areas.append(metrics.roc(scores, [sample.poison for sample in samples])[2])
        recalls.append(fmean(flag for flag, sample in zip(flagged, samples, strict=True) if sample.poison))
    # The seeds score the same samples, and the intervals allow for that.
    rates = metrics.detection_metrics(samples * len(cfg.study.seeds), flags)
    summary = {
        "variant": cfg.variant,
        **{kind: by_source["all"] for kind, by_source in rates.items()},
        "pairs": metrics.pair_metrics(samples * len(cfg.study.seeds), flags)["all"],
        "recall_by_seed": recalls,
        "auc_by_seed": areas,
    }
    report.write_json(cfg.output_dir / "ablation.json", {"config": cfg.as_given(), **summary})
    report.print_table(cfg.variant, ("Metric", "Test split"), list(summary.items())[1:])
