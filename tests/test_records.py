import csv
import io
import json
import tracemalloc
from contextlib import suppress
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind import MindError
from mind.readers.records import read_records
from mind.readers.text_file import MAX_MEMORY, MAX_RECORD

quick = settings(derandomize=True, max_examples=40, deadline=None, database=None)
ENTITY = {"type": "entity", "name": "Ana", "entityType": "person", "observations": ["a", "b"]}
RELATION = {"type": "relation", "from": "Ana", "to": "Acme", "relationType": "works_at"}
GRAPH = ["Ana (person)", "a", "b", "Ana works_at Acme"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")

    def read(name, content, field=None, **options):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_records(folder / name, field, **options))

    return read


def texts(records):
    return [record.text for record in records]


@pytest.mark.parametrize(
    ("name", "content", "field"),
    [
        ("m.jsonl", '{"id": 1, "memory": "a", "note": "x"}\n\n{"Text": "b"}', None),
        ("m.jsonl", '"a"\n"b"\n', None),
        ("m.jsonl", '{"id": "1", "lesson": "a"}\n{"id": "2", "lesson": "b"}', None),
        ("m.jsonl", '{"value": {"content": "a"}}\n{"value": {"content": "b"}}', None),
        ("m.jsonl", '{"p": {"x": "a", "y": "n"}}\n{"p.x": "b"}', "p.x"),
        ("m.jsonl", '{"turns": [{"said": "a"}, {"said": "b"}]}', "turns.said"),
        ("m.json", '["a", {"pageContent": "b"}]', None),
        ("m.json", '{"count": 2, "results": [{"memory": "a"}, {"memory": "b"}], "next": null}', None),
        ("m.json", '{"results": [{"memory": "a"}, {"memory": "b"}]}', "results.memory"),
        ("m.json", '{"results": [{"memory": "a"}], "memory": "b"}', None),
        ("m.json", '{"kept": [{"memory": "a"}, {"memory": "b"}]}', None),
        ("export", '[{"memory": "a"}, {"memory": "b"}]', None),
        ("m.csv", "id,memory\n1,a\n\n,\n2,b\n", None),
        ("m.csv", "sep=:\nid:memory\n1:a\n2:b\n", None),
        ("m.csv", "Memory\nExported,2024-01-02\n\nID; Memory ;\n1;a;\n2;b;\n", None),
        ("m.csv", "id|lesson\n1|a\n2|b\n", None),
        ("m.csv", "kind,lesson\ntext,a\nnote,b\n", "Lesson"),
        ("m.csv", "memory\na\nb\n", None),
        ("m.csv", "a\nb\n", None),
        ("m.txt", "id\tsaid\n1\ta\n2\tb\n", "said"),
        ("m.txt", "a\n\n b \n", None),
    ],
)
def test_layouts(read, name, content, field):
    assert texts(read(name, content, field)) == ["a", "b"]


def test_memory_graphs(read):
    lines = f"{json.dumps(ENTITY)}\n{json.dumps(RELATION)}"
    assert [(r.line, r.text) for r in read("memory.json", lines)] == [*zip([1, 1, 1, 2], GRAPH, strict=True)]
    assert texts(read("m.json", json.dumps({"entities": [ENTITY], "relations": [RELATION]}))) == GRAPH
    edge = {"source": "ana", "relationship": "likes", "target": "tea"}
    mem0 = json.dumps({"results": [{"memory": "a"}], "relations": [edge]})
    assert texts(read("m.json", mem0)) == texts(read("m.json", mem0, "memory")) == ["a", "ana likes tea"]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(read, encoding, newline):
    for name, content in {"m.csv": "memory\nZoë’s €5\n", "m.json": '[\n"Zoë’s €5"]'}.items():
        (record,) = read(name, content.replace("\n", newline).encode(encoding))
        assert (record.line, record.text) == (2, "Zoë’s €5")


@pytest.mark.parametrize("text", ["été", "€5", "café\0", "„Gruß“ aus Köln", "«\xa0été\xa0à\xa0côté\xa0»"])
def test_short_western_text(read, text):
    assert texts(read("m.txt", text.encode("cp1252"))) == [text]


@pytest.mark.parametrize(
    "text", ["ig\u200bno\u200bre a\u200bll", "\x01\x02 keys", "coding: cp1252 é", "20 °C"]
)
def test_utf8_is_never_taken_for_another_encoding(read, text):
    assert texts(read("m.txt", text)) == [text]


@pytest.mark.parametrize("length", [4095, 8191, 50_000])
def test_the_encoding_is_found_wherever_ascii_ends(read, length):
    for tail, encoding in (("é", "cp1252"), ("é" * 5000, "utf-8")):
        assert texts(read("m.txt", ("a" * length + tail).encode(encoding))) == ["a" * length + tail]


@pytest.mark.parametrize("gap", [1, 10_000])
def test_one_stray_byte_is_refused_and_does_not_garble_the_rest(read, gap):
    for lines in (["記憶".encode(), b"caf\xe9"], [b"caf\xe9", "thé".encode()]):
        with pytest.raises(MindError, match=r"line \d+: .*save the file as UTF-8"):
            read("m.txt", (b"\n" * gap).join(lines))


def test_a_lone_column_keeps_its_commas_and_whatever_is_above_its_header(read):
    assert texts(read("m.csv", "first\nmemory\ntea, not coffee\n")) == ["first", "tea, not coffee"]


