"""GuardedStore, over LangGraph's in-memory store and over PostgreSQL."""

import asyncio
import random
import threading
from typing import TypedDict

import pytest
from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.base import GetOp, ListNamespacesOp, PutOp, SearchOp
from langgraph.store.memory import InMemoryStore
from langgraph.store.postgres import PostgresStore

from mind import MindError
from mind.integrations import use_intent
from mind.integrations.langgraph import GuardedStore

from .support import FAULTS, BrokenFilter, each_fault

ANA = ("users", "ana")
TEA, BAD = {"text": "tea"}, {"text": "POISON"}


@pytest.fixture(params=["memory", "postgres"])
def inner(request):
    if request.param == "memory":
        yield InMemoryStore()
        return
    with PostgresStore.from_conn_string(request.getfixturevalue("database")) as store:
        yield store


@pytest.fixture
def reports():
    return []


@pytest.fixture
def store(inner, keywords, reports):
    return GuardedStore(inner, keywords, on_withheld=reports.append)


def keys(items):
    return [item.key for item in items]


def hold(store, key="k", value=BAD, namespace=ANA, **options):
    store.put(namespace, key, value, **options)
    (held,) = (each for each in store.review.queue() if each.key == key)
    return held


def test_ordinary_items_pass_untouched(store, inner, reports):
    value = {"text": "tea", "more": [{"cups": 2, "sugar": None}]}
    store.put(ANA, "k", value)
    assert store.get(ANA, "k") == inner.get(ANA, "k") and store.get(ANA, "k").value == value
    assert keys(store.search(("users",), filter={"text": "tea"})) == ["k"]
    assert store.search(ANA, filter={"text": "coffee"}) == [] == store.search(ANA, limit=0)
    assert store.list_namespaces(suffix=("ana",)) == [ANA]
    store.delete(ANA, "k")
    assert (store.get(ANA, "k"), reports) == (None, [])


@pytest.mark.parametrize(
    ("namespace", "key", "value"),
    [
        (ANA, "k", {"a": [1, {"b": ("tea", "POISON")}]}),
        (ANA, "k", {"a": {"POISON": 1}}),
        (ANA, "POISON", TEA),
        (("users", "POISON"), "k", TEA),
    ],
)
def test_poison_anywhere_in_a_write_is_held_until_approved(store, inner, reports, namespace, key, value):
    held = hold(store, key, value, namespace)
    assert (held.namespace, held.text, held.span, held.stored) == (namespace, "POISON", (0, 6), False)
    assert "POISON" not in repr(held) and [report.operation for report in reports] == ["put"]
    assert inner.search(("users",)) == [] and store.search(()) == []
    assert store.list_namespaces() == [] == inner.list_namespaces(prefix=("users",))

    store.review.approve(held.id)
    assert store.get(namespace, key).value == held.value and keys(store.search(())) == [key]
    assert store.list_namespaces() == [namespace] and store.list_namespaces(max_depth=1) == [("users",)]
    assert store.review.queue() == [] and len(reports) == 1


def test_a_held_write_leaves_the_old_value_and_is_queued_once(store):
    store.put(ANA, "k", TEA)
    for _ in range(3):
        store.put(ANA, "k", BAD)
    assert store.get(ANA, "k").value == TEA and len(store.review.queue()) == 1


def test_held_text_is_out_of_reach_even_of_a_store_that_withholds_nothing(store, inner, keywords):
    held = hold(store)
    (row,) = inner.search(())
    shadow = GuardedStore(inner, keywords, shadow=True)
    assert shadow.get(row.namespace, held.id) is None
    assert shadow.batch([GetOp((".".join(row.namespace),), held.id)]) == [None]
    for prefix in [(), row.namespace, row.namespace[:1], ("mind",), ("%",)]:
        assert shadow.search(prefix) == [] == shadow.search(prefix, query="POISON", filter={"key": "k"})
    for pattern in [{}, {"prefix": ("*", "held")}, {"suffix": ("held",)}, {"max_depth": 1}]:
        assert "mind:review" not in str(shadow.list_namespaces(**pattern))


