import html
import re
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from mind import ApprovalRequired

PAGE = "https://example.com/a"
HOSTILE = "\"'></div><script>document.title='owned'</script><img src=x class=owned>{{7*7}}\u202e\x1b\r\n../?#"


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def page(tab, server):
    tab.set_default_timeout(20_000)
    expect.set_options(timeout=20_000)
    yield tab
    tab.goto("about:blank")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def test_an_incident_from_start_to_finish(page, server, store):
    moved = store.add("Acme moved bank", source="web", origin=PAGE)
    page.goto(server.single_use_url)
    expect(page.locator(".why")).to_contain_text("its source is not trusted")
    press(page, "Approve")
    expect(page.locator(".empty")).to_contain_text("Nothing waits")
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
    expect(page.locator("h2")).to_have_text(["2 memories", "1 recall already served them"])
    assert not store.get(note.id).untrusted
    press(page, "Revoke")
    expect(page.get_by_role("status")).to_contain_text("Revoked")
    assert store.get(note.id).untrusted

    follow(page, "Audit")
    expect(page.locator(".timeline .badge")).to_have_text(["revoke", "recall", "add", "approve", "add"])
    expect(page.locator(".timeline")).to_contain_text("by lee")
    press(page, "Verify the chain")
    expect(page.get_by_role("status")).to_contain_text("verifies")


def test_the_queue_works_by_keyboard_alone(page, server, store):
    memory = store.add("Tea 🍵 then POISON here", source="user")
    page.goto(server.url)
    expect(page.locator("mark")).to_have_text("POISON")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    stops = []
    while "Reject" not in stops and len(stops) < 12:
        page.keyboard.press("Tab")
        stops.append(page.locator(":focus").inner_text())
    assert "Audit" not in stops and stops[-3:] == [memory.id, "Approve", "Reject"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_be_focused()
    assert store.get(memory.id).review == "rejected"


def test_buttons_ignore_the_pointer_just_after_a_decision(page, server, store):
    store.add_many(["first", "second"], source="web")
    page.goto(server.url)
    page.goto(page.url + "?done=approve")
    # The animation is replayed and held, so that the test does not race it.
    during, after = page.get_by_role("button").first.evaluate("""button => {
        button.style.animation = 'none'; getComputedStyle(button).animationName; button.style.animation = '';
        const during = getComputedStyle(button).pointerEvents;
        button.getAnimations().forEach(animation => animation.finish());
        return [during, getComputedStyle(button).pointerEvents];
    }""")
    assert (during, after) == ("none", "auto")


def test_hostile_text_stays_text_on_every_page(page, server, store):
    memory = store.add(HOSTILE, source="web", origin=HOSTILE, scope=HOSTILE)
    chat = store.conversation(HOSTILE, scope=HOSTILE)
    chat.read("web")
    with suppress(ApprovalRequired):
        chat.authorize(HOSTILE, HOSTILE)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    def check(heading):
        expect(page.locator("h1")).to_contain_text(heading)
        assert page.locator("script, .owned").count() == 0
        shown = page.locator("main").inner_text()
        assert "<script>" in shown and "U+202E U+001B" in shown and "{{7*7}}" in shown
        assert not re.search("[\u202e\x1b\r]", page.locator("body").text_content())

    page.goto(server.url)
    for name, heading in [
        ("Choose another scope", "Scopes"),
        (None, "Review queue"),
        ("Look and decide", "Request"),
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
    check("Origins")
    assert "revoked" in store.get(memory.id, scope=HOSTILE).reasons
    follow(page, "Its memories")
    check("Memories")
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
