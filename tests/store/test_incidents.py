"""Revoking a site, forgetting a person, and what their previews show."""

import random

import pytest

from mind import ApprovalRequired, MindError
from mind.store import sites
from mind.store.db.conditions import where

from .support import PAGE, ids, on_disk, texts

ON_THE_SITE = [
    "https://evil.example/billing",
    "https://www.evil.example/terms#pay",
    "HTTP://a.b.EVIL.example.:8080?x=1",
    "https://good.example@evil.example/",
    "https:\\\\evil.example\\x",
    "https://%65vil.example",
    "https://ｅvil。example/",
    " evil.example/billing",
    "evil.example:443",
    "//evil.example",
    "mailto:eve@evil.example",
    "Eve <eve@mail.evil.example>",
]
ELSEWHERE = [
    "https://notevil.example/",
    "https://evil.example.org/",
    "https://evil.example@good.example/",
    "https://good.example/evil.example?u=https://evil.example",
    "file:///evil.example",
    "/srv/evil.example",
    "http://[::1",
    "fetch",
]


def ask(chat, detail, **more):
    with pytest.raises(ApprovalRequired) as waiting:
        chat.authorize("send_email", detail, **more)
    return waiting.value.request_id


@pytest.mark.parametrize("site", ["evil.example", "https://EVIL.example:1/a", "*.evil.example"])
def test_a_site_is_a_host_and_its_subdomains_now_and_later(store, site):
    for origin in ON_THE_SITE + ELSEWHERE:
        store.add(f"tea {origin}", source="user", origin=origin)
    store.add("tea", source="user", origin=ON_THE_SITE[0], scope="b")
    preview = store.revoke(site=site, dry_run=True)
    assert [memory.origin for memory in preview.memories] == ON_THE_SITE
    assert store.revoke(site=site) == preview and store.recall("tea", scope="b")
    later = [store.add("later", source="user", origin=origin) for origin in ON_THE_SITE + ELSEWHERE]
    assert [memory.origin for memory in later if memory.trust] == ELSEWHERE
    with pytest.raises(MindError, match="as part of a site"):
        store.reinstate(ON_THE_SITE[0])
    store.reinstate(site="evil.example")
    assert store.add("again", source="user", origin=ON_THE_SITE[0]).trust == 1 and store.verify()


def test_no_origin_breaks_the_reading_of_its_site():
    rng, parts = random.Random(0), [*":/\\@.[]%<>?# é\n", "http", "a", "xn--", "%00", "\u202e", "ß" * 70]
    for _ in range(3000):
        site = sites.site_of("".join(rng.choices(parts, k=7)))
        assert site is None or sites.require_site(f"https://{site}/") == site


@pytest.mark.parametrize("given", [{}, {"origin": "a", "site": "a"}, {"site": "two words"}, {"site": "/"}])
def test_a_revocation_needs_one_clear_target(store, given):
    with pytest.raises(MindError, match=r"origin or a site|not a site"):
        store.revoke(**given)


@pytest.mark.parametrize("target", [{"origin": PAGE}, {"origin": "fetch"}, {"site": "example.com"}])
def test_revoking_reaches_what_was_written_after_a_read_even_a_trusted_one(store, target):
    chat = store.conversation(trusted_sites=["example.com"])
    chat.heard("I like tea.")
    chat.add("tea before", source="agent")
    chat.read("tool", PAGE, tool="fetch")
    after = chat.add("tea after", source="agent")
    child = store.add("tea derived", source="agent", derived_from=[after.id])
    chat.add("I like tea.", source="agent")
    assert ids(store.revoke(**target).memories) == [after.id, child.id]
    assert chat.tainted and "revoked" in chat.add("tea later", source="agent").reasons
    assert sorted(texts(store.recall("tea", untrusted=5))) == ["I like tea.", "tea before"]
    fresh = store.conversation(trusted_sites=["example.com"], trusted_tools=["fetch"])
    fresh.read("tool", PAGE, tool="fetch")
    assert fresh.tainted


