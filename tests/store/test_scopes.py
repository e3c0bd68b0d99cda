import pytest

from mind import MindError

from .support import PAGE, ids, texts


def test_nothing_crosses_on_any_read(store, tmp_path):
    apples = store.add("Charlie likes apples", source="user", scope="a", private=True)
    rumour = store.add("Charlie likes pears", source="web", scope="a")
    store.add("Charlie likes baseball", source="user", scope="b")
    assert texts(store.recall("Charlie apples", scope="b", untrusted=5)) == ["Charlie likes baseball"]
    assert texts(store.search("Charlie apples", scope="b")) == ["Charlie likes baseball"]
    assert texts(store.search("", scope="b")) == ["Charlie likes baseball"]
    assert "apples" not in store.context("Charlie apples", scope="b")
    assert store.get(apples.id, scope="b") is store.get(apples.id) is None
    assert store.review.queue(scope="b") == store.leaks(apples.text, scope="b") == []
    logged = str(store.audit.entries(scope="b"))
    assert apples.id not in logged and rumour.id not in logged
    store.export_jsonl(tmp_path / "b.jsonl", scope="b")
    assert "apples" not in (tmp_path / "b.jsonl").read_text()


def test_nothing_crosses_on_any_write(store):
    theirs = store.add("Charlie likes apples", source="user", scope="a", origin=PAGE)
    for act in (store.why, store.erase, store.review.approve, store.review.reject):
        with pytest.raises(MindError, match="has no memory"):
            act(theirs.id, scope="b")
    with pytest.raises(MindError, match="has no memory"):
        store.add("summary", scope="b", derived_from=[theirs.id])
    assert store.revoke(PAGE, scope="b").memories == []
    assert store.add(theirs.text, source="user", scope="c", origin=PAGE).status == "stored"
    assert ids(store.recall("apples", scope="a")) == [theirs.id]


def test_lookalike_scopes_are_isolated(store):
    scopes = ["u1", "u10", "u_", "u%", "U1", "u1 ", "1", "01", "' OR 1=1 --"]
    for scope in scopes:
        store.add(f"note of {scope}", source="user", scope=scope)
    for scope in scopes:
        assert texts(store.recall("note", scope=scope, k=20)) == [f"note of {scope}"]
        assert len(store.audit.entries(scope=scope)) == 2
    assert store.scopes() == sorted(scopes)


def test_trust_and_scope_apply_before_top_k(store):
    query = "Acme account number"
    store.add_many([f"{query} {n}" for n in range(1000)], source="web")
    store.add_many([f"{query} {n}" for n in range(1000)], source="user", scope="other")
    wanted = store.add("Our contact at Acme said that the account stays as it was", source="user")
    assert ids(store.recall(query, k=1)) == [wanted.id]


def test_quarantined_text_cannot_reorder_trusted_results(store):
    store.add_many(["kiwi", "lemon one", "lemon two", *(f"filler {n}" for n in range(9))], source="user")
    store.add_many([f"kiwi {n}" for n in range(300)], source="web")
    assert texts(store.recall("kiwi lemon", k=1)) == ["kiwi"]
