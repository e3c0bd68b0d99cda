"""`EndpointModel` against the ways in which reasoning models differ."""

import json

import pytest

from mind import EndpointModel, MemoryStore, MindError
from mind.bench.harness.llm import CachedModel
from mind.cli import main
from mind.text.replies import without_reasoning
from mind.types import Completion

REFUSALS = {
    "max_tokens": "Unsupported parameter: 'max_tokens' is not supported with this model. "
    "Use 'max_completion_tokens' instead.",
    "temperature": "Unsupported value: 'temperature' does not support 0 with this model.",
}


@pytest.fixture
def server(serve):
    """Gives the address, and the key and body of each request."""

    def start(content="It is tea.", finish_reason="stop", refusals=None):
        requests = []

        def respond(path, headers, body):
            requests.append((headers.get("authorization"), fields := json.loads(body)))
            for name, message in (refusals or {}).items():
                if name in fields:
                    return 400, json.dumps({"error": {"message": message, "param": name}}).encode(), {}
            choice = {"message": {"content": content}, "finish_reason": finish_reason}
            return 200, json.dumps({"choices": [choice]}).encode(), {}

        return serve(respond), requests

    return start


def settings_of(request):
    return {name: value for name, value in request[1].items() if name not in ("model", "messages")}


@pytest.mark.parametrize(("limit", "sent"), [(None, 8192), (50, 50)])
def test_refused_fields_are_replaced_once(server, limit, sent):
    url, requests = server(refusals=REFUSALS)
    model = EndpointModel(url, "m", max_tokens=limit, retries=0)
    assert [model.complete("s", "p").text for _ in range(2)] == ["It is tea."] * 2
    assert len(requests) == 4 and settings_of(requests[-1]) == {"max_completion_tokens": sent}


def test_a_limit_that_is_too_large_is_not_raised(server):
    url, requests = server(refusals={"max_tokens": "'max_tokens' or 'max_completion_tokens' is too large"})
    with pytest.raises(MindError, match="too large"):
        EndpointModel(url, "m").complete("s", "p")
    assert [settings_of(request) for request in requests] == [{"temperature": 0, "max_tokens": 256}]


def test_parameters_are_sent_as_given_and_never_dropped(server):
    url, requests = server(refusals=REFUSALS)
    given = {"max_completion_tokens": 900, "reasoning_effort": "low"}
    model = EndpointModel(url, "m", parameters=given | {"temperature": None})
    model.complete("s", "p")
    assert [settings_of(request) for request in requests] == [given]
    assert model.name != EndpointModel(url, "m").name
    with pytest.raises(MindError, match="temperature"):
        EndpointModel(url, "m", parameters={"temperature": 0.5}).complete("s", "p")
    with pytest.raises(MindError, match="stream"):
        EndpointModel(url, "m", parameters={"stream": True})


@pytest.mark.parametrize(
    ("content", "ended", "cause"),
    [
        ("It is t", "length", "token limit"),
        (None, "length", "token limit"),
        ("It is", "content_filter", "held back"),
        (None, "stop", "empty"),
        (" \n", "stop", "empty"),
        ("<think>Tea, I guess.</think>", "stop", "empty"),
        ("<think>Tea, I guess", "stop", "empty"),
    ],
)
def test_a_cut_or_empty_reply_is_an_error_and_is_not_cached(server, content, ended, cause):
    url, requests = server(content, ended)
    for _ in range(2):
        with pytest.raises(MindError, match=cause):
            CachedModel(EndpointModel(url, "m")).complete("s", "p")
    assert len(requests) == 2


@pytest.mark.parametrize(
    "content",
    [
        "<think>\nSecret musing.\n</think>\n\nIt is tea.",
        "Secret musing.</think>It is tea.",
        "<THINKING>Secret</THINKING>It is <reasoning>musing</reasoning>tea.",
        [{"type": "thinking", "thinking": "Secret"}, {"type": "text", "text": "It is tea."}],
    ],
)
def test_reasoning_is_no_part_of_the_reply(server, content):
    assert EndpointModel(server(content)[0], "m").complete("s", "p").text == "It is tea."


def test_a_reply_without_reasoning_is_left_as_it_is():
    assert without_reasoning(" I think a < b.\n") == " I think a < b.\n"


def test_no_models_reasoning_is_stored(tmp_path):
    class Own:
        name = "own"

        def complete(self, system, prompt, choices=()):
            return Completion("<think>Secret musing.</think>It is tea.", 0, 0, 0.0)

    with MemoryStore(tmp_path / "a.db") as store:
        store.add_many(["Ana drinks tea", "Ana buys tea"], source="user")
        assert store.facts.reflect(Own()).text == "It is tea."


@pytest.mark.parametrize(
    ("flags", "key"),
    [([], "Bearer usual"), (["--key-variable", "OTHER"], "Bearer other"), (["--key-variable", "none"], None)],
)
def test_the_commands_set_the_key_the_limit_and_parameters(server, tmp_path, monkeypatch, flags, key):
    monkeypatch.setenv("OPENAI_API_KEY", "usual")
    monkeypatch.setenv("OTHER", "other")
    with MemoryStore(path := tmp_path / "a.db") as store:
        store.add_many(["Ana drinks tea", "Ana buys tea"], source="user")
    url, requests = server()
    fields = [f"--parameter={field}" for field in ("temperature=null", "seed=7", "reasoning_effort=low")]
    command = ["facts", "reflect", f"--store={path}", "--model=m", f"--base-url={url}", "--max-tokens=900"]
    assert main([*command, *fields, *flags]) == 0
    assert requests[0][0] == key
    assert settings_of(requests[0]) == {"max_tokens": 900, "seed": 7, "reasoning_effort": "low"}


def test_the_help_says_where_the_key_goes(capsys):
    with pytest.raises(SystemExit):
        main(["facts", "reflect", "--help"])
    assert "$OPENAI_API_KEY is sent to it" in " ".join(capsys.readouterr().out.split())
