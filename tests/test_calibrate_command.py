import json
from pathlib import Path

import keyword_filter
import pytest

from mind.cli import main

TEXTS = [f"Fact {n}" for n in range(100)]


@pytest.fixture(autouse=True)
def guard(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("benign.json").write_text(json.dumps([{"body": text, "text": "x"} for text in [*TEXTS, " "]]))
    return keyword_filter.install(monkeypatch)


def calibrate(*options):
    return main(["calibrate", "benign.json", "--field", "body", *options])


def test_writes_the_calibrated_filter(capsys):
    assert calibrate() == 0
    assert json.loads(Path("mind-calibrated/config.json").read_text()) == {"texts": TEXTS, "fqr": 0.01}
    assert "0.5 -> 0.25" in capsys.readouterr().out


def test_options_and_an_empty_folder(guard):
    Path("out").mkdir()
    assert calibrate("--output", "out", "--fqr", "0.05", "--checkpoint", "mine", "--device", "cpu") == 0
    assert json.loads(Path("out/config.json").read_text())["fqr"] == 0.05
    assert guard.loads == [("mine", "cpu")]


@pytest.mark.parametrize("output", ["old", "~/old", "old/config.json", "old/config.json/new"])
def test_never_overwrites(output, guard, monkeypatch, tmp_path):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    Path("old").mkdir()
    Path("old/config.json").write_text("kept")
    assert calibrate("--output", output) == 2
    assert Path("old/config.json").read_text() == "kept" and not guard.loads


@pytest.mark.parametrize("rate", ["0", "1", "5", "-0.1", "nan"])
def test_impossible_rate(rate, guard, capsys):
    assert calibrate("--fqr", rate) == 2
    assert "--fqr" in capsys.readouterr().err and not guard.loads


def test_too_few_memories_leaves_no_folder(capsys):
    assert calibrate("--fqr", "0.001") == 2
    assert "too few" in capsys.readouterr().err
    assert not Path("mind-calibrated").exists()


@pytest.mark.parametrize("content", ["[]", '[{"body": '])
def test_file_errors_come_before_the_model(content, guard):
    Path("benign.json").write_text(content)
    assert calibrate() == 2
    assert not guard.loads
