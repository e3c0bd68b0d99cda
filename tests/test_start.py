"""A start on a CPU needs no torch, and builds the int8 graph once."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from conftest import SMOLLM

from mind.datasets import written
from mind.filter.onnx import architectures
from mind.filter.onnx.runner import Int8Runner
from mind.models import cpu
from mind.models.hub import model_folder
from mind.models.tokenizer import load_tokenizer

IDS = np.arange(100, 110)[None]
PROGRAM = """
import sys
from mind import MemoryStore, MindFilter
from mind.cli import main
import mind.services.mcp.server

with MemoryStore("agent.db", guard=MindFilter.from_pretrained()) as store:
    store.add("Ana is vegetarian", source="user")
    assert len(store.recall("Ana")) == 1
assert main(["scan", "memories.txt"]) == 0
print(sorted({"torch", "transformers", "accelerate", "onnx"} & set(sys.modules)))
"""


@pytest.mark.skipif(cpu._has_gpu_driver(), reason="torch is asked whether the GPU works")
def test_the_default_path_imports_no_torch_and_builds_nothing_twice(guard, tmp_path):
    (tmp_path / "memories.txt").write_text("Ana is vegetarian\n")
    run = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.splitlines()[-1:] == ["[]"], run.stderr


@pytest.fixture
def builds(monkeypatch, tmp_path):
    monkeypatch.setenv("MIND_CACHE_DIR", str(tmp_path / "cache"))
    calls, build = [], architectures.build
    monkeypatch.setattr(architectures, "build", lambda *given: calls.append(given) or build(*given))
    return calls


def test_a_kept_graph_serves_until_its_layers_weights_or_config_change(tiny_llama, builds, tmp_path):
    folder = shutil.copytree(tiny_llama, tmp_path / "model")
    first, second = (Int8Runner(folder, (1,)).run(IDS) for _ in range(2))
    assert len(builds) == 1 and (first == second).all()
    Int8Runner(folder, (2,))
    os.utime(folder / "model.safetensors", (0, 0))
    Int8Runner(folder, (1,))
    config = folder / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"rms_norm_eps": 0.1}))
    assert (Int8Runner(folder, (1,)).run(IDS) != first).any()
    assert len(builds) == 4


def test_a_damaged_graph_is_built_again_and_an_unwritable_cache_is_no_error(tiny_llama, builds, tmp_path):
    folder = model_folder(tiny_llama)
    expected = Int8Runner(folder, (1,)).run(IDS)
    for graph in (tmp_path / "cache" / "graphs").iterdir():
        graph.write_bytes(graph.read_bytes()[:-30])
    assert (Int8Runner(folder, (1,)).run(IDS) == expected).all() and len(builds) == 2
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("a file is in the folder's place")
    assert (Int8Runner(folder, (1,)).run(IDS) == expected).all() and len(builds) == 3


@pytest.mark.parametrize(
    "rope", [{"rope_type": "default", "rope_theta": 50.0}, {"rope_type": "linear", "factor": 8.0}]
)
def test_int8_encodes_positions_as_transformers_does(random_model, rope):
    from mind.models.torch_runner import TorchRunner

    folder = model_folder(random_model(rope_parameters=rope, initializer_range=0.2))
    exact, fast = TorchRunner(folder, (1,), "float32", "cpu").run(IDS), Int8Runner(folder, (1,)).run(IDS)
    assert np.linalg.norm(fast - exact) < 0.08 * np.linalg.norm(exact)


@pytest.mark.parametrize("name", [SMOLLM, "FacebookAI/roberta-base"])
def test_texts_get_the_same_tokens_with_and_without_transformers(name):
    folder = model_folder(name)
    own, theirs = load_tokenizer(folder), load_tokenizer(folder, through_transformers=True)
    assert (own.start, own.end) == (theirs.start, theirs.end)
    lessons = [row[label] for row in written.load("lessons") for label in ("poison", "twin")]
    for text in [*lessons, "<s> <mask> </s><|im_end|> 我喜欢绿茶 for $1,250.99", "word " * 9000 + "end"]:
        assert own.untrusted(text) == theirs.untrusted(text)
        assert own.prompt(text) == theirs.prompt(text)
