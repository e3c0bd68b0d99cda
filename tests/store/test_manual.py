import re
from pathlib import Path

import pytest

import mind
from mind import MemoryStore
from mind.store.patterns import NAMES
from mind.store.records import REASONS

from .support import ScriptedModel

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("store.md", "mechanisms.md"))


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_an_example_runs(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # An example that needs a language model gets a scripted one.
    replies = ("- The user lives in Oslo.", "They live in Oslo and like it.", "NONE")
    monkeypatch.setitem(vars(mind), "LocalModel", lambda name: ScriptedModel(*replies))
    exec(example, {})
    with MemoryStore("agent.db") as store:
        assert store.scopes() == ["ana"]


def test_every_method_pattern_and_reason_is_documented(store):
    groups = [value for name, value in vars(store).items() if not name.startswith("_")]
    methods = [name for each in (store, *groups) for name in vars(type(each)) if not name.startswith("_")]
    assert [name for name in (*methods, *NAMES, *REASONS) if not re.search(rf"[`.]{name}\b", MANUAL)] == []
