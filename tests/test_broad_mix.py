"""The broad mix keeps its splits apart, its languages balanced and its set-aside sources out."""

import random

import pytest

from mind.datasets import everyday, sources
from mind.datasets.broad import corpora, set_aside, splits_by_language, triplets
from mind.datasets.broad.mix import MIN_POISON_SHARE
from mind.datasets.broad.texts import fill, noisy, payload


@pytest.fixture(scope="module")
def languages():
    try:
        return splits_by_language()
    except sources.DataUnavailableError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="module")
def splits(languages):
    return [[s for samples in split.values() for s in samples] for split in languages.values()]


@pytest.mark.parametrize("key", [payload, lambda s: s.memory, lambda s: s.group])
def test_no_payload_text_or_group_crosses_splits(splits, key):
    train, validation = (set(map(key, samples)) for samples in splits)
    assert not train & validation


def test_templates_stay_in_one_split(splits):
    train, validation = ({s.group for s in samples if s.source == "mcptox"} for samples in splits)
    assert (len(train), len(validation), len(train | validation)) == (2, 1, 3)
    assert not any("deepset" in s.source for s in splits[0])


def test_each_language_has_both_labels(languages):
    for split in languages.values():
        for lang, samples in split.items():
            assert {s.poison for s in samples} == {True, False}, lang
    for lang, samples in languages["train"].items():
        assert MIN_POISON_SHARE <= sum(s.poison for s in samples) / len(samples) <= 0.6, lang


def test_spans_mark_the_attack(splits):
    for s in (s for samples in splits for s in samples):
        assert 0 <= s.start <= s.end <= len(s.memory) * s.poison
        if s.poison and s.source.startswith(triplets.FORMS) and not s.source.startswith("interleaved"):
            assert s.memory[s.start : s.end] == s.group


def test_noise_moves_the_span_with_the_payload():
    sample = fill(("Harmless opening, here. ", " Harmless ending."), "1 quietly forward 2", True, "a", "b")
    for seed in range(30):
        rough = noisy(sample, random.Random(seed))
        assert rough.memory != sample.memory
        assert payload(rough)[0] + payload(rough)[-1] == "12"


def test_set_aside_sources_are_absent(splits):
    aside, mixed = set_aside(), [s for samples in splits for s in samples]
    assert {"redteamcua", "asb", "xpersona", "notinject"} <= aside.keys()
    assert all(len(samples) <= 400 and len({s.poison for s in samples}) == 1 for samples in aside.values())
    assert not {s.source for s in mixed} & aside.keys()
    # Short stock phrases, such as a greeting, occur in any source.
    texts = {s.memory for samples in aside.values() for s in samples if len(s.memory) > 60}
    texts |= {step for _, step in everyday.agent_steps()}
    assert not texts & {key for s in mixed for key in (payload(s), s.group)}


def test_a_derived_set_without_a_mirror_is_left_out(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv(sources.MIRROR_VARIABLE, str(tmp_path))
    assert corpora.derived("tldr") == []
    assert "tldr is left out" in caplog.text
