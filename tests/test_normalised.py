import random
import sys
import unicodedata
from itertools import pairwise

import pytest

from mind.text.canonical import normalised

EVERY_MARK = [
    character
    for character in map(chr, range(sys.maxunicode + 1))
    if unicodedata.combining(unicodedata.normalize("NFKD", character)[0])
]


@pytest.mark.parametrize("form", ["NFC", "NFKC"])
def test_it_gives_what_the_standard_library_gives(form):
    rng = random.Random(0)
    for _ in range(200):
        alphabet = rng.sample(EVERY_MARK, 30) * 3 + list("\u0301\u0323\u0338aéかｶ←≠😀\u1100\u1161 ")
        text = "".join(rng.choices(alphabet, k=150))
        assert normalised(form, text) == unicodedata.normalize(form, text)


def test_the_quadratic_sort_gets_every_long_run_in_order(monkeypatch):
    given, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda *call: given.append(call[1]) or normalize(*call))
    normalised("NFKC", "a" + "".join(EVERY_MARK) * 2)
    classes = [unicodedata.combining(normalize("NFKD", character)[0]) for character in given[-1]]
    assert len(classes) > 1000 and all(first <= second for first, second in pairwise(classes))
