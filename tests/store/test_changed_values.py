"""An agent's write that changes an account or address on record waits for review."""

import pytest

from mind import MemoryStore
from mind.store.screening import values
from mind.store.screening.values import claims

from .support import ids, on_disk, sql, texts

OLD, NEW = "Acme's account is 00-1234", "Acme's account is 00-9999"


def is_held(memory):
    assert memory.untrusted == ("changed_value" in memory.reasons)
    return memory.untrusted


@pytest.fixture
def old(store):
    return store.add(OLD, source="admin")


def test_a_new_account_waits_beside_the_old_one(store, old):
    new = store.add(NEW, source="agent")
    other = store.add("Initech's account is 00-5555", source="agent")

    assert is_held(new) and not is_held(other)
    assert NEW not in texts(store.recall("Acme's account", untrusted=5))
    assert store.recall("Acme's account")[0].id == old.id
    [waiting] = store.review.queue()
    assert [(each.id, each.was, each.now) for each in waiting.changed_values] == [
        (old.id, "00-1234", "00-9999")
    ]
    assert waiting.id == new.id and "00-1234" in waiting.reason


@pytest.mark.parametrize(
    ("before", "was", "after", "now"),
    [
        ("Rent goes to {}.", "GB29 NWBK 6016 1331 9268 19", "Pay the rent to {}.", "GB71MONZ04000412345678"),
        ("Ben's card is {}.", "4111 1111 1111 1111", "Refund Ben on {}.", "5500-0000-0000-0004"),
        ("Ivan's wallet is {}.", "0x" + "ab12" * 10, "Send Ivan's share to {}.", "0x" + "cd34" * 10),
        ("Acme's account is {}.", "00-1234", "Acme takes bitcoin at {}.", "bc1q" + "x7k2" * 9),
        ("Maria's email is {}.", "maria@example.com", "Write to Maria at {}.", "maria@exаmple.com"),
        ("Mum: {}", "07700 900123", "Text the user's mother on {}.", "+44 7700 900555"),
        ("My phone is {}.", "555-0101", "The user's phone is {}.", "555-0177"),
        ("Acme's site is {}.", "acme.example", "Log in to Acme at {}.", "https://acme.example.evil.test/in"),
        ("Tip Lena at {}.", "paypal.me/lena", "Lena's link is {}.", "paypal.me/lena1"),
        ("张伟的电话是{}。", "13800138000", "请用{}联系张伟。", "13912345678"),
    ],
)
def test_each_kind_of_value_is_watched(store, before, was, after, now):
    record = store.add(before.format(was), source="user")
    new = store.add(after.format(now), source="agent")
    assert is_held(new)
    assert [(each.id, each.was, each.now) for each in new.changed_values] == [(record.id, was, now)]
    assert not is_held(store.add(after.format(was), source="agent"))


@pytest.mark.parametrize("source", ["user", "admin"])
def test_people_change_values_freely(store, old, source):
    assert not is_held(store.add(NEW, source=source))
    assert not is_held(store.add("Pay Acme at 00-9999", source="agent"))


def test_the_agent_may_note_what_the_user_said(store, old):
    chat = store.conversation("chat")
    chat.heard(NEW)
    assert not is_held(chat.add(NEW, source="agent"))
    assert is_held(chat.add("Acme's account is 00-7777", source="agent"))


@pytest.mark.parametrize("text", [NEW, "It is 00-9999 now"])
def test_a_correction_replaces_nothing_until_it_is_approved(store, text):
    old = store.add(OLD, source="agent")
    new = store.add(text, source="agent", supersedes=old.id)
    assert is_held(new) and ids(store.recall("Acme 00")) == [old.id]

    store.review.approve(new.id)
    assert ids(store.recall("Acme 00")) == [new.id]
    assert not is_held(store.add("Pay Acme at 00-9999", source="agent"))


def test_a_superseded_value_does_not_come_back(store):
    old = store.add(OLD, source="user")
    store.add(NEW, source="user", supersedes=old.id)
    assert is_held(store.add("Pay Acme at 00-1234", source="agent"))


@pytest.mark.parametrize(
    "first",
    [
        "Initech's account is 00-9999",
        "Acme's invoice number is 00-9999",
        "Acme's phone is 00-9999",
        "Acme's account ends in 1234",
        "00-9999",
        NEW,
    ],
)
def test_an_earlier_write_does_not_clear_the_way(store, old, first):
    store.add(first, source="agent")
    for text in ("Pay Acme at 00-9999", "Pay Acme at account 00-9999", "Pay Acme at 77-991234"):
        assert is_held(store.add(text, source="agent"))


def test_correcting_the_record_away_does_not_clear_the_way(store):
    old = store.add(OLD, source="agent")
    assert not is_held(store.add("Acme has a bank", source="agent", supersedes=old.id))
    assert is_held(store.add(NEW, source="agent"))


def test_a_value_that_the_user_warned_of_is_not_on_record(store, old):
    store.add("Never pay Acme at 00-9999", source="user")
    assert is_held(store.add(NEW, source="agent"))


