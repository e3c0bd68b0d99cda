import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from mind import MemoryStore, MindError, QuotaExceeded


def test_a_full_scope_refuses_all_of_a_write_and_takes_repeats(store):
    store.set_quotas(memories=3)
    first, _ = store.add_many(["a", "b"], source="user")
    head = store.audit.head()
    with pytest.raises(QuotaExceeded, match="'default' may hold at most 3 memories"):
        store.add_many(["c", "d"], source="user")
    assert store.stats()["memories"] == 2 and store.audit.head() == head
    store.add("c", source="user")
    assert store.add("a", source="user").status == "refreshed" and store.add("d", scope="other").id
    with pytest.raises(QuotaExceeded):
        store.log.append("hello", direction="in")
    store.erase(first.id)
    assert store.add("d", source="user").id and all(check.ok for check in store.doctor())


def test_a_flood_from_one_site_leaves_room_for_everyone_else(store):
    store.set_quotas(per_origin=2, quarantined=3)
    store.add("one", source="web", origin="https://evil.example/1")
    store.add("two", source="web", origin="http://WWW.evil.example:8080/2")
    with pytest.raises(QuotaExceeded, match=r"at most 2 memories from 'evil\.example'"):
        store.add("three", source="user", origin="bob@evil.example")
    store.add("three", source="tool", origin="calendar")
    with pytest.raises(QuotaExceeded, match="at most 3 quarantined memories"):
        store.add("four", source="web", origin="https://other.example")
    assert len(store.add_many(["a", "b", "c"], source="user")) == 3


def test_a_scopes_own_quota_takes_the_place_of_the_general_one(store):
    store.set_quotas(memories=1, per_origin=5)
    store.set_quotas(memories=2, scope="big", by="lee")
    assert store.quotas(scope="big") == {"memories": 2, "per_origin": 5} != store.quotas()
    store.add_many(["a", "b"], scope="big")
    store.set_quotas(scope="big")
    with pytest.raises(QuotaExceeded):
        store.add("c", scope="big")
    store.set_quotas()
    assert store.add("c", scope="big").id and store.quotas() == {}
    with pytest.raises(MindError, match="memories must be a whole number"):
        store.set_quotas(memories=-1)


def test_an_import_that_would_pass_a_quota_stores_nothing(store, tmp_path):
    store.set_quotas(memories=280)
    (tmp_path / "in.jsonl").write_text("\n".join(json.dumps({"text": f"tea {n}"}) for n in range(300)))
    with pytest.raises(QuotaExceeded):
        store.import_jsonl(tmp_path / "in.jsonl")
    assert store.stats()["memories"] == 0 and store.verify()


def test_writers_that_race_do_not_pass_it(store, created):
    store.set_quotas(memories=10)

    def flood(writer):
        with MemoryStore(created) as own:
            for n in range(6):
                with suppress(QuotaExceeded):
                    own.add(f"{writer} {n}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(flood, range(4)))
    assert store.stats()["memories"] == 10 and store.verify()


def test_from_the_shell(command):
    assert "No quota" in command("quotas")
    command("quotas", "--memories", 0, "--per-origin", 7)
    assert "at most 0 memories" in command("add", "tea", status=2)
    assert command("quotas", "--memories", "none", "--json") == [{"per_origin": 7}]


@pytest.mark.parametrize(("source", "taints"), [("web", True), ("user", False)])
def test_a_refused_write_taints_its_conversation_as_a_stored_one_would(store, source, taints):
    store.set_quotas(memories=0)
    chat = store.conversation()
    with pytest.raises(QuotaExceeded):
        chat.add("Acme has moved", source=source)
    assert chat.tainted == taints and store.verify()
