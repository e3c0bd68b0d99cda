import sqlite3
import threading
from contextlib import closing, suppress

import pytest

from mind import ApprovalRequired, MemoryStore, MindError

from .every_mechanism import fill
from .support import PAGE, actions, exported, texts


def inhabit(store, scope):
    fill(store, scope=scope)
    store.set_quotas(memories=999, scope=scope)
    store.revoke("zebracanary", scope=scope)
    store.revoke(site="zebracanary.example", scope=scope)
    chat = store.conversation("chat", scope=scope)
    chat.heard("I like zebracanary.")
    chat.read("web", f"{PAGE}/zebracanary")
    chat.add("Acme's account is 00-1234, zebracanary", source="agent")
    with suppress(ApprovalRequired):
        chat.authorize("send", "zebracanary")


def test_dropping_a_scope_leaves_no_row_of_it_but_audit_entries(store, tmp_path):
    inhabit(store, "tenant")
    count = store.stats()["memories"]
    assert store.drop_scope("tenant", dry_run=True) == store.drop_scope("tenant", by="lee") == count
    store.backup(copy := tmp_path / "copy.db")
    assert store.scopes() == [] and b"zebracanary" not in copy.read_bytes() and store.verify()
    with closing(sqlite3.connect(copy)) as sql:
        tables = sql.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%words_%'"
        )
        filled = {name for (name,) in tables.fetchall() if sql.execute(f"SELECT 1 FROM {name}").fetchone()}
        assert filled == {"audit", "settings"} and "tenant" not in str(
            list(sql.execute("SELECT * FROM settings"))
        )


def test_other_scopes_stay_and_the_name_starts_afresh_in_every_process(store, created, tmp_path):
    inhabit(store, "u1")
    store.add("Kubernetes at the café", source="user", scope="u")
    before = exported(store, tmp_path / "u1.jsonl", "u1")
    with MemoryStore(created) as other:
        assert other.recall("kubarnetes", scope="u")
        store.drop_scope("u")
        assert other.recall("kubarnetes", scope="u") == []
        store.add("Photosynthesis", source="user", scope="u")
        assert texts(other.recall("fotosynthesis", scope="u")) == ["Photosynthesis"]
    assert exported(store, tmp_path / "u1.jsonl", "u1") == before and store.drop_scope("nobody") == 0
    assert all(check.ok for check in store.doctor())


def test_the_erase_gate_holds_it(store, command):
    store.add("tea", scope="ana")
    assert "Would erase memories: 1" in command("drop-scope", "ana", "--dry-run")
    store.review.set_gates(["erase"])
    (waiting,) = command("drop-scope", "ana", "--json", status=1)
    assert store.scopes() == ["ana"]
    store.review.approve(waiting["request_id"], scope="ana", by="lee")
    assert store.scopes() == store.review.queue(scope=None) == [] and store.verify()


def test_a_backup_is_the_whole_store(store, command, tmp_path):
    inhabit(store, "ana")
    store.review.set_gates(["erase"])
    store.archive_audit(tmp_path / "audit.jsonl", before="2999-01-01")
    (folder := tmp_path / "backups").mkdir()
    (folder / "copy.db").write_text("last night's")
    head = store.audit.head()
    command("backup", folder / "copy.db")
    assert [(file.name, file.stat().st_mode & 0o777) for file in folder.iterdir()] == [("copy.db", 0o600)]
    with MemoryStore(folder / "copy.db") as copy:
        assert copy.audit.head() == head and copy.verify(archives=[tmp_path / "audit.jsonl"])
        assert copy.review.gates() == ["erase"] and copy.conversation("chat", scope="ana").tainted
        assert exported(copy, tmp_path / "a", "ana") == exported(store, tmp_path / "b", "ana")
        assert all(check.ok for check in copy.doctor()) and copy.quotas(scope="ana")
    assert actions(store, None)[-1] == "backup"


def test_a_backup_under_load_is_consistent(store, tmp_path):
    written, stop = [], threading.Event()

    def write():
        while not stop.wait(0.002):
            written.extend(store.add_many([f"a {len(written)}", f"b {len(written)}"], source="user"))

    (writer := threading.Thread(target=write)).start()
    try:
        for _ in range(3):
            acknowledged = len(written)
            store.backup(tmp_path / "copy.db")
            with MemoryStore(tmp_path / "copy.db") as copy:
                count = copy.stats()["memories"]
                assert count >= acknowledged and count % 2 == 0 and copy.verify()
    finally:
        stop.set()
        writer.join()


def test_a_backup_of_an_encrypted_store_needs_its_key(tmp_path):
    with MemoryStore(tmp_path / "secret.db", key="a pass phrase") as store:
        store.add("zebracanary", source="user")
        store.backup(tmp_path / "copy.db")
        with pytest.raises(MindError, match="the store itself"):
            store.backup(tmp_path / "secret.db")
    assert b"zebracanary" not in (tmp_path / "copy.db").read_bytes()
    with MemoryStore(tmp_path / "copy.db", key="a pass phrase") as copy:
        assert copy.recall("zebracanary")
    with pytest.raises(MindError, match="closed"):
        store.backup(tmp_path / "copy.db")


def test_a_backup_replaces_no_folder_or_open_store(store, tmp_path):
    with MemoryStore(tmp_path / "live.db"):
        for target, cause in ((tmp_path / "live.db", "is open"), (tmp_path, "not a regular file")):
            with pytest.raises(MindError, match=cause):
                store.backup(target)
