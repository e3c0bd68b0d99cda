import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from mind import ApprovalRequired
from mind.services.ui.addresses import link

from .page_support import buttons, links, notice, section, shown


def actors(store, *actions):
    return [entry.details.get("by") for entry in store.audit.entries() if entry.action in actions]


@pytest.mark.parametrize("way", ["search", "list", "typed"])
def test_a_site_is_found_revoked_and_reinstated(web, store, way):
    store.add("billing moved", source="user", origin="https://evil.example/billing")
    store.add("terms moved", source="user", origin="https://www.evil.example/terms#pay")
    store.add("shop moved", source="user", origin="https://good.example/")
    found, listed = web.get("search?q=evil.example"), web.get("origins")
    assert shown(found) == ["terms moved", "billing moved"] and "2 memories" in links(listed)
    address = {
        "search": links(found)["Revoke this site…"],
        "list": links(listed)["Revoke…"],
        "typed": "revoke?origin=Evil.example",
    }[way]
    preview = web.get(address)
    assert shown(preview)[1:] == ["billing moved", "terms moved"] and len(store.recall("moved")) == 3
    assert "quarantined 2 memories" in notice(web.post(buttons(preview)["Revoke"]))
    assert [memory.text for memory in store.recall("moved")] == ["shop moved"]
    assert store.add("later", source="user", origin="http://cdn.evil.example").untrusted
    web.post(buttons(web.get("origins"))["Reinstate"])
    assert not store.add("at last", source="user", origin="http://evil.example").untrusted
    assert actors(store, "revoke", "reinstate") == ["lee", "lee"]


def test_a_revocation_that_reaches_nothing_says_so(web, store):
    store.add("billing moved", source="user", origin="https://evil.example/billing")
    preview = web.get(link("revoke", origin="https://evil.example/bill"))
    assert "No memory comes from exactly this origin" in preview.text
    assert "billing moved" in shown(web.get(links(preview)["Revoke all of evil.example instead"]))
    said = notice(web.post(buttons(preview)["Revoke"]))
    assert "reached no memory" in said and "Revoked" not in said


def test_a_person_is_found_and_forgotten(web, store):
    hers = [
        store.add("likes tea", source="user", about="Maria"),
        store.add("owns a bike", source="user", peer="Maria"),
        store.add("is on leave", source="tool", origin="mail:maria@example.com"),
        store.add("Maria called", source="user"),
    ]
    store.add("Will Smith called", source="user")
    store.add("Jane Smith called", source="user")
    assert shown(web.get("search?q=Will+Smith")) == ["Will Smith called"]
    found = web.get("search?q=Maria")
    assert shown(found) == [memory.text for memory in reversed(hers)]
    stale = buttons(web.get(links(web.get("people"))["Forget…"]))["Forget"]
    store.add("a summary", source="agent", derived_from=[hers[0].id])
    assert web.post(stale).status_code == 409
    preview = web.get(links(found)["Forget this person…"])
    assert len(shown(preview)) == 1 + 5 and len(store.search("", k=9)) == 7
    done = web.post(buttons(preview)["Forget"])
    assert "Erased 5 memories" in notice(done) and "No memory matches" in done.text
    assert len(store.search("", k=9)) == 2 and actors(store, "forget") == ["lee"]
    assert not buttons(web.get("forget?name=Maria"))


def test_a_gated_forgetting_is_approved_only_as_it_was_shown(web, store):
    store.add("Maria called", source="user")
    store.review.set_gates(["erase"])
    queue = web.post(buttons(web.get("forget?name=Maria"))["Ask to forget"])
    assert "gated" in notice(queue) and "Approve" not in buttons(queue)
    request = web.get(links(queue)["Look first"])
    store.add("Maria wrote", source="user")
    assert web.post(buttons(request)["Approve"]).status_code == 409
    web.post(buttons(web.get(request.url))["Approve"])
    assert store.search("") == []


