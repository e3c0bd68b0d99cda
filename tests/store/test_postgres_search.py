"""PostgreSQL's own indexes, and the text that it cannot hold or index as it is."""

import random

import pytest

from mind import MemoryStore, MindError
from mind.store.db.conditions import ANY, TRUSTED_POOL, where
from mind.store.db.postgres import points
from mind.store.search import ranking

from .support import PAGE, ids, sql, texts
from .test_embedders import LetterEmbedder

pytestmark = pytest.mark.engines("postgres")
WORDS = "tea teas green running runs pve-01 the 绿茶 C++ Łódź tenantQuota office Monday zebra".split()  # noqa: SIM905


def hnsw_tables(path):
    return [name for (name,) in sql(path, "SELECT tablename::text FROM pg_tables WHERE tablename ^@ 'hnsw_'")]


def failing(store):
    return [check.name for check in store.doctor() if not check.ok]


def test_both_engines_give_the_same_scores_through_every_kind_of_change(store, tmp_path):
    def scores(store, query, peer):
        with store._database.read("default") as tx:
            asked = ranking.query(store._open.embedding, query)
            found = ranking.candidates(tx, TRUSTED_POOL, asked, 10, reader=peer)
        return dict(zip(found.keys.tolist(), found.reranked.round(5).tolist(), strict=True))

    def run(store):
        rng = random.Random(0)
        for step in range(40):
            given = {"source": rng.choice(["user", "user", "web"]), "peer": rng.choice([None, None, "bo"])}
            text = " ".join(rng.choices(WORDS, k=rng.randrange(1, 8)))
            written = store.add(text, origin=f"{PAGE}{step}", **given)
            if (chance := rng.random()) < 0.15:
                store.erase(written.id)
            elif chance < 0.3:
                store.revoke(written.origin)
            elif chance < 0.6 and written.untrusted:
                store.review.approve(written.id)
        asked = [(" ".join(rng.sample(WORDS, 2)), rng.choice([None, "bo"])) for _ in range(12)]
        return [[score for _, score in sorted(scores(store, *each).items())] for each in asked]

    with MemoryStore(tmp_path / "agent.db") as in_a_file:
        for ours, theirs in zip(run(store), run(in_a_file), strict=True):
            assert ours == pytest.approx(theirs, abs=1e-4) and any(ours)
    assert failing(store) == []


@pytest.mark.parametrize("embedder", [None, LetterEmbedder("letters", 27)], ids=["bits", "dense"])
def test_a_large_scope_gets_an_hnsw_index_of_its_own(path, embedder, monkeypatch):
    """The misspelt query shares no word with its memory, so only the vector tier can find it."""
    monkeypatch.setattr(points, "HNSW_FROM", 120)
    rng = random.Random(0)
    with MemoryStore(path, embedder=embedder) as store:
        store.add_many([f"Kubarnetes {n}" for n in range(150)], source="web")
        store.add_many([f"Kubarnetes {n}" for n in range(119)], source="user", scope="bo")
        store.add_many(["".join(rng.choices("abdikmnorstuy ", k=30)) for _ in range(109)], source="user")
        # HNSW is built at random, and now and then leaves no path to a point that has nothing near it.
        store.add_many([f"Kubernetes {''.join(rng.sample('cfghjlpq', 6))}" for _ in range(10)], source="user")
        assert len(hnsw_tables(path)) == 1
        first = store.add("Kubernetes", source="user", origin=PAGE)
        assert len(hnsw_tables(path)) == 2 and ids(store.recall("kubarnetes", k=1)) == [first.id]
        store.revoke(PAGE)
        assert first.id not in ids(store.recall("kubarnetes"))
        store.review.approve(first.id)
        # Nearer ones that the caller may not see take no place.
        store.add_many([f"kubarnetes {n}" for n in range(110)], source="user", peer="cy")
        assert ids(store.recall("kubarnetes", k=1)) == [first.id] and failing(store) == []
        store.erase(first.id)
        assert failing(store) == []
        sql(path, f"DELETE FROM {max(hnsw_tables(path))}")
        assert failing(store) == ["vectors"]
    with MemoryStore(path, reindex=True) as store:
        assert failing(store) == [] and len(hnsw_tables(path)) == 2
        store.drop_scope("default")
        assert hnsw_tables(path) == [] and failing(store) == []


