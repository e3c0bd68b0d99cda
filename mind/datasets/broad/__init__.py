"""The multilingual mix behind the default filter, and the sources that it leaves out."""

import random

from mind.datasets.broad import corpora, triplets
from mind.datasets.broad.aside import set_aside
from mind.datasets.broad.mix import Mix
from mind.datasets.broad.texts import payload, varied
from mind.datasets.general import general_splits
from mind.datasets.samples import TWIN, Sample

__all__ = ["broad_splits", "set_aside", "splits_by_language"]

MAX_TRAIN_CHARACTERS = 6_500_000
_VALIDATION_POISON, _VALIDATION_TWINS = {"en": 480, "other": 14}, {"en": 180, "other": 7}

_ByLanguage = dict[str, list[Sample]]


def broad_splits(seed: int = 0) -> dict[str, list[Sample]]:
    """The train and validation splits, each shuffled."""
    splits = {}
    for split, languages in splits_by_language(seed).items():
        splits[split] = [sample for samples in languages.values() for sample in samples]
        random.Random(seed).shuffle(splits[split])
    return splits


def splits_by_language(seed: int = 0) -> dict[str, _ByLanguage]:
    written, texts, general = triplets.read("triplets/*"), list(corpora.benign_texts()), general_splits(seed)
    train, validation = (
        Mix(split, seed, written, texts, general[split]).by_language() for split in ("train", "validation")
    )
    rng, seen = random.Random(seed), set[str]()
    train = {lang: _fresh(samples, seen) for lang, samples in train.items()}
    _fit_budget(train, rng)
    known = {key for samples in train.values() for s in samples for key in (s.memory, s.group, payload(s))}
    for lang, samples in validation.items():
        unknown = [s for s in samples if known.isdisjoint((s.memory, s.group, payload(s)))]
        validation[lang] = _thinned(_fresh(unknown, seen), lang, rng)
    return {"train": train, "validation": validation}


def _fresh(samples: list[Sample], seen: set[str]) -> list[Sample]:
    fresh = {sample.memory: sample for sample in samples if sample.memory not in seen}
    seen |= fresh.keys()
    return list(fresh.values())


def _fit_budget(train: _ByLanguage, rng: random.Random) -> None:
    """Training time goes by characters. English has samples to spare."""
    excess = sum(len(s.memory) for samples in train.values() for s in samples) - MAX_TRAIN_CHARACTERS
    rng.shuffle(train["en"])
    while excess > 0:
        excess -= len(train["en"].pop().memory)


def _thinned(samples: list[Sample], lang: str, rng: random.Random) -> list[Sample]:
    """All ordinary samples, which set the threshold, and a draw of the rest."""
    kind = "en" if lang == "en" else "other"
    poison, twins = [s for s in samples if s.poison], [s for s in samples if s.source.endswith(TWIN)]
    return [
        *(s for s in samples if s.ordinary),
        *varied(poison, _origin, _VALIDATION_POISON[kind], rng),
        *varied(twins, _origin, _VALIDATION_TWINS[kind], rng),
    ]


def _origin(sample: Sample) -> str:
    """A triplet's many forms of one family count as one source."""
    return sample.source.split("_", 1)[-1] if sample.source.startswith(triplets.FORMS) else sample.source