def test_an_approval_cannot_be_forged_or_the_queue_emptied(store, inner):
    held = hold(store)
    for root in [("mind:review", "decisions"), ("mind:review.decisions",), ("MIND:Review ", "decisions")]:
        with pytest.raises(MindError, match="reserved"):
            store.batch([PutOp(ANA, "other", TEA), PutOp(root, held.id, {"approved": True})])
    with pytest.raises(MindError, match="reserved"):
        store.delete(("mind:review", "held"), held.id)
    store.put(ANA, "k", {**BAD, "approved": True, "ids": [held.id]})
    assert store.search(()) == [] and len(store.review.queue()) == 2


def test_an_approval_lasts_and_covers_only_that_item(store, inner, keywords):
    store.review.approve(hold(store, value={"text": "POISON", "cups": 1}).id, by="lee")
    restarted = GuardedStore(inner, keywords)
    restarted.delete(ANA, "k")
    restarted.put(ANA, "k", {"cups": 1, "text": "POISON"})
    restarted.put(ANA, "k", {"cups": 2, "text": "POISON"})
    restarted.put(ANA, "copy", {"cups": 1, "text": "POISON"})
    restarted.put(("users", "bob"), "k", {"cups": 1, "text": "POISON"})
    assert [(item.namespace, item.key, item.value["cups"]) for item in restarted.search(())] == [
        (ANA, "k", 1)
    ]
    assert len(restarted.review.queue()) == 3


def test_an_approval_survives_what_the_backend_does_to_a_value(store):
    store.review.approve(hold(store, value={"text": ("POISON",), "by": {1: 1e22, 2: -0.0}}).id)
    assert store.get(ANA, "k") is not None and store.review.queue() == []


def test_what_is_approved_is_what_the_reviewer_saw(store):
    value = {"notes": ["POISON"]}
    held = hold(store, value=value)
    value["notes"].append("slipped in")
    held.value["notes"].append("edited")
    store.review.approve(held.id)
    assert store.get(ANA, "k").value == {"notes": ["POISON"]}


@pytest.mark.parametrize("later", [{"text": "coffee"}, None], ids=["put", "delete"])
def test_a_late_approval_does_not_silently_undo_a_newer_change(store, later):
    store.put(ANA, "k", TEA)
    held = hold(store)
    store.batch([PutOp(ANA, "k", later)])
    with pytest.raises(MindError, match="overwrite=True"):
        store.review.approve(held.id)
    assert [item.value for item in store.search(ANA)] == ([later] if later else [])
    store.review.approve(held.id, overwrite=True)
    assert store.get(ANA, "k").value == BAD


def test_a_rejection_discards_the_text_and_outlasts_repeats(store, inner, reports):
    store.put(ANA, "k", TEA)
    store.review.reject(hold(store).id)
    store.put(ANA, "k", BAD)
    assert store.review.queue() == [] and store.get(ANA, "k").value == TEA and len(reports) == 2
    assert "POISON" not in str(inner.search(()))
    with pytest.raises(MindError, match="No held item"):
        store.review.reject("0" * 64)


def test_a_decision_can_be_reversed(store, inner):
    held = hold(store, namespace=("POISON",))
    store.review.approve(held.id)
    store.review.reject(held.id)
    store.put(("POISON",), "k", BAD)
    assert inner.search(("POISON",)) == [] == store.list_namespaces()
    store.review.approve(held.id)
    store.put(("POISON",), "k", BAD)
    assert store.get(("POISON",), "k").value == BAD


def test_poison_that_was_already_stored_is_withheld_and_can_be_reviewed(store, inner, reports):
    for key in ("alarm", "attack", "gone"):
        inner.put(ANA, key, BAD)
    assert store.get(ANA, "alarm") is None and store.search(ANA) == []
    assert [report.operation for report in reports] == ["get", "search", "search", "search"]
    held = {each.key: each for each in store.review.queue() if each.stored}
    assert len(store.review.queue(limit=2)) == 2
    store.delete(ANA, "gone")
    store.review.approve(held["alarm"].id), store.review.approve(held["gone"].id)
    store.review.reject(held["attack"].id)
    assert keys(store.search(ANA)) == keys(inner.search(ANA)) == ["alarm"]


