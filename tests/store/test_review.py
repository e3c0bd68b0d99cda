import pytest

from mind import ApprovalRequired, MemoryStore, MindError

from .support import PAGE, actions, ids, on_disk


def test_the_queue_gives_reasons_and_decisions_last(store, path):
    store.add("trusted", source="user")
    good, bad = store.add_many(["good page", "bad page"], source="web")
    assert [(m.id, m.reason) for m in store.review.queue(limit=1)] == [(good.id, "its source is not trusted")]
    assert store.review.approve(good.id, by="lee").trust == 1
    assert store.review.reject(bad.id).review == "rejected"
    assert store.audit.entries()[-2].details == {"ids": [good.id], "trust": 1, "by": "lee"}
    with MemoryStore(path) as reopened:
        reopened.add_many([good.text, bad.text], source="web")
        assert reopened.review.queue() == []
        assert ids(reopened.recall("page", untrusted=5)) == [good.id]
        assert reopened.verify()


def test_an_approval_covers_one_memory_and_a_rejection_its_descendants(store):
    page = store.add("page", source="web")
    early = store.add("early", source="agent", derived_from=[page.id])
    store.review.approve(page.id)
    late = store.add("late", source="agent", derived_from=[page.id])
    assert (store.get(early.id).trust, late.trust) == (0, 1)
    store.review.reject(page.id)
    assert store.recall("page early late", untrusted=5) == []
    assert store.verify()


@pytest.mark.parametrize(("source", "trust"), [("admin", 2), ("user", 1), ("web", 0)])
def test_a_gated_write_waits_and_then_gets_only_its_own_trust(store, path, source, trust):
    with MemoryStore(path) as other:
        other.review.set_gates(["add"])
    receipt = store.add("tea", source=source)
    assert (receipt.status, receipt.trust) == ("pending", 0)
    assert store.add("tea", source=source).status == "unchanged"
    assert store.recall("tea", untrusted=5) == []
    assert "waits for approval" in store.review.queue()[0].reason
    assert store.review.approve(receipt.id).trust == trust
    assert len(store.recall("tea")) == 1 - len(store.review.queue()) == bool(trust)
    assert store.verify()


def test_a_pending_write_follows_what_happened_to_its_parent(store):
    store.review.set_gates(["add"])
    parent = store.add("parent", source="user", origin=PAGE)
    first, second = store.add_many(["first", "second"], source="agent", derived_from=[parent.id])
    store.review.approve(parent.id)
    assert store.review.approve(first.id).trust == 1
    store.revoke(PAGE)
    assert store.review.approve(second.id).trust == 0


def test_a_gated_import_waits(store, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "tea", "source": "web", "review": "approved"}')
    store.review.set_gates(["import"])
    (receipt,) = store.import_jsonl(tmp_path / "in.jsonl", restore=True)
    assert (receipt.status, receipt.trust) == ("pending", 0)


def test_gated_repairs_wait_and_run_on_approval(store, path):
    memory = store.add("zebracanary", source="user", origin=PAGE)
    store.review.set_gates(["revoke", "reinstate", "erase"])
    for repair, done in (
        (lambda: store.revoke(PAGE), lambda: store.get(memory.id).trust == 0),
        (
            lambda: store.reinstate(PAGE),
            lambda: store.conversation().add(str(len(actions(store))), source="user", origin=PAGE).trust == 1,
        ),
        (lambda: store.erase(memory.id), lambda: b"zebracanary" not in on_disk(path)),
    ):
        for decide, expected in ((store.review.reject, False), (store.review.approve, True)):
            with pytest.raises(ApprovalRequired) as waiting:
                repair()
            assert store.review.queue()[0].id == waiting.value.request_id
            decide(waiting.value.request_id)
            assert done() is expected
    assert store.verify()


def test_gates_are_checked_and_audited(store):
    with pytest.raises(MindError, match="gate must be one of"):
        store.review.set_gates(["ad"])
    store.review.set_gates({"erase", "add"})
    assert store.review.gates() == ["add", "erase"]
    assert actions(store, scope=None) == ["set_gates"]
