"""`mind copy` moves a whole store between the engines."""

import gzip
import json
from pathlib import Path

import pytest

from mind import MemoryStore, MindError
from mind.cli import main
from mind.store.db.sql.transaction import TABLES

from .every_mechanism import everything_served, fill
from .support import PAGE, sql, texts
from .test_guard import WarmKeywordFilter

pytestmark = pytest.mark.engines("postgres")


@pytest.fixture
def copy(capsys):
    def run(source, target, *options, status=0):
        assert main(["copy", str(source), str(target), *options]) == status
        return "".join(capsys.readouterr())

    return run


def fill_every_table(store):
    fill(store)
    store.add("a\0b\1", source="user", metadata={"a": [1]}, expires_at="2999-01-01", scope="bo")
    store.add("Acme's account is 00-1234", source="admin")
    store.add("Acme's account is 00-9999", source="agent")
    chat = store.conversation("chat")
    chat.heard("I only fly on Mondays.")
    chat.read("web", PAGE)
    chat.add("tea from the page", source="agent")
    store.add("more tea", source="web")
    chat.recall("tea", untrusted=5)
    store.revoke(PAGE)
    store.revoke(site="evil.example")
    store.canary()
    store.review.set_gates(["revoke"])
    for number in range(5):
        with pytest.raises(MindError, match="waits for approval"):
            store.revoke(f"{PAGE}{number}")


def rows(location):
    with MemoryStore(location) as store, store._database.read_all() as tx:
        found = {}
        for table, columns in tx.dump():
            listed = zip(*(columns[name] for name in sorted(columns)), strict=True)
            found.setdefault(table, set()).update(listed)
        return found


def test_a_store_goes_there_and_back_whole(path, tmp_path, copy):
    first, last = tmp_path / "first.db", tmp_path / "last.db"
    with MemoryStore(first, guard=WarmKeywordFilter()) as store:
        fill_every_table(store)
        served, head, queue = everything_served(store), store.audit.head(), store.review.queue()
    assert set(rows(first)) == set(TABLES)
    assert json.loads(copy(first, path, "--json"))["scopes"] == 3
    assert "verified" in copy(path, last)
    assert rows(first) == rows(path) == rows(last)
    for location in (path, last):
        with MemoryStore(location, guard=WarmKeywordFilter()) as store:
            assert store.audit.head() == head and store.review.queue() == queue
            assert everything_served(store) == served and store.conversation("chat").tainted
            store.review.set_gates([])
            fill(store, scope="new")  # new rows must not take the numbers of copied ones
            store.conversation("other").read("web", PAGE)
            assert store.verify(head) and all(check.ok for check in store.doctor())


def test_a_store_of_an_earlier_format_is_copied(path, tmp_path, copy):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress(Path(__file__).with_name("version-2.db.gz").read_bytes()))
    copy(old, path)
    with MemoryStore(old) as theirs, MemoryStore(path) as ours:
        assert everything_served(ours) == everything_served(theirs) != []
        assert all(check.ok for check in ours.doctor())


def test_the_key_is_for_the_file_on_either_side(path, tmp_path, copy, monkeypatch):
    with MemoryStore(tmp_path / "first.db", key="a phrase") as store:
        store.add("zebracanary", source="user")
    monkeypatch.setenv("MIND_STORE_KEY", "a phrase")
    copy(tmp_path / "first.db", path)
    copy(path, tmp_path / "last.db")
    assert b"zebracanary" not in (tmp_path / "last.db").read_bytes()
    with MemoryStore(tmp_path / "last.db", key="a phrase") as store:
        assert texts(store.recall("zebracanary")) == ["zebracanary"]


def test_nothing_is_copied_over_a_store_or_from_a_missing_or_tampered_one(path, tmp_path, copy):
    file = tmp_path / "agent.db"
    assert "no store at" in copy(file, tmp_path / "new.db", status=2) and list(tmp_path.iterdir()) == []
    with MemoryStore(file) as store:
        store.add("tea", source="web")
    sql(file, "UPDATE memories SET trust = 2")
    assert "lacks the trust" in copy(file, path, status=2)
    with MemoryStore(path) as store:
        assert store.scopes() == []
        store.add("coffee", source="user")
        for source, target in ((file, path), (path, file), (path, path), (file, file)):
            assert "not empty" in copy(source, target, status=2)
        assert texts(store.search("")) == ["coffee"]
