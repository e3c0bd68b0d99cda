"""No acknowledged write is lost when a process loses SQLite's locks: by a fork, or by closing the file."""

import shutil
import sys

import pytest
from warm_python import Python

from mind import MemoryStore, MindError

from .support import ids, sqlite_only, texts

pytestmark = [sqlite_only, pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")]

PRELUDE = """
import ctypes, os, sqlite3, sys, threading
from mind import MemoryStore, MindError
from mind.store.db.sqlite import database, handle
database._PRAGMAS += ("synchronous = OFF",)
path, key = sys.argv[1], sys.argv[2] or None
opened, closed = os.pipe(), os.pipe()

def child():
    '''Opens its own store, waits until the parent has closed, writes, and never closes.'''
    try:
        try:
            own = MemoryStore(path, key=key)
        finally:
            os.write(opened[1], b".")
            os.read(closed[0], 1)
        for n in range(20):
            print(own.add(f"child {n}", source="user").id, flush=True)
    except MindError as error:
        print(error, file=sys.stderr, flush=True)
    finally:
        os._exit(0)

def parent(close):
    os.read(opened[0], 1)
    close()
    os.write(closed[1], b".")
    os.wait()
"""
BETWEEN_CALLS = """
store = MemoryStore(path, key=key)
store.add("before", source="user")
os.fork() or child()
parent(lambda: (store.add("after", source="user"), store.close()))
"""
DROPPED_UNCLOSED = """
import gc
gc.disable()
MemoryStore(path).add("before", source="user")
os.fork() or child()
parent(gc.collect)
"""
BESIDE_A_WRITING_THREAD = """
store, started, stop = MemoryStore(path), threading.Event(), threading.Event()
def work():
    while not stop.is_set():
        store.add("busy", source="user")
        started.set()
(thread := threading.Thread(target=work)).start()
started.wait()
os.fork() or child()
parent(lambda: (stop.set(), thread.join(), store.close()))
"""
IN_A_TRANSACTION = """
store = MemoryStore(path)
with store._database.write_all():
    os.fork() or child()
parent(store.close)
"""
BESIDE_A_LONG_TRANSACTION = """
store, started, stop = MemoryStore(path), threading.Event(), threading.Event()
handle.FORK_SECONDS = 0.01
def work():
    with store._database.write_all():
        started.set()
        stop.wait()
(thread := threading.Thread(target=work)).start()
started.wait()
os.fork() or child()
parent(lambda: (stop.set(), thread.join(), store.close()))
"""
WITHOUT_PYTHONS_HOOKS = """
store = MemoryStore(path)
ctypes.PyDLL(None).fork() or child()
parent(store.close)
"""
WITH_A_CONNECTION_OF_ITS_OWN = """
raw = sqlite3.connect(path)
raw.execute("SELECT count(*) FROM memories").fetchall()
os.fork() or child()
parent(raw.close)
"""
UNWINDS_IN_THE_CHILD = """
store = MemoryStore(path)
with store._database.write("default") as tx:
    tx.set_setting("probe", "x" * 100_000)
    if not os.fork():
        raise SystemExit
    os.wait()
print(store.add("after", source="user").id)
"""


def run(code, path, key=""):
    """The acknowledged ids, once they are shown to be there, and the errors."""
    with Python(PRELUDE + code, path, key) as process:
        assert process.wait() == 0, process.stderr.read()
        acknowledged, errors = process.stdout.read().split(), process.stderr.read()
    with MemoryStore(path, key=key or None) as store:
        assert set(acknowledged) <= set(ids(store.search("", k=1000))) and store.verify()
    return len(acknowledged), errors


@pytest.mark.parametrize("code", ["BETWEEN_CALLS", "DROPPED_UNCLOSED", "BESIDE_A_WRITING_THREAD"])
def test_a_child_keeps_its_writes_when_the_parent_closes(created, code):
    assert run(globals()[code], created)[0] == 20


def test_an_encrypted_store_opens_again_after_a_fork(path):
    assert run(BETWEEN_CALLS, path, "key") == (20, "")


@pytest.mark.parametrize(
    "code",
    [
        "IN_A_TRANSACTION",
        "BESIDE_A_LONG_TRANSACTION",
        "WITHOUT_PYTHONS_HOOKS",
        "WITH_A_CONNECTION_OF_ITS_OWN",
    ],
)
def test_a_child_that_inherits_a_connection_is_refused_before_it_writes(created, code):
    acknowledged, errors = run(globals()[code], created)
    assert acknowledged == 0 and "writes could be lost" in errors


def test_a_child_that_exits_leaves_the_parents_transaction_alone(created):
    assert run(UNWINDS_IN_THE_CHILD, created)[0] == 1


def open_and_close_elsewhere(path):
    code = (
        "import sys, mind; store = mind.MemoryStore(sys.argv[1]); print(len(store.search(''))); store.close()"
    )
    with Python(code, path) as process:
        assert process.wait() == 0
        return int(process.stdout.read())


def test_copying_the_open_file_loses_no_later_write(store, path, tmp_path):
    with MemoryStore(path) as second:
        store.add("before", source="user")
        shutil.copy(path, tmp_path / "backup.db")
        assert open_and_close_elsewhere(path) == 1
        store.add("after", source="user")
        second.add("after too", source="user")
        assert open_and_close_elsewhere(path) == 3


def test_a_log_that_goes_during_a_write_is_an_error(store, path):
    with pytest.raises(MindError, match="may not have taken effect"), store._database.write_all():
        path.with_name(f"{path.name}-wal").unlink()


@pytest.mark.parametrize("replaced", [False, True])
def test_a_store_whose_file_is_gone_acknowledges_nothing(store, path, empty_store, replaced):
    store.add("before", source="user")
    path.rename(path.with_name("moved.db"))
    if replaced:
        shutil.copy(empty_store, path)
    with pytest.raises(MindError, match="moved, removed or replaced"):
        store.add("after", source="user")


def test_a_store_behind_a_link_works(created, tmp_path):
    (tmp_path / "link.db").symlink_to(created)
    with MemoryStore(tmp_path / "link.db") as store:
        store.add("tea", source="user")
        assert texts(store.recall("tea")) == ["tea"]
