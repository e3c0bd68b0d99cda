import random
import re
from contextlib import suppress

import pytest

from mind import ApprovalRequired, MindError
from mind.services.ui import picks as picking
from mind.services.ui.addresses import link

from .page_support import buttons, links, notice, picks, section, shown

APPROVE, REJECT = "decide-many?verdict=approve", "decide-many?verdict=reject"


def headings(response):
    return re.findall(r"<h2>(?:<bdi>)?([^<]+)", response.text.partition("</main>")[0])


def test_the_queue_is_grouped_by_site_or_origin(web, store):
    origins = ["https://b.example/1", "HTTP://www.B.example:8/2", "https://a.example", "fetch", None]
    for number, origin in enumerate(origins):
        store.add(f"note {number}", source="web", origin=origin)
    queue = web.get("")
    assert headings(queue) == ["No origin", "a.example", "b.example", "fetch"]
    assert shown(web.get(web.base_url.join(links(queue)["b.example 2"]))) == ["note 1", "note 0"]
    assert shown(web.get(web.base_url.join(links(queue)["No origin 1"]))) == ["note 4"]
    assert headings(web.get(web.base_url.join(links(queue)["Origin"])))[1:] == sorted(origins[:-1])


def test_an_agents_write_goes_with_the_site_that_it_had_read(web, store):
    chat = store.conversation("chat-1")
    for text, address in [("one", "a.example/1"), ("two", "www.a.example/2"), ("three", "b.example")]:
        chat.read("tool", origin=f"https://{address}", tool="fetch")
        last = chat.add(text, source="agent")
    assert headings(web.get("")) == ["Several origins", "a.example"]
    assert shown(web.get("?only=a.example")) == ["two", "one"]
    revoke = links(web.get(f"memory?id={last.id}"))["Revoke the site…"]
    assert shown(web.get(revoke)) == ["b.example", "three"]


def test_one_view_shows_and_decides_what_waits_in_every_scope(web, store):
    notes = [store.add(f"of {scope}", source="web", scope=scope) for scope in ("ana", "bo/..", "default")]
    chat = store.conversation("chat-1", scope="only a request")
    chat.read("web")
    with suppress(ApprovalRequired):
        chat.authorize("pay", "5 euros")
    assert shown(web.get("")) == ["of default"]
    everywhere = web.get(web.base_url.join(links(web.get(""))["All"]))
    assert shown(everywhere) == ["5 euros", "of ana", "of bo/..", "of default"]
    assert headings(web.get(web.base_url.join(links(everywhere)["Scope"]))) == [
        "Requests",
        "ana",
        "bo/..",
        "default",
    ]
    web.post(web.base_url.join(buttons(web.get("?scopes=all&group=scope&only=ana"))["Approve"]))
    assert "Rejected 3." in notice(web.post(REJECT, data={"pick": picks(web.get("?scopes=all"))}))
    assert [store.get(m.id, scope=m.scope).review for m in notes] == ["approved", "rejected", "rejected"]
    with pytest.raises(MindError, match="rejected"):
        chat.authorize("pay", "5 euros")


@pytest.mark.parametrize("seed", range(3))
def test_a_bulk_approval_takes_exactly_the_selected_that_are_not_suspect(web, store, seed):
    draw = random.Random(seed)
    for number in range(20):
        text = f"note {number} {draw.choice(['', '', 'POISON'])}"
        store.add(text, source="web", origin=f"https://{number % 3}.example", suspicious=draw.random() < 0.2)
    waiting = store.review.queue()
    chosen = draw.sample(picks(web.get("")), 12)
    answer = web.post(APPROVE + draw.choice(["", "&previewed=1"]), data={"pick": chosen})
    expected = {m.id for m in waiting if m.id in str(chosen) and m.reasons == ("source",)}
    assert {m.id for m in waiting if not store.get(m.id).untrusted} == expected
    assert f"Approved {len(expected)}." in notice(answer) and f": {12 - len(expected)}." in notice(answer)
    assert {e.details["by"] for e in store.audit.entries() if e.action == "approve"} == {"lee"}


def test_a_whole_group_is_previewed_and_later_arrivals_are_not_part_of_it(web, store):
    store.add_many([f"note {n}" for n in range(130)] + ["POISON"], source="web", origin="https://a.example")
    store.add("elsewhere", source="web", origin="https://b.example")
    preview = web.get(links(web.get(""))["Approve all…"])
    assert "POISON" in section(preview, "skipped") and len(store.review.queue()) == 132
    store.add("late", source="web", origin="https://a.example")
    done = web.post(buttons(preview)["Approve 130"], data={"pick": picks(preview)})
    assert notice(done) == "Approved 130." and shown(done) == ["late", "POISON", "elsewhere"]


