import hashlib

import pytest

from mind import MemoryStore, MindError
from mind.store.records import identity

from .support import PAGE, sql, sqlite_only


@pytest.fixture
def used(store):
    page = store.add("zebracanary page", source="web", origin=PAGE)
    store.add("zebracanary note", source="user")
    store.recall("zebracanary secretquery")
    store.review.approve(page.id)
    store.revoke(PAGE)
    return store


def test_each_mutation_is_named_and_classified(used):
    entries = used.audit.entries()
    assert [(e.number, e.action, e.source) for e in entries] == [
        (1, "add", "web"),
        (2, "add", "user"),
        (3, "recall", "agent"),
        (4, "approve", "admin"),
        (5, "revoke", "admin"),
    ]
    assert entries[2].details["ids"] == entries[1].details["ids"]
    assert used.audit.entries(limit=2) == entries[-2:]
    assert used.verify(used.audit.head()) is True


def test_the_log_holds_no_text_and_no_guessable_hash(used, path, tmp_path):
    log = str([(*row, row[-1].hex()) for row in sql(path, "SELECT * FROM audit")]).lower()
    plain_hashes = [hashlib.sha256(b"zebracanary note"), identity("zebracanary note", "user", None)]
    for forbidden in (
        "zebra",
        "secretquery",
        "example",
        plain_hashes[0].hexdigest()[:8],
        plain_hashes[1].hex()[:8],
    ):
        assert forbidden not in log
    with MemoryStore(tmp_path / "other.db") as other:
        other.add("zebracanary note", source="user")
        assert other.audit.entries()[0].details["seals"] != used.audit.entries()[1].details["seals"]


@pytest.mark.parametrize(
    ("tampering", "named"),
    [
        ("UPDATE audit SET source = 'admin' WHERE number = 2", "entry 2 was changed"),
        ("UPDATE audit SET details = 'x' WHERE number = 3", "entry 3 was changed"),
        ("UPDATE audit SET scope = x'00' WHERE number = 3", "entry 3 was changed"),
        ("DELETE FROM audit WHERE number = 3", "entry 3 is missing"),
        ("DELETE FROM audit WHERE number = 5", "entry 5 is missing"),
        ("UPDATE memories SET trust = 2 WHERE source = 'web'", "trust that audit entry 5"),
        ("UPDATE memories SET text = 'other' WHERE source = 'user'", "not what audit entry 2"),
        ("UPDATE memories SET id = 'planted' WHERE source = 'user'", "planted has no audit entry"),
        ("DELETE FROM memories WHERE source = 'user'", "audit entry 2 is gone"),
    ],
)
def test_tampering_is_named(used, path, tampering, named):
    sql(path, tampering)
    with pytest.raises(MindError, match=named):
        used.verify()


def test_only_a_kept_head_shows_a_rollback(store, path):
    store.add("one", source="user")
    early = store.audit.head()
    store.recall("one")
    kept = store.audit.head()
    sql(path, "DELETE FROM audit WHERE number = 2")
    sql(path, "UPDATE settings SET value = ? WHERE name = 'audit_head'", f'"{early}"')
    assert store.verify() and store.verify(early)
    with pytest.raises(MindError, match="cut off"):
        store.verify(kept)
    store.recall("two")
    with pytest.raises(MindError, match="rewritten"):
        store.verify(kept)


@pytest.mark.parametrize("head", ["", "5", "x:00", "0:" + "ab" * 32])
def test_a_malformed_head_is_refused(store, head):
    with pytest.raises(MindError, match="not an audit head"):
        store.verify(head)


@sqlite_only
def test_nothing_is_written_or_served_without_its_entry(store, path):
    store.add("tea", source="user")
    sql(path, "CREATE TRIGGER jam BEFORE INSERT ON audit BEGIN SELECT raise(ABORT, 'jammed'); END")
    with pytest.raises(MindError, match="jammed"):
        store.add("more tea", source="user")
    with pytest.raises(MindError, match="jammed"):
        store.recall("tea")
    assert [(memory.text, memory.uses) for memory in store.search("tea")] == [("tea", 0)]
