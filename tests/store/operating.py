"""Fixtures for the tests of a store's operations."""

import json
import time
from datetime import timedelta
from types import SimpleNamespace

import pytest

from mind.cli import main
from mind.store import records

DAY = timedelta(days=1)


@pytest.fixture
def wait(monkeypatch):
    """Moves the store's clock forward by some days, and gives the time."""
    clock = SimpleNamespace(ahead=0, time_ns=lambda: time.time_ns() + clock.ahead)
    monkeypatch.setattr(records, "time", clock)

    def days(count):
        clock.ahead += count * 86_400 * 10**9
        return records.to_datetime(records.now())

    return days


@pytest.fixture
def command(created, monkeypatch, capsys):
    """Runs `mind` on the store. It gives the output, parsed under `--json`, or else the error."""
    monkeypatch.setenv("MIND_STORE", str(created))
    monkeypatch.delenv("MIND_STORE_KEY", raising=False)

    def run(*words, status=0):
        try:
            code = main(list(map(str, words)))
        except SystemExit as stopped:
            code = stopped.code
        out, err = capsys.readouterr()
        assert code == status and "unexpected" not in err, err
        return err if code == 2 else list(map(json.loads, out.splitlines())) if "--json" in words else out

    return run