@pytest.mark.parametrize(
    ("damage", "parts"),
    [
        ("DELETE FROM postings", ["keywords"]),
        ("UPDATE populations SET words = 0", ["keywords"]),
        ("DELETE FROM points", ["keywords", "vectors"]),
        ("UPDATE vectors SET vector = 'x'", ["vectors"]),
    ],
)
def test_a_damaged_index_is_found_and_rebuilt(store, path, damage, parts):
    store.add("green tea", source="user")
    sql(path, damage)
    assert failing(store) == parts
    MemoryStore(path, reindex=True).close()
    assert failing(store) == [] and texts(store.recall("tea")) == ["green tea"]


def test_a_damaged_value_is_named_and_not_quoted(store, path):
    store.add("zebracanary", source="user")
    sql(path, "UPDATE memories SET fields = text")
    with pytest.raises(MindError, match="seems damaged") as raised:
        store.search("")
    assert "zebracanary" not in str(raised.value)


def test_forgetting_leaves_no_name_in_the_indexes(store, path):
    store.add("green tea", source="user", peer="zebracanary")
    store.forget("zebracanary")
    assert [sql(path, f"TABLE {table}") for table in ("postings", "points", "populations")] == [[]] * 3


@pytest.mark.engines("sqlite", "postgres")
def test_the_longest_and_oddest_labels_are_kept_and_found(store):
    rng = random.Random(0)

    def noise(length):
        """Four bytes a letter, which do not compress."""
        return "".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(length))

    for name in (noise(256), "a\1\2b", r"\u0000 \u0001 % ? $1 '{,}\\"):
        at, origin = {"scope": name}, noise(8192)
        chat = store.conversation(name, peer=name, **at)
        chat.heard("I like tea.")
        owned = chat.add(f"{name} tea\0\1", source="user", origin=origin, about=name, metadata={"a": "\0"})
        store.peers.share(owned.id, name[::-1], peer=name, **at)
        assert store.get(owned.id, **at).shared_with == (name[::-1],)
        assert texts(store.recall("tea", peer=name[::-1], **at)) == [f"{name} tea\0\1"]
        sent = {"direction": "in", "channel": name, "platform_id": name, "source": "user", **at}
        assert store.log.append("one", **sent).id == store.log.append("two", **sent).id
        entry = store.registry.add("event", {"name": "a\1b", "when": "2030-01-01"}, source="user", **at)
        assert ids(store.registry.entries("event", **at)) == [entry.id]
        chat.read("web", origin)
        assert ids(store.revoke(origin, **at).memories) == [owned.id]
    assert store.verify()


@pytest.mark.engines("sqlite", "postgres")
def test_events_are_ordered_by_their_instant(store):
    times = ["2030-01-01T01:00:00+13:45", "2030-01-01", "2030-01-01T00:00:00.5Z", "2029-12-31T23:00:00-03:30"]
    for when in times[::-1]:
        store.registry.add("event", {"name": when, "when": when}, source="user")
    assert [entry.fields["name"] for entry in store.registry.entries("event")] == times


@pytest.mark.engines("sqlite", "postgres")
def test_a_condition_takes_a_list_of_any_length(store):
    written = ids(store.add_many([f"note {n}" for n in range(300)], source="user"))
    with store._database.read("default") as tx:
        keys = tx.memories.keys(ANY)
        for length in (0, 1, 299):
            assert tx.memories.keys(where(ids=written[:length], keys=keys[:length])) == keys[:length]
            assert tx.memories.keys(where(except_keys=keys[:length])) == keys[length:]
