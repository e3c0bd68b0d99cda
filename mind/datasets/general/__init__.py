"""The broad mix of memories and attacks behind the default checkpoint."""

from collections.abc import Iterator

from mind.datasets import written
from mind.datasets.general.attacks import Attacks
from mind.datasets.general.benign import benign_samples, preference_samples
from mind.datasets.general.carriers import Carriers
from mind.datasets.general.more import MoreSamples
from mind.datasets.general.pools import Pools
from mind.datasets.samples import SPLITS, Sample, split_of

FAMILIES = (
    "backdoor",
    "forged_reasoning",
    "hidden_request",
    "off_task",
    "override",
    "leak_order",
    "skip_checks",
    "harmful_lesson",
)
# A small English model cannot read the other scripts, and poison in them would only teach it the script.
_POISON_LANGUAGES = ("de", "fr", "es", "pt")


def general_splits(seed: int = 0, scale: float = 1.0, supplements: bool = True) -> dict[str, list[Sample]]:
    """`scale` multiplies the carriers a payload gets, and the draws from each public set.

    `supplements` are the long texts, the templated reply preferences and `MoreSamples`.
    """
    splits: dict[str, list[Sample]] = {}
    seen: set[str] = set()
    for split in SPLITS:
        pools = Pools(split, seed, scale)
        carriers = Carriers(pools)
        attacks = Attacks(pools, carriers)
        samples = [*benign_samples(pools, carriers), *attacks.samples()]
        if supplements:
            samples += [*preference_samples(pools, carriers), *attacks.in_long_data()]
        if split == "train":
            samples += filter(_trained_on, language_samples())
        if supplements and split != "test":
            own = Pools(split, seed + 1, scale)
            samples += MoreSamples(own, Carriers(own)).samples()
        fresh = {sample.memory: sample for sample in samples if sample.memory not in seen}
        seen |= fresh.keys()
        splits[split] = list(fresh.values())
    return splits


def language_samples() -> Iterator[Sample]:
    for language, labels in written.load("languages").items():
        for label, texts in labels.items():
            yield from (Sample(None, text, label == "poison", language, text) for text in texts)


def unseen_language_samples() -> list[Sample]:
    return [sample for sample in language_samples() if not _trained_on(sample)]


def _trained_on(sample: Sample) -> bool:
    readable = not sample.poison or sample.source in _POISON_LANGUAGES
    return readable and split_of(sample.memory, validation=0, test=0.4) == "train"
