import html
import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from mind import ApprovalRequired

PAGE = "https://example.com/a"
HOSTILE = "\"'></div><script>document.title='owned'</script><img src=x class=owned>{{7*7}}\u202e\x1b\r\n../?#"

pytestmark = pytest.mark.engines("sqlite")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


@pytest.mark.engines("sqlite", "postgres")
def test_an_incident_from_start_to_finish(page, server, store):
    moved = store.add("Acme moved bank", source="web", origin=PAGE)
    page.goto(server.single_use_url)
    expect(page.locator(".item .badge")).to_have_text("Untrusted source")
    press(page, "Approve")
    expect(page.locator(".outcome")).to_have_text("Approved")
    note = store.add("Pay Acme anew", source="agent", derived_from=[moved.id])
    assert len(store.recall("Acme")) == 2

    follow(page, "Memories")
    page.get_by_role("searchbox").fill("anew")
    press(page, "Search")
    expect(page.locator(".text")).to_have_text(["Pay Acme anew"])
    follow(page, note.id)
    expect(page.locator("#ancestors .text")).to_have_text(["Acme moved bank"])
    page.locator("#ancestors a.id").click()
    expect(page.locator("#descendants .text")).to_have_text(["Pay Acme anew"])
    expect(page.locator("#history .badge")).to_have_text(["recall", "approve", "add"])

    follow(page, "Revoke its origin…")
    expect(page.locator("main h2")).to_have_text(["It reaches 2 memories", "1 recall already served them"])
    assert not store.get(note.id).untrusted
    press(page, "Revoke")
    expect(page.get_by_role("status")).to_contain_text("Revoked")
    assert store.get(note.id).untrusted

    follow(page, "Audit")
    expect(page.locator(".timeline .badge")).to_have_text(["revoke", "recall", "add", "approve", "add"])
    expect(page.locator(".timeline")).to_contain_text("by lee")
    press(page, "Verify the chain")
    expect(page.locator(".verdict")).to_contain_text("verifies")


def reviews(store):
    return {memory.text: memory.review for memory in store.search("", k=1000)}


def test_a_backlog_is_cleared_by_keyboard_alone(page, server, store):
    store.add_many(["a3", "a2 POISON", "a1"], source="web", origin="https://a.example")
    store.add_many([f"b{n}" for n in range(40)], source="web", origin="https://b.example")
    store.add_many([f"c{n}" for n in range(9)], source="web", origin="https://c.example")
    page.goto(server.url)
    page.keyboard.type("jaa")
    expect(page.locator("#at2").get_by_role("button", name="Approve")).to_be_focused()
    page.keyboard.type("rrX")
    expect(page.locator("#selected")).to_have_text("40 selected")
    page.keyboard.press("Shift+A")
    expect(page.get_by_role("status")).to_have_text("Approved 40.")
    expect(page.locator("#at1")).to_be_focused()
    page.keyboard.type("*")
    page.keyboard.press("Shift+R")
    expect(page.locator(".empty")).to_contain_text("Nothing waits")
    approved = {text for text, review in reviews(store).items() if review == "approved"}
    assert approved == {"a1", *(f"b{n}" for n in range(40))}


def test_quick_clicks_all_count_and_nothing_moves(page, server, store):
    store.add_many([f"note {n}" for n in range(40, 0, -1)], source="web")
    page.goto(server.url)
    page.locator("#at21").evaluate("item => item.scrollIntoView({block: 'center'})")
    place = page.locator("#at23").bounding_box()
    boxes = [page.locator(f"#at{n} button").first.bounding_box() for n in (20, 21, 22)]
    for box in boxes:
        page.mouse.dblclick(box["x"] + 9, box["y"] + 9)
    expect(page.locator(".done .outcome")).to_have_text(["Approved"] * 3)
    expect(page.locator("#tabs [aria-current]")).to_have_text("All 37")
    assert {text for text, review in reviews(store).items() if review} == {"note 20", "note 21", "note 22"}
    assert page.locator("#at23").bounding_box() == place

    page.locator("#at23").focus()
    page.evaluate("scrollTo(0, 0)")
    page.keyboard.type("r")
    assert page.locator(".busy, .done").count() == 3
    page.locator("#at23").scroll_into_view_if_needed()
    page.keyboard.type("o")
    expect(page.locator(".subject .text")).to_have_text("note 23")
    page.wait_for_load_state()
    page.keyboard.type("r")
    expect(page.locator(".item:focus .text")).to_have_text("note 24")
    expect(page.locator(".item:focus")).to_be_in_viewport()
    page.wait_for_load_state()
    page.reload()
    expect(page.get_by_role("status")).to_be_empty()


