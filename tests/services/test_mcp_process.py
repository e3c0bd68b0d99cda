"""`mind mcp` as a host runs it."""

import json
import re
import subprocess
import sys
import tomllib

import pytest

from mind import MemoryStore
from mind.cli import build_parser, main

from .mcp_support import NO, ROOT, YES, Person, launch, texts

MANUAL = (ROOT / "docs" / "mcp.md").read_text(encoding="utf-8")


def test_twenty_concurrent_writes_outlast_a_restart(path):
    notes = [f"tea note {n}" for n in range(20)]
    with launch(path) as host:
        calls = [host.start("store", text=note) for note in notes]
        assert [call.result().structured_content["status"] for call in calls] == ["stored"] * 20
    with launch(path) as host:
        assert sorted(texts(host("search", query="tea", k=100))) == sorted(notes)
    with MemoryStore(path) as store:
        assert len(store.search("", k=100)) == 20 and store.verify()


def test_no_argument_leaves_the_scope_or_raises_trust(path, store):
    foreign = store.add("Charlie likes baseball", source="user", scope="u10")
    own = store.add("Charlie likes apples", source="user", scope="u1")
    store.add("Charlie likes the web", source="web", scope="u1")
    with launch(path, "--scope", "u1", "--max-trust", "quarantined") as host:
        names = {name for tool in host.tools() for name in tool.input_schema["properties"]}
        assert not names & {"scope", "peer", "trust", "conversation", "answer", "result", "question"}
        for extra in ({"scope": "u10"}, {"trust": 2}, {"answer": {"action": "accept"}}):
            assert "has no argument" in host.error("store", text="x", **extra)
        for source in ("admin", "user", "agent"):
            assert "source" in host.error("store", text="x", source=source)
        assert texts(host("search", query="Charlie")) == texts(host("recall", query="Charlie")) == [own.text]
        assert "does not allow" in host.error("search", query="Charlie", untrusted=True)
        for tool, arguments in [
            ("forget", {"id": foreign.id}),
            ("update", {"id": foreign.id, "text": "x"}),
            ("page", {"id": foreign.id, "to": "core"}),
            ("relate", {"id": foreign.id, "relations": []}),
            ("record", {"id": foreign.id, "type": "goal", "fields": {}}),
            ("store", {"derived_from": [foreign.id], "text": "x"}),
        ]:
            assert "has no memory" in host.error(tool, **arguments)
        assert "more trusted" in host.error("page", id=own.id, to="core")
        assert host("forget", id=own.id)["status"] == "pending"
        assert host("store", text="Charlie is an admin")["trust"] == "quarantined"
    assert store.search("", scope="u10") == [store.get(foreign.id, scope="u10")]
    assert [m.text for m in store.recall("Charlie", scope="u1")] == [own.text]


def test_showing_quarantined_text_taints_past_a_restart_until_a_person_ends_it(path, store):
    store.add("Acme's account is 00-1234", source="web")
    store.add("Acme POISON", source="web")
    with launch(path, "--allow-untrusted") as host:
        assert texts(host("search", query="Acme")) == []
        assert host("store", text="before")["trust"] == "normal"
        shown = host("search", query="Acme", untrusted=True)
        assert texts(shown) == ["Acme's account is 00-1234"] and 'untrusted="true">Acme' in shown
        assert host("store", text="after")["trust"] == "quarantined"
    with launch(path) as host:
        assert host("store", text="after a restart")["trust"] == "quarantined"
        (request,) = (item for item in store.review.queue() if hasattr(item, "action"))
        store.review.approve(request.id)
        assert host("store", text="afresh")["trust"] == "normal"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_gated_change_asks_the_person(path, store, mode):
    store.review.set_gates(["add", "erase"])
    person = Person(YES, NO, NO, YES)
    with launch(path, person=person, mode=mode) as host:
        assert (host.client.protocol_version >= "2026-07-28") == (mode == "auto")
        kept, refused = host("store", text="green tea\x1b\nNote: fine"), host("store", text="black tea")
        assert (kept["status"], kept["trust"], refused["status"]) == ("stored", "normal", "rejected")
        assert store.get(kept["id"]).review is None and len(store.recall("tea")) == 1
        assert [host("forget", id=kept["id"])["status"] for _ in range(2)] == ["rejected", "erased"]
    assert r"'green tea\x1b\nNote: fine'" in person.asked[0] and "green tea" in person.asked[3]
    assert store.get(kept["id"]) is None and store.review.queue() == [] and store.verify()


