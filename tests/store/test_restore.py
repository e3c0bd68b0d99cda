"""Whatever the store writes, it reads back: the same rows, in bounded memory."""

import json
import random
import tracemalloc
from contextlib import suppress

import pytest

from mind import MemoryStore, MindError
from mind.store import importer
from mind.store.importer import spool

from .support import PAGE, exported, ids, texts


@pytest.fixture
def file(tmp_path):
    return tmp_path / "memories.jsonl"


@pytest.fixture
def copy(tmp_path, empty_store):
    (tmp_path / "copy.db").write_bytes(empty_store.read_bytes())
    with MemoryStore(tmp_path / "copy.db") as opened:
        yield opened


def assert_restores(store, copy, file, scope="default"):
    lines = exported(store, file, scope)
    receipts = copy.import_jsonl(file, scope=scope, restore=True)
    assert {r.status for r in copy.import_jsonl(file, scope=scope, restore=True)} <= {"unchanged"}
    assert exported(copy, file, scope) == lines and copy.verify()
    assert [r.derived_from for r in receipts] == [store.get(r.id, scope=scope).derived_from for r in receipts]


def test_memories_that_an_erasure_left_alike_both_come_back(store, copy, file):
    old = store.add("Ana lives in Paris", source="user")
    correction = store.add("Ana lives in Leeds", source="user", supersedes=old.id)
    plain = store.add("Ana lives in Leeds", source="user")
    store.review.reject(correction.id)
    store.erase(old.id)
    assert_restores(store, copy, file)
    assert ids(copy.recall("Ana")) == ids(store.recall("Ana")) and copy.get(plain.id)


@pytest.mark.parametrize("seed", range(6))
def test_a_few_texts_written_over_and_over_restore_to_the_same_rows_and_recalls(store, copy, file, seed):
    rng, known = random.Random(seed), [store.add("tea", source="user").id]

    def add(**fields):
        writer = store.conversation(rng.choice("ab")) if rng.random() < 0.2 else store
        text, source = f"tea {rng.randrange(5)}", rng.choice(["admin", "user", "user", "web"])
        known.append(writer.add(text, source=source, origin=rng.choice([None, None, PAGE]), **fields).id)

    steps = [
        *[add, lambda: add(derived_from=[rng.choice(known)]), lambda: add(supersedes=rng.choice(known))] * 4,
        *[lambda: store.review.approve(rng.choice(known))] * 4,
        lambda: store.review.reject(rng.choice(known)),
        lambda: store.erase(rng.choice(known)),
        lambda: store.conversation("a").read("web", PAGE),
        lambda: store.revoke(PAGE),
        lambda: store.reinstate(PAGE),
    ]
    for step in rng.choices(steps, k=60):
        with suppress(MindError):
            step()
    assert_restores(store, copy, file)
    assert ids(copy.recall("tea", k=99, untrusted=99)) == ids(store.recall("tea", k=99, untrusted=99))


def test_parents_that_repeats_added_come_back_however_many_or_late(store, copy, file):
    child, rule = store.add("child", source="user"), store.add("rule", source="admin")
    store.review.approve(rule.id)
    parents = ids(store.add_many([f"parent {n}" for n in range(1001)], source="user"))
    store.add("child", source="user", derived_from=parents[:1000])
    store.add("child", source="user", derived_from=parents[1000:])
    store.add("rule", source="admin", derived_from=parents[:1])
    store.export_jsonl(file)
    for scope, restore in (("restored", True), ("imported", False)):
        copy.import_jsonl(file, scope=scope, restore=restore)
        assert copy.get(child.id, scope=scope).derived_from == tuple(sorted(parents))
    assert ids(copy.search("", scope="restored", k=1000)) == ids(store.search("", k=1000))
    assert copy.get(rule.id, scope="restored").trust == store.get(rule.id).trust == 2


@pytest.mark.parametrize("time", ["0002-01-01T00:00:00+14:00", "9998-12-31T23:59:59-12:00"])
def test_a_time_that_is_in_another_year_in_utc_comes_back(store, copy, file, time):
    store.add("tea", source="user", valid_from=time)
    store.log.append("tea", direction="in", sent_at=time)
    store.registry.add("event", {"name": "tea", "when": time})
    assert_restores(store, copy, file)


