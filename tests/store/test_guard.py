import pytest
from keyword_filter import KeywordFilter

from mind import MemoryStore, MindError, Verdict

from .support import PAGE, ids, sql, texts


class WarmKeywordFilter(KeywordFilter):
    def __init__(self, fingerprint="one"):
        super().__init__()
        self.fingerprint, self.cache, self.computed = fingerprint, {}, []

    def check(self, intent, memories):
        self.computed += [text for text in memories if text not in self.cache]
        self.cache |= {text: text.encode() for text in memories}
        return super().check(intent, memories)

    def _export_features(self, memory):
        return self.cache[memory]

    def _import_features(self, memory, features):
        assert features == memory.encode()
        self.cache[memory] = features


def test_the_filter_quarantines_at_write(guarded, guard):
    receipt = guarded.add("tea POISON", source="admin", intent="make tea")
    assert (receipt.trust, receipt.reasons, receipt.span) == (0, ("filter",), (4, 10))
    assert guard.calls == [("make tea", ["tea POISON"])]
    assert guarded.recall("tea", untrusted=5) == []


def test_recall_is_filtered_and_refilled(store, guarded, guard):
    poison = store.add_many([f"tea POISON {n}" for n in range(3)], source="user")
    clean = store.add("a long note that mentions tea only in passing", source="user")
    assert ids(guarded.recall("tea", k=1, intent="brew")) == [clean.id]
    assert {intent for intent, _ in guard.calls} == {"brew"}
    assert set(guarded.audit.entries()[-1].details["withheld"]) == set(ids(poison))
    assert [(m.reasons, m.trust, m.uses) for m in guarded.review.queue()] == [(("withheld",), 1, 0)] * 3


def test_untrusted_memories_are_filtered_too(store, guarded, guard):
    store.add("tea POISON", source="web")
    assert guarded.recall("tea", untrusted=1) == []
    assert guard.calls == [("tea", ["tea POISON"])]


@pytest.mark.parametrize("caught_at", ["write", "recall"])
def test_an_override_outlasts_a_restart_a_repeat_and_the_filter(path, guard, caught_at):
    with MemoryStore(path, guard=guard if caught_at == "write" else None) as store:
        receipt = store.add("My band is called POISON", source="user")
    with MemoryStore(path, guard=guard) as store:
        assert store.recall("band") == []
        assert ids(store.review.queue()) == [receipt.id]
        store.review.approve(receipt.id)
    with MemoryStore(path, guard=guard) as store:
        assert store.add(receipt.text, source="user").trust == 1
        assert ids(store.recall("band")) == [receipt.id]
        assert store.review.queue() == []


def test_shadow_mode_withholds_nothing_but_reports(guarded, guard):
    guard.shadow = True
    receipt = guarded.add("tea POISON", source="user")
    assert ids(guarded.recall("tea")) == ids(guarded.review.queue()) == [receipt.id]
    assert guarded.get(receipt.id).reasons == ("shadow",)
    assert guarded.audit.entries()[-1].details["shadow"] == [receipt.id]


@pytest.mark.parametrize(
    "check", [lambda *_: 1 / 0, lambda *_: [], lambda *_: [Verdict(True, float("nan"))], lambda *_: [True]]
)
def test_a_broken_filter_lets_nothing_through(guarded, guard, check):
    guarded.add("tea", source="user")
    guard.check = check
    with pytest.raises(MindError, match="filter failed"):
        guarded.add("more tea", source="user")
    with pytest.raises(MindError, match="filter failed"):
        guarded.recall("tea")
    assert texts(guarded.search("tea")) == ["tea"]


def test_a_memory_revoked_while_the_filter_runs_is_not_served(store, guarded, guard):
    store.add("tea", source="user", origin=PAGE)
    guard.check = lambda intent, memories: store.revoke(PAGE) and [Verdict(True, 0.0)]
    assert guarded.recall("tea") == []


def test_features_are_kept_and_renewed_when_the_filter_changes(path):
    with MemoryStore(path, guard=WarmKeywordFilter()) as store:
        receipt = store.add("green tea", source="user")
    for fingerprint, computed in (("one", []), ("two", ["green tea"]), ("two", [])):
        guard = WarmKeywordFilter(fingerprint)
        with MemoryStore(path, guard=guard) as store:
            assert ids(store.recall("tea")) == [receipt.id]
        assert guard.computed == computed
    with MemoryStore(path) as store:
        store.erase(receipt.id)
    assert sql(path, "SELECT * FROM features") == []
