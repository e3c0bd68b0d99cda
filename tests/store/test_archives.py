import json
import random
from contextlib import suppress

import pytest

from mind import MemoryStore, MindError
from mind.store import audit
from mind.store.operations import archive

from .support import PAGE, actions, sql

LATER = "2999-01-01"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "audit.jsonl"


@pytest.fixture
def used(store):
    store.review.approve(store.add("zebracanary page", source="web", origin=PAGE).id)
    store.add("zebracanary note", source="admin", scope="b")
    for _ in range(5):
        store.recall("zebracanary")
    return store


def test_old_entries_leave_and_the_rest_verifies(used, file, wait):
    early, cutoff = used.audit.head(), wait(1)
    used.revoke(PAGE)
    late = used.audit.head()
    assert used.archive_audit(file, before="2020-01-01") == 0 and not file.exists()
    assert used.archive_audit(file, before=cutoff, by="lee") == 8 and "zebra" not in file.read_text()
    assert actions(used) == ["revoke", "carry"] and actions(used, "b") == ["carry"]
    assert used.audit.entries(scope=None)[0].details == {"through": early, "by": "lee"}
    assert used.verify(early) and used.verify(late, archives=[file]) and used.stats()["audit_entries"] == 4
    assert all(check.ok for check in used.doctor())
    with pytest.raises(MindError, match="exists"):
        used.archive_audit(file, before=LATER)


def test_an_old_head_is_checked_against_the_archives(used, tmp_path):
    kept, files = used.audit.head(), [tmp_path / f"{n}.jsonl" for n in range(3)]
    for file in files:
        used.recall("zebracanary")
        used.archive_audit(file, before=LATER)
    assert used.verify(kept, archives=files[::-1]) and used.verify(archives=files[1:])
    for head, given, cause in [
        (kept, [], "has been archived"),
        (kept, files[1:], "earlier archive"),
        (None, files[::2], "does not lead up"),
        (f"8:{'0' * 64}", files, "rewritten"),
    ]:
        with pytest.raises(MindError, match=cause):
            used.verify(head, archives=given)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda lines: [line.replace('"web"', '"user"') for line in lines], "entry 1 was changed"),
        (lambda lines: lines[:3] + lines[4:], "entry 3 is missing"),
        (lambda lines: lines[:-1], "ends at audit entry 7"),
        (lambda lines: lines[1:], "not an archive"),
        (lambda lines: [*lines, json.dumps({"number": 9})], "line 10: this is not an audit entry"),
    ],
)
def test_a_changed_archive_is_named(used, file, change, cause):
    used.archive_audit(file, before=LATER)
    file.write_text("\n".join(change(file.read_text().splitlines())))
    with pytest.raises(MindError, match=f"audit.jsonl.*{cause}"):
        used.verify(archives=[file])


@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("UPDATE memories SET text = 'other' WHERE source = 'web'", "not what audit entry"),
        ("UPDATE memories SET trust = 2 WHERE source = 'web'", "lacks the trust"),
        ("DELETE FROM audit WHERE action = 'carry'", "entry 9 is missing"),
    ],
)
def test_tampering_is_still_found_and_is_never_archived(used, created, file, tampering, cause):
    used.archive_audit(file, before=LATER)
    sql(created, tampering)
    for check in (used.verify, lambda: used.archive_audit(file.with_name("next"), before=LATER)):
        with pytest.raises(MindError, match=cause):
            check()


def test_a_start_that_the_log_does_not_record_is_found(store):
    store.recall("tea")
    head = store.audit.head()
    store.recall("tea")
    with store._database.write_all() as tx:
        tx.audit.remove_through(1)
        tx.set_setting("audit_start", head)
    with pytest.raises(MindError, match="does not say it was archived"):
        store.verify()


def test_changes_in_the_middle_of_archiving_are_kept(used, created, file, monkeypatch):
    def meanwhile(*arguments, scan=archive._losing_their_entry):
        monkeypatch.setattr(archive, "_losing_their_entry", scan)
        with MemoryStore(created) as other:
            other.revoke(PAGE)
            other.drop_scope("b")
            other.add("new", scope="b")
        return scan(*arguments)

    monkeypatch.setattr(archive, "_losing_their_entry", meanwhile)
    assert used.archive_audit(file, before=LATER) == 8 and used.verify(archives=[file])


def test_an_archive_that_is_cut_short_loses_nothing(used, file, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(audit, "cut", lambda *_: 1 / 0)
        used.archive_audit(file, before=LATER)
    assert used.verify() and actions(used)[0] == "add"


@pytest.mark.parametrize("seed", range(3))
def test_any_history_verifies_wherever_it_is_cut(store, tmp_path, wait, seed):
    rng, known, times, heads = random.Random(seed), ["none"], [wait(0)], []
    steps = [
        *[lambda: known.append(store.add(f"tea {rng.random()}", source="web", origin=PAGE).id)] * 3,
        lambda: known.append(store.add("more", derived_from=known[-1:], expires_at=times[-1]).id),
        lambda: store.review.approve(rng.choice(known)),
        lambda: store.review.reject(rng.choice(known)),
        lambda: store.erase(rng.choice(known)),
        store.expire,
        *[lambda: store.archive_audit(tmp_path / f"{len(times)}.jsonl", before=rng.choice(times[-5:]))] * 2,
    ]
    for step in rng.choices(steps, k=30):
        with suppress(MindError):
            step()
        times.append(wait(1))
        heads.append(store.audit.head())
        assert store.verify()
    files = list(tmp_path.glob("*.jsonl"))
    assert files and all(store.verify(head, archives=files) for head in heads[::6])


def test_from_the_shell(used, command, file):
    assert "No entry is that old" in command("archive-audit", file, "--before", "90d")
    assert command("archive-audit", file, "--before", "0m", "--json") == [{"archived": 8}]
    assert "verifies" in command("audit", "--verify", "--archives", file)
    assert "goes with --verify" in command("audit", "--archives", file, status=2)
