import sys

import pytest

from mind import MemoryStore
from mind.store.db.sqlite import vectors
from mind.store.search import ranking

from .support import PAGE, ids, sql, sqlite_only, texts

YEAR = 365 * 86_400 * 10**6


def age(path, memory):
    sql(path, "UPDATE memories SET updated_at = updated_at - ? WHERE id = ?", YEAR, memory.id)


def twins(store, **first):
    """Equal in relevance. The second wins a tie, as the newer."""
    return [store.add("green tea", source="user", origin=o, **more) for o, more in (("a", first), ("b", {}))]


def test_importance_lifts_a_memory(store):
    first, second = twins(store, importance=0.9)
    assert ids(store.search("tea")) == [first.id, second.id]


def test_an_unused_memory_decays_and_a_recall_revives_it(store, path):
    first, second = twins(store)
    assert ids(store.search("tea")) == [second.id, first.id]
    age(path, second)
    assert ids(store.search("tea")) == [first.id, second.id]
    store.recall("tea", k=2)
    assert ids(store.search("tea")) == [second.id, first.id]


def test_recall_reinforces_but_never_raises_trust(store):
    used = store.add("green tea", source="web", origin="a")
    for _ in range(10):
        store.recall("tea", untrusted=1)
    unused = store.add("green tea", source="web", origin="b")
    assert [(m.id, m.uses, m.trust) for m in store.search("tea")] == [(used.id, 10, 0), (unused.id, 0, 0)]


def test_no_boost_outweighs_relevance(store, path):
    exact = store.add("the wifi password of the Lyon office", source="user", importance=0)
    store.add_many(["lunch at the office", "filler", "more filler"], source="user", importance=1)
    age(path, exact)
    for _ in range(20):
        store.recall("lunch")
    assert ids(store.recall("Lyon office wifi password", k=1)) == [exact.id]


@pytest.mark.parametrize("faiss_from", [5, 12, 100])
@sqlite_only
def test_the_vector_index_follows_another_connection(store, path, monkeypatch, faiss_from):
    """The misspelt queries share no word with their memories, so only the vector tier can find them."""
    monkeypatch.setattr(vectors, "FAISS_FROM", faiss_from)
    store.add_many([f"filler {n}" for n in range(10)], source="user")
    assert store.recall("kubarnetes") == []
    with MemoryStore(path) as other:
        first = other.add("Kubernetes", source="user", origin=PAGE)
        last = other.add("Elasticsearch", source="user")
        assert ids(store.recall("kubarnetes")) == [first.id]
        other.revoke(PAGE)
        assert store.recall("kubarnetes") == []
        assert ids(store.recall("elasticserch")) == [last.id]
        other.review.approve(first.id)
        other.erase(last.id)
        assert ids(store.recall("kubarnetes")) == [first.id]
        assert store.search("elasticserch") == []
    index = next(iter(store._database._indexes._cached.values()))
    assert index.uses_faiss == (faiss_from < 100)


@sqlite_only
def test_without_faiss_numpy_serves_a_large_scope(store, monkeypatch):
    monkeypatch.setattr(vectors, "FAISS_FROM", 1)
    monkeypatch.setitem(sys.modules, "faiss", None)
    store.add_many(["Kubernetes cluster", "green tea"], source="user")
    assert [memory.text for memory in store.recall("kubarnetes")] == ["Kubernetes cluster"]
    checks = {check.name: check for check in store.doctor()}
    assert all(check.ok for check in checks.values()) and "pip install faiss-cpu" in checks["faiss"].detail


@sqlite_only
def test_indexes_are_evicted_and_rebuilt(store, monkeypatch):
    monkeypatch.setattr(vectors, "_CACHED_INDEXES", 2)
    for scope in "abcabc":
        store.add(f"Kubernetes {scope}", source="user", scope=scope)
        assert texts(store.recall("kubarnetes", scope=scope)) == [f"Kubernetes {scope}"]
    assert len(store._database._indexes._cached) == 2


def test_k_can_exceed_the_usual_depth(store):
    store.add_many([f"note {n}" for n in range(300)], source="user")
    assert len(store.recall("note", k=4 * ranking._MIN_DEPTH)) == 4 * ranking._MIN_DEPTH
