import json
import re

import pytest

from .support import ROOT

MANUAL = (ROOT / "docs" / "integrations.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def run(guard, monkeypatch, tmp_path):
    """Runs the shared lines, then the one example that has `word` in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mind.MindFilter.from_pretrained", lambda: guard)

    def example(word):
        (code,) = (each for each in EXAMPLES if word in each)
        exec(EXAMPLES[0] + code, names := {})
        return names

    return example


def test_each_example_has_a_test():
    assert len(EXAMPLES) == 7


def test_langgraph(run, capsys):
    assert run("StateGraph")["store"].review.queue() == []
    assert "note-1 the filter flagged it" in capsys.readouterr().out


def test_postgres(run, database, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database)
    assert run("PostgresStore")["postgres"].conn.closed


def test_mem0(run, openai_models, capsys):
    openai_models.reply = json.dumps({"memory": [{"text": "Ana is vegetarian"}]})
    run("import GuardedMemory")
    assert "[('Ana is vegetarian', 'user')]" in capsys.readouterr().out


def test_async_mem0(run, openai_models, caplog):
    run("AsyncGuardedMemory")
    assert "Withheld an item in add" in caplog.text and openai_models.prompts == []


@pytest.mark.parametrize(("word", "kept"), [("MindCompressor", "documents"), ("MindPostprocessor", "nodes")])
def test_retrievers(run, word, kept):
    assert len(run(word)[kept]) == 1
