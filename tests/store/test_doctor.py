import pytest

from mind import MemoryStore, MindError

from .support import sql, sqlite_only, texts


def failing(store):
    return [check.name for check in store.doctor() if not check.ok]


def test_every_part_is_exercised_and_nothing_is_left_behind(guarded, guard):
    checks = guarded.doctor()
    assert [c.name for c in checks if c.ok] == [
        "file",
        "audit",
        "keywords",
        "vectors",
        "faiss",
        "sanitiser",
        "filter",
    ]
    assert len(guard.calls) == 1
    assert guarded.scopes() == guarded.audit.entries() == []
    guarded.add_many(["tea", "->", "the", "\0 x"], source="user")
    guarded.add("!?", source="web")
    assert failing(guarded) == []
    guard.check = lambda *_: []
    assert failing(guarded) == ["filter"]


@pytest.mark.parametrize(
    ("damage", "tier"),
    [
        ("DELETE FROM trusted_words_data WHERE id > 10", "keywords"),
        ("INSERT INTO trusted_words (trusted_words) VALUES ('delete-all')", "keywords"),
        ("DELETE FROM vectors", "vectors"),
        ("UPDATE vectors SET vector = x'00'", "vectors"),
    ],
)
@sqlite_only
def test_a_dead_tier_raises_until_it_is_rebuilt(path, damage, tier):
    with MemoryStore(path) as store:
        store.add("green tea", source="user")
    sql(path, damage)
    with MemoryStore(path) as store:
        for read in (store.recall, store.search, store.context):
            with pytest.raises(MindError):
                read("tea")
        assert tier in failing(store)
    with MemoryStore(path, reindex=True) as store:
        assert texts(store.recall("tea")) == ["green tea"]
        assert failing(store) == []


@sqlite_only
def test_stale_entries_are_found(store, path):
    store.add_many(["green tea", "black coffee"], source="user")
    sql(path, "UPDATE memories SET folded = 'other'")
    sql(path, "UPDATE vectors SET vector = (SELECT vector FROM vectors ORDER BY key LIMIT 1)")
    assert failing(store) == ["keywords", "vectors"]
    MemoryStore(path, reindex=True).close()
    assert failing(store) == [] and texts(store.recall("coffee")) == ["black coffee"]
