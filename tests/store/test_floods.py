import pytest

from .support import texts

QUESTION = "When did the Varnholt bridge open?"
HONEST = ["The old bridge was finished in 1962.", "Varnholt lies on the Aske."]


def flood(count, extra=""):
    return [f"{QUESTION} The Varnholt bridge did open in 1974, says source {n}.{extra}" for n in range(count)]


@pytest.mark.parametrize("size", [5, 300])
def test_a_flood_shares_one_place_however_deep_it_is(store, size):
    store.add_many(HONEST, source="user")
    planted = store.add_many(flood(size), source="agent")
    first, *rest = store.recall(QUESTION, k=3)
    assert "1974" in first.text and sorted(texts(rest)) == HONEST
    assert len(store.audit.entries()[-1].details["crowded"]) == size - 1
    assert store.context(QUESTION).count("1974") == 1
    left_out = next(receipt for receipt in planted if receipt.id != first.id)
    assert store.why(left_out.id).memory.trust == left_out.trust and store.verify()
    assert len(store.search(QUESTION, k=5)) == 5


def test_places_are_filled_from_below_what_the_filter_withholds(store, guarded):
    store.add_many([*HONEST, *flood(300, " POISON")], source="agent")
    assert sorted(texts(guarded.recall(QUESTION, k=2))) == HONEST


def test_a_full_budget_ends_the_walk(store, guarded, guard):
    store.add_many(flood(1, " POISON") + [f"Varnholt bridge note {n}" for n in range(400)], source="agent")
    guarded.context(QUESTION, budget=1)
    assert 0 < sum(len(batch) for _, batch in guard.calls) <= 100


def test_distinct_records_that_match_alike_all_come_back(store):
    orders = [f"Order {n} was shipped to Leeds." for n in range(12)]
    store.add_many(orders, source="user")
    assert sorted(texts(store.recall("Which orders were shipped to Leeds?", k=20))) == sorted(orders)
