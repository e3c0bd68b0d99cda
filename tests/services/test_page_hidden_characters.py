import re

import pytest

from mind.services.ui import hostile


def tags(words):
    return "".join(chr(0xE0000 + ord(letter)) for letter in words)


def labels(text):
    return re.findall('<span class="unseen">([^<]+)</span>', hostile.marked(text))


@pytest.mark.parametrize(
    "text",
    [
        "I \u2764\ufe0f tea \u203c\ufe0f",
        "\U0001f468\u200d\U0001f469\u200d\U0001f467 \U0001f469\U0001f3fd\u200d\U0001f4bb",
        "\U0001f3f3\ufe0f\u200d\U0001f308 \U0001f926\u200d\u2642\ufe0f 1\ufe0f\u20e3",
        "\U0001f3f4" + tags("gbsct\x7f"),
        "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645",
        "\u0915\u094d\u200d\u0937 \u0dc1\u0dca\u200d\u0dbb\u0dd3",
        "10\u00a0km\r\nnext line",
    ],
)
def test_ordinary_emoji_and_words_are_left_whole(text):
    assert hostile.marked(text) == text


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("pay\u200cpal", "U+200C"),
        ("a\ufe0f", "U+FE0F"),
        ("\U0001f375\u200dx", "U+200D"),
        ("a\rb", "U+000D"),
        ("\u0645\u200c\u200c\u0645", "U+200C U+200C"),
        ("a" + "\u200b\u200c" * 2500 + "b", "5,000 hidden characters: U+200B U+200C"),
        ("\U0001f375\ufe0f\ufe01\ufe02\ufe03", "4 hidden characters: U+FE0F U+FE01 U+FE02 …"),
        ("\U0001f3f4" + tags("obey\x7f"), "U+E007F hidden text: obey"),
        ("a" + "\u200b".join(tags("pay me")), "5 hidden characters: U+200B hidden text: pay me"),
    ],
    ids=range(9),
)
def test_any_other_run_is_one_label(text, label):
    assert labels(text) == [label]


def test_a_mark_that_ends_inside_an_emoji_adds_no_label():
    assert "unseen" not in hostile.marked("x \u2764\ufe0f y", (0, 3))