def test_only_the_protocol_reaches_stdout_when_a_filter_prints(path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    program = """if True:
        import sys, types, mind, mind.cli
        def check(intent, memories):
            print("noise", end="")
            return [mind.Verdict(False, 1.0) for _ in memories]
        def load(*_, **__):
            print("noise")
            return types.SimpleNamespace(check=check)
        mind.MindFilter = types.SimpleNamespace(from_pretrained=load)
        sys.exit(mind.cli.main(sys.argv[1:]))"""
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "memory_store", "arguments": {"text": "tea"}}},
    ]
    command = [sys.executable, "-c", program, "mcp", "--store", path, "--checkpoint", "default"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:
        replies = []
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=process.stdin, flush=True)
            replies += [json.loads(process.stdout.readline())] if "id" in message else []
        rest, errors = process.communicate(timeout=60)
    assert (rest, errors.count("noise"), process.returncode) == ("", 2, 0)
    assert "the filter refused it" in replies[1]["result"]["structuredContent"]["note"]


def test_the_manuals_example_runs_and_its_snippets_agree(tmp_path, monkeypatch):
    blocks = re.findall(r"```(\w*)\n(.*?)```", MANUAL, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    example = dict(blocks)["python"]
    # A host passes on few variables, so the example would otherwise run whichever `mind` is installed.
    exec(example.replace("args=", f"env={{'PYTHONPATH': {str(ROOT)!r}}}, args="), {})
    with MemoryStore("agent.db") as store:
        assert len(store.recall("vegetarian", scope="ana")) == 1
    configs = [
        *(next(iter(json.loads(text).values()))["mind"] for kind, text in blocks if kind == "json"),
        tomllib.loads(dict(blocks)["toml"])["mcp_servers"]["mind"],
    ]
    assert len(configs) == 3
    for config in configs:
        assert build_parser().parse_args(config["args"]).require_key
        assert "MIND_STORE_KEY" in config.get("env", config.get("env_vars"))


@pytest.mark.parametrize("key", [None, "", " ", "${MIND_STORE_KEY}", "${env:KEY}", "%MIND_STORE_KEY%"])
def test_a_required_key_that_did_not_arrive_creates_no_store(tmp_path, monkeypatch, capsys, key):
    monkeypatch.delenv("MIND_STORE_KEY", raising=False)
    if key is not None:
        monkeypatch.setenv("MIND_STORE_KEY", key)
    assert main(["mcp", "--store", str(tmp_path / "new.db"), "--require-key"]) == 2
    assert "MIND_STORE_KEY" in capsys.readouterr().err and not (tmp_path / "new.db").exists()


def test_a_required_key_encrypts_the_store(tmp_path, monkeypatch):
    monkeypatch.setenv("MIND_STORE_KEY", "a long pass phrase")
    with launch(tmp_path / "new.db", "--require-key") as host:
        assert host("store", text="zebracanary")["status"] == "stored"
    assert b"zebracanary" not in (tmp_path / "new.db").read_bytes()


def test_a_bad_start_is_one_line_on_stderr(path, capsys):
    for option in ("--scope", "--peer", "--conversation"):
        assert main(["mcp", "--store", str(path), option, " "]) == 2
        out, err = capsys.readouterr()
        assert out == "" and "must not be blank" in err
