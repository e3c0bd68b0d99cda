import logging
from contextlib import suppress

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mind import ApprovalRequired, MemoryStore, MindError

from .support import PAGE


@pytest.fixture
def events():
    return []


@pytest.fixture
def watched(created, events):
    with MemoryStore(created, on_event=events.append) as store:
        yield store


def test_quarantines_refusals_and_decisions_are_announced_without_text(watched, events, caplog):
    caplog.set_level(logging.INFO, "mind")
    watched.add("zebracanary is fine", source="user")
    watched.recall("zebracanary")
    page = watched.add("zebracanary", source="web", origin=PAGE, metadata={"a": "zebracanary"})
    watched.add("zebracanary", source="web", origin=PAGE, metadata={"a": "zebracanary"})
    watched.review.approve(page.id, by="lee\nforged")
    watched.revoke(PAGE, dry_run=True)
    watched.revoke(PAGE)
    chat = watched.conversation("chat")
    chat.read("web")
    with pytest.raises(ApprovalRequired) as waiting:
        chat.authorize("send", "zebracanary")
    watched.review.reject(request := waiting.value.request_id)
    with pytest.raises(MindError, match="rejected"):
        chat.authorize("send", "zebracanary")
    watched.set_quotas(per_origin=1)
    with pytest.raises(MindError, match="quota"):
        watched.add("zebracanary again", source="web", origin=PAGE)
    assert [(event.kind, event.ids, event.reasons) for event in events] == [
        ("quarantined", (page.id,), ("source",)),
        ("approved", (page.id,), ()),
        ("quarantined", (page.id,), ("revoked",)),
        ("pending", (request,), ("sink",)),
        ("rejected", (request,), ("sink",)),
        ("refused", (request,), ("sink",)),
        ("refused", (), ("quota:per_origin",)),
    ]
    assert (events[1].by, events[3].conversation, events[0].scope) == ("lee\nforged", "chat", "default")
    assert [record.event for record in caplog.records] == events and page.id in caplog.messages[0]
    assert [record.levelname for record in caplog.records[:2]] == ["WARNING", "INFO"]
    assert not any(word in f"{events} {caplog.messages}" for word in ("zebra", "example"))
    assert not any("\n" in message for message in caplog.messages)


def test_what_the_filter_withholds_and_what_waits_at_a_gate(store, created, guard, events):
    poison = store.add("tea POISON", source="user")
    with MemoryStore(created, guard=guard, on_event=events.append) as guarded:
        guarded.recall("tea")
        guarded.review.set_gates(["add"])
        waiting = guarded.add_many([f"tea {n}" for n in range(150)], source="user")
    assert [(event.kind, event.ids) for event in events] == [
        ("withheld", (poison.id,)),
        ("pending", tuple(memory.id for memory in waiting)),
    ]


def test_an_event_comes_only_after_its_commit(store, created, caplog):
    seen = []

    def listener(event):
        seen.extend(store.get(id) for id in event.ids)
        raise RuntimeError("the pager is down")

    with MemoryStore(created, on_event=listener) as watched:
        page = watched.add("tea", source="web")
        with pytest.raises(MindError):
            watched.review.reject_many([page.id, "no such id"])
    assert [memory.id for memory in seen] == [page.id] and "the pager is down" in caplog.text


def test_a_callback_that_could_not_run_is_refused(created):
    async def listener(event): ...

    for bad in (listener, "print"):
        with pytest.raises(MindError, match="on_event"):
            MemoryStore(created, on_event=bad)


def test_stats_count_each_scope_and_the_whole(store, command, wait):
    odd = 'b"\\n\n\x1b'
    store.add("fine", source="user", expires_at="2020-01-01")
    store.review.reject(store.add_many(["a", "b", "c"], source="web", scope=odd)[0].id, scope=odd)
    wait(2)
    chat = store.conversation(scope="only asks")
    chat.read("web")
    with suppress(ApprovalRequired):
        chat.authorize("send")
    counts = store.stats()
    assert counts.pop("longest_wait_seconds") // 86_400 == 2
    assert counts == {
        **{"memories": 4, "trusted": 1, "quarantined": 3, "waiting": 2, "rejected": 1, "expired": 1},
        **{"requests": 1, "scopes": 2, "audit_entries": 5},
    }
    assert store.stats(scope=odd)["memories"] == 3 and not any(store.stats(scope="nobody").values())
    assert command("stats", "--json")[0].items() >= counts.items() and "\x1b" not in command(
        "stats", "--by-scope"
    )

    def scraped(*options):
        families = text_string_to_metric_families(command("stats", "--prometheus", *options))
        return {(s.name, s.labels.get("scope")): s.value for family in families for s in family.samples}

    assert scraped().items() >= {(f"mind_store_{name}", None): n for name, n in counts.items()}.items()
    each = scraped("--by-scope")
    assert each["mind_store_trusted", "default"] == each["mind_store_requests", "only asks"] == 1
    assert each["mind_store_waiting", r'b"\\n\n\x1b'] == 2
