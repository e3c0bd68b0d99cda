import re

import pytest

from mind import ApprovalRequired, MindError

from .support import actions, ids, tainted, texts


def seen(store, peer):
    chat = store.conversation(peer=peer)
    found = sorted(texts(store.recall("plan", peer=peer)))
    assert found == sorted(texts(chat.recall("plan"))) == sorted(texts(chat.search("plan")))
    assert found == sorted(texts(chat.search(""))) == sorted(re.findall(">(plan .)<", chat.context("plan")))
    return found


def test_each_peer_has_its_own_view_and_shares_explicitly(store):
    store.add("plan 0", source="user")
    own = store.conversation(peer="ana").add("plan a", source="user")
    store.add("plan b", source="agent", peer="bot")
    assert [seen(store, peer) for peer in (None, "an", "ana")] == [
        ["plan 0"],
        ["plan 0"],
        ["plan 0", "plan a"],
    ]
    assert store.conversation(peer="bot").get(own.id) is None
    store.peers.share(own.id, "bot", peer="ana")
    assert seen(store, "bot") == ["plan 0", "plan a", "plan b"] and seen(store, "sub") == ["plan 0"]
    assert store.get(own.id).shared_with == ("bot",)
    store.peers.unshare(own.id, "bot", peer="ana")
    assert seen(store, "bot") == ["plan 0", "plan b"]
    assert store.peers.names() == ["ana", "bot"] and {"share", "unshare"} < set(actions(store))


def test_the_same_words_from_two_peers_are_two_memories(store):
    assert len({store.add("I like tea", source="user", peer=peer).id for peer in ("ana", "bo", None)}) == 3


def test_a_peer_cannot_act_on_what_is_not_its_own(store):
    secret, given = store.add_many(["secret", "given"], source="user", peer="ana")
    common = store.add("common", source="user")
    store.peers.share(given.id, "bot", peer="ana")
    store.core.page_in(given.id, peer="ana")
    assert store.context("", peer="bot") == ""
    for attempt in (
        lambda: store.add("copy", peer="bot", derived_from=[secret.id]),
        lambda: store.add("new", source="admin", peer="bot", supersedes=given.id),
        lambda: store.add("new", source="admin", peer="bot", supersedes=common.id),
        lambda: store.peers.share(given.id, "sub", peer="bot"),
        lambda: store.peers.share(given.id, "sub"),
        lambda: store.core.page_out(given.id, peer="bot"),
        lambda: store.core.page_in(common.id, peer="bot"),
        lambda: store.conversation(peer="bot").add("mine", peer="ana"),
    ):
        with pytest.raises(MindError):
            attempt()
    assert len(store.search("")) == 3


def test_what_one_peer_says_about_another_is_told(store):
    own = store.add("I like tea", source="user", peer="ana", about="ana")
    gossip = store.add("Ana likes gin", source="admin", kind="fact", peer="bo", about="ana", importance=1)
    store.add("Ana likes rum", source="web", peer="ana", about="ana")
    assert (own.kind, gossip.kind) == ("fact", "told")
    assert ids(store.peers.profile("ana", peer="ana")) == [own.id]
    store.peers.share(gossip.id, "ana", peer="bo")
    assert ids(store.peers.profile("ana", peer="ana")) == [own.id, gossip.id]
    assert re.findall(r'kind="(\w+)".* peer="(\w+)" about="ana"', store.context("", peer="ana")) == [
        ("fact", "ana"),
        ("told", "bo"),
    ]
    assert ids(store.recall("likes", peer="bo", about="ana")) == [gossip.id]
    assert store.recall("likes", peer="bo", about="bo") == []


def test_a_tainted_conversation_cannot_share_unseen(store):
    secret = store.add("plan a", source="user", peer="ana")
    with pytest.raises(ApprovalRequired) as waiting:
        store.peers.share(secret.id, "bot", peer="ana", **tainted(store))
    assert seen(store, "bot") == [] and "tainted" in store.review.queue()[0].reason
    store.review.approve(waiting.value.request_id)
    assert seen(store, "bot") == ["plan a"]