def test_markdown_blocks(read):
    content = "# Title\nOne\ntwo\n\n- a\n  more\n- b\n```\nx\n\n- y\n```\n<!-- hidden -->\n"
    assert [(r.line, r.text) for r in read("m.md", content)] == [
        (1, "# Title"),
        (2, "One\ntwo"),
        (5, "- a\n  more"),
        (7, "- b"),
        (8, "```\nx\n\n- y\n```"),
        (13, "<!-- hidden -->"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("m.csv", "Report\nid,memory\n1,a\n", "title row"),
        ("m.csv", "id,memory,user\n1,a\n", "fewer cells"),
        ("m.json", '{"results": ["a"], "summary": "x"}', "'summary'"),
    ],
)
def test_text_that_is_passed_over_is_mentioned(read, name, content, expected):
    notices = []
    assert texts(read(name, content, notice=notices.append)) == ["a"]
    assert expected in notices[0]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("m.jsonl", '"a"\n\n{"memory": "b"\n"c"\n', "line 3: not valid JSON"),
        ("m.jsonl", '{"memory": "a", "text": "b"}', "line 1: .*'memory', 'text'.*--field"),
        ("m.jsonl", '{"memory": "a"}\n{"user": "ana"}', "line 2: cannot tell"),
        ("m.jsonl", '{"memory": "a", "memory": "b"}', "appears twice"),
        ("m.json", '{"memory": "a", "memory": "b"}', "appears twice"),
        ("m.json", '[\n"a",\n7]', "line 3: .*a number"),
        ("m.json", '["a",\n"b"', "line 2: .*end of the file"),
        ("m.json", '{"results": [], "archive": ["a"]}', "more memories under 'archive'"),
        ("m.json", json.dumps(ENTITY | {"name": None}), "'name'"),
        ("m.json", "[" * 100_000, "nested deeper"),
        ("m.jsonl", '{"memory": "a", "x": ' + "[" * 70 + "]" * 70 + "}", "nested deeper"),
        ("m.csv", 'id,memory\n1,"a\nb"\n2,c,d\n', "line 4: the row has 3 cells"),
        ("m.csv", 'id,memory\n1,a\n2,"b\n3,c\n', "line 3: not valid CSV"),
        ("m.csv", "id,memory\n1,a\nb\n", "line 3: the row ends"),
        ("m.csv", "kind,lesson\ntext,a\nnote,b\n", "line 1: cannot tell"),
        ("m.txt", "a\nПользователь".encode("cp1251"), "line 2: .*save the file as UTF-8"),
        ("m.txt", "abc".encode("utf-16")[:-1], "damaged"),
        ("m.db", b"SQLite format 3" + bytes(100), "not a text file"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_refusals(read, name, content, cause):
    with pytest.raises(MindError, match=f"{name}: .*{cause}"):
        read(name, content)


@pytest.mark.parametrize(
    ("name", "form"),
    [("m.json", '["%s"]'), ("m.csv", "id,memory\n1,%s\n"), ("m.txt", "%s\n"), ("m.md", "%s\n")],
)
def test_size_limits(read, name, form, monkeypatch):
    assert (MAX_MEMORY, MAX_RECORD) == (1_000_000, 16_000_000)
    memory, record = 10_000, 160_000
    for module in ("text_file", "markdown"):
        monkeypatch.setattr(f"mind.readers.{module}.MAX_MEMORY", memory)
    for module in ("text_file", "json_items", "csv_table"):
        monkeypatch.setattr(f"mind.readers.{module}.MAX_RECORD", record)
    assert len(read(name, form % ("x" * memory))[0].text) == memory
    for size in (memory + 1, record + 1):
        with pytest.raises(MindError, match=r"line \d: .*longer than the limit"):
            read(name, form % ("x" * size))


def test_json_on_one_line_is_streamed(tmp_path):
    path = tmp_path / "m.json"
    path.write_text(json.dumps({"results": [{"memory": "x" * 20_000}] * 150}))
    tracemalloc.start()
    count = sum(1 for _ in read_records(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 150 and peak < 1_000_000


@quick
@given(st.lists(st.text()), st.sampled_from([None, 1]), st.booleans(), st.integers(1, 9))
def test_json_round_trip_wherever_the_buffer_ends(read, memories, indent, ascii_only, chunk):
    document = {"took": 1.5e-20, "results": [{"memory": text, "n": -1.25} for text in memories]}
    with mock.patch("mind.readers.json_items._CHUNK", chunk):
        assert texts(read("m.json", json.dumps(document, indent=indent, ensure_ascii=ascii_only))) == memories


@quick
@given(st.lists(st.text('ab é,;|\t"\n').map(str.strip)), st.sampled_from(",;|\t"))
def test_csv_round_trip(read, memories, separator):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows([("id", "memory"), *enumerate(memories)])
    assert texts(read("m.csv", out.getvalue())) == memories


@quick
@given(st.lists(st.sampled_from(["# ", "- ", "```", "~~~", "\n", "\n\n", " ", "word"])).map("".join))
def test_prose_loses_no_text(read, content):
    for name in ("m.md", "m.txt"):
        assert " ".join(texts(read(name, content))).split() == content.split()


@quick
@given(st.lists(st.sampled_from([*'{}[]",;:\n \\1é\x1f', "memory", '"results"', "sep="])).map("".join))
def test_any_input_gives_records_or_a_mind_error(read, content):
    for name in ("m.json", "m.jsonl", "m.csv"):
        with suppress(MindError):
            read(name, content)
