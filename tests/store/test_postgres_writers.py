"""Writers that share a server: whom they wait for, and what survives when one of them or the server dies."""

import signal
from concurrent.futures import ThreadPoolExecutor, wait

import postgres_server
import pytest
from warm_python import Python

from mind import MemoryStore, MindError
from mind.store import audit
from mind.store.db.postgres import audit as audit_table
from mind.store.db.postgres import connections

from .support import PAGE, actions, ids, sql, texts

pytestmark = pytest.mark.engines("postgres")
WRITER = """
import itertools, sys
from mind import MemoryStore, MindError
url, scope, name = sys.argv[1:]
with MemoryStore(url) as store:
    for n in itertools.count():
        try:
            print(store.add(f"note {name} {n}", source="user", scope=scope).id, flush=True)
            store.recall("note", scope=scope, k=1)
        except MindError:
            pass
"""


def test_a_long_write_holds_up_its_own_scope_and_no_other(store):
    with ThreadPoolExecutor() as pool:
        with store._database.write("ana") as tx:
            audit.record(tx, "export", audit.OPERATOR)
            same = pool.submit(store.add, "tea", scope="ana")
            pool.submit(store.add, "tea", source="user", scope="bo").result(30)
            assert pool.submit(store.recall, "tea", scope="bo").result(30)
            assert pool.submit(store.search, "tea", scope="ana").result(30) == []
            assert not wait([same], 0.1).done
        same.result(30)
    assert actions(store, "ana") == ["export", "add"] and store.verify()


def test_a_writer_that_waited_sees_the_revocation_or_gate_that_it_waited_for(store):
    with ThreadPoolExecutor() as pool:
        with store._database.write("default") as tx:
            tx.oversight.set_revoked(PAGE, True)
            waiting = pool.submit(store.add, "tea", source="user", origin=PAGE)
            assert not wait([waiting], 0.1).done
        assert waiting.result(30).reasons == ("revoked",)
        with store._database.write_all() as tx:
            tx.set_setting("gates", ["add"])
            waiting = pool.submit(store.add, "tea", source="user", scope="bo")
            assert not wait([waiting], 0.1).done
        assert waiting.result(30).status == "pending"


def test_a_client_that_stalls_while_it_holds_the_chain_is_cut_off(store, monkeypatch):
    monkeypatch.setattr(audit_table, "STALLED_SECONDS", 0.2)
    with pytest.raises(MindError), store._database.write("ana") as tx:
        tx.audit.head()
        monkeypatch.undo()
        store.add("tea", scope="bo")
    assert store.scopes() == ["bo"] and store.verify()


def test_nothing_is_written_or_served_without_its_entry_and_no_error_quotes_a_row(store, path):
    store.add("tea", source="user")
    for table, use in [("audit", store.recall), ("audit", store.add), ("memories", store.add)]:
        sql(path, f"ALTER TABLE {table} ADD CONSTRAINT jammed CHECK (false) NOT VALID")
        try:
            with pytest.raises(MindError, match="jammed") as raised:
                use("zebracanary tea")
        finally:
            sql(path, f"ALTER TABLE {table} DROP CONSTRAINT jammed")
        assert "Failing row" not in str(raised.getrepr(style="native"))
    assert [(memory.text, memory.uses) for memory in store.search("tea")] == [("tea", 0)]


def test_a_commit_whose_answer_is_lost_says_so(store, path, monkeypatch):
    def flush(self):
        sql(path, "SELECT pg_terminate_backend(?::integer, 5000)", self._connection.info.backend_pid)

    with monkeypatch.context() as patch, pytest.raises(MindError, match="may or may not"):
        patch.setattr(audit_table.PostgresAuditTable, "flush", flush)
        store.add("tea")
    assert store.search("") == []


def test_killed_writers_and_a_crashed_server_lose_no_acknowledged_write(monkeypatch):
    # Left to itself, this server would acknowledge a commit up to ten seconds before it wrote it.
    with postgres_server.running("-c fsync=off -c synchronous_commit=off -c wal_writer_delay=10s") as server:
        scopes, url = ["ana", "ana", "bo", "cy"], server.url()
        with MemoryStore(url) as store:
            writers = [Python(WRITER, url, scope, name) for name, scope in enumerate(scopes)]
            acknowledged = [[] for _ in writers]

            def hear(living):
                """Waits for each to write three more."""
                written = sql(url, "SELECT count(*) FROM memories")[0][0]
                while sum(map(len, acknowledged)) < written + 3 * living:
                    for writer, heard in zip(writers[-living:], acknowledged[-living:], strict=True):
                        heard.append(writer.stdout.readline().strip())

            try:
                hear(4)
                writers[0].send_signal(signal.SIGKILL)
                acknowledged[0] += writers[0].stdout.read().split()
                hear(3)
                for mode in ("immediate", "fast"):
                    server.stop(mode)
                    with monkeypatch.context() as patch, pytest.raises(MindError):
                        patch.setattr(connections, "WAIT_SECONDS", 0.1)
                        store.add("while the server is away")
                    server.start()
                    hear(3)
                assert [writer.wait(0) for writer in writers[1:]] == [None] * 3
            finally:
                for writer in writers[1:]:
                    writer.send_signal(signal.SIGKILL)
            for writer, heard, scope in zip(writers, acknowledged, scopes, strict=True):
                heard += writer.stdout.read().split()
                assert heard and set(heard) <= set(ids(store.search("", scope=scope, k=1000)))
            assert texts(store.search("")) == [] and all(check.ok for check in store.doctor())
