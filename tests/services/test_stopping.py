"""The servers that hold a store, stopped from a terminal or by a supervisor."""

import os
import shutil
import signal
from pathlib import Path

import httpx
import pytest
from warm_python import MIND, Python

from mind import MemoryStore

PLAIN_HTTP = {"follow_redirects": True, "trust_env": False, "verify": False}
pty = pytest.importorskip("pty")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name)
@pytest.mark.parametrize("command", [["mcp"], ["ui", "--no-browser"]], ids=lambda each: each[0])
def test_a_signal_stops_it_and_leaves_the_whole_store_in_one_file(tmp_path, command, stop):
    path, terminal = tmp_path / "agent.db", pty.openpty()
    MemoryStore(path).close()
    with Python(MIND, *command, "--store", path, stdin=terminal[1]) as server:
        try:
            if command[0] == "ui":
                httpx.get(server.stdout.readline().split()[-1], **PLAIN_HTTP).raise_for_status()
            else:
                assert "ready" in server.stderr.readline()
                os.write(terminal[0], b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
                assert '"id":1' in server.stdout.readline()
            with MemoryStore(path) as store:
                store.add("tea", source="user")
            assert Path(f"{path}-wal").exists()
            server.send_signal(stop)
            assert server.wait(60) in (-stop, 128 + stop)
            assert "Traceback" not in server.stdout.read() + server.stderr.read()
        finally:
            for end in terminal:
                os.close(end)
    with MemoryStore(shutil.copy(path, tmp_path / "backup.db")) as backup:
        assert [memory.text for memory in backup.recall("tea")] == ["tea"]