def test_what_a_conversation_read_and_heard_comes_back(store, copy, file):
    store.add("Acme's account is 00-1234", source="admin")
    swap = store.add("Acme's account is 00-9999", source="agent")
    chat = store.conversation("chat")
    chat.heard(" ".join(f"I own {n} cats." for n in range(150)))
    chat.read("web", PAGE, tool="fetch")
    note = store.review.approve(chat.add("Acme has moved", source="agent").id)
    store.review.reject(store.add("Acme is a fraud", source="user").id)
    assert_restores(store, copy, file)
    resumed = copy.conversation("chat")
    assert resumed.tainted and not resumed.add("I own 149 cats.", source="agent").untrusted
    assert copy.get(swap.id).changed_values[0].was == "00-1234"
    assert copy.why(note.id).reads == store.why(note.id).reads != []
    assert copy.add("ACME is a fraud!", source="admin").untrusted
    copy.import_jsonl(file, scope="foreign")
    assert not copy.conversation("chat", scope="foreign").add("I own 1 cats.").trust


@pytest.mark.parametrize("sender", [{"origin": PAGE}, {"site": "example.com"}])
def test_a_restored_revocation_reaches_what_the_scope_holds(store, copy, file, sender):
    for each in (store, copy):
        each.add("Acme, in both", source="user", origin=PAGE)
        each.add("Acme, vouched for", source="user", origin=PAGE)
    mine = copy.add("Acme, only here", source="user", origin=PAGE)
    copy.add("Acme, retold", source="agent", derived_from=[mine.id])
    store.revoke(**sender)
    vouched = store.review.approve(store.search("vouched", k=1)[0].id)
    store.add("Acme, built on it", source="user", derived_from=[vouched.id])
    store.export_jsonl(file)
    copy.import_jsonl(file, restore=True)
    served = texts(copy.recall("Acme", k=9, untrusted=9))
    assert sorted(served) == ["Acme, built on it", "Acme, vouched for"] and copy.verify()
    assert copy.add("Acme, later", source="user", origin=PAGE).untrusted


def test_a_revocation_reaches_rows_that_were_exported_before_it(store, file):
    rows = [{"text": "Acme", "source": "user", "origin": PAGE}, {"revoked_origin": PAGE}]
    file.write_text("\n".join(map(json.dumps, rows)))
    assert store.import_jsonl(file, restore=True)[0].reasons == ("revoked",)


def test_a_scopes_revocation_reaches_a_restored_row_through_its_reads(store, copy, file):
    chat = store.conversation("chat", trusted_tools=["wiki"])
    chat.read("tool", PAGE, tool="wiki")
    assert chat.add("Acme has moved", source="agent").trust
    store.export_jsonl(file)
    copy.revoke(PAGE)
    assert copy.import_jsonl(file, restore=True)[0].reasons == ("revoked",)
    assert copy.conversation("chat").tainted and not chat.tainted


def test_a_shuffled_export_restores_across_parts(store, copy, file, monkeypatch):
    monkeypatch.setattr(spool, "_BATCH_VALUES", 2)
    last = store.add("tea 0", source="user")
    for n in range(1, 9):
        link = {"supersedes": last.id} if n % 2 else {"derived_from": [last.id]}
        last = store.add(f"tea {n}", source="user", **link)
    rows = exported(store, file)
    file.write_text("\n".join(map(json.dumps, reversed(rows))))
    assert ids(copy.import_jsonl(file, restore=True)) == [row["id"] for row in reversed(rows)]
    assert exported(copy, file) == rows


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"revoked_site": "not a site"}, "not a site"),
        ({"conversation_state": 7}, "conversation_state must be"),
        ({"conversation_state": {"id": "c", "taint": "my words"}}, "taint must be one of"),
        ({"conversation_state": {"id": "c", "heard": ["zz"]}}, "heard.0"),
        ({"text": "x", "reads": [{"source": "web"}]}, "reads.0.at"),
        ({"text": "x", "changed_values": [{"id": "a", "was": 1, "now": "2"}]}, "was must be a string"),
        ({"text": "x", "derived_from": "a"}, "derived_from must be a list"),
    ],
)
def test_a_bad_line_is_named(store, file, line, cause):
    file.write_text(f'{{"text": "fine"}}\n{json.dumps(line)}')
    with pytest.raises(MindError, match=f"line 2: .*{cause}"):
        store.import_jsonl(file, restore=True)
    assert store.search("") == []


def test_the_memory_that_an_import_takes_does_not_follow_the_files_size(store, file, monkeypatch):
    monkeypatch.setattr(spool, "IN_MEMORY_BYTES", 2**14)
    monkeypatch.setattr(spool, "_BATCH_VALUES", 10)
    monkeypatch.setattr("mind.store.db.postgres.indexing._PAGE", 10)

    def peak(rows):
        row = {"origin": "o" * 4000, "source": "user"}
        file.write_text("\n".join(json.dumps({"text": f"tea {n}", **row}) for n in range(rows)))
        tracemalloc.start()
        try:
            counted = importer.import_jsonl(store._open, file, str(rows), True, lambda r: sum(1 for _ in r))
            assert counted == rows
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    small = peak(40)
    assert peak(340) - small < 300 * 1000
