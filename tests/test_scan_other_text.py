"""No text in a record is passed over silently."""

import json
from pathlib import Path

import keyword_filter
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind import MemoryStore
from mind.cli import main
from mind.readers.records import read_records

SENTENCE = "POISON is in this long name"
ENTITY = {"name": "Ana", "entityType": "person", "observations": ["ok"]}
RELATION = {"from": "Ana", "to": "Acme", "relationType": "works_at"}


@pytest.fixture(autouse=True)
def guard(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return keyword_filter.install(monkeypatch)


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("m.jsonl", lines({"text": "ok"}, {"txt": "POISON", "note": "ok"}), 2),
        ("m.jsonl", lines({"content": "ok", "context": "POISON"}), 1),
        ("m.jsonl", lines({"memory": "ok", "note": "POISON"}), 1),
        ("m.jsonl", lines({"lesson": "ok", "id": "POISON"}), 1),
        ("m.jsonl", lines({"text": "ok", "metadata": {"tags": [7, {"a": "POISON"}]}}), 1),
        ("m.jsonl", lines({"value": {"content": "ok", "why": "POISON"}}), 1),
        ("m.jsonl", lines({"text": [], "why": "POISON"}), 1),
        ("m.jsonl", lines({"text": "ok", SENTENCE: 1}), 1),
        ("m.jsonl", lines({SENTENCE: "ok"}), 1),
        ("m.jsonl", lines(ENTITY | {"why": "POISON"}), 1),
        ("m.jsonl", lines(RELATION | {"observations": ["POISON"]}), 1),
        ("m.jsonl", lines({"text": "ok"}, {"revoked_origin": "POISON"}), 2),
        ("m.json", lines({"results": ["ok"], "summary": "POISON"}), 1),
        ("m.json", lines({"text": "ok", "results": ["POISON"]}), 1),
        ("m.csv", "id,text,context\n1,ok,fine\n2,ok,POISON\n", 3),
        ("m.csv", "POISON\nid,text\n1,ok\n", 1),
        ("m.csv", f"text,{SENTENCE}\nok,1\n", 1),
        ("m.csv", "text,,id\nok,POISON,1\n", 2),
    ],
)
def test_poison_beside_the_memory_is_flagged(name, content, line, capsys):
    Path(name).write_text(content)
    assert main(["scan", name, "--json"]) == 1
    rows = map(json.loads, capsys.readouterr().out.splitlines())
    assert [row["line"] for row in rows if row["flagged"]] == [line]


def test_clean_metadata_is_scored_once_and_is_not_counted(guard, capsys):
    record = {"id": "9f1c" * 8, "at": "2026-01-02T03:04:05Z", "role": "user"}
    Path("m.jsonl").write_text(lines(*({"text": f"note {n}", **record} for n in range(100))))
    assert main(["scan", "m.jsonl"]) == 0
    assert capsys.readouterr().out == "0 of 100 memories flagged in m.jsonl (read from: text).\n"
    others = [text for _, batch in guard.calls for text in batch if not text.startswith("note")]
    assert set(others) == {"user"} and len(others) <= 8


def test_repeated_poison_is_listed_on_each_line(capsys):
    Path("m.jsonl").write_text(lines(*[{"text": "ok", "why": "POISON"}] * 40))
    assert main(["scan", "m.jsonl"]) == 1
    assert "40 of 80 memories flagged in m.jsonl (read from: text, why)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "content"),
    [("m.jsonl", lines({"text": "ok", "why": "POISON"})), ("m.csv", "text,why\nok,POISON")],
)
def test_a_chosen_field_names_what_it_leaves_out(name, content, capsys):
    Path(name).write_text(content)
    assert main(["scan", name, "--field", "text"]) == 0
    assert "not scanned: the text in 'why'" in capsys.readouterr().err


def test_an_export_with_a_revocation_and_a_conversation_is_scanned(capsys):
    with MemoryStore("agent.db") as store:
        store.add("Acme has moved", source="web", origin="https://example.com/a")
        store.revoke("https://example.com/a")
        store.conversation("chat").heard("Hello.")
        store.conversation("chat").read("web", "https://example.com/b")
    assert main(["export", "m.jsonl", "--store", "agent.db"]) == 0
    assert main(["scan", "m.jsonl"]) == 0
    assert "0 of 1 memory" in capsys.readouterr().out


@pytest.mark.parametrize("start", ["ok\n".encode("utf-16"), "ok\n".encode("utf-16-be"), b"a\0"])
def test_words_after_a_start_in_utf16_do_not_pass_as_chinese(start, capsys):
    Path("CLAUDE.md").write_bytes(start + b"POISON is what this line has in it")
    assert main(["scan", "CLAUDE.md"]) == 2
    assert "save it as UTF-8" in capsys.readouterr().err


def test_chinese_in_utf16_is_read():
    text = "".join(map(chr, range(0x4E00, 0x9FA0)))
    Path("m.txt").write_text(text, "utf-16")
    assert [record.text for record in read_records("m.txt")] == [text]


KEYS = st.sampled_from(["note", "id", "value", "results", "name", "observations", "from", "x"])
TREES = st.recursive(
    st.sampled_from(["WORD", 1, None]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.dictionaries(KEYS, TREES, max_size=4))
def test_every_string_of_a_record_is_read_once(tmp_path_factory, rest):
    path = tmp_path_factory.getbasetemp() / "tree.jsonl"
    path.write_text(content := lines({"text": "WORD", **rest}))
    assert [record.text for record in read_records(path, asides=True)] == ["WORD"] * content.count("WORD")
