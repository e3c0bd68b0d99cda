import pytest

from mind import ApprovalRequired, MemoryStore, MindError

from .support import actions, ids


@pytest.mark.parametrize("source", ["web", "shell", "file", "tool", "group"])
def test_writes_after_an_untrusted_read_are_quarantined(store, source):
    chat = store.conversation()
    chat.read("user")
    assert chat.add("before", source="agent").trust == 1
    chat.read(source)
    assert chat.tainted
    assert chat.add("after", source="admin").reasons == (f"taint:{source}",)
    assert store.recall("after") == []
    assert store.conversation().add("elsewhere", source="agent").trust == 1


@pytest.mark.parametrize(
    "read",
    [
        lambda chat, page: chat.recall("Acme", untrusted=1),
        lambda chat, page: chat.context("Acme", untrusted=1),
        lambda chat, page: chat.search("Acme"),
        lambda chat, page: chat.get(page.id),
        lambda chat, page: chat.add("another page", source="web"),
        lambda chat, page: chat.add("a summary", source="agent", derived_from=[page.id]),
    ],
)
def test_meeting_an_untrusted_memory_taints(store, read):
    page = store.add("Acme moved", source="web")
    store.add("Acme is a supplier; tea", source="user")
    chat = store.conversation()
    assert chat.recall("Acme") and chat.search("tea") and chat.context("Acme")
    assert not chat.tainted
    read(chat, page)
    assert chat.tainted


def test_taint_outlasts_a_restart_within_its_scope(store, path):
    store.conversation("chat-1", scope="ana").read("web")
    with MemoryStore(path) as reopened:
        assert reopened.conversation("chat-1", scope="ana").tainted
        assert not reopened.conversation("chat-1", scope="bob").tainted


def test_an_approval_covers_one_action_once(store):
    chat = store.conversation()
    chat.authorize("send_email", "to bob")
    chat.read("web")
    for _ in range(2):
        with pytest.raises(ApprovalRequired) as waiting:
            chat.authorize("send_email", "to bob")
    (request,) = store.review.queue()
    assert (request.id, request.arguments["detail"]) == (waiting.value.request_id, "to bob")
    store.review.approve(request.id)
    with pytest.raises(ApprovalRequired):
        chat.authorize("send_email", "to eve")
    chat.authorize("send_email", "to bob")
    with pytest.raises(ApprovalRequired):
        chat.authorize("send_email", "to bob")
    assert actions(store) == ["taint", "request", "approve", "request", "sink", "request"]


def test_a_rejection_lasts(store):
    chat = store.conversation()
    chat.read("shell")
    with pytest.raises(ApprovalRequired) as waiting:
        chat.authorize("pay")
    store.review.reject(waiting.value.request_id)
    with pytest.raises(MindError, match="rejected 'pay'"):
        chat.authorize("pay")
    assert ids(store.review.queue()) == []