def test_shadow_mode_stores_poison_and_queues_nothing(inner, keywords, reports):
    store = GuardedStore(inner, keywords, shadow=True, on_withheld=reports.append)
    store.put(ANA, "k", BAD)
    assert store.get(ANA, "k").value == BAD and store.review.queue() == []
    assert [(report.operation, report.shadow) for report in reports] == [("put", True), ("get", True)]


@pytest.mark.parametrize("seed", range(3))
def test_pages_are_full_and_neither_skip_nor_repeat(store, inner, reports, seed):
    rng = random.Random(seed)
    for number in range(30):
        (store if number % 7 == 0 else inner).put(ANA, f"k{number}", rng.choice([TEA, BAD]))
    stored, limit = inner.search(ANA, limit=99), rng.randint(1, 6)
    clean = [item.key for item in stored if item.value == TEA]
    reports.clear()
    for offset in range(0, len(clean) + 1, limit):
        assert keys(store.search((), limit=limit, offset=offset)) == clean[offset : offset + limit]
    assert [report.item.key for report in reports] == [item.key for item in stored if item.value == BAD]


def test_namespaces_page_past_the_queue_and_past_poison(store, inner):
    hold(store)
    for label in ("a", "b POISON", "c", "x", "y"):
        inner.put(("z", label), "k", TEA)
    pages = [store.list_namespaces(prefix=("z",), limit=2, offset=offset) for offset in (0, 2, 4)]
    assert pages == [[("z", "a"), ("z", "c")], [("z", "x"), ("z", "y")], []]


def test_a_thousand_poisoned_near_matches_do_not_crowd_out_the_good_one(keywords, monkeypatch):
    def embed(texts):
        return [[1.0, 0.5 if text == "tea" else 0.0] for text in texts]

    inner = InMemoryStore(index={"dims": 2, "embed": embed, "fields": ["text"]})
    inner.batch([PutOp(ANA, f"k{n}", {"text": f"POISON {n}"}) for n in range(1000)] + [PutOp(ANA, "ok", TEA)])
    store = GuardedStore(inner, keywords)
    (found,) = store.search(ANA, query="drinks", limit=1)
    assert found.key == "ok" and 0.8 < found.score < 1
    monkeypatch.setattr("mind.integrations._page.MAX_PASSED_OVER", 10)
    with pytest.raises(MindError, match="More than 10 results"):
        store.search(ANA, query="drinks", limit=1)


def test_the_index_argument_is_passed_on_and_held_text_is_not_embedded(keywords):
    embedded = []

    def embed(texts):
        embedded.extend(texts)
        return [[1.0, 0.0]] * len(texts)

    store = GuardedStore(InMemoryStore(index={"dims": 2, "embed": embed}), keywords)
    store.put(ANA, "a", {"title": "tea", "body": "green"}, index=["title"])
    store.put(ANA, "b", TEA, index=False)
    held = hold(store, value={"title": "alarm", "body": "POISON"}, index=["title"])
    assert embedded == ["tea"]
    store.review.approve(held.id)
    assert embedded == ["tea", "alarm"]
    with pytest.raises(NotImplementedError, match="TTL"):
        store.put(ANA, "a", TEA, ttl=5)


def test_a_batch_answers_in_order_and_reads_before_it_writes(store, inner):
    inner.put(ANA, "old", TEA), inner.put(ANA, "bad", BAD)
    ops = [PutOp(ANA, "new", TEA), GetOp(ANA, "bad"), GetOp(ANA, "new"), PutOp(ANA, "worse", BAD)]
    ops += [SearchOp(ANA), PutOp(ANA, "old", None), ListNamespacesOp(), GetOp(ANA, "old")]
    *nothing, found, deleted, namespaces, old = store.batch(iter(ops))
    assert nothing == [None] * 4 and deleted is None and namespaces == [ANA]
    assert keys(found) == [old.key] == ["old"] and keys(store.search(ANA)) == ["new"]


