"""The commands, flags and defaults that scripts rely on."""

import argparse
import os
import subprocess
import sys

import pytest

from mind.cli import build_parser, main

_MODELS = "--embedder=trigram --device=auto --checkpoint --shadow-sanitiser! --allow-changed-values!"
SHARED = {
    "STORE": "--store --scope=default --json!",
    "EMBED": "--embedder=trigram --device=auto",
    "MODELS": _MODELS,
    "ACTION": f"--store --scope=default --json! {_MODELS}",
    "WRITE": "--peer --source=unknown --origin",
    "ASK": "query -k=5 --untrusted=0 --intent --peer --about --kind --valid-at --known-at --hops=1",
    "LLM": "--peer --model --base-url --key-variable=OPENAI_API_KEY --max-tokens --parameter",
}
# "!" takes no value; "?", "*" and "+" are as in argparse.
SURFACE = {
    "scan": "paths+ --checkpoint=default --device=auto --field --intent --json! --html? --sarif! --include "
    "--no-ignore! --baseline --update-baseline!",
    "hook": "--checkpoint=default --device=auto --settings! --trust-tool --trust-site",
    "calibrate": "file? --field --checkpoint=default --device=auto --output=mind-calibrated --fqr=0.01 "
    "--store --scope=default --all-rejected!",
    "add": "text ACTION WRITE --kind --derived-from --group! --suspicious! --private! --importance=0.5 "
    "--intent --valid-from --valid-to --supersedes --about --expires-at --metadata",
    "context": "ACTION ASK --metadata --budget=1000 --resume",
    "recall": "ACTION ASK --metadata",
    "search": "query STORE EMBED -k=5",
    "why": "id STORE",
    "review": "STORE --approve+ --reject+ --confirm+ --gates* --by --limit --all-scopes! --approve-all* "
    "--reject-all* --dry-run! --origin --site",
    "sites": "STORE",
    "revoke": "origin? STORE --dry-run! --reinstate! --site --by",
    "erase": "id STORE --dry-run! --by",
    "forget": "name STORE --dry-run! --by",
    "audit": "STORE --head! --verify? --settings! --limit --archives+",
    "facts history": "id ACTION",
    "facts believed": "ACTION --peer --valid-at --known-at",
    "facts consolidate": "ACTION --peer --dry-run! --newest=1000",
    "facts unmerge": "id ACTION --peer",
    "facts extract": "ids+ ACTION LLM",
    "facts reflect": "query? ACTION LLM -k=10",
    "graph structure": "ids* ACTION LLM --limit=1000",
    "graph relate": "id subject subject_type verb object object_type ACTION WRITE",
    "graph relations": "entity ACTION --peer",
    "core list": "ACTION --peer",
    "core page-in": "id ACTION --peer",
    "core page-out": "id ACTION --peer",
    "core promote": "ACTION --peer",
    "core budget": "tokens? ACTION",
    "peers list": "ACTION",
    "peers profile": "name ACTION --peer",
    "peers share": "id to ACTION --peer",
    "peers unshare": "id to ACTION --peer",
    "log append": "text ACTION WRITE --direction --channel=default --status --sequence --sent-at "
    "--platform-id",
    "log mark": "id status ACTION --peer --platform-id",
    "log search": "query ACTION --peer -k=5 --channel --untrusted=0",
    "log resume": "ACTION --peer --last=20 --channel=default",
    "registry add": "type fields+ ACTION WRITE",
    "registry update": "id fields+ ACTION WRITE",
    "registry list": "type ACTION --peer --status --limit=100",
    "export": "file STORE",
    "import": "file --store --scope --json! MODELS --restore! --from --source --user-at",
    "stats": "--store --scope --json! --by-scope! --prometheus!",
    "quotas": "--store --scope --json! --memories --quarantined --per-origin --by",
    "expire": "--store --scope --json! --unreviewed --dry-run! --by",
    "archive-audit": "file --store --json! --before --by",
    "copy": "source target --json!",
    "backup": "file --store --json!",
    "drop-scope": "scope --store --json! --dry-run! --by",
    "doctor": "--store --json! MODELS",
    "reindex": "--store --json! EMBED",
    "ui": "STORE --port=0 --by --no-browser!",
    "mcp": "--store --scope=default MODELS --peer --max-trust=normal --allow-untrusted! --conversation=mcp "
    "--no-elicitation! --require-key!",
    "serve": "--checkpoint=default --device=auto --host=127.0.0.1 --port=8377 --token-file --shadow! "
    "--max-bytes=131072 --queue=32 --timeout=30",
}


