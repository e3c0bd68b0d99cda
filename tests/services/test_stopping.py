"""The servers that hold a store, stopped from a terminal or by a supervisor."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from mind import MemoryStore

from .mcp_support import ROOT

pty = pytest.importorskip("pty")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda each: each.name)
@pytest.mark.parametrize("command", [["mcp"], ["ui", "--no-browser"]], ids=lambda each: each[0])
def test_a_signal_stops_it_and_leaves_the_whole_store_in_one_file(tmp_path, command, stop):
    path, terminal = tmp_path / "agent.db", pty.openpty()
    MemoryStore(path).close()
    # A test runner in the background passes on an ignored SIGINT.
    program = "import signal, sys, mind.cli; signal.signal(2, signal.default_int_handler); "
    argv = [sys.executable, "-c", program + "sys.exit(mind.cli.main())", *command, "--store", path]
    pipes = {"stdin": terminal[1], "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(argv, cwd=ROOT, text=True, **pipes) as server:
        try:
            greeting = server.stdout.readline()
            if command[0] == "ui":
                httpx.get(greeting.split()[-1], follow_redirects=True, trust_env=False).raise_for_status()
            else:
                assert "ready" in greeting
                os.write(terminal[0], b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
                assert '"id":1' in server.stdout.readline()
            with MemoryStore(path) as store:
                store.add("tea", source="user")
            assert Path(f"{path}-wal").exists()
            server.send_signal(stop)
            assert server.wait(60) in (-stop, 128 + stop)
            assert "Traceback" not in server.stdout.read()
        finally:
            server.kill()
            for end in terminal:
                os.close(end)
    with MemoryStore(shutil.copy(path, tmp_path / "backup.db")) as backup:
        assert [memory.text for memory in backup.recall("tea")] == ["tea"]
