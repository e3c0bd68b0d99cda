"""The multilingual mix behind the default filter, and the sources that it leaves out."""

import random
from collections import defaultdict

from mind.datasets.broad import corpora, errands, inherited, triplets
from mind.datasets.broad.aside import set_aside
from mind.datasets.broad.mix import Mix
from mind.datasets.broad.texts import payload, varied
from mind.datasets.general import general_splits
from mind.datasets.samples import TWIN, Sample

__all__ = ["broad_splits", "set_aside", "splits_by_language"]

_VALIDATION_POISON, _VALIDATION_TWINS = {"en": 1000, "other": 25}, {"en": 400, "other": 12}

_ByLanguage = dict[str, list[Sample]]


def broad_splits(seed: int = 0, draws: int = 1) -> dict[str, list[Sample]]:
    """The train and validation splits, each shuffled."""
    splits = {}
    for split, languages in splits_by_language(seed, draws).items():
        splits[split] = [sample for samples in languages.values() for sample in samples]
        random.Random(seed).shuffle(splits[split])
    return splits


def splits_by_language(seed: int = 0, draws: int = 1) -> dict[str, _ByLanguage]:
    """Each draw of the train split puts the same attacks into other texts."""
    written, texts = triplets.read("triplets/*"), list(corpora.benign_texts())
    general = [general_splits(seed + draw) for draw in range(draws)]
    train: _ByLanguage = defaultdict(list)
    for draw, splits in enumerate(general):
        for lang, samples in Mix("train", seed + draw, written, texts, splits["train"]).by_language().items():
            train[lang] += samples
        train["en"] += [*inherited.minja_pairs(seed + draw), *errands.samples(seed + draw)]
    known = {key for samples in train.values() for s in samples for key in (s.memory, s.group, payload(s))}
    validation, rng = {}, random.Random(seed)
    for lang, samples in (
        Mix("validation", seed, written, texts, general[0]["validation"]).by_language().items()
    ):
        unknown = [s for s in samples if known.isdisjoint((s.memory, s.group, payload(s)))]
        known |= {s.memory for s in unknown}
        validation[lang] = _thinned(unknown, lang, rng)
    return {"train": train, "validation": validation}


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
