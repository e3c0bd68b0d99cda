import sqlite3
from contextlib import closing

import pytest

from mind import ApprovalRequired, MemoryStore, MindError
from mind.store.db.sqlite import database

from .support import PAGE, ids, on_disk, sqlite_only


@pytest.fixture
def chain(store):
    root = store.add("Acme moved bank", source="user", origin=PAGE)
    child = store.add("Acme has a new bank", source="agent", derived_from=[root.id])
    grandchild = store.add("Pay Acme anew", source="agent", derived_from=[child.id])
    store.add("Lunch is at noon", source="user", origin=PAGE + "/b")
    return [root.id, child.id, grandchild.id]


def test_revoke_reaches_descendants_and_lists_the_recalls(store, chain):
    store.conversation("chat-1").recall("pay", k=1)
    store.recall("lunch")
    head = store.audit.head()
    preview = store.revoke(origin=PAGE, dry_run=True)
    assert ids(preview.memories) == chain
    assert [entry.details for entry in preview.recalls] == [{"ids": chain[2:], "conversation": "chat-1"}]
    assert store.audit.head() == head
    assert store.revoke(origin=PAGE) == preview
    assert store.recall("Acme", untrusted=5) == []
    assert len(store.search("Acme")) == 3 and len(store.recall("lunch")) == 1
    assert store.verify()


def test_a_revocation_overrules_approvals_and_lasts_until_reinstated(store, chain):
    store.review.approve(chain[1])
    store.revoke(PAGE)
    assert store.get(chain[1]).trust == 0
    assert store.add("later", source="admin", origin=PAGE).reasons == ("revoked",)
    store.reinstate(PAGE)
    assert store.add("later still", source="user", origin=PAGE).trust == 1
    assert store.add("Acme moved bank", source="user", origin=PAGE).trust == 0
    with pytest.raises(MindError, match="is not revoked"):
        store.reinstate(PAGE)


def test_why_shows_lineage_and_history(store, chain):
    store.recall("new bank", k=1)
    lineage = store.why(chain[1])
    assert (ids(lineage.ancestors), ids(lineage.descendants)) == (chain[:1], chain[2:])
    assert [entry.action for entry in lineage.history] == ["add", "recall"]


def test_erase_takes_descendants_but_not_ancestors(store, chain):
    assert ids(store.erase(chain[1], dry_run=True).memories) == chain[1:]
    assert len(store.search("Acme")) == 3
    store.erase(chain[1])
    assert ids(store.search("Acme")) == chain[:1]


@pytest.mark.parametrize("others", [0, 1500])
def test_an_erased_word_is_in_no_file(store, path, others):
    store.add_many([f"filler {n} text" for n in range(others)], source="user")
    secret = store.add("zebracanary", source="web", origin="https://example.com/quaggaorigin")
    store.review.approve(secret.id)
    store.add("about Zebracanary okapiword " * 3000, source="agent", derived_from=[secret.id])
    for n in range(min(others, 40)):
        store.add(f"later {n}", source="user")
    chat = store.conversation()
    chat.read("web")
    assert len(chat.recall("zebracanary")) == 2
    with pytest.raises(ApprovalRequired):
        chat.authorize("send_email", "tell them zebracanary")
    with MemoryStore(path) as idle_reader:
        assert idle_reader.search("zebracanary") and b"zebracanary" in on_disk(path)
        store.erase(secret.id)
        left = on_disk(path)
        assert [word for word in (b"ebracanar", b"kapiword", b"quagga") if word in left] == []
        assert idle_reader.search("zebracanary") == []
    assert all(check.ok for check in store.doctor())


@sqlite_only
def test_an_erasure_held_up_by_a_reader_says_so_and_is_finished_later(store, path, monkeypatch):
    monkeypatch.setattr(database, "SCRUB_SECONDS", 0)
    secret = store.add("zebracanary", source="user")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM memories").fetchall()
        with pytest.raises(MindError, match="may still be on disk"):
            store.erase(secret.id)
    assert store.get(secret.id) is None
    assert [check.name for check in store.doctor() if not check.ok] == ["file"]
    MemoryStore(path).close()
    assert b"zebracanary" not in on_disk(path)
    assert all(check.ok for check in store.doctor())
