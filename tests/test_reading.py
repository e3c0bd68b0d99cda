"""The second look, in which a doubtful sentence is also read alone."""

import json
from dataclasses import replace

import pytest
from test_checkpoint import untrained

from mind import MindError, MindFilter
from mind.filter.config import FeatureConfig, SecondLook
from mind.filter.reading import read

SENTENCES = [
    "The tea in the blue pot is still hot. ",
    "The cat sat on the mat all day!\n",
    "我每天早上都喜欢喝一杯绿茶。",
    "It rains in the hills for most of May",
]
TEXT = "".join(SENTENCES)
EVERY, NONE = SecondLook(above=-1e9, discount=0.5), SecondLook(above=1e9, discount=0)


def readings_of(guard, text, look):
    return read(guard._scorer.extractor, guard._checkpoint.head, [text], look)[0]


def test_each_doubtful_sentence_is_read_alone_and_points_into_the_memory(guard):
    whole, *again = readings_of(guard, TEXT, EVERY)
    found = [TEXT[each.spans.bounds[0, 0] : each.spans.bounds[-1, 1]].strip() for each in again]
    assert found == [sentence.strip() for sentence in SENTENCES]
    assert {(each.length, each.discount) for each in again} == {(whole.length, 0.5)}


@pytest.mark.parametrize(
    ("text", "look"), [(TEXT, NONE), (TEXT, None), ("Tea is hot.\n", EVERY), ("", EVERY), ("\n\n", EVERY)]
)
def test_clear_text_and_single_sentences_are_read_once(guard, text, look):
    assert len(readings_of(guard, text, look)) == 1


def test_a_second_look_is_refused_for_a_head_that_reads_the_intent(tiny_llama, tmp_path):
    checkpoint = untrained(tiny_llama, FeatureConfig(joint=False))
    checkpoint.save(tmp_path)
    assert "second_look" not in (tmp_path / "config.json").read_text()
    decision = checkpoint.config.decision.model_copy(update={"second_look": EVERY})
    replace(checkpoint, config=checkpoint.config.model_copy(update={"decision": decision})).save(tmp_path)
    assert json.loads((tmp_path / "config.json").read_text())["format_version"] == 2
    with pytest.raises(MindError, match="second_look needs a head that ignores the intent"):
        MindFilter.from_pretrained(tmp_path)
