import json

import pytest

from mind import ApprovalRequired, MindError

from .operating import DAY
from .support import PAGE, ids, texts


def test_an_expired_memory_reaches_no_model_and_is_then_erased(store, wait):
    code = store.add("The door code is zebracanary", source="user", expires_at=2 * DAY)
    store.add("The door is blue", source="user", scope="b", expires_at=9 * DAY)
    store.core.page_in(code.id)
    before, chat = wait(1), store.conversation()
    assert "zebracanary" in store.context("door") and store.expire() == {"expired": 0, "unreviewed": 0}
    wait(2)
    assert store.context("door") == "" and store.recall("door", known_at=before, untrusted=5) == []
    assert chat.search("door") == store.core.memories() == [] and chat.get(code.id) is None
    assert store.expire(dry_run=True)["expired"] == store.stats()["expired"] == 1 and store.get(code.id)
    assert store.expire(scope="b")["expired"] == 0 and store.expire(by="lee")["expired"] == 1
    assert store.get(code.id) is None and store.recall("door", scope="b") and store.verify()
    assert store.audit.entries()[-1].details == {"ids": [code.id], "cause": "expired", "by": "lee"}


def test_what_derives_from_a_memory_expires_with_it(store, wait):
    note = store.add("Ana's code is zebracanary", source="user", expires_at=DAY)
    summary = store.add("Ana has a code", source="agent", derived_from=[note.id], expires_at=9 * DAY)
    assert summary.expires_at == store.add("Ana has a code", source="agent").expires_at == note.expires_at
    older = store.add("Ana has a door", source="agent")
    assert store.add("Ana has a door", source="agent", derived_from=[note.id]).expires_at is None
    chat = store.conversation()
    chat.read("web")
    with pytest.raises(ApprovalRequired):
        chat.authorize("send", "zebracanary")
    wait(2)
    assert store.expire()["expired"] == 2
    assert ids(store.search("")) == [older.id] and store.review.queue() == [] and store.verify()


def test_a_repeat_prolongs_a_memory_and_never_shortens_it(store, wait):
    def add(**fields):
        return store.add("tea", source="user", **fields)

    first = add(expires_at=2 * DAY)
    assert add(expires_at=DAY).expires_at == first.expires_at
    assert add(group=True).expires_at == first.expires_at < add(expires_at=3 * DAY).expires_at
    wait(4)
    again = add(expires_at=DAY)
    assert again.status == "stored" and ids(store.recall("tea")) == [again.id] != [first.id]
    assert add().expires_at is None is add(expires_at=DAY).expires_at


def test_an_expired_correction_acts_as_an_erased_one(store, wait):
    home = store.add("Ana is in Leeds", source="user")
    store.add("Ana is in Paris", source="user", supersedes=home.id, expires_at=DAY)
    assert texts(store.recall("Ana")) == ["Ana is in Paris"]
    wait(2)
    assert ids(store.recall("Ana")) == [home.id]
    store.expire()
    assert ids(store.recall("Ana")) == [home.id]


def test_the_age_limit_takes_only_quarantine_that_has_waited_so_long(store, wait, tmp_path):
    stale, approved, rejected, parent = store.add_many(
        ["stale", "approved", "rejected", "parent"], source="web"
    )
    store.add("stale too", source="agent", derived_from=[stale.id])
    store.review.approve(approved.id)
    store.review.reject(rejected.id)
    store.review.approve(store.add("vouched for", source="agent", derived_from=[parent.id]).id)
    store.add("revoked lately", source="user", origin=PAGE)
    wait(40)
    store.revoke(PAGE)
    store.add("young", source="web")
    (tmp_path / "old.jsonl").write_text(json.dumps({"text": "imported lately", "created_at": "2020-01-01"}))
    store.import_jsonl(tmp_path / "old.jsonl")
    assert store.expire()["unreviewed"] == 0
    assert store.expire(unreviewed=30 * DAY) == {"expired": 0, "unreviewed": 2}
    assert not any("stale" in text for text in texts(store.search("", k=99))) and store.verify()
    wait(31)
    assert store.expire(unreviewed=30 * DAY)["unreviewed"] == 3
    assert sorted(texts(store.search("", k=99))) == ["approved", "parent", "rejected", "vouched for"]


@pytest.mark.parametrize("bad", [30, "soon", -DAY, 10**6 * DAY], ids=str)
def test_a_bad_time_is_refused(store, bad):
    with pytest.raises(MindError, match="expires_at must be"):
        store.add("tea", expires_at=bad)
    with pytest.raises(MindError, match="unreviewed must be"):
        store.expire(unreviewed=bad)


def test_from_the_shell(command, wait):
    command("add", "gone", "--source", "user", "--expires-at", "2020-01-01")
    command("add", "waits", "--source", "web", "--scope", "b")
    wait(8)
    assert "Would erase memories: 1 expired, 0" in command("expire", "--unreviewed", "2w", "--dry-run")
    assert "30d" in command("expire", "--unreviewed", "7", status=2)
    assert command("expire", "--unreviewed", "7d", "--json") == [
        {"status": "done", "expired": 1, "unreviewed": 1}
    ]
