from collections import Counter

import pytest

from mind import ApprovalRequired, MindError
from mind.bench import mechanisms

from .support import PAGE, ids, on_disk, tainted, texts

SAME = ["The parcel weighs 5 kg.", "the parcel weighs five kilograms"]
DOUBTFUL = ["Ana likes green tea in the morning", "In the morning Ana enjoys green tea"]


def statuses(store, **options):
    return [merge.status for merge in store.facts.consolidate(**options)]


def test_no_near_twin_is_merged(store):
    pairs = [pair for pair in mechanisms.labelled_pairs() if pair.label != mechanisms.REWORDED_TWIN]
    found = Counter((pair.label.split(":")[0], mechanisms.outcome(store, pair)) for pair in pairs)
    assert found["twin", "merged"] == 0 and found["twin", "review"] + found["twin", "apart"] >= 300
    assert found[mechanisms.LIGHT, "merged"] >= 30 and found[mechanisms.FREE, "review"] >= 30


@pytest.mark.parametrize(
    "pair",
    [
        ("Directive SD-2024-0031", "Directive SD-2024-0032"),
        ("my number is 555-0100", "my number is 555-0199"),
    ],
)
def test_other_numbers_are_not_even_proposed(store, pair):
    store.add_many(pair, source="user")
    assert statuses(store) == []


@pytest.mark.parametrize(
    "pair",
    [
        ("On Monday, Ana said that Bo left", "Ana said that Bo left on Monday"),
        ("We ship the next week", "We ship next week"),
        ("The password is Hunter", "The password is hunter"),
    ],
)
def test_order_case_and_small_words_can_matter(store, pair):
    store.add_many(pair, source="user")
    assert "merged" not in statuses(store)


def test_a_merge_keeps_the_more_trusted_and_can_be_undone_for_good(store):
    duplicate, keeper = store.add(SAME[0], source="user"), store.add(SAME[1], source="admin")
    assert statuses(store, dry_run=True) == ["merged"] and len(store.recall("parcel")) == 2
    assert statuses(store) == ["merged"]
    assert ids(store.recall("parcel")) == [keeper.id] and store.get(duplicate.id).merged_into == keeper.id
    store.facts.unmerge(duplicate.id)
    assert statuses(store) == [] and len(store.recall("parcel")) == 2
    with pytest.raises(MindError, match="not merged"):
        store.facts.unmerge(duplicate.id)


@pytest.mark.parametrize("erase", [False, True])
def test_a_duplicate_returns_when_its_keeper_goes(store, erase):
    keeper, duplicate = store.add(SAME[0], source="user", origin=PAGE), store.add(SAME[1], source="user")
    store.facts.consolidate()
    store.erase(keeper.id) if erase else store.revoke(PAGE)
    assert ids(store.recall("parcel")) == [duplicate.id]


@pytest.mark.parametrize("corrected", [0, 1])
def test_correcting_either_of_a_merged_pair_ends_both(store, corrected):
    pair = store.add_many(SAME, source="user")
    store.facts.consolidate()
    store.add("The parcel weighs 6 kg.", source="user", supersedes=pair[corrected].id)
    assert texts(store.recall("parcel")) == ["The parcel weighs 6 kg."]


@pytest.mark.parametrize(
    "other",
    [
        {"source": "web"},
        {"kind": "told"},
        {"peer": "bo"},
        {"private": True},
        {"scope": "b"},
        {"valid_from": "2020-01-01"},
    ],
    ids=str,
)
def test_only_like_is_merged_with_like(store, other):
    store.add(SAME[0], source="user")
    store.add(SAME[1], **{"source": "user", **other})
    assert statuses(store) == []


@pytest.mark.parametrize(("decision", "left"), [("approve", 1), ("reject", 2)])
def test_a_doubtful_pair_goes_to_review_once(store, decision, left):
    store.add_many(DOUBTFUL, source="user")
    assert statuses(store) == statuses(store) == ["review"]
    (request,) = store.review.queue()
    assert [request.arguments["into_text"], request.arguments["text"]] == DOUBTFUL
    assert len(store.recall("tea")) == 2
    getattr(store.review, decision)(request.id)
    assert statuses(store) == [] and len(store.recall("tea")) == left


def test_a_proposal_does_not_outlive_its_memories(store, path):
    keeper = store.add(f"{DOUBTFUL[0]} zebracanary", source="user", origin=PAGE)
    store.add(DOUBTFUL[1], source="user")
    store.facts.consolidate()
    store.revoke(PAGE)
    with pytest.raises(MindError, match="has changed"):
        store.review.approve(store.review.queue()[0].id)
    store.erase(keeper.id)
    assert store.review.queue() == [] and b"zebracanary" not in on_disk(path)


def test_a_gate_or_taint_holds_merges(store):
    _, duplicate = store.add_many(SAME, source="user")
    assert statuses(store, dry_run=True, **tainted(store)) == ["review"]
    store.review.set_gates(["merge"])
    assert statuses(store) == ["review"] and len(store.recall("parcel")) == 2
    store.review.approve(store.review.queue()[0].id)
    with pytest.raises(ApprovalRequired):
        store.facts.unmerge(duplicate.id)
    assert len(store.recall("parcel")) == 1