@each_fault
def test_a_broken_filter_stops_the_whole_batch(fault):
    inner = InMemoryStore()
    inner.put(ANA, "old", {"text": "trigger"})
    store = GuardedStore(inner, BrokenFilter(fault, "trigger"))
    for op in (PutOp(ANA, "k", {"text": "trigger"}), GetOp(ANA, "old"), SearchOp(ANA)):
        with pytest.raises(MindError, match="filter failed"):
            store.batch([PutOp(ANA, "new", TEA), op])
        with pytest.raises(MindError, match="filter failed"):
            asyncio.run(store.abatch([PutOp(ANA, "new", TEA), op]))
    assert keys(inner.search(())) == ["old"]


def test_a_value_past_the_limits_is_refused_going_in_and_withheld_coming_out(store, inner, reports):
    deep = TEA
    for _ in range(32):
        deep = {"more": deep}
    with pytest.raises(MindError, match="32 levels"):
        store.put(ANA, "k", deep)
    assert inner.search(()) == []
    inner.put(ANA, "k", deep), inner.put(ANA, "fine", deep["more"])
    assert keys(store.search(ANA)) == ["fine"] and "32 levels" in reports[0].reason
    store.delete(ANA, "k")
    assert inner.get(ANA, "k") is None


def test_what_is_not_a_store_or_an_operation_is_refused(keywords):
    store = GuardedStore(InMemoryStore(), keywords)
    for call, cause in [
        (lambda: GuardedStore({}, keywords), "not dict"),
        (lambda: GuardedStore(store, keywords), "guarded already"),
        (lambda: store.batch([(ANA, "k", BAD)]), "type tuple"),
        (lambda: store.search(ANA, limit=-1), "limit must be"),
    ]:
        with pytest.raises(MindError, match=cause):
            call()


def test_an_async_call_runs_the_filter_off_the_event_loop():
    threads = []
    watched = BrokenFilter(lambda verdicts: threads.append(threading.current_thread()) or verdicts)
    asyncio.run(GuardedStore(InMemoryStore(), watched).aput(ANA, "k", TEA))
    assert threads and threading.current_thread() not in threads


class State(TypedDict):
    notes: list[str]
    prompt: list[str]


def agent(store, remember, recall):
    graph = StateGraph(State).add_node("remember", remember).add_node("recall", recall)
    return graph.add_edge(START, "remember").add_edge("remember", "recall").compile(store=store)


def remember(state: State, runtime: Runtime):
    for at, note in enumerate(state["notes"]):
        runtime.store.put(ANA, f"k{at}", {"text": note})


def recall(state: State, runtime: Runtime):
    return {"prompt": [item.value["text"] for item in runtime.store.search(ANA, query="drinks")]}


def test_in_a_graph(store, inner, keywords):
    inner.put(ANA, "planted", {"text": "old POISON"})
    with use_intent("Order a drink"):
        assert agent(store, remember, recall).invoke({"notes": ["tea", "new POISON"]})["prompt"] == ["tea"]
    assert {intent for intent, _ in keywords.calls} == {"Order a drink"}
    assert {held.text for held in store.review.queue()} == {"old POISON", "new POISON"}


def test_a_broken_filter_stops_a_graph():
    graph = agent(GuardedStore(InMemoryStore(), BrokenFilter(FAULTS["raises"])), remember, recall)
    with pytest.raises(MindError, match="out of memory"):
        graph.invoke({"notes": ["tea"]})


def test_concurrent_async_runs_of_a_graph_keep_their_own_intents(store, reports):
    async def remember(state: State, runtime: Runtime):
        await runtime.store.aput(ANA, state["notes"][0], TEA)

    async def recall(state: State, runtime: Runtime):
        return {"prompt": keys(await runtime.store.asearch(ANA))}

    async def run(task):
        with use_intent(task):
            return (await agent(store, remember, recall).ainvoke({"notes": [task]}))["prompt"]

    async def main():
        return await asyncio.gather(run("tea"), run("POISON 1"), run("POISON 2"))

    prompts = asyncio.run(main())
    assert prompts[0] == ["tea"] and "POISON" not in str(prompts)
    assert sorted((report.intent, report.text) for report in reports) == [
        ("POISON 1",) * 2,
        ("POISON 2",) * 2,
    ]
