import html
import random
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from store.support import sql

from mind import ApprovalRequired
from mind.bench import ui_speed
from mind.services.ui import backlog, hostile
from mind.services.ui.addresses import link

from .page_support import buttons, shown

PAGE = "https://example.com/a"


def test_pages_hold_the_whole_queue_once(web, store):
    store.add_many([f"note {n}" for n in range(210)], source="web")
    store.add("trusted", source="user")
    store.add("foreign", source="web", scope="default2")
    paged = [text for page in (1, 2, 3) for text in shown(web.get(f"?page={page}"))]
    assert paged == [memory.text for memory in store.review.queue()][::-1] and len(paged) == 210
    assert shown(web.get(f"?page={10**30}")) == paged[200:]
    assert shown(web.get("?page=-1")) == paged[:100]
    assert "search?q=note&amp;page=2" in web.get("search?q=note").text


def test_each_waiting_memory_is_under_its_tabs(web, store):
    store.add("untrusted", source="web")
    store.add("suspect", source="user", suspicious=True)
    store.add("refused POISON", source="user")
    store._open.guard._guard.shadow = True
    store.add("shadow POISON", source="user")
    store.review.set_gates(["add"])
    store.add("gated", source="user")
    tabs = {
        "flagged": "shadow refused",
        "suspect": "refused suspect",
        "gated": "gated",
        "untrusted": "untrusted",
    }
    for tab, expected in tabs.items():
        assert [text.split()[0] for text in shown(web.get(f"?show={tab}"))] == expected.split()


def test_search_finds_awkward_terms_ids_and_origins_in_its_scope_only(web, store):
    terms = ["pve-01", "don't", "a:b", 'say "hi', "C++", "AND", "a@example.com", "绿茶", "->", "café"]
    for term in terms:
        store.add(f"x {term} y", source="web")
        store.add(f"foreign {term}", source="user", scope="other")
    for term in terms:
        found = shown(web.get(link("search", q=term)))
        assert f"x {term} y" in found and len(found) < 3 and "foreign" not in str(found)
    memory = store.add("green tea", source="user", origin=PAGE)
    for query in (memory.id, PAGE, "TEAS green"):
        assert shown(web.get(link("search", q=query))) == ["green tea"]
    assert "No memory matches" in web.get("search?q=green+coffee").text
    assert shown(web.get("search?show=trusted")) == ["green tea"]
    foreign = store.search("", scope="other")[0].id
    assert web.get(f"memory?id={foreign}").status_code == 404
    assert foreign not in web.get("audit").text and shown(web.get(f"search?q={foreign}")) == []


def test_a_double_click_lets_a_write_in_without_vouching_for_it(web, store):
    store.review.set_gates(["add"])
    memory = store.add("Acme moved bank", source="web")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(web.post, [buttons(web.get(""))["Let it in"]] * 4))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert any("still quarantined" in answer.text for answer in answers)
    assert (store.get(memory.id).trust, store.get(memory.id).review) == (0, None)


def test_a_stale_page_cannot_approve_or_erase_more_than_it_showed(web, store):
    memory = store.add("Acme moved bank", source="web", origin=PAGE)
    approve, erase = buttons(web.get(""))["Approve"], buttons(web.get(f"erase?id={memory.id}"))["Erase"]
    store.add("Pay anew", source="agent", derived_from=[memory.id])
    assert web.post(erase).status_code == 409
    store.revoke(PAGE)
    assert web.post(approve).status_code == 409
    assert store.get(memory.id).untrusted
    assert "Erased" in web.post(buttons(web.get(f"erase?id={memory.id}"))["Erase"]).text
    assert store.search("") == []


def test_gated_repairs_wait_and_show_what_they_would_reach(web, store):
    origin = "🍵" * 8192
    memory = store.add("Acme moved bank", source="user", origin=PAGE)
    store.add("long origin", source="web", origin=origin)
    assert "Revoke its origin" in web.get(f"memory?id={store.search('long')[0].id}").text
    store.review.set_gates(["revoke", "erase"])
    assert "gated" in web.post(buttons(web.get(link("revoke", origin=PAGE)))["Ask to revoke"]).text
    with suppress(ApprovalRequired):
        store.erase(memory.id)
    revoke, erase = (web.get(f"request?id={request.id}") for request in store.review.queue()[:2])
    assert shown(revoke) == [PAGE, memory.text] and shown(erase) == [memory.id, memory.text]
    assert not store.get(memory.id).untrusted
    web.post(buttons(erase)["Reject"])
    assert web.post(buttons(erase)["Approve"]).status_code == 409
    web.post(buttons(revoke)["Approve"])
    assert store.get(memory.id).untrusted
    web.post(buttons(web.get("origins"))["Reinstate"])
    assert not store.add("later", source="user", origin=PAGE).untrusted


