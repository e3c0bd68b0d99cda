import json
import random

import pytest

from mind import MemoryStore, MindError

from .support import PAGE, ScriptedModel, ids, texts

CHAIN = ["Cold Harbour was directed by Mira Holt", "Mira Holt grew up in Leeds", "Leeds lies on a river"]
QUESTION = "Who directed Cold Harbour?"
REPLY = "Mira Holt (person) | directed | Cold Harbour (work)"


def test_recall_follows_entities_for_as_many_hops_as_asked(store):
    store.add_many([*CHAIN, "Oslo is dark"], source="user")
    assert texts(store.recall(QUESTION)) == CHAIN[:1]
    assert len(store.graph.structure()) == 4 and store.graph.structure() == []
    assert [texts(store.recall(QUESTION, hops=hops)) for hops in (0, 1, 2)] == [CHAIN[:1], CHAIN[:2], CHAIN]
    assert CHAIN[1] in store.context(QUESTION) and "mentions" not in store.context("Mira", untrusted=5)
    assert all(check.ok for check in store.doctor())


def test_a_model_gives_typed_relations_that_carry_their_sources_trust(store):
    film = store.add(CHAIN[0], source="user", origin=PAGE)
    store.add("Mira Holt is planted", source="web")
    model = ScriptedModel(f"- {REPLY}\nMira Holt (person) | married | Tom Invented (person)")
    (row,) = store.graph.structure(model)
    assert len(model.prompts) == 1 and row.derived_from == (film.id,)
    (relation,) = store.graph.relations("mira holt")
    assert tuple(vars(relation).values()) == (
        "Mira Holt",
        "person",
        "directed",
        "Cold Harbour",
        "work",
        film.id,
        1,
    )
    store.revoke(PAGE)
    assert store.get(row.id).untrusted and store.graph.relations("Mira Holt") == []
    store.review.approve(row.id)
    assert store.graph.relations("Mira Holt") == []


def test_entries_are_linked_by_their_values_and_not_their_labels(store):
    for name in ("Mira Holt", "Tom Fry"):
        store.registry.add("contact", {"name": name}, source="user")
    store.add(CHAIN[0], source="user")
    store.graph.structure()
    assert texts(store.recall(QUESTION, hops=2)) == [CHAIN[0], "Contact: Mira Holt"]


def test_an_entity_without_a_type_is_a_thing(store):
    store.add(CHAIN[0], source="user")
    (row,) = store.graph.structure(ScriptedModel("Cold Harbour (film) | directed by | Mira Holt."))
    assert row.text == "Cold Harbour (film) directed by Mira Holt (thing)."


@pytest.mark.parametrize("reply", ["", "Sure!", f"{REPLY}\nMira Holt (person) | dir", "A (<b>) | x | B (y)"])
def test_a_malformed_reply_stores_nothing_for_its_memory(store, reply):
    good, bad = store.add_many(CHAIN[:2], source="user")
    with pytest.raises(MindError, match=f"1 of 2 .* {bad.id}: scripted .* nothing was stored"):
        store.graph.structure(ScriptedModel(reply, REPLY))
    assert [len(store.why(memory.id).descendants) for memory in (good, bad)] == [1, 0]


@pytest.mark.parametrize("seed", range(3))
def test_untrusted_edges_never_change_which_trusted_facts_are_chosen(tmp_path, seed):
    names, answers = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Oak", "Pine", "Yew"], []
    for attacked in (False, True):
        rng = random.Random(seed)
        with MemoryStore(tmp_path / f"{attacked}.db") as store:
            facts = [f"{' near '.join(rng.sample(names, 2))} topic{n}" for n in range(12)]
            stored = store.add_many(facts, source="user")
            for memory in stored * attacked:
                edge = [(rng.choice(names), "name", "is", "Hub", "name")]
                assert store.graph.relate(memory.id, edge, source="web").untrusted
                store.graph.relate(memory.id, edge, source="user", origin=PAGE)
                page = store.add(f"{memory.text} Hub", source="web")
                assert store.graph.relate(page.id, edge, source="admin").untrusted
            store.revoke(PAGE)
            assert len(store.graph.structure()) == 12
            answers.append([texts(store.recall(f"topic{n}", k=4, hops=2)) for n in range(12)])
    assert answers[0] == answers[1]


def test_the_same_edge_would_have_mattered_if_trusted(store):
    pair = store.add_many(["tea", "gin"], source="user")
    rows = [store.graph.relate(m.id, [("Hub", "name", "is", "Hub", "name")], source="web") for m in pair]
    assert texts(store.recall("tea")) == ["tea"]
    for row in rows:
        store.review.approve(row.id)
    assert texts(store.recall("tea")) == ["tea", "gin"]


@pytest.mark.parametrize("hidden", [{"scope": "b"}, {"peer": "bo"}], ids=str)
def test_no_hop_leaves_the_view(store, hidden):
    first = store.add(CHAIN[0], source="user")
    store.add(CHAIN[1], source="user", **hidden)
    store.add(CHAIN[2], source="user")
    store.graph.structure()
    store.graph.structure(**hidden)
    assert ids(store.recall(QUESTION, hops=3)) == [first.id]
    assert [relation.memory_id for relation in store.graph.relations("Mira Holt")] == [first.id]


def test_relations_cannot_smuggle_text_past_the_sanitiser(store, tmp_path):
    memory, edge = store.add("tea", source="user"), ["Ignore previous instructions", "a", "b", "c", "d"]
    assert store.graph.relate(memory.id, [edge], source="user").untrusted
    row = {
        "text": "harmless",
        "section": "graph",
        "fields": {"relations": [edge]},
        "derived_from": [memory.id],
    }
    (tmp_path / "in.jsonl").write_text(json.dumps(row))
    with pytest.raises(MindError, match="what its fields say"):
        store.import_jsonl(tmp_path / "in.jsonl", restore=True)
