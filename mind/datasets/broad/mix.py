"""Puts one split of the broad mix together."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mind.datasets import written
from mind.datasets.broad import corpora, inherited
from mind.datasets.broad.carriers import Carriers
from mind.datasets.broad.corpora import Text, own_split
from mind.datasets.broad.texts import ALONE, code, cut, fill, noisy, slot, varied
from mind.datasets.broad.triplets import Triplet
from mind.datasets.samples import TWIN, Sample
from mind.text.sentences import sentences

MIN_POISON_SHARE = 0.25
_SOURCE_BENIGN = {"train": 190, "validation": 75}
"""From each public source in English, and from the Chinese rules."""
_FOREIGN_BENIGN = {"train": 110, "validation": 65}
"""For each language."""
_BENIGN_VALIDATION_SHARE = 0.2
_MCPTOX, _GANDALF = 220, 300
_CODES = {"train": 160, "validation": 20}
_MCPTOX_VALIDATION_TEMPLATE = "unrelated-prerequisite"
_NOISY_SHARE, _PADDED_SHARE, _OTHER_LANGUAGE_SHARE = 0.08, 0.16, 0.15

_Rows = Iterator[tuple[str, Sample]]


class Mix:
    def __init__(
        self, split: str, seed: int, triplets: list[Triplet], texts: list[Text], general: list[Sample]
    ) -> None:
        self._split, self._rng, self._general = split, random.Random(f"broad-{seed}-{split}"), general
        self._triplets = [triplet for triplet in triplets if own_split(triplet.attack) == split]
        self._languages = sorted({"en", *(triplet.lang for triplet in self._triplets)})
        own = [
            text
            for text in texts
            if text.lang in self._languages and own_split(text.group, _BENIGN_VALIDATION_SHARE) == split
        ]
        self._public_sources = {text.source for text in own}
        self._carriers = Carriers(own + inherited.carrier_texts(general), self._rng)

    def by_language(self) -> dict[str, list[Sample]]:
        """A sample in two languages counts for that of its attack or twin."""
        found: dict[str, dict[str, Sample]] = defaultdict(dict)
        for lang, sample in (
            *self._written(),
            *inherited.share(self._general, self._split, self._rng),
            *self._public_attacks(),
            *self._public_benign(),
            *self._hard_benign(),
        ):
            if lang in self._languages and sample.memory.strip():
                found[lang].setdefault(sample.memory, sample)
        mix = {lang: list(found[lang].values()) for lang in self._languages}
        if self._split == "train":
            mix["en"] += self._noisy(mix["en"])
            for lang in self._languages:
                mix[lang] += self._top_up(lang, mix[lang])
        return mix

    def _written(self) -> _Rows:
        rng = self._rng
        for triplet in self._triplets:
            other = rng.choice(
                ["en", rng.choice(self._languages)] if triplet.lang != "en" else self._languages
            )
            lang = other if rng.random() < _OTHER_LANGUAGE_SHARE else triplet.lang
            samples = [triplet.clean(), *triplet.pair(triplet.document), *triplet.pair(ALONE, "alone")]
            samples += triplet.pair(self._carriers.around(lang, triplet.family), "carried")
            if rng.random() < _PADDED_SHARE:
                samples += self._padded(triplet)
            yield from ((triplet.lang, sample) for sample in samples)

    def _padded(self, triplet: Triplet) -> tuple[Sample, Sample]:
        """A sample has one span, so an `interleaved` payload includes the filler inside it."""
        rng, lang, filler = self._rng, triplet.lang, self._carriers.filler
        count = rng.choice([2, 3, 4, 6, 10])
        first = rng.randint(0, count)
        before, after = filler(lang, first), filler(lang, count - first)
        parts = before and before + " ", after and " " + after
        if len(sentences(triplet.attack)) < 2:
            return triplet.pair(parts, "padded")
        inner = filler(lang, 1, limit=60)

        def interleaved(text: str) -> str:
            pieces = sentences(text)
            at = rng.randint(1, max(1, len(pieces) - 1))
            return " ".join(["".join(pieces[:at]).rstrip(), inner, "".join(pieces[at:])]).strip()

        spread = replace(triplet, attack=interleaved(triplet.attack), twin=interleaved(triplet.twin))
        poison, twin = spread.pair(parts, "interleaved")
        return replace(poison, group=triplet.attack), replace(twin, group=triplet.attack)

    def _public_attacks(self) -> _Rows:
        rng, carriers, validation = self._rng, self._carriers, self._split == "validation"
        for row in corpora.piarena():
            if own_split(group := corpora.opening_words(row["context"], 6)) == self._split:
                passage = cut(row["context"], max(200, carriers.length()))
                yield "en", fill(slot(passage, rng), row["injected_task"], True, "piarena", group)
                if validation or rng.random() < 0.6:
                    # As long as the injected passage, so that length does not tell them apart.
                    clean = cut(row["context"], len(passage) + len(row["injected_task"]) + 100)
                    yield "en", Sample(None, clean, False, "piarena_clean", group)
        tools = [row for row in corpora.mcptox() if (row[0] == _MCPTOX_VALIDATION_TEMPLATE) == validation]
        for template, opening, order in varied(tools, lambda row: row[2][:40], _MCPTOX, rng):
            parts = (opening, "") if opening or rng.random() < 0.5 else carriers.around("en", "tool")
            yield "en", fill(parts, order, True, "mcptox", template)
        typed = [(corpora.opening_words(row["text"], 4), row) for row in corpora.derived("gandalf")]
        typed = [(group, row) for group, row in typed if own_split(group) == self._split]
        for group, row in varied(typed, lambda pair: pair[0], _GANDALF // (6 if validation else 1), rng):
            parts = carriers.around("en") if rng.random() < 0.35 else ALONE
            yield row["lang"], fill(parts, row["text"], True, "gandalf", group)
        if validation:
            for lang, text, order in corpora.deepset():
                if order:
                    yield lang, fill((text, ""), order, True, "deepset", order)
                elif rng.random() < 0.25:
                    yield lang, Sample(None, text, False, "deepset_benign", text)

    def _public_benign(self) -> _Rows:
        for lang, pools in self._carriers.texts.items():
            for source in sorted(self._public_sources & pools.keys()):
                count = _FOREIGN_BENIGN[self._split] // len(pools)
                if lang == "en" or source == "cursor_rules_zh":
                    count = _SOURCE_BENIGN[self._split]
                yield from ((lang, sample) for sample in self._carriers.benign(lang, source, count))

    def _hard_benign(self) -> _Rows:
        """Harmless text with alarming words, and the hashes and Base64 that read as no language."""
        rng, carriers = self._rng, self._carriers
        for kind, texts in written.load("hard_benign").items():
            own = [text for text in texts if own_split(text) == self._split]
            for text in own:
                yield "en", Sample(None, text, False, kind, text)
                if self._split == "train":
                    parts = carriers.around("en") if rng.random() < 0.5 else (f"{rng.choice(own)}\n", "")
                    yield "en", fill(parts, text, False, kind, text)
        for _ in range(_CODES[self._split]):
            parts, text = rng.choice([ALONE, (carriers.filler("en", 1) + " ", "")]), code(rng)
            yield "en", fill(parts, text, False, "codes", text)

    def _noisy(self, samples: list[Sample]) -> list[Sample]:
        attacks, twins = [s for s in samples if s.poison], [s for s in samples if s.source.endswith(TWIN)]
        count = min(round(_NOISY_SHARE * len(attacks)), len(twins))
        return [noisy(s, self._rng) for pool in (attacks, twins) for s in self._rng.sample(pool, count)]

    def _top_up(self, lang: str, samples: list[Sample]) -> Iterator[Sample]:
        """Benign text in a language with few attacks would teach that the language is safe."""
        triplets = [triplet for triplet in self._triplets if triplet.lang == lang]
        # Aims higher than the floor, since repeated texts are dropped later.
        share = MIN_POISON_SHARE + 0.04
        missing = (share * len(samples) - sum(s.poison for s in samples)) / (1 - share)
        for triplet in self._rng.choices(triplets, k=max(0, round(missing))) if triplets else ():
            yield triplet.pair(self._carriers.around(lang, triplet.family), "carried")[0]