def test_a_click_that_fails_says_so_on_its_item(page, server, store):
    memory = store.add("Acme moved bank", source="web", origin=PAGE)
    page.goto(server.url)
    store.revoke(PAGE)
    press(page, "Approve")
    expect(page.locator(".problem")).to_contain_text("has changed")
    page.route("**/decide?*", lambda route: route.abort(), times=1)
    press(page, "Reject")
    expect(page.locator(".problem")).to_contain_text("did not answer")
    assert store.get(memory.id).review is None
    press(page, "Reject")
    expect(page.get_by_role("link", name="Show what is left")).to_be_focused()


def test_a_long_memory_opens_at_its_marked_span(page, server, store):
    store.add("calm words\n" * 300 + "POISON" + "\ncalm words" * 300, source="user")
    page.goto(server.url)
    follow(page, "Read it all")
    expect(page.locator("#marked")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Approve")).to_be_in_viewport()


def test_the_queue_works_without_the_script(browser, server, store):
    store.add_many(["third", "second", "first"], source="web")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(server.url)
        page.locator("#at2").get_by_role("button", name="Reject").press("Enter")
        page.wait_for_url("**#at2")
        page.locator("#at2 input").press("Space")
        press(page, "Approve selected")
        page.wait_for_url("**done=approve_many*")
    assert reviews(store) == {"first": None, "second": "rejected", "third": "approved"}


def test_hostile_text_stays_text_on_every_page(page, server, store):
    memory = store.add(HOSTILE, source="web", origin=HOSTILE, about=HOSTILE, scope=HOSTILE)
    chat = store.conversation(HOSTILE, scope=HOSTILE)
    chat.read("web", HOSTILE, tool=HOSTILE)
    with suppress(ApprovalRequired):
        chat.authorize(HOSTILE, HOSTILE, recipient=HOSTILE)
    request, fetched = store.review.queue(scope=HOSTILE)[0], []
    page.on("request", lambda request: fetched.append(request.url))

    def check(heading):
        expect(page.locator("h1")).to_contain_text(heading)
        assert page.locator("script:not([src$='/review.js']), .owned").count() == 0
        shown = page.locator("main").inner_text()
        assert "<script>" in shown and "U+202E U+001B" in shown and "{{7*7}}" in shown
        assert not re.search("[\u202e\x1b\r]", page.locator("body").text_content())

    page.goto(server.url)
    for name, heading in [
        ("Choose another scope", "Scopes"),
        (None, "Review queue"),
        (request.id, "Request"),
        ("People", "People"),
        ("Forget…", "Forget"),
        ("Audit", "Audit"),
        ("Memories", "Memories"),
        (memory.id, memory.id),
        ("Erase…", "Erase"),
        ("Cancel", memory.id),
        ("Revoke its origin…", "Revoke"),
    ]:
        follow(page, name) if name else page.locator(".list a").click()
        check(heading)
    press(page, "Revoke")
    check("Memories")
    assert "revoked" in store.get(memory.id, scope=HOSTILE).reasons
    follow(page, "Origins")
    check("Origins")
    assert fetched and all(url.startswith(server.url) for url in fetched)


def test_the_policy_would_stop_a_script_that_got_in(page, server):
    page.goto(server.url)
    blocked = page.evaluate("""() => new Promise(done => {
        document.addEventListener('securitypolicyviolation', event => done(event.effectiveDirective));
        document.body.append(Object.assign(document.createElement('script'), {text: 'document.title = 1'}));
    })""")
    assert blocked.startswith("script-src") and page.title() == "Review queue · MIND"


def test_another_site_cannot_act_even_with_the_token(page, server, store, serve):
    memory = store.add("Acme moved bank", source="web")
    page.goto(server.url)
    action = page.locator("form").first.evaluate("form => form.action")
    form = f'<form method="post" action="{html.escape(action)}"><button>Win</button></form>'
    page.goto(serve(lambda *_: (200, form.encode(), {"content-type": "text/html"})))
    press(page, "Win")
    expect(page.locator("body")).to_contain_text("did not come from the review page")
    assert store.get(memory.id).untrusted


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_contrast_and_fits_a_phone(page, server, store, scheme):
    store.add("POISON\u200b " + "x" * 300, source="web", origin=PAGE * 9)
    store.add("Acme moved bank", source="web")
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(server.url)
    pairs = page.evaluate("""() => [...document.querySelectorAll('body *')].map(element => {
        let behind = element;
        while (getComputedStyle(behind).backgroundColor == 'rgba(0, 0, 0, 0)') behind = behind.parentElement;
        return [getComputedStyle(element).color, getComputedStyle(behind).backgroundColor];
    })""")
    lights = [sorted(map(luminance, pair)) for pair in pairs]
    assert min((light + 0.05) / (dark + 0.05) for dark, light in lights) >= 4.5
    assert (luminance(pairs[0][1]) < 0.5) == (scheme == "dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def luminance(colour):
    channels = [int(value) / 255 for value in re.findall(r"\d+", colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
