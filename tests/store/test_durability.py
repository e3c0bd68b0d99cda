import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from warm_python import Python

from mind import MemoryStore, MindError

from .support import ids, sqlite_only

ROOT = Path(__file__).parents[2]
WRITER = """
import sys
from mind import MemoryStore
print("ready", flush=True)
sys.stdin.readline()
with MemoryStore(sys.argv[1]) as store:
    for n in range(int(sys.argv[3])):
        print(store.add(f"note {sys.argv[2]} {n}", source="user").id, flush=True)
"""
FILLS_THE_DISK = """
import resource, sys
from mind import MemoryStore, MindError
with MemoryStore(sys.argv[1]) as store:
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, resource.RLIM_INFINITY))
    try:
        for n in range(1000):
            print(store.add(f"note {n} " * 500, source="user").id)
    except MindError:
        resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        print(store.add("note: there is room again", source="user").id)
        sys.exit(7)
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def start_writers(path, count, writes):
    writers = [Python(WRITER, path, n, writes) for n in range(count)]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * count
    for writer in writers:
        print(file=writer.stdin, flush=True)
    return writers


def assert_holds(path, acknowledged):
    with MemoryStore(path) as store:
        assert set(acknowledged) <= set(ids(store.search("", k=1000)))
        assert all(check.ok for check in store.doctor())


def test_processes_create_and_write_one_file_beside_a_reader(path):
    writers = start_writers(path, 4, 50)
    with MemoryStore(path) as reader:
        while any(writer.wait(0.02) is None for writer in writers):
            assert len(reader.search("note")) <= 5
        written = [line for writer in writers for line in writer.stdout.read().split()]
        assert [writer.wait() for writer in writers] == [0] * 4
        assert sorted(ids(reader.recall("note", k=1000))) == sorted(written) and len(written) == 200
        assert reader.verify()


def test_threads_share_one_store(store):
    def work(n):
        store.add("the same note", source="user")
        receipt = store.add(f"note number{n}", source="user")
        return ids(store.recall(f"number{n}", k=1)) == [receipt.id]

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(work, range(40)))
    assert len(store.search("", k=100)) == 41 and store.verify()


@pytest.mark.parametrize("after", [1, 40])
def test_kill_9_loses_no_acknowledged_write(path, after):
    (writer,) = start_writers(path, 1, 900)
    acknowledged = [writer.stdout.readline().strip() for _ in range(after)]
    writer.send_signal(signal.SIGKILL)
    acknowledged += writer.stdout.read().split()
    assert_holds(path, acknowledged)


@posix
@sqlite_only
def test_a_full_disk_is_an_error_that_loses_nothing(path):
    writer = Python(FILLS_THE_DISK, path)
    acknowledged = writer.stdout.read().split()
    assert writer.wait() == 7 and len(acknowledged) > 1
    assert_holds(path, acknowledged)


@sqlite_only
def test_a_batch_that_does_not_fit_stores_nothing(store):
    kept = store.add("kept", source="user")
    with store._database._turn() as connection:
        connection.execute("PRAGMA max_page_count = 60")
    with pytest.raises(MindError, match="disk is full"):
        store.add_many([f"note {n} " * 200 for n in range(1000)], source="user")
    assert ids(store.search("")) == [kept.id] and store.verify()


def test_a_closed_or_forked_store_says_so(store, monkeypatch):
    with monkeypatch.context() as forked:
        forked.setattr(os, "getpid", lambda: -1)
        with pytest.raises(MindError, match="across a fork"):
            store.search("tea")
    store.close()
    with pytest.raises(MindError, match="is closed"):
        store.search("tea")


def test_the_store_and_its_servers_load_no_heavy_package(path):
    code = """
import sys
from mind.cli import main
main(["add", "tea", "--store", sys.argv[1]])
import mind.services.mcp.server, mind.services.serve.server, mind.services.ui.server
assert not {"torch", "transformers", "accelerate", "faiss"} & set(sys.modules)
"""
    assert "stored" in subprocess.check_output([sys.executable, "-c", code, path], cwd=ROOT, text=True)
