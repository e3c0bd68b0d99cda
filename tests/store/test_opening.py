"""A store that cannot be opened or read says why."""

import random
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath

import pytest
from warm_python import Python

from mind import MemoryStore, MindError
from mind.cli import main
from mind.store.db.sqlite import files

from .every_mechanism import everything_served, fill
from .support import sql, sqlite_only

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
ENORMOUS = 10**5000
AS_A_USER = """
import os, sqlite3, sys, tempfile
from pathlib import Path
from mind import MemoryStore, MindError
with MemoryStore(sys.argv[1]) as warm:  # the user below may not be able to import anything
    warm.add("tea", source="user"), warm.search("tea"), warm.verify()
if os.getuid() == 0:  # who may write anything
    os.setuid(65534)
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "agent.db")
    with MemoryStore(path) as store:
        store.add("tea", source="user")
"""
READS_ONLY = """
    locked = path if sys.argv[2] == "file" else path.parent
    locked.chmod(0o500)
    with MemoryStore(path) as reader:
        assert len(reader.search("tea")) == 1 and reader.verify()
        try:
            reader.add("more tea")
        except MindError as error:
            print(error)
        assert os.listdir(folder) == ["agent.db"]
        locked.chmod(0o700)
        with MemoryStore(path) as writer:
            writer.add("green tea")
        assert len(reader.search("tea")) == 2
"""
LEFT_BY_ANOTHER_READER = """
    path.chmod(0o400)
    other = sqlite3.connect(path)
    other.execute("SELECT count(*) FROM memories").fetchall()
    other.close()
    path.chmod(0o600)
    assert not os.access(f"{path}-shm", os.W_OK) and len(os.listdir(folder)) == 3
    with MemoryStore(path) as store:
        print(store.add("more tea").status)
"""


@pytest.mark.parametrize("kind", [str, Path])
@pytest.mark.parametrize(
    "url",
    [
        "mongodb://ana:hunter2@localhost/mind",
        "POSTGRES+asyncpg://localhost/mind?password=hunter2",
        " 'mysql://ana:hunter2@localhost/mind'",
        "jdbc:postgresql://localhost/mind?password=hunter2",
        "s3://hunter2/mind.db",
        "sqlite:///hunter2.db",
        "file:hunter2.db?mode=ro",
        "host=localhost dbname=mind password=hunter2",
    ],
)
def test_a_url_makes_no_file_and_its_password_is_not_shown(url, kind, store, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for use in (MemoryStore, store.export_jsonl, store.import_jsonl):
        with pytest.raises(MindError, match=r"path of a file, not a (.* URL|connection string)") as raised:
            use(kind(url))
        assert "hunter2" not in str(raised.value) and raised.value.__context__ is None
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("command", [["add", "tea"], ["recall", "tea"], ["review"], ["export", "out.jsonl"]])
def test_no_command_shows_a_urls_password(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*command, "--store", "mysql://ana:hunter2@localhost/mind"]) == 2
    error = capsys.readouterr().err
    assert "not a mysql: URL" in error and "hunter2" not in error and list(tmp_path.iterdir()) == []


@posix
@pytest.mark.parametrize(
    "name", ["C:/agent.db", "2026-01-31T09:00.db", "user=ana/day=1/a.db", "./http:/a.db"]
)
def test_an_odd_name_is_still_a_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    MemoryStore(name).close()
    assert Path(name).is_file()


