"""Scope, revoke, erase and export, over every mechanism at once."""

import json

import pytest

from mind import MemoryStore, MindError

from .every_mechanism import TABLES, everything_served, fill
from .support import PAGE, on_disk, sql


def rows(path):
    return [sql(path, f"SELECT count(*) FROM {table}")[0][0] for table in TABLES]


def test_nothing_crosses_a_scope(store, tmp_path):
    root = fill(store, scope="u1")
    fill(store, "okapi", scope="u10")
    for scope in ("u10", "u_"):
        store.export_jsonl(tmp_path / "out.jsonl", scope=scope)
        shown = everything_served(store, scope=scope), store.facts.believed(scope=scope)
        listed = store.peers.names(scope=scope), store.review.queue(scope=scope)
        assert "zebracanary" not in f"{shown}{listed}{(tmp_path / 'out.jsonl').read_text()}".lower()
        for attempt in (store.facts.history, store.core.page_out, store.facts.unmerge, store.review.confirm):
            with pytest.raises(MindError, match="no memory"):
                attempt(root.id, scope=scope)


def test_revoke_reaches_every_mechanism(store):
    fill(store)
    assert len(everything_served(store)) > 20
    store.revoke(PAGE, scope="ana")
    assert "zebracanary" not in str(everything_served(store)).lower()
    assert store.context("", scope="ana", peer="bo") == ""


def test_an_erased_word_is_in_no_file(store, path):
    root = fill(store)
    assert all(rows(path)) and any(
        "text" in getattr(i, "arguments", ()) for i in store.review.queue(scope="ana")
    )
    store.erase(root.id, scope="ana")
    assert b"ebracanar" not in on_disk(path)
    assert rows(path)[:3] == [0, 0, 0]
    assert [memory.text for memory in store.recall("Ana", scope="ana")] == ["Ana lives in Paris"]
    assert all(check.ok for check in store.doctor())


def test_a_restore_carries_every_mechanism_over(store, path, tmp_path):
    fill(store)
    first, again = tmp_path / "first.jsonl", tmp_path / "again.jsonl"
    store.export_jsonl(first, scope="ana")
    first.write_text("".join(reversed(first.read_text().splitlines(keepends=True))))
    with MemoryStore(tmp_path / "copy.db") as copy:
        copy.import_jsonl(first, scope="ana", restore=True)
        assert {r.status for r in copy.import_jsonl(first, scope="ana", restore=True)} == {"unchanged"}
        copy.export_jsonl(again, scope="ana")
        assert everything_served(copy) == everything_served(store)
        assert all(check.ok for check in copy.doctor())
    assert sorted(again.read_text().splitlines()) == sorted(first.read_text().splitlines())
    assert rows(tmp_path / "copy.db") == rows(path)


def test_a_plain_import_gains_no_standing(store, tmp_path):
    fill(store)
    store.export_jsonl(tmp_path / "out.jsonl", scope="ana")
    imported = store.import_jsonl(tmp_path / "out.jsonl", scope="b")
    assert everything_served(store, scope="b") == store.facts.believed(scope="b", peer="cy") == []
    stored = [store.get(receipt.id, scope="b") for receipt in imported]
    assert {(m.trust, m.tier, m.shared_with, m.merged_into) for m in stored} == {(0, "archive", (), None)}


def test_a_repeat_cannot_make_an_export_circular(store, tmp_path):
    old = store.add("old", source="user")
    store.add("old", source="user", derived_from=[store.add("new", source="user", supersedes=old.id).id])
    store.export_jsonl(tmp_path / "out.jsonl")
    assert len(store.import_jsonl(tmp_path / "out.jsonl", scope="b", restore=True)) == 2


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"section": "diary"}, "section must be"),
        ({"section": "message", "fields": {}}, "direction must be"),
        ({"section": "goal", "fields": {"name": "y"}}, "what its fields say"),
        ({"section": "graph", "fields": {"relations": [["a"]]}}, "A relation is"),
        ({"supersedes": "gone"}, "supersedes 'gone'"),
        ({"tier": "top"}, "tier must be"),
        ({"standings": [{"trust": 2}]}, "standings"),
        ({"shared_with": "bo"}, "must be a list"),
    ],
)
def test_a_bad_row_is_named(store, tmp_path, row, cause):
    (tmp_path / "in.jsonl").write_text(json.dumps({"text": "x", **row}))
    with pytest.raises(MindError, match=f"line 1: .*{cause}"):
        store.import_jsonl(tmp_path / "in.jsonl", restore=True)