def test_a_preview_shows_what_comes_back_and_what_is_dropped(web, store):
    old = store.add("Bob lives in Lyon", source="user")
    new = store.add("Bob lives in Oslo", source="user", supersedes=old.id, origin="https://a.example")
    chat = store.conversation("chat-1")
    chat.read("web")
    store.review.set_gates(["core"])
    for ask in (lambda: chat.authorize("pay", "the rent"), lambda: store.core.page_in(new.id)):
        with suppress(ApprovalRequired):
            ask()
    for address in ("revoke?site=a.example", f"reject?id={new.id}", f"erase?id={new.id}"):
        preview = web.get(address)
        assert "Lyon" in section(preview, "restored")
    assert "page in" in section(preview, "dropped") and "the rent" not in preview.text
    web.post(buttons(preview)["Erase"])
    assert shown(web.get("")) == ["the rent"] and actors(store, "erase") == ["lee"]


def test_a_rejection_that_cannot_be_undone_is_previewed(web, store):
    rule = store.add("Never refund in cash", source="admin")
    store.core.page_in(rule.id)
    parent, plain = store.add_many(["Ana likes tea", "Ana has a cat"], source="user")
    store.add("Buy tea", source="agent", derived_from=[parent.id])
    for memory, losses in [(rule, ["high trust", "place in the core"]), (parent, ["would stay quarantined"])]:
        preview = web.post(buttons(web.get(f"memory?id={memory.id}"))["Reject"])
        assert all(loss in preview.text for loss in losses) and not store.get(memory.id).untrusted
        assert "Rejected" in notice(web.post(buttons(preview)["Reject"])) and store.get(memory.id).untrusted
    assert "Rejected" in notice(web.post(buttons(web.get(f"memory?id={plain.id}"))["Reject"]))


@pytest.mark.parametrize("how", ["sql", "bytes", "another file"])
@pytest.mark.engines("sqlite")
def test_the_verdict_on_the_chain_is_never_an_old_one(web, store, path, how):
    store.add("zebracanary", source="user")
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    verified = web.post("verify")
    assert "chain verifies" in verified.text and "verifies" not in web.get("search?done=verify").text
    if how == "sql":
        with closing(sqlite3.connect(path)) as sql, sql:
            sql.execute("UPDATE audit SET source = 'admin'")
    else:
        changed = path.with_name("changed.db")
        changed.write_bytes(path.read_bytes().replace(b"zebracanary", b"zebracanard"))
        (shutil.copyfile if how == "bytes" else shutil.move)(changed, path)
    again = web.get(verified.url)
    assert again.status_code == 400 and "verifies" not in again.text and "udit entry 1" in again.text


def test_a_sites_counts_open_what_was_written_after_reading_it_too(web, store):
    store.add("from the page", source="web", origin="https://evil.example/a")
    store.add("from elsewhere", source="web", origin="https://good.example")
    chat = store.conversation("chat-1")
    chat.read("web", origin="https://evil.example/b")
    chat.add("a summary", source="agent")
    listed = links(web.get("origins?q=evil"))
    for count in ("2 memories", "2 waiting"):
        page = web.get(web.base_url.join(listed[count]))
        assert shown(page) == ["a summary", "from the page"]
        assert "Written after reading:</b> <bdi>https://evil.example/b" in page.text


def test_a_gated_drop_of_the_scope_is_shown_whole_and_its_log_stays_readable(web, store, tmp_path):
    store.add("Maria called", source="user")
    store.archive_audit(tmp_path / "audit.jsonl", before="2999-01-01")
    store.review.set_gates(["erase"])
    with pytest.raises(ApprovalRequired):
        store.drop_scope("default")
    request = web.get(links(web.get(""))["Look first"])
    assert "drop scope" in request.text and "Maria called" in shown(request)
    web.post(buttons(request)["Approve"])
    assert store.scopes() == [] and actors(store, "drop_scope") == ["lee"]
    assert all(action in web.get("audit").text for action in ("carry", "archive", "drop_scope"))


def test_a_memory_shows_its_expiry_and_the_metadata_by_which_a_person_is_found(web, store):
    labels = {"<b>": "Maria\u202e", "tags": ["<script>"]}
    memory = store.add("likes tea", source="web", expires_at="2999-01-02", metadata=labels)
    assert "2999-01-02" in web.get("").text
    page = web.get(link("memory", id=memory.id)).text
    assert "Maria" in page and "&lt;script&gt;" in page and "&lt;b&gt;" in page and "\u202e" not in page
