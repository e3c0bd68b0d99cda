import re
from pathlib import Path

import pytest

from mind import MemoryStore
from mind.store.patterns import NAMES
from mind.store.records import REASONS

MANUAL = (Path(__file__).parents[2] / "docs" / "store.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_an_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    with MemoryStore("agent.db") as store:
        assert store.scopes() == ["ana"]


def test_every_method_pattern_and_reason_is_documented():
    methods = [name for name in vars(MemoryStore) if not name.startswith("_")]
    assert [name for name in (*methods, *NAMES, *REASONS) if not re.search(rf"[`.]{name}\b", MANUAL)] == []