def test_origins_are_listed_by_site_with_counts(store):
    store.add_many(["a", "b"], source="web", origin=ON_THE_SITE[0])
    store.add("c", source="user", origin=ON_THE_SITE[1])
    chat = store.conversation()
    chat.read("tool", ON_THE_SITE[0], tool="fetch")
    chat.read("tool", ON_THE_SITE[1], tool="fetch")
    chat.add("d", source="agent")
    store.revoke(site="gone.example")
    listed = store.sites()
    assert [(site.name, site.memories, site.waiting, site.revoked) for site in listed] == [
        ("evil.example", 4, 3, False),
        (None, 1, 1, False),
        ("gone.example", 0, 0, True),
    ]
    assert [(origin.memories, origin.waiting) for origin in listed[0].origins] == [(3, 3), (2, 1)]


HERS = [
    {"text": "Ask MARÍA's sister"},
    {"text": "Write to maria92@example.com"},
    {"text": "See example.com/team/maria"},
    {"text": "Ma\u200bria and M\u0430ria"},
    {"text": "Has diabetes", "about": "Maria Garcia"},
    {"text": "I like tea", "peer": "maria"},
    {"text": "A letter", "origin": "mailto:maria.garcia@example.com"},
    {"text": "A profile", "origin": "https://example.com/Mar%C3%ADa_G"},
]
OTHERS = [
    {"text": "Mariana has malaria"},
    {"text": "A note", "about": "Mariam", "origin": "marian@example.com"},
]


def test_forgetting_erases_all_that_is_by_about_or_from_a_person(store, path):
    hers = [store.add(source="user", **row) for row in HERS]
    hers.append(store.add("A summary", source="agent", derived_from=[hers[4].id]))
    hers.append(store.log.append("hello", direction="in", channel="dm-maria", source="user"))
    chat = store.conversation("chat")
    chat.read("tool", "maria@zebracanary.example")
    hers.append(chat.add("She is away", source="agent"))
    others = [store.add(source="user", **row) for row in OTHERS]
    others.append(store.add("Bo's own", source="user", peer="bo"))
    store.peers.share(others[-1].id, "maria", peer="bo")
    store.add("Maria", scope="b")
    named, unrelated = ask(chat, "hi", recipient="maria@zebracanary.example"), ask(chat, "to bob")
    preview = store.forget("Maria", dry_run=True)
    assert (ids(preview.memories), ids(preview.requests)) == (ids(hers), [named])
    assert store.forget("Maria", by="lee") == preview
    assert ids(store.search("", k=100)) == ids(others)[::-1] and ids(store.review.queue()) == [unrelated]
    assert store.peers.names() == ["Mariam", "bo"] and store.search("Maria", scope="b") and chat.tainted
    assert b"zebracanary" not in on_disk(path) and store.verify()
    assert store.audit.entries()[-1].details == {"ids": ids(hers), "dropped_requests": [named], "by": "lee"}


@pytest.mark.parametrize(
    ("name", "naming", "not_naming"),
    [
        (
            "Will Smith",
            ["will smith", "Will J. Smith", "Smith, Will", "willsmith@a.example"],
            ["Jane Smith will go"],
        ),
        ("Will", ["Ask Will", "WILL's car"], ["I will go", "Willow"]),
        ("O'Neil", ["O’Neil left"], ["Neil left"]),
        ("王伟", ["我见过王伟了"], ["王先生很伟大"]),
        ("user1", ["ask user1"], ["ask user12", "the user"]),
    ],
)
def test_a_name_is_matched_whole(store, name, naming, not_naming):
    store.add_many(naming + not_naming)
    assert texts(store.forget(name, dry_run=True).memories) == naming


@pytest.mark.parametrize("name", ["", " ", "*", None])
def test_forgetting_needs_a_name(store, name):
    with pytest.raises(MindError, match="name"):
        store.forget(name)


