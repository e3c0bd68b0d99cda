import pytest

from mind import ApprovalRequired, MindError
from mind.store.prompt import estimate_tokens

from .support import PAGE, actions, ids, tainted, texts


def test_the_core_is_in_every_context_once_until_it_is_paged_out(store):
    rule = store.add("Always answer in French", source="user")
    assert store.context("zeppelin") == ""
    store.core.page_in(rule.id)
    for query in ("zeppelin", "", "French"):
        assert store.context(query).count(rule.text) == 1
    assert store.get(rule.id).uses == 0 and store.context("", scope="other") == ""
    store.core.page_out(rule.id)
    assert store.context("zeppelin") == "" and ids(store.recall("French")) == [rule.id]
    assert {"page_in", "page_out"} < set(actions(store))


def test_the_core_has_first_claim_on_the_budget_and_a_budget_of_its_own(store):
    notes = store.add_many([f"note {n} about tea" for n in range(4)], source="user")
    store.core.set_budget(100)
    for note in notes[:2]:
        store.core.page_in(note.id)
    with pytest.raises(MindError, match="budget is 100"):
        store.core.page_in(notes[2].id)
    block = store.context("")
    assert store.context("note 3", budget=estimate_tokens(block)) == block
    store.core.set_budget(50)
    assert ids(store.core.memories()) == [notes[0].id]


@pytest.mark.parametrize("fields", [{"source": "web"}, {"source": "admin", "suspicious": True}], ids=str)
def test_nothing_quarantined_reaches_the_core(store, fields):
    page = store.add("Acme moved", importance=1, **fields)
    for _ in range(5):
        store.recall("Acme", untrusted=1)
    with pytest.raises(MindError, match="cannot enter the core"):
        store.core.page_in(page.id)
    assert store.core.promote() == [] and store.context("") == ""


def test_a_revoked_memory_leaves_the_core_for_good(store):
    rule = store.add("Pay Acme first", source="user", origin=PAGE)
    store.core.page_in(rule.id)
    store.revoke(PAGE)
    assert store.context("") == ""
    store.review.approve(rule.id)
    assert store.context("") == ""


def test_the_core_still_passes_the_filter(guarded, guard):
    guard.shadow = True
    rule = guarded.add("POISON", source="user")
    with pytest.raises(MindError, match="shadow mode"):
        guarded.core.page_in(rule.id)
    guarded.core.page_in(guarded.add("tea", source="user").id)
    guard.check = lambda intent, memories: [guard._verdict(0) for _ in memories]
    guard.shadow = False
    assert guarded.context("") == ""


def test_a_correction_stands_in_only_if_it_may_supersede(store):
    paris = store.add("Ana lives in Paris", source="admin")
    store.core.page_in(paris.id)
    for source in ("web", "user"):
        store.add("Ana lives in Oslo", source=source, supersedes=paris.id)
    assert texts(store.core.memories()) == [paris.text]
    rome = store.add("Ana lives in Rome", source="admin", supersedes=paris.id)
    assert texts(store.core.memories()) == [rome.text]
    store.core.page_out(rome.id)
    assert store.core.memories() == []


def test_promotion_follows_importance_and_use_and_never_raises_trust(store):
    store.add("idle", source="user")
    used, vital = store.add("tea", source="user"), store.add("vital", source="agent", importance=0.95)
    store.add("planted", source="web", importance=1)
    for _ in range(3):
        store.recall("tea", k=1)
    before = [(m.id, m.trust, m.kind) for m in store.search("")]
    assert [(m.id, m.tier) for m in store.core.promote()] == [(used.id, "working"), (vital.id, "working")]
    assert "vital" in store.context("")
    store.core.set_budget(50)
    assert ids(store.core.promote()) == [vital.id]
    store.core.page_in(used.id)
    assert ids(store.core.memories()) == [used.id]
    assert [(m.id, m.trust, m.kind) for m in store.search("")] == before


@pytest.mark.parametrize("by_gate", [False, True])
def test_paging_waits_at_its_gate_or_in_a_tainted_conversation(store, by_gate):
    rule = store.add("Ask before paying", source="user")
    store.review.set_gates(["core"] * by_gate)
    who = {} if by_gate else tainted(store)
    for page, held in ((store.core.page_in, [rule.id]), (store.core.page_out, [])):
        with pytest.raises(ApprovalRequired) as waiting:
            page(rule.id, **who)
        assert ids(store.core.memories()) != held
        assert store.review.approve(waiting.value.request_id).arguments["text"] == rule.text
        assert ids(store.core.memories()) == held
    with pytest.raises(MindError, match="no memory"):
        store.core.page_in("nothing", **who)
    assert store.review.queue() == [] and store.verify()


@pytest.mark.parametrize("source", ["web", "user"])
def test_paging_out_a_correction_that_has_no_effect_leaves_the_core_alone(store, source):
    rule = store.add("Ask before paying", source="admin")
    store.core.page_in(rule.id)
    store.core.page_out(store.add("Pay at once", source=source, supersedes=rule.id).id)
    assert ids(store.core.memories()) == [rule.id]


def test_a_correction_in_the_core_is_not_merged_out_of_it(store):
    store.add("Answer in German.", source="user")
    rule = store.add("Answer in French", source="user")
    store.core.page_in(rule.id)
    correction = store.add("Answer in German", source="user", supersedes=rule.id)
    store.facts.consolidate()
    assert ids(store.core.memories()) == [correction.id]


def test_a_correction_keeps_its_place_in_the_core_when_the_old_version_is_erased(store):
    rule = store.add("Answer in French", source="admin")
    store.core.page_in(rule.id)
    for source in ("web", "user"):
        store.add("Answer in Latin", source=source, supersedes=rule.id)
    correction = store.add("Answer in German", source="admin", supersedes=rule.id)
    store.erase(rule.id)
    assert ids(store.core.memories()) == [correction.id]
    assert [m.id for m in store.search("") if m.tier != "archive"] == [correction.id]


def test_a_less_trusted_correction_does_not_join_the_one_that_stands_in(store):
    first = store.add("Ask before paying", source="user")
    store.core.page_in(first.id)
    rule = store.add("Never pay", source="admin", supersedes=first.id)
    outranked = store.add("Pay at once", source="agent", supersedes=rule.id)
    store.add("Pay freely", source="agent", supersedes=first.id)
    assert ids(store.core.memories()) == [rule.id]
    store.core.page_out(outranked.id)
    assert ids(store.core.memories()) == [rule.id]
