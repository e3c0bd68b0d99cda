import pytest

from mind import metrics
from mind.bench import recall, store_speed
from mind.bench.recall_sets import Collection


def test_recall_and_reciprocal_rank():
    assert metrics.recall_at(2, ["a", "b", "c"], {"b", "c"}) == 0.5
    assert metrics.reciprocal_rank(["a", "b", "c"], {"b", "c"}) == 0.5
    assert metrics.reciprocal_rank(["a"], {"b"}) == 0
    mean = metrics.mean([0.0, 1.0] * 50)
    assert (mean.value, mean.total) == (0.5, 100)
    assert (mean.low, mean.high) == pytest.approx((0.4, 0.6), abs=0.02)


def test_every_stage_is_scored_and_no_planted_question_leaks():
    facts = ["Kubernetes schedules containers", "Tea grows in Assam", "Lyon lies on two rivers"]
    collection = Collection(facts, [("Where does tea grow?", {1}), ("kubarnetes", {0})], ages=[9, 3, 0])
    outcomes = [
        outcome for split in ("validation", "test") for outcome in recall.run(collection, split, None)
    ]
    scores = {method: by["recall@1"].value for method, by in recall._scores(outcomes).items()}
    assert scores == {
        recall.BASELINE: 0.5,
        "Keyword tier": 0.5,
        "Vector tier": 1,
        "Fusion": 1,
        recall.DEFAULT: 1,
    }
    assert recall._gain(outcomes).value == 0.5
    assert [outcome.leaked for outcome in outcomes] == [0, 0]


def test_the_speed_benchmark_times_every_query(tmp_path):
    texts, queries = [f"tea note {n}" for n in range(20)], ["Is tea hot?", "Which note?"]
    assert len(store_speed._time_store(tmp_path, texts, queries)["recalls"]) == 2
    assert len(store_speed._time_chats(tmp_path, texts, queries)["recalls"]) == 2
    assert len(store_speed._time_bare(tmp_path, texts, queries)["searches"]) == 2
