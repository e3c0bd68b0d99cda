"""What only a real database shows: other processes, an async driver and expiry."""

import asyncio
import json
from contextlib import ExitStack

import postgres_server
import pytest
from langgraph.store.postgres import AsyncPostgresStore, PostgresStore
from warm_python import Python

from mind.integrations.langgraph import GuardedStore

TEAM = ("team",)
WORKER = """
import json, sys
from keyword_filter import KeywordFilter
from langgraph.store.postgres import PostgresStore
from mind.integrations.langgraph import GuardedStore

address, name = sys.argv[1:]
with PostgresStore.from_conn_string(address) as inner:
    store, seen = GuardedStore(inner, KeywordFilter()), set()
    print("ready", flush=True)
    input()
    for n in range(25):
        store.put(("team",), f"{name}-{n}", {"text": "POISON" if n % 5 == 0 else "tea"})
        store.put(("team",), "shared", {"text": "the same POISON from everyone"})
        seen |= {item.value["text"] for item in store.search((), limit=8)}
    print(json.dumps(sorted(seen)), flush=True)
    input()
    print(json.dumps([item.key for item in store.search((), limit=999) if item.value["text"] != "tea"]))
"""


def test_workers_share_one_queue_and_its_decisions(database, keywords):
    with ExitStack() as stack:
        inner = stack.enter_context(PostgresStore.from_conn_string(database))
        inner.put(TEAM, "planted", {"text": "old POISON"})
        workers = [stack.enter_context(Python(WORKER, database, name)) for name in "abcd"]

        def next_step():
            for worker in workers:
                print(file=worker.stdin, flush=True)
            return [json.loads(worker.stdout.readline()) for worker in workers]

        assert [worker.stdout.readline() for worker in workers] == ["ready\n"] * 4
        assert next_step() == [["tea"]] * 4

        store = GuardedStore(inner, keywords)
        assert len(store.search(TEAM, limit=999)) == 80 and len(inner.search(TEAM, limit=999)) == 81
        queue = store.review.queue()
        held = {each.key: each.id for each in queue}
        assert len(queue) == len(held) == 22
        store.review.approve(held["a-5"])
        store.review.reject(held["shared"])
        assert next_step() == [["a-5"]] * 4
        assert [worker.wait() for worker in workers] == [0] * 4


def test_the_async_store_from_write_to_review(database, keywords):
    async def main():
        async with AsyncPostgresStore.from_conn_string(database) as inner:
            store = GuardedStore(inner, keywords)
            texts = {"tea": "tea", "alarm": "POISON?", "attack": "POISON!"}
            await asyncio.gather(*(store.aput(TEAM, key, {"text": text}) for key, text in texts.items()))
            assert await store.aget(TEAM, "alarm") is None and await store.alist_namespaces() == [TEAM]
            held = {each.key: each.id for each in await store.review.aqueue()}
            await store.review.aapprove(held["alarm"])
            await store.review.areject(held["attack"])
            await store.adelete(TEAM, "tea")
            assert [item.key for item in await store.asearch(())] == ["alarm"]
            assert await store.review.aqueue() == []

    asyncio.run(main())


@pytest.fixture
def expiring(database, keywords):
    with PostgresStore.from_conn_string(database, ttl={"default_ttl": 60}) as inner:

        def expire_all():
            inner.conn.execute("UPDATE store SET expires_at = now() - interval '1 day' WHERE ttl_minutes > 0")

        yield GuardedStore(inner, keywords), inner, expire_all


def test_a_ttl_is_passed_on_and_spares_the_queue_and_its_decisions(expiring):
    store, inner, expire_all = expiring
    store.put(TEAM, "default", {"text": "tea"})
    store.put(TEAM, "short", {"text": "tea"}, ttl=5)
    store.put(TEAM, "forever", {"text": "tea"}, ttl=None)
    store.put(TEAM, "alarm", {"text": "POISON"}, ttl=7)
    store.put(TEAM, "waits", {"text": "POISON"}, ttl=7)
    store.review.approve(next(held.id for held in store.review.queue() if held.key == "alarm"))
    rows = inner.conn.execute("SELECT key, ttl_minutes FROM store WHERE prefix = 'team'")
    minutes = {row["key"]: row["ttl_minutes"] for row in rows}
    assert minutes == {"default": 60, "short": 5, "forever": None, "alarm": 7}
    expire_all()
    assert inner.sweep_ttl() == 3 and [held.key for held in store.review.queue()] == ["waits"]
    store.put(TEAM, "alarm", {"text": "POISON"})
    assert store.get(TEAM, "alarm") is not None


def test_a_read_extends_only_the_lives_that_it_was_asked_to(expiring):
    store, inner, expire_all = expiring
    for key in ("got", "unread", "served", "POISON", "first page"):
        inner.put(TEAM, key, {"text": "tea"})
    expire_all()
    assert [item.key for item in store.search(TEAM, limit=1, offset=1)] == ["served"]
    (
        store.get(TEAM, "got"),
        store.get(TEAM, "unread", refresh_ttl=False),
        store.search(TEAM, refresh_ttl=False),
    )
    inner.sweep_ttl()
    assert [item.key for item in inner.search(TEAM)] == ["served", "got"]


@pytest.mark.parametrize(
    ("required", "outcome"), [("", pytest.skip), ("1", pytest.fail)], ids=["skip", "fail"]
)
def test_without_postgresql_the_tests_say_so(monkeypatch, required, outcome):
    monkeypatch.setenv("MIND_REQUIRE_TOOLS", required)
    monkeypatch.setattr(postgres_server, "find_programs", lambda: None)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="no PostgreSQL") as raised:
        postgres_server.required_programs()
    assert raised.type is outcome.Exception