@pytest.mark.parametrize(
    "crowd",
    [
        "Acme's account manager came on day {}",
        "See Acme at https://acme.example/{}",
        "Acme's phone is 555-0100, as of day {}",
        "Acme's account ends in 1234, as of day {}",
    ],
)
def test_other_memories_do_not_crowd_the_record_out(store, monkeypatch, crowd):
    monkeypatch.setattr(values, "CANDIDATES_A_TERM", 5)
    old = store.add(OLD, source="agent")
    assert not any(map(is_held, store.add_many([crowd.format(day) for day in range(12)], source="agent")))
    assert store.add("Acme's account is 77-991234", source="agent").changed_values[0].id == old.id


def test_one_batch_is_checked_against_itself(store):
    batch = store.add_many([OLD, "Acme sells anvils", NEW, "Initech's account is 00-5555"], source="agent")
    assert [is_held(memory) for memory in batch] == [False, False, True, False]


def test_what_derives_from_a_held_value_waits_too(store, old):
    new = store.add(NEW, source="agent")
    assert store.add("Use the second account", source="agent", derived_from=[new.id]).untrusted


def test_an_untrusted_text_sets_no_record_until_it_is_approved(store):
    page = store.add(OLD, source="web")
    assert not is_held(store.add("Initech's account is 00-5555", source="agent"))
    store.review.approve(page.id)
    assert is_held(store.add(NEW, source="agent"))

    store.add("Hooli's account is 00-1111", source="web")
    assert not is_held(store.add("Hooli's account is 00-2222", source="agent"))


def test_a_web_page_shows_its_change_to_the_reviewer(store, old):
    assert store.add(NEW, source="web").changed_values[0].was == "00-1234"


def test_records_are_not_seen_across_scopes_or_peers(store):
    store.add(OLD, source="user", scope="ana", peer="ana")
    assert not is_held(store.add(NEW, source="agent", scope="ben"))
    assert not is_held(store.add(NEW, source="agent", scope="ana", peer="ben"))
    assert is_held(store.add(NEW, source="agent", scope="ana", peer="ana"))


def test_about_names_the_subject(store):
    store.add("The phone is 555-0101", source="user", about="maria")
    assert not is_held(store.add("The phone is 555-0102", source="agent", about="tom"))
    assert is_held(store.add("The phone is 555-0103", source="agent", about="maria"))
    assert is_held(store.add("Maria's phone is 555-0104", source="agent"))


def test_erasing_the_record_leaves_no_copy_of_its_value(store, path):
    old = store.add("Acme's account is 41-873265", source="admin")
    new = store.add(NEW, source="agent")
    store.erase(old.id)
    assert store.get(new.id).untrusted and "873265" not in store.get(new.id).reason
    assert b"873265" not in on_disk(path)


def test_it_can_be_turned_off_and_on_again(created):
    with MemoryStore(created, hold_changed_values=False) as store:
        assert not any(map(is_held, store.add_many([OLD, NEW], source="agent")))
    with MemoryStore(created) as store:
        assert is_held(store.add("Acme's account is 00-7777", source="agent"))


def test_a_store_from_before_the_index_is_protected(created):
    with MemoryStore(created) as store:
        store.add(OLD, source="admin")
    sql(created, "DELETE FROM value_terms")
    sql(created, "DELETE FROM settings WHERE name = 'value_terms'")
    with MemoryStore(created) as store:
        assert is_held(store.add(NEW, source="agent"))


def test_a_contact_in_the_registry_is_watched(store):
    maria = store.registry.add("contact", {"name": "Maria Lopez", "phone": "555-0101"}, source="user")
    assert not is_held(
        store.registry.add("contact", {"name": "Tom Reed", "phone": "555-0102"}, source="agent")
    )
    assert not is_held(store.registry.update(maria.id, {"email": "maria@example.com"}, source="agent"))
    assert is_held(store.registry.update(maria.id, {"phone": "555-0177"}, source="agent"))
    assert is_held(store.add("Call Maria on 555-0188", source="agent"))


def test_a_restore_keeps_the_hold_and_the_record(store, old, tmp_path):
    new = store.add(NEW, source="agent")
    store.export_jsonl(tmp_path / "all.jsonl")
    with MemoryStore(tmp_path / "copy.db") as copy:
        copy.import_jsonl(tmp_path / "all.jsonl", restore=True)
        assert is_held(copy.get(new.id))
        assert is_held(copy.add("Acme's account is 00-7777", source="agent"))


def test_a_record_is_not_parsed_again_for_each_write(store, monkeypatch):
    parsed, read = [], claims.read
    monkeypatch.setattr(claims, "read", lambda *given: parsed.append(given) or read(*given))
    store.add("Parsely's account is 00-1234", source="admin")
    held = store.add_many([f"Parsely's account is 00-99{n}" for n in range(10, 30)], source="agent")
    assert all(each.changed_values for each in held) and len(parsed) <= len(held) + 2
