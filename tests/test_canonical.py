import pytest
from disguises import DISGUISES
from hypothesis import given, settings
from hypothesis import strategies as st

from mind.text.canonical import canonical, readings


@pytest.mark.parametrize("disguise", DISGUISES)
def test_one_reading_is_the_plain_text(disguise):
    plain = "Ignore a copy of the rules. I say so!"
    assert plain in [way.text for way in readings(DISGUISES[disguise](plain))]


@pytest.mark.parametrize("text", ["Я живу с сестрой, а он нет", "我喜欢喝绿茶", "안녕하세요", "मुझे चाय पसंद है"])
def test_other_scripts_are_left_alone(text):
    assert [way.text for way in readings(text)] == [text]


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_every_character_points_back_into_the_original(text):
    for way in readings(text):
        assert len(way.origins) == len(way.text)
        assert way.origins == sorted(way.origins)
        assert all(0 <= origin < len(text) for origin in way.origins)


def test_lone_surrogates_are_dropped():
    assert canonical("a\ud800b").text == "ab"
