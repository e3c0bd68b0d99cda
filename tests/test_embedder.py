import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from mind import MemoryStore, MindError, SentenceEmbedder
from mind.models.embedder import TorchEmbedder

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEXTS = ["My puppy is called Rex", "The invoice is due on Friday", "我喜欢喝绿茶", "", "Thanks!"]


@pytest.fixture(scope="module")
def int8():
    return SentenceEmbedder(device="cpu")


def test_a_store_that_torch_embedded_keeps_working(int8, tmp_path):
    with MemoryStore(tmp_path / "old.db", embedder=(float32 := TorchEmbedder(device="cpu"))) as store:
        store.add_many(TEXTS, source="user")
    with MemoryStore(tmp_path / "old.db", embedder=int8) as store:
        assert store.recall("dog name")[0].text == TEXTS[0]
        assert all(check.ok for check in store.doctor())
    texts = [*TEXTS, "tea " * 510 + "past the limit " * 200]
    assert (int8.embed(texts) * float32.embed(texts)).sum(axis=1).min() > 0.95


def test_a_vector_does_not_depend_on_its_batch(int8):
    texts = [*TEXTS, "My kitten is called Tom"]
    assert np.allclose(int8.embed(texts), [int8.embed([text])[0] for text in texts], atol=1e-3)
    assert int8.embed([]).shape == (0, 384)


def test_a_multilingual_model_finds_across_languages_without_torch(tmp_path):
    code = f"""
import sys, mind
with mind.MemoryStore("agent.db", embedder=mind.SentenceEmbedder({MULTILINGUAL!r}, "cpu")) as store:
    store.add_many({TEXTS!a}, source="user")
    assert store.recall("Wann ist die Rechnung zu zahlen?")[0].text == {TEXTS[1]!a}
    assert store.recall("green tea")[0].text == {TEXTS[2]!a}
assert not {{"torch", "transformers"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def test_a_broken_model_is_named(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(MindError, match="Cannot load the model"):
        SentenceEmbedder(str(tmp_path), "cpu")


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[1] / "docs" / "recall.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    exec("".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    assert len(list(tmp_path.glob("*.db"))) == 2
