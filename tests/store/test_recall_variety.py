"""Names in code, repeats, and what a block does with its budget."""

import pytest

from mind.store.prompt import estimate_tokens

from .support import ids, texts

WHERE = "Backups are kept in the Frankfurt bucket, under cold storage"
NAMES = [
    "tenantQuotaLedger",
    "tenant_quota_ledger",
    "TenantQUOTALedger",
    "tenant-quota.ledger",
    "tenantQuota2Ledger",
]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_code_is_found_by_its_parts_and_in_any_style(store, name):
    wanted = store.add(f"We changed {name} on Monday, after the long outage in the east", source="user")
    store.add_many(["We changed the logo", "Quotes are due"], source="user")
    for query in ("quota", "ledgers", "tenant quota", *NAMES):
        assert ids(store.recall(query, k=1)) == [wanted.id], query


def test_a_whole_name_comes_before_its_parts(store):
    whole, _ = store.add_many(["Call parseURLs first", "We parse the URLs"], source="user")
    assert ids(store.recall("parseURLs", k=1)) == ids(store.recall("parseurls", k=1)) == [whole.id]


@pytest.mark.parametrize(("count", "k"), [(40, 2), (40, 5), (700, 5)])
def test_look_alikes_leave_room_for_a_distinct_memory(store, count, k):
    store.add(WHERE, source="user")
    beats = [f"Heartbeat {n // 60:02}:{n % 60:02}: staging database backup OK" for n in range(count)]
    store.add_many(beats, source="agent")
    found = texts(store.recall("staging database backup", k=k))
    assert WHERE in found and len(found) == k
    assert texts(store.recall("heartbeats at 00:07 and 00:31", k=2)) == [beats[31], beats[7]]


def test_copies_come_after_every_distinct_match(store):
    store.add_many([WHERE, "A backup takes an hour or so"], source="user")
    for n in range(8):
        store.add("The database backup is fine" + "!" * n, source="user", origin=f"host{n}")
    found = texts(store.recall("database backup", k=5))
    assert [text.endswith(("!", "fine")) for text in found] == [True, False, False, True, True]
    assert WHERE in store.context("database backup", k=3)


def test_the_same_words_about_two_people_are_no_copies(store):
    both = [store.add("Likes green tea", source="user", about=name) for name in ("Ana", "Bo")]
    store.add("Tea is sold by the gram here", source="user")
    assert ids(store.recall("green tea", k=2)) == ids(both[::-1])


def test_a_block_says_that_a_match_did_not_fit(store, guarded):
    store.add("The zeppelin log. " + "word " * 2000, source="user")
    store.add("The airship POISON. " + "word " * 2000, source="user")
    block = store.context("zeppelin", budget=100)
    assert "did not fit" in block and "word" not in block and estimate_tokens(block) <= 100
    assert store.audit.entries()[-1].details["ids"] == []
    needed = int(block.split('tokens="')[1].split('"')[0])
    assert "zeppelin log" in store.context("zeppelin", budget=needed + 100)
    assert guarded.context("airship", budget=100) == ""


@pytest.mark.parametrize("tokens_a_place", [1_000, 25])
def test_the_cost_of_a_block_grows_in_step_with_it(store, tokens_a_place):
    store.add_many([f"tea note {n}" for n in range(1000)], source="user")

    def characters_counted(k):
        counted = []

        def count(text):
            counted.append(len(text))
            return estimate_tokens(text)

        block = store.context("tea", k=k, budget=k * tokens_a_place, count_tokens=count)
        assert block.count("</memory>") > k / 3 and estimate_tokens(block) <= k * tokens_a_place
        return sum(counted)

    assert characters_counted(1000) < 14 * characters_counted(100)


@pytest.mark.parametrize(
    "count", [lambda t: len(t) // 4, lambda t: len(t.split()), lambda t: len(t) ** 2 // 999]
)
def test_the_budget_holds_for_any_counter(store, count):
    store.add_many([f"tea note {n} " + "word " * (n % 7) for n in range(60)], source="user")
    for budget in range(50, 3000, 370):
        assert 0 < count(store.context("tea", k=60, budget=budget, count_tokens=count)) <= budget
