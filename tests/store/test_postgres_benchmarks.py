import pytest

from mind import MindError
from mind.bench.postgres import recall, scratch
from mind.bench.recall_sets import Collection
from mind.store import db

pytestmark = pytest.mark.engines("postgres")


def test_the_recall_benchmark_scores_both_engines_and_leaves_no_store(postgres, monkeypatch):
    url = postgres.url(postgres.new_database())
    monkeypatch.setattr(recall.recall, "_split", lambda _: "test")
    questions = [("tea", {0}), ("zeppelin", {1})]
    assert list(recall.run(url, Collection(["green tea", "coffee"], questions), 0, None)) == [[1, 1], [0, 0]]
    assert not db.exists(url)


def test_a_benchmark_refuses_a_database_that_holds_a_store(path):
    with pytest.raises(MindError, match="holds no store"), scratch.borrowed(path):
        pass
    assert db.exists(path)
