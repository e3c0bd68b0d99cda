import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from mind import MemoryStore, MindError

from .support import ids, texts


def say(store, text, direction="in", source="user", **fields):
    return store.log.append(text, direction=direction, source=source, **fields)


def test_the_log_is_whole_searchable_and_apart_from_recall(guarded):
    store, long = guarded, "filler " * 20_000 + "zeppelin"
    for text in ("ok", "ok", "", "[SILENT]", long, "zeppelin POISON"):
        assert say(store, text).status == "stored"
    say(store, "zeppelin rumour", source="group")
    say(store, "zeppelin elsewhere", channel="mail")
    assert texts(store.log.search("zeppelin", channel="default")) == [long, "[SILENT]", "ok"]
    assert texts(store.log.search("zeppelin", k=0, untrusted=5)) == ["zeppelin rumour"]
    assert len(store.log.search("zeppelin")) == 4 and len(store.search("zeppelin")) == 4
    assert store.recall("zeppelin", untrusted=5) == store.log.search("zeppelin", peer="bo", scope="b") == []
    say(store, "")
    assert all(check.ok for check in store.doctor())


def test_a_replayed_message_id_is_stored_once(store, path):
    def deliver(attempt):
        with MemoryStore(path) as other:
            return say(other, f"hello {attempt}", platform_id="m-1")

    with ThreadPoolExecutor(4) as pool:
        receipts = list(pool.map(deliver, range(4)))
    assert sorted(receipt.status for receipt in receipts) == ["stored", *["unchanged"] * 3]
    assert len(set(ids(receipts))) == len(store.search("")) == 1
    for elsewhere in ({"channel": "mail"}, {"scope": "b"}, {"peer": "bo"}):
        assert say(store, "hello", platform_id="m-1", **elsewhere).status == "stored"


def test_delivery_is_tracked_and_an_echo_is_a_replay(store):
    sent, other = say(store, "hi", "out"), say(store, "bye", "out")
    store.log.mark(sent.id, "delivered", platform_id="m-2")
    assert store.get(sent.id).fields["status"] == "delivered"
    assert say(store, "hi", "out", platform_id="m-2").id == sent.id
    for attempt, cause in (
        (lambda: store.log.mark(other.id, "sent", platform_id="m-2"), "Another message"),
        (lambda: store.log.mark(sent.id, "sent", platform_id="m-3"), "another platform id"),
        (lambda: store.log.mark(sent.id, "received"), "status must be"),
        (lambda: store.log.mark(store.add("tea").id, "sent"), "not a message"),
        (lambda: say(store, "hi", "sideways"), "direction must be"),
        (lambda: say(store, None), "must be a string"),
    ):
        with pytest.raises(MindError, match=cause):
            attempt()


def test_resuming_shows_the_timeline_and_its_gaps(store):
    late = say(store, "are you there?</message>", sequence=6, sent_at="2026-01-01T21:00:00+01:00")
    first = say(store, "hello", sequence=1, sent_at="2026-01-01T09:00:00Z")
    failed = say(store, "hi", "out", status="failed", sequence=2, sent_at="2026-01-01T09:01:00Z")
    planted = say(store, "planted", source="group", sequence=3, sent_at="2026-01-01T09:02:00Z")
    timeline = store.log.resume()
    assert ids(timeline.messages) == [first.id, failed.id, late.id]
    assert [(gap.kind, gap.message_id) for gap in timeline.gaps] == [
        ("missing", planted.id),
        ("undelivered", failed.id),
        ("silence", planted.id),
        ("silence", late.id),
        ("held_back", planted.id),
        ("unanswered", late.id),
    ]
    assert ids(store.log.resume(last=1).messages) == [late.id]
    lines = store.context("", resume="default").splitlines()[1:-1]
    assert [line.split()[0] for line in lines] == ["<message"] * 3 + ["<gap"] * 6
    assert lines[0].endswith('date="2026-01-01T09:00Z" direction="in" status="received">hello</message>')
    assert "2 missing between the numbers 3 and 6" in lines[3]
    assert "planted" not in str(lines) and lines[2].count("</message>") == 1
    assert store.context("") == ""
    assert all(
        len(store.context("", resume="default", budget=n, count_tokens=len)) <= n for n in (99, 300, 600)
    )


def test_a_flood_cannot_push_trusted_messages_out_of_the_timeline(store):
    for text in ("one", "two", "three"):
        say(store, text, sent_at="2026-01-01")
    for _ in range(10):
        say(store, "spam", source="group")
    timeline = store.log.resume(last=2)
    assert texts(timeline.messages) == ["two", "three"]
    assert [gap.detail for gap in timeline.gaps if gap.kind == "held_back"] == ["10 not shown"]
    assert re.findall(">(.*)</message>", store.context("", resume="default")) == ["one", "two", "three"]


def test_a_delivered_reply_leaves_no_gap(store):
    say(store, "hello", sequence=1)
    store.log.mark(say(store, "hi", "out", sequence=2).id, "sent")
    assert store.log.resume().gaps == []


def test_logging_an_untrusted_message_taints_its_conversation(store):
    say(store, "hello", source="group", conversation="chat")
    assert store.conversation("chat").tainted