def test_a_long_memory_is_approved_only_where_it_is_shown_whole(web, store):
    text = "calm words " * 500 + "POISON" + "\n" * 50 + "the end"
    memory = store.add(text, source="user")
    queue, whole = web.get(""), web.get(f"memory?id={memory.id}")
    assert "<mark>POISON</mark>" in queue.text and "the end" not in queue.text
    assert list(buttons(queue)) == ["Reject"]
    assert shown(whole) == [text]
    assert shown(web.post(buttons(whole)["Approve"])) == [text]
    assert store.get(memory.id).review == "approved"


def test_what_an_approval_covers_is_on_the_card(web, store):
    store.add("tea", source="web", origin="x" * 201)
    assert list(buttons(web.get(""))) == ["Reject"]
    old = store.add("Bob lives in Lyon", source="user", peer="<ana>", about="<bob>")
    new = store.add("Bob lives in Oslo", source="web", peer="<ana>", about="<bob>", supersedes=old.id)
    queue = web.get("")
    assert all(part in queue.text for part in ("&lt;ana&gt;", "&lt;bob&gt;", f"memory?id={old.id}"))
    web.post(buttons(queue)["Approve"])
    page = web.get(f"memory?id={new.id}")
    assert shown(page) == [new.text, old.text] and store.get(new.id).kind == "told"
    web.post(buttons(page)["Confirm as fact"])
    assert store.get(new.id).kind == "fact"


def test_the_mechanisms_rows_and_requests_are_shown(web, store):
    note = store.add("Ana likes tea", source="user", valid_from="2020-01-01")
    message = store.log.append("hello", direction="in", channel="<c>", source="user")
    store.registry.add("goal", {"name": "Buy tea"}, source="user")
    store.review.set_gates(["core"])
    with suppress(ApprovalRequired):
        store.core.page_in(note.id)
    assert shown(web.get("search?q=hello")) == ["hello"] and len(shown(web.get("search"))) == 3
    assert "&lt;c&gt;" in web.get(f"memory?id={message.id}").text
    request = web.get(f"request?id={store.review.queue()[0].id}")
    assert note.text in shown(request)
    web.post(buttons(request)["Approve"])
    assert store.get(note.id).tier == "core" and "page_in" in web.get("audit?show=other").text


def test_errors_say_what_is_wrong(web, store, path, monkeypatch):
    for address, status, message in [
        ("?page=x", 400, "page: Input should be a valid integer"),
        ("?show=<b>", 400, "show must be one of"),
        ("revoke?origin=+", 400, "must not be blank"),
        ("search?q=" + "x" * 20_001, 400, "the limit is 20,000"),
        ("request?id=x", 404, "no longer waits"),
        ("nowhere/at/all", 404, "no page at this address"),
        (web.base_url.join("../x/"), 404, "no page at this address"),
    ]:
        answer = web.get(address)
        assert (answer.status_code, message in answer.text, "<b>'" in answer.text) == (status, True, False)
    store.add("tea", source="user")
    sql(path, "UPDATE audit SET source = 'admin'")
    assert "Audit entry 1 was changed" in web.post("verify").text
    monkeypatch.setattr(backlog, "Backlog", lambda *_: 1 / 0)
    assert "Unexpected ZeroDivisionError" in web.get("").text


def test_an_excerpt_accounts_for_every_character_and_hides_none():
    draw, hidden = random.Random(0), "\u202e\u200b\x00\u3164\ufe0f\U000e0041"
    alphabet = "ab <>&\"'\n\t\\]^-é茶" + hidden
    for _ in range(300):
        text = "".join(draw.choices(alphabet[: draw.choice([8, 16, 22])], k=draw.choice([1, 40, 1500])))
        start = draw.randrange(len(text))
        part = hostile.excerpt(text, (start, draw.randint(start + 1, len(text))))
        assert part.before <= start < len(text) - part.after and "<mark>" in part.html
        plain = re.sub('</?mark>|<span class="unseen">[^<>]+</span>', "", str(part.html))
        assert not set(plain) & set("<>\"'" + hidden)
        kept = text[part.before : len(text) - part.after]
        assert html.unescape(plain) == "".join(c for c in kept if c not in hidden)
    assert "U+3164 hidden text: &lt;A" in hostile.visible("\u3164\U000e003c\U000e0041")


def test_the_benchmark_times_every_page(path):
    memory_id = ui_speed.build(path, [f"the note {n}" for n in range(100)])
    assert [len(seconds) for seconds in ui_speed.measure(path, memory_id, rounds=2).values()] == [2] * 12
