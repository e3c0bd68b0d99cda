import json
from pathlib import Path

import keyword_filter
import pytest

from mind import MemoryStore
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


def test_options_may_come_before_the_file():
    assert main(["calibrate", "--field", "body", "benign.json"]) == 0


def learned(*options):
    assert main(["calibrate", "--store", "m.db", *options]) == 0
    return json.loads(Path("mind-calibrated/config.json").read_text())


def test_learns_the_latest_decision_on_each_text(capsys):
    with MemoryStore("m.db") as store:
        first, second = (store.add("POISON ivy", source=source) for source in ("web", "tool"))
        store.review.reject(second.id)
        store.review.approve(first.id)
        for text, suspicious in (("POISON it", False), ("odd", True), ("Paris is in Peru", False)):
            store.review.approve(store.add(text, source="tool").id)
            store.review.reject(store.add(text, source="web", suspicious=suspicious).id)
        store.add("undecided POISON", source="web")
        store.review.approve(store.add("theirs", scope="other").id, scope="other")
    assert learned() == {"benign": ["POISON ivy"], "poison": ["POISON it", "odd"]}
    out, err = capsys.readouterr()
    assert "1 approved: 0 passed before, 1 now" in out and "2 rejected: 1 flagged before, 2 now" in out
    assert "left out 1" in err


def test_a_scope_a_key_and_rejections_that_nothing_flagged(monkeypatch):
    monkeypatch.setenv("MIND_STORE_KEY", "a long pass phrase")
    with MemoryStore("m.db", key="a long pass phrase") as store:
        store.review.reject(store.add("missed", scope="ana").id, scope="ana")
    assert main(["calibrate", "--store", "m.db", "--scope", "ana"]) == 2
    assert learned("--scope", "ana", "--all-rejected") == {"benign": [], "poison": ["missed"]}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--store", "m.db"], "is approved or rejected"),
        (["--store", "missing.db"], "no store"),
        (["--store", "m.db", "--fqr", "0.1"], "does not go with --store"),
        (["benign.json", "--scope", "ana"], "needs --store"),
    ],
)
def test_store_errors_come_before_the_model(arguments, cause, guard, capsys):
    MemoryStore("m.db").close()
    assert main(["calibrate", *arguments]) == 2
    assert cause in capsys.readouterr().err and not guard.loads