def test_erasing_leaves_no_hash_of_what_was_heard(store):
    chat = store.conversation()
    chat.heard("I like tea. I like Maria.")
    chat.read("web")
    store.erase(chat.add("I like tea.", source="agent").id)
    assert chat.add("I like tea.", source="agent").untrusted
    store.forget("Maria")
    assert chat.add("I like Maria.", source="agent").untrusted


def test_a_search_needs_every_word_in_the_text_or_a_label(store):
    def found(query):
        with store._database.read("default") as tx:
            return ids(tx.memories.select(where(found_by=query)).values())

    hers = [store.add(source="user", **row) for row in HERS + OTHERS][: len(HERS)]
    will, _ = store.add_many(["Will Smith called", "Jane Smith called"])
    pages = [store.add("a page", origin=origin) for origin in ON_THE_SITE[:2]]
    assert found("maria") == ids(hers) and found("Maria diabetes") == [hers[4].id]
    assert (found("Will Smith"), found("evil.example"), found(will.id)) == ([will.id], ids(pages), [will.id])


@pytest.mark.parametrize("action", ["erase", "forget", "revoke", "reject"])
def test_a_preview_shows_what_comes_back_and_changes_nothing(store, action):
    old = store.add("The parcel is in Leeds", source="user")
    new = store.add("Maria has the parcel", source="user", origin=PAGE, supersedes=old.id)
    store.add("The parcel weighs 5 kg.", source="user", derived_from=[new.id])
    duplicate = store.add("the parcel weighs five kilograms", source="user")
    store.facts.consolidate()
    before, target = (
        (store.audit.head(), store.search("")),
        {"forget": "Maria", "revoke": PAGE}.get(action, new.id),
    )
    act = getattr(store.review if action == "reject" else store, action)
    preview = store.review.preview_rejection(target) if action == "reject" else act(target, dry_run=True)
    assert ids(preview.restored) == [old.id, duplicate.id] and before == (
        store.audit.head(),
        store.search(""),
    )
    done = act(target)
    assert action == "reject" or ids(done.restored) == ids(preview.restored)
    assert set(ids(store.recall("parcel"))) == {old.id, duplicate.id}
    assert all(check.ok for check in store.doctor())


def test_erasing_the_middle_of_a_chain_brings_nothing_back(store):
    first = store.add("one", source="user")
    second = store.add("two", source="user", supersedes=first.id)
    store.add("three", source="user", supersedes=second.id)
    assert store.erase(second.id, dry_run=True).restored == store.erase(second.id).restored == []


def test_an_erasure_drops_only_the_requests_that_quote_it(store):
    memory = store.add("The door code for tomorrow is 4711, says the zebracanary", source="user")
    store.add("The bins go out tomorrow", source="user")
    chat = store.conversation()
    chat.read("web")
    quoting = [
        ask(chat, detail) for detail in ("it is 4711", '{"body":"Zebracanary"}', "the door code for it")
    ]
    unrelated = [ask(chat, detail) for detail in ("to bob@example.com", "the meeting is tomorrow")]
    assert ids(store.erase(memory.id, dry_run=True).requests) == quoting
    store.erase(memory.id)
    assert ids(store.review.queue()) == unrelated


@pytest.mark.parametrize("gated", [False, True])
def test_each_repair_is_logged_with_who_took_it(store, path, gated):
    memory = store.add("tea", source="user", origin=PAGE)
    store.add("Zebracanary likes tea", source="user")
    store.review.set_gates(["revoke", "reinstate", "erase"] * gated, by="kim")
    for action, target in (
        ("revoke", {"site": "example.com"}),
        ("reinstate", {"site": "example.com"}),
        ("erase", {"id": memory.id}),
        ("forget", {"name": "Zebracanary"}),
    ):
        try:
            getattr(store, action)(**target, by="kim")
        except ApprovalRequired as waiting:
            assert store.audit.entries()[-1].details["by"] == "kim"
            store.review.approve(waiting.request_id, by="lee")
        entry = store.audit.entries()[-1]
        assert (entry.action, entry.details["by"]) == (action, "lee" if gated else "kim")
    assert b"zebracanary" not in on_disk(path) and b"example.com" not in on_disk(path) and store.verify()
