import unicodedata
from itertools import pairwise

import pytest


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f72\u0f71", "\u0591\u05b0"], ids=ascii)
def test_no_call_hands_a_long_unordered_run_of_accents_to_the_quadratic_sort(store, monkeypatch, marks):
    text, normalize, disorder = "Acme's account is 00-1234 a" + marks * 200, unicodedata.normalize, []

    def watched(form, given):
        classes = map(unicodedata.combining, given)
        disorder.append(sum(first > second > 0 for first, second in pairwise(classes)))
        return normalize(form, given)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    store.review.reject(store.add(f"not {text}", source="user").id)
    store.conversation("chat").heard(text)
    store.conversation("chat").add(text, source="agent", private=True)
    store.facts.consolidate()
    assert store.leaks(text) and store.context(text, budget=10**5) and store.forget("Acme").memories
    assert disorder and max(disorder) == 0
