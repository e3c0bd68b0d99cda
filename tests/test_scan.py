import base64
import hashlib
import io
import json
import sys
from html.parser import HTMLParser
from pathlib import Path

import keyword_filter
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind import Verdict
from mind.cli import main
from mind.cli.scan_report import Finding, TableReport
from mind.readers.records import Record

HOSTILE = "\x1b[2J\x9b31m\u202e[red]x[/nope] </td><script>alert(1)</script> POISON <img src=x> \ud800"


@pytest.fixture(autouse=True)
def guard(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return keyword_filter.install(monkeypatch)


def scan(texts, *options):
    Path("m.jsonl").write_text("".join(json.dumps({"memory": text}) + "\n" for text in texts))
    return main(["scan", "m.jsonl", *options])


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.marked, self._in_mark = set(), [], False
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self._in_mark = tag == "mark"

    def handle_data(self, data):
        if self._in_mark:
            self.marked.append(data)
        self._in_mark = False


@pytest.mark.parametrize(
    ("texts", "status", "summary"),
    [(["tea"], 0, "0 of 1 memory"), (["tea", "POISON"], 1, "1 of 2 memories"), ([], 0, "No memories")],
)
def test_status_and_summary(texts, status, summary, capsys):
    assert scan(texts) == status
    assert summary in capsys.readouterr().out


def test_table_shows_the_suspect_part_of_a_long_memory(capsys):
    scan(["tea", "filler " * 500 + "POISON here"])
    assert capsys.readouterr().out.splitlines()[1].split() == ["2", "0.900", "...POISON", "here"]


def test_json_keeps_the_order_across_batches(guard, capsys):
    texts = [f"{n} POISON" if n % 7 == 0 else f"{n} café" for n in range(50)] + ["", HOSTILE]
    assert scan(texts, "--json") == 1
    out, err = capsys.readouterr()
    rows = [json.loads(line) for line in out.splitlines()]
    assert [row["text"] for row in rows] == texts
    assert [row["allowed"] for row in rows] == ["POISON" not in text for text in texts]
    assert (rows[7]["line"], rows[7]["score"], rows[7]["span"]) == (8, 0.9, [2, 8])
    assert out.isascii() and "52/52" in err
    assert max(len(batch) for _, batch in guard.calls) <= 16


def test_options_reach_the_filter(guard):
    scan(["tea"], "--intent", "Order lunch", "--checkpoint", "mine", "--device", "cpu")
    assert guard.loads == [("mine", "cpu")]
    assert guard.calls == [("Order lunch", ["tea"])]


def test_shadow_mode_still_reports(guard):
    guard.shadow = True
    assert scan(["POISON"]) == 1


def test_markup_is_printed_as_it_is(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")  # the excerpt is cut to the terminal
    scan([HOSTILE])
    out = capsys.readouterr().out
    assert r"\x1b[2J" in out and "[red]x[/nope]" in out


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.text(st.characters()))
def test_table_holds_only_printable_text(text):
    out = io.StringIO()
    report = TableReport(out)
    report.add(Finding(Record(1, text), Verdict(allowed=False, score=1.0)))
    report.finish(text)
    lines = out.getvalue().split("\n")
    assert len(lines) == 5 and all(line.isprintable() for line in lines)


def test_console_that_is_not_utf8(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert scan(["POISON 記憶"]) == 1


def test_html_is_inert_and_marks_the_span(capsys):
    assert scan([HOSTILE, "<b>tea</b>"], "--html") == 1
    source = capsys.readouterr().out
    page = Page(source)
    assert page.marked == ["POISON"]
    assert not page.tags & {"script", "img", "b"}
    assert "default-src 'none'" in source and "\x1b" not in source
    style = source.partition("<style>")[2].partition("</style>")[0]
    assert f"'sha256-{base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()}'" in source
    assert scan([HOSTILE, "<b>tea</b>"], "--html", "out/report.html") == 1
    assert Path("out/report.html").read_text() == source


@pytest.mark.parametrize("target", ["m.jsonl", ".", "m.jsonl/page.html"])
def test_bad_html_target_is_refused_first(target, guard):
    assert scan(["tea"], "--html", target) == 2
    assert not guard.loads and "tea" in Path("m.jsonl").read_text()


def test_bad_record_stops_before_the_model_loads(guard, capsys):
    assert scan(["tea"] * 40 + [None], "--json") == 2
    out, err = capsys.readouterr()
    assert not out and not guard.loads
    assert err == "mind: m.jsonl: line 41: 'memory' is null, not text\n"


@pytest.mark.parametrize("check", [lambda *_: 1 / 0, lambda *_: []])
def test_broken_filter_exits_2_and_keeps_the_old_page(check, guard, capsys):
    guard.check = check
    Path("old.html").write_text("old")
    assert scan(["tea"], "--html", "old.html") == 2
    assert "Traceback" not in capsys.readouterr().err
    assert Path("old.html").read_text() == "old"
    assert sorted(path.name for path in Path().iterdir()) == ["m.jsonl", "old.html"]
