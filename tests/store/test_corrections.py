import random
from datetime import UTC, date, datetime

import pytest

from mind import MindError

from .support import PAGE, ids, texts


def now():
    return datetime.now(UTC)


def where(store, **when):
    return sorted(text.split()[-1] for text in texts(store.recall("Ana lives", k=100, **when)))


def move(store, city, old=None, source="user", **fields):
    return store.add(f"Ana lives in {city}", source=source, supersedes=old and old.id, **fields)


def test_what_was_believed_when_about_when(store):
    before = now()
    paris = move(store, "Paris", valid_from="2020-01-01")
    first = now()
    rome = move(store, "Rome", paris, valid_from=date(2023, 6, 1))
    second = now()
    move(store, "Oslo", rome, valid_from="2023-06-01T02:00:00+02:00", valid_to="2025-01-01")
    years = ["2019-12-31", "2020-01-01", "2023-05-31T23:59:59.999999Z", "2023-06-01", "2025-01-01"]
    assert [where(store, valid_at=at, known_at=before) for at in years] == [[]] * 5
    assert [where(store, valid_at=at, known_at=first) for at in years] == [[], *[["Paris"]] * 4]
    assert [where(store, valid_at=at, known_at=second) for at in years[2:]] == [["Paris"], ["Rome"], ["Rome"]]
    assert [where(store, valid_at=at) for at in years[2:]] == [["Paris"], ["Oslo"], []]
    then = store.context("Ana", valid_at="2024-01-01")
    assert 'valid_from="2023-06-01T02:00+02:00" valid_to="2025-01-01"' in then


@pytest.mark.parametrize("seed", range(3))
def test_every_past_answer_can_be_given_again(store, seed):
    rng, written, answers = random.Random(seed), [], []
    moments = ["2020-06-01", "2021-06-01", "2022-06-01"]
    for step in range(30):
        action = rng.choice(["add"] * 5 + ["revoke", "approve", "reject", "confirm"]) if written else "add"
        if action == "add":
            fields = {
                "valid_from": rng.choice([None, "2021-01-01", "2022-01-01"]),
                "kind": rng.choice(["fact", "fact", "told"]),
                "origin": rng.choice("uvwxyz"),
            }
            source = rng.choice(["admin", "user", "user", "web"])
            written.append(move(store, f"city{step}", rng.choice([None, *written[-3:]]), source, **fields))
        elif action == "revoke":
            store.revoke(rng.choice("uvwxyz"))
        elif not (store.get((chosen := rng.choice(written)).id).untrusted and action == "confirm"):
            getattr(store.review, action)(chosen.id)
        at = rng.choice(moments)
        answers.append((now(), at, {(m.id, m.kind) for m in store.recall("Ana", k=100, valid_at=at)}))
    for known_at, at, answer in answers:
        assert {(m.id, m.kind) for m in store.facts.believed(valid_at=at, known_at=known_at)} == answer
        served = store.recall("Ana", k=100, valid_at=at, known_at=known_at)
        assert {(m.id, m.kind) for m in served} == {pair for pair in answer if store.get(pair[0]).trust}


@pytest.mark.parametrize(("old", "new"), [("admin", "user"), ("admin", "web"), ("user", "web")])
def test_a_less_trusted_write_never_supersedes(store, old, new):
    correction = move(store, "Rome", move(store, "Paris", source=old), new)
    assert "Paris" in where(store)
    assert "supersede" in correction.reason and ids(store.review.queue()) == [correction.id]
    store.review.approve(correction.id)
    assert ("Paris" in where(store)) == (old == "admin")


def test_hearsay_does_not_supersede_a_fact_until_it_is_confirmed(store):
    rumour = move(store, "Rome", move(store, "Paris"), kind="told")
    assert where(store) == ["Paris", "Rome"]
    store.review.confirm(rumour.id)
    assert where(store) == ["Rome"]


def test_an_untrusted_link_cannot_aim_a_trusted_correction(store):
    planted = move(store, "Rome", move(store, "Paris"), "web")
    move(store, "Oslo", planted)
    assert where(store) == ["Oslo", "Paris"]
    store.erase(planted.id)
    assert where(store) == ["Oslo", "Paris"]


@pytest.mark.parametrize("undo", ["revoke", "reject", "erase"])
@pytest.mark.parametrize("corrected_again", [False, True])
def test_undoing_a_correction_restores_what_it_replaced(store, undo, corrected_again):
    paris = move(store, "Paris")
    rome = move(store, "Rome", paris, origin=PAGE)
    assert where(store) == ["Rome"]
    if corrected_again:
        move(store, "Oslo", rome)
    {"revoke": store.revoke, "reject": store.review.reject, "erase": store.erase}[undo](
        PAGE if undo == "revoke" else rome.id
    )
    assert where(store) == ["Oslo" if corrected_again else "Paris"]
    assert store.verify()


def test_a_fact_can_return_and_history_lists_every_version(store):
    paris = move(store, "Paris")
    rome = move(store, "Rome", paris, origin=PAGE)
    assert move(store, "Paris").id == paris.id and where(store) == ["Rome"]
    back = move(store, "Paris", rome)
    store.revoke(PAGE)
    history = store.facts.history(rome.id)
    assert [(v.memory.id, v.current) for v in history] == [
        (paris.id, False),
        (rome.id, False),
        (back.id, True),
    ]
    assert [standing["trust"] for standing in history[1].standings] == [1]
    assert [entry.details["ids"] for entry in store.why(paris.id).history][:2] == [[paris.id], [rome.id]]


def test_time_applies_before_top_k_in_both_tiers(store):
    expired = [f"{'note' if n % 8 else 'kubernetes'} {n}" for n in range(800)]
    store.add_many(expired, source="user", valid_to="2020-01-01")
    store.add("kubernetes is up", source="user")
    assert [len(store.recall(query)) for query in ("kubernetes", "kubarnetes")] == [1, 1]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"valid_from": datetime(2026, 1, 1)}, "time with a zone"),
        ({"valid_to": "soon"}, "time with a zone"),
        ({"valid_from": "2026-01-02", "valid_to": "2026-01-02"}, "later than"),
        ({"supersedes": "nothing"}, "no memory"),
    ],
)
def test_bad_input_stores_nothing(store, fields, cause):
    with pytest.raises(MindError, match=cause):
        store.add("tea", **fields)
    assert store.search("") == []
