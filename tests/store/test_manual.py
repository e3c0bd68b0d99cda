import re
from pathlib import Path

import mind
from mind import MemoryStore
from mind.store.records import REASONS
from mind.store.screening.patterns import NAMES

from .support import ScriptedModel

DOCS = Path(__file__).parents[2] / "docs"
PAGES = ("store.md", "oversight.md", "mechanisms.md", "operations.md")
MANUAL = "".join((DOCS / page).read_text(encoding="utf-8") for page in (*PAGES, "moving-in.md"))


def test_the_examples_run_one_after_another_in_one_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # An example that needs a language model gets a scripted one.
    replies = ("- The user lives in Oslo.", "They live in Oslo and like it.", "NONE")
    monkeypatch.setitem(vars(mind), "LocalModel", lambda name: ScriptedModel(*replies))
    for page in PAGES:
        examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
        exec("".join(examples), {})
    files = list(tmp_path.glob("*.db"))
    assert len(files) == 5
    for file in files:
        with MemoryStore(file) as store:
            assert store.scopes() == ["ana"]


def test_every_method_pattern_and_reason_is_documented(store):
    groups = [value for name, value in vars(store).items() if not name.startswith("_")]
    methods = [name for each in (store, *groups) for name in vars(type(each)) if not name.startswith("_")]
    assert [name for name in (*methods, *NAMES, *REASONS) if not re.search(rf"[`.]{name}\b", MANUAL)] == []