@posix
def test_a_path_that_names_nothing_is_an_error(store, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    for bad in (
        "~no-such-user/a.db",
        tmp_path / "\ud800",
        tmp_path / "loop/a",
        tmp_path / ("x" * 300),
        ENORMOUS,
    ):
        for use in (MemoryStore, store.export_jsonl, store.import_jsonl):
            with pytest.raises(MindError):
                use(bad)


@sqlite_only
def test_a_store_does_not_import_its_own_file(store, path):
    with pytest.raises(MindError, match="the store itself"):
        store.import_jsonl(path)


@posix
@sqlite_only
def test_sqlite_takes_the_uri_of_a_windows_share(created):
    """Here, `//tmp/a` is both the form of a share and the name of `/tmp/a`."""
    share = PureWindowsPath(f"/{created}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(files.uri(share, "mode=rw"), uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM memories").fetchone() == (0,)
    assert files.uri(PureWindowsPath(r"C:\a b.db"), "mode=rw") == "file:///C:/a%20b.db?mode=rw"


@sqlite_only
def test_an_old_sqlite_is_named(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(MindError, match=r"needs SQLite 3\.\d+ or newer, and this Python has 3\.31"):
        MemoryStore(path)
    assert not path.exists()


@posix
@pytest.mark.parametrize("locked", ["file", "folder"])
@sqlite_only
def test_a_read_only_store_is_read_and_left_as_it_was(created, locked):
    with Python(AS_A_USER + READS_ONLY, created, locked) as process:
        assert process.wait() == 0, process.stderr.read()
        assert "is read-only" in process.stdout.read()


@posix
@sqlite_only
def test_a_read_only_log_from_an_earlier_reader_does_not_stop_writes(created):
    with Python(AS_A_USER + LEFT_BY_ANOTHER_READER, created) as process:
        assert process.wait() == 0, process.stderr.read()
        assert process.stdout.read() == "stored\n"


@pytest.mark.parametrize("value", [ENORMOUS, -ENORMOUS, [ENORMOUS]], ids=["high", "low", "listed"])
def test_an_enormous_integer_is_refused_by_name(store, value):
    for name in ("importance", "source", "kind", "private", "valid_from", "origin", "scope"):
        with pytest.raises(MindError, match=name):
            store.add("tea", **{name: value})
    for name in ("k", "untrusted", "hops", "budget", "known_at"):
        with pytest.raises(MindError, match=name):
            store.context("tea", **{name: value})


@pytest.mark.parametrize("time", ["0001-01-01T00:00+23:00", datetime.max.replace(tzinfo=UTC)])
def test_a_time_at_the_calendars_end_is_refused(store, time):
    with pytest.raises(MindError, match="valid_from"):
        store.add("tea", valid_from=time)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE memories SET fields = '{'",
        "UPDATE memories SET trust = 7",
        "UPDATE memories SET importance = 'x'",
        "UPDATE memories SET marks = x'ff'",
        "UPDATE memories SET reasons = 'sourcx'",
        "UPDATE memories SET text = CAST(text AS BLOB)",
        "UPDATE memories SET created_at = 1 << 62",
        "UPDATE memories SET text = CAST(text || x'ff' AS TEXT)",
        "UPDATE settings SET value = '{'",
    ],
)
@sqlite_only
def test_a_damaged_value_is_named_and_not_quoted(store, path, damage):
    store.add("zebracanary", source="user")
    sql(path, damage)
    with pytest.raises(MindError, match="damaged") as raised:
        store.search("zebracanary")
    assert "zebracanary" not in str(raised.value)


def test_the_callers_own_error_is_not_taken_for_damage(store):
    with pytest.raises(KeyError), store._database.read_all():
        raise KeyError


@sqlite_only
def test_damaged_bytes_raise_only_the_stores_own_error(store, path, tmp_path):
    fill(store)
    store.close()
    whole, rng, refused = path.read_bytes(), random.Random(0), 0
    schema = [at for at in range(100, 2**14) if whole[at]]
    for attempt in range(30):
        data = bytearray(whole)
        data[rng.choice(schema)] |= 0x80
        (copy := tmp_path / f"{attempt}.db").write_bytes(data[: rng.choice([None, None, len(data) // 2])])
        refused += 1
        with suppress(MindError), MemoryStore(copy) as damaged:
            everything_served(damaged), damaged.verify()
            refused -= 1
    assert refused > 10
