import gzip
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mind import MemoryStore, MindError
from mind.store import schema

from .support import PAGE, sql, texts

VERSION_1 = Path(__file__).with_name("version-1.db.gz")


def assert_refused_untouched(path, cause):
    before = {file: file.read_bytes() for file in path.parent.iterdir() if not file.name.endswith("-shm")}
    with pytest.raises(MindError, match=cause):
        MemoryStore(path)
    assert {
        file: file.read_bytes() for file in path.parent.iterdir() if not file.name.endswith("-shm")
    } == before


def test_a_version_1_store_still_works(tmp_path):
    """The fixture was written by the first release. Never make it again."""
    (tmp_path / "old.db").write_bytes(gzip.decompress(VERSION_1.read_bytes()))
    with MemoryStore(tmp_path / "old.db") as store:
        assert all(check.ok for check in store.doctor())
        assert texts(store.recall("绿茶", scope="ana")) == ["我喜欢喝绿茶"]
        assert texts(store.recall("kubarnetes", scope="ana")) == ["Kubernetes at the café"]
        assert store.recall("Acme", scope="ana") == []
        request, page, summary = store.review.queue(scope="ana")
        assert (request.action, summary.derived_from) == ("sink", (page.id,))
        assert store.conversation("chat-1", scope="ana").tainted
        assert store.review.gates() == ["erase"]
        assert store.add("我喜欢喝绿茶", source="user", scope="ana").status == "refreshed"
        assert store.add("new", source="user", scope="ana", origin=PAGE).reasons == ("revoked",)
        assert store.verify()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_a_new_file_is_private_and_in_wal_mode(store, path):
    store.add("tea")
    assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}
    assert sql(path, "SELECT * FROM pragma_journal_mode, pragma_user_version") == [
        ("wal", len(schema.MIGRATIONS))
    ]


def test_a_newer_file_is_refused(path):
    MemoryStore(path).close()
    sql(path, "PRAGMA user_version = 99")
    assert_refused_untouched(path, "format 99")


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_another_programs_database_is_refused(tmp_path, journal):
    sql(tmp_path / "theirs.db", f"PRAGMA journal_mode = {journal}")
    sql(tmp_path / "theirs.db", "CREATE TABLE memories (text)")
    assert_refused_untouched(tmp_path / "theirs.db", "another program's database")


def test_another_programs_unfinished_log_is_left_alone(tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(tmp_path / "live" / "theirs.db")) as live:
        live.executescript("PRAGMA journal_mode = wal; CREATE TABLE notes (text)")
        shutil.copytree(tmp_path / "live", tmp_path / "crashed")
    assert_refused_untouched(tmp_path / "crashed" / "theirs.db", "another program's database")


@pytest.mark.parametrize("content", ["\n", "hi", "notes\n" * 1000], ids=len)
def test_another_kind_of_file_is_refused(tmp_path, content):
    (tmp_path / "notes.txt").write_text(content)
    assert_refused_untouched(tmp_path / "notes.txt", "not a memory store")


def test_a_bad_path_is_named(tmp_path):
    (tmp_path / "file").touch()
    for bad in (tmp_path, tmp_path / "file" / "agent.db", "", ":memory:", None, "a\0b"):
        with pytest.raises(MindError, match=r"file|File"):
            MemoryStore(bad)


def test_a_path_is_not_read_as_a_uri(tmp_path):
    MemoryStore(tmp_path / "a b#%41é.db").close()
    assert [(file.name, file.stat().st_size > 0) for file in tmp_path.iterdir()] == [("a b#%41é.db", True)]


def test_a_migration_is_all_or_nothing(path, monkeypatch):
    with MemoryStore(path) as store:
        store.add("tea", source="user")
    released, step = schema.MIGRATIONS, "ALTER TABLE memories ADD COLUMN later"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "NOT SQL")))
    assert_refused_untouched(path, "syntax error")
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    with MemoryStore(path) as store:
        store.add("more tea", source="user")
        assert len(store.recall("tea")) == 2
    assert sql(path, "PRAGMA user_version") == [(len(released) + 1,)]
