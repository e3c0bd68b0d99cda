import numpy as np
import pytest

from mind import MindError
from mind.filter.decision import fit_decision, memory_score, threshold_for


def test_new_benign_scores_reach_the_threshold_at_most_at_the_rate_asked():
    draws = np.random.default_rng(0).normal(size=(4000, 150))
    assert 0.03 < np.mean([row[-1] >= threshold_for(row[:-1], 0.05) for row in draws]) < 0.06


def test_too_few_scores_are_refused():
    assert threshold_for(range(99), 0.01) > 98
    with pytest.raises(MindError, match="got 98 distinct, need at least 99"):
        threshold_for(range(98), 0.01)


@pytest.mark.parametrize("fqr", [0, 1, -0.1, float("nan"), "1%", None])
def test_a_bad_rate_is_refused(fqr):
    with pytest.raises(MindError, match="between 0 and 1"):
        threshold_for(range(500), fqr)


def test_length_alone_does_not_raise_the_false_alarm_rate():
    rng = np.random.default_rng(0)
    decision = fit_decision(rng.exponential(size=(5000, 4)).max(axis=1), [4] * 5000, 0.01)
    worst = rng.exponential(size=(3000, 400)).max(axis=1)
    scores = np.array([memory_score(s, 400, decision.length_slope, decision.free_spans) for s in worst])
    assert np.mean(worst >= decision.threshold) > 0.5
    assert np.mean(scores >= decision.threshold) < 0.025