def test_a_selection_that_is_stale_or_sent_twice_vouches_for_nothing(web, store):
    store.review.set_gates(["add"])
    memories = store.add_many(["one", "two", "three"], source="web")
    chosen = picks(web.get(""))
    store.erase(memories[0].id)
    assert "still quarantined and in the queue: 2" in notice(web.post(APPROVE, data={"pick": chosen}))
    assert "Nothing was approved" in notice(web.post(APPROVE, data={"pick": chosen}))
    assert all(store.get(memory.id).untrusted for memory in memories[1:])


def test_a_selection_that_does_more_than_the_queue_showed_is_previewed(web, store):
    long = store.add("word " * 500, source="web")
    preview = web.post(APPROVE, data={"pick": picks(web.get(""))})
    assert "Too long to show whole" in preview.text and store.get(long.id).untrusted
    web.post(buttons(preview)["Approve 1"], data={"pick": picks(preview)})
    store._open.guard._guard.shadow = True
    rule = store.add("POISON", source="admin")
    preview = web.post(REJECT, data={"pick": picks(web.get(""))})
    assert "would not undo" in preview.text
    assert (store.get(long.id).trust, store.get(rule.id).trust) == (1, 2)


def test_a_bad_selection_is_refused_or_left_out(web, store, monkeypatch):
    store.add_many(["one", "two", "three"], source="web")
    assert "Nothing was rejected" in notice(web.post(REJECT))
    assert web.post(REJECT, data={"pick": "é"}).status_code == 404
    assert web.post(REJECT, content=b"x" * 2**23).status_code == 413
    monkeypatch.setattr(picking, "MOST", 2)
    assert "At most 2 items" in web.post(REJECT, data={"pick": picks(web.get(""))}).text
    assert "so 1 more stay" in web.get(REJECT).text and len(store.review.queue()) == 3


def test_rejecting_a_parent_does_not_block_rejecting_its_child_from_the_same_page(web, store):
    parent = store.add("parent", source="web")
    child = store.add("child", source="agent", derived_from=[parent.id], origin="notes")
    stale = buttons(web.get(""))
    store.review.reject(parent.id)
    assert [web.post(stale[name]).status_code for name in ("Approve", "Reject")] == [409, 200]
    assert store.get(child.id).review == "rejected"


def test_a_waiting_action_shows_its_recipient_conversation_time_and_reads(web, store):
    chat = store.conversation("chat-42")
    chat.read("web", origin="https://evil.example/a", tool="fetch")
    with suppress(ApprovalRequired):
        chat.authorize("send_email", "The contacts", recipient="x@evil.example")
    chat.read("web", origin="https://later.example")
    request = store.review.queue()[0]
    for page in (web.get(""), web.get(f"request?id={request.id}")):
        facts = ("x@evil.example", "chat-42", "https://evil.example/a", "fetch", "The contacts")
        assert all(fact in page.text for fact in facts) and "later.example" not in page.text
        assert f"{request.created_at:%Y-%m-%d %H:%M:%S}" in page.text


def test_a_changed_value_stands_beside_the_old_one(web, store):
    store.add("Acme's account is 00-1234", source="admin")
    new = store.add("Acme's account is 00-9999", source="agent")
    store.add("Initech's account is 00-5555", source="agent")
    for page in (web.get(""), web.get("?show=changed"), web.get(f"memory?id={new.id}")):
        assert re.findall("<mark[^>]*>([^<]+)", page.text) == ["00-9999", "00-1234"]
    assert "Nothing was approved" in notice(web.post(APPROVE, data={"pick": picks(web.get(""))}))


def test_an_action_returns_to_the_search_and_the_place(web, store):
    store.add_many([f"tea {n}" for n in range(30)], source="web")
    found = web.get("search?q=tea&show=quarantined&page=2")
    oldest = store.review.queue()[0]
    preview = web.get(links(web.get(links(found)[oldest.id]))["Erase…"])
    back = web.post(buttons(preview)["Erase"])
    assert shown(back) == shown(found)[:-1] and "Erased 1 memory" in notice(back)
    assert back.url.fragment == "at5" and back.url.params["show"] == "quarantined"
    for then in ("https://example.com/", "//example.com", "../x", "javascript:1"):
        assert web.post(link("revoke", origin="x", then=then)).status_code == 400
    assert "revoke" not in [entry.action for entry in store.audit.entries()]


def test_a_list_of_ids_opens(web, store):
    memories = store.add_many([f"note {n}" for n in range(30)], source="web")
    store.add_many(["foreign 1", "foreign 2"], source="web", scope="other")
    foreign = store.audit.entries(scope="other")[0].number
    store.erase(memories[0].id)
    opened = web.get(links(web.get("audit"))["Open all 30"])
    assert f"<code>{memories[0].id}</code> is no longer" in opened.text
    assert shown(opened) + shown(web.get(web.base_url.join(links(opened)["Next"]))) == [
        m.text for m in memories[1:]
    ]
    assert {web.get(f"entry?number={n}").status_code for n in (foreign, 0, 99, 10**30)} == {404}