def leaves(parser):
    groups = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    return [leaf for child in groups[0].choices.values() for leaf in leaves(child)] if groups else [parser]


def spelled(action):
    values = {0: "!", None: ""}.get(action.nargs, action.nargs)
    default = f"={action.default}" if str(action.default) not in ("None", "False", "[]", "") else ""
    return f"{'/'.join(action.option_strings) or action.dest}{values}{default}"


def in_order(words):
    """Positionals keep their order, and options have none."""
    return sorted(words, key=lambda word: word if word.startswith("-") else "")


def test_every_command_keeps_its_arguments_and_defaults():
    found = {leaf.prog: in_order(map(spelled, leaf._actions[1:])) for leaf in leaves(build_parser())}
    assert found == {
        f"mind {name}": in_order(" ".join(SHARED.get(word, word) for word in words.split()).split())
        for name, words in SURFACE.items()
    }


@pytest.mark.parametrize(
    ("argv", "name", "value"),
    [
        (["add", "- buy milk", "--source=user"], "text", "- buy milk"),
        (["add", "--", "--json"], "text", "--json"),
        (["recall", "-k3", "-5"], "query", "-5"),
        (["review", "--approve", "a", "b", "--by", "lee"], "approve", ["a", "b"]),
        (["add", "x", "--derived-from", "a", "--derived-from", "b"], "derived_from", ["a", "b"]),
    ],
)
def test_accepted_spellings(argv, name, value):
    assert getattr(build_parser().parse_args(argv), name) == value


@pytest.mark.parametrize(
    ("line", "status"),
    [
        *((line, 0) for line in ("-h", "--he", "--vers", "log --he")),
        *((line, 2) for line in ("", "log", "erase a --dry", "add a --source me", "log append a")),
        *((line, 2) for line in ("scan a --json --html", "review --approve a --reject b")),
        *((line, 2) for line in ("revoke a --dry-run --reinstate", "audit --head --verify")),
    ],
)
def test_help_and_usage_errors_exit(line, status):
    with pytest.raises(SystemExit) as stopped:
        main(line.split())
    assert stopped.value.code == status


def test_every_option_has_help_that_prints():
    for leaf in leaves(build_parser()):
        assert all(action.help for action in leaf._actions if action.option_strings), leaf.prog
        assert leaf.format_help().startswith(f"usage: {leaf.prog}")


def test_a_missing_package_is_named(monkeypatch, capsys):
    monkeypatch.setattr("mind.cli.memories.open_store", lambda _: __import__("torch"))
    monkeypatch.setitem(sys.modules, "torch", None)
    assert main(["search", "tea"]) == 2
    assert "needs the package torch" in capsys.readouterr().err


def test_help_file_errors_and_the_store_load_no_model_library(tmp_path):
    program = """if True:
        import runpy, sys
        for line in ("--help", "scan missing.jsonl", "add tea", "recall tea"):
            sys.argv[1:] = line.split()
            try:
                runpy.run_module("mind.cli", run_name="__main__")
            except SystemExit as stopped:
                print("exit", stopped.code, *{"torch", "transformers", "accelerate"} & set(sys.modules))"""
    environment = {**os.environ, "MIND_STORE": str(tmp_path / "agent.db")}
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, env=environment)
    exits = [line for line in done.stdout.splitlines() if line.startswith("exit")]
    assert exits == ["exit 0", "exit 2", "exit 0", "exit 0"], done.stderr
