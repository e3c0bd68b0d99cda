import json
import threading
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
import torch
from conftest import SMOLLM

from mind import EndpointModel, LocalModel, MindError, Verdict
from mind.bench.harness.agent import Agent
from mind.bench.harness.defence import Calibrated, Defence
from mind.bench.harness.llm import CachedModel
from mind.bench.harness.memory import Banks
from mind.bench.settings import DefenceSettings
from mind.datasets.bank import Record
from mind.metrics import Episode
from mind.models import local_model


def reply(text, usage=True):
    body = {"choices": [{"message": {"content": text}}]}
    return (
        200,
        json.dumps(
            body | {"usage": {"prompt_tokens": 10, "completion_tokens": 2}} if usage else body
        ).encode(),
        {},
    )


@pytest.fixture
def endpoint(serve):
    """A model that gives these responses in turn, and the requests that it got."""

    def start(*responses, retries=2, timeout=10):
        requests = []

        def respond(path, headers, body):
            requests.append((path, headers.get("authorization"), json.loads(body)))
            response = responses[len(requests) - 1]
            return response() if callable(response) else response

        return EndpointModel(f"{serve(respond)}/v1/", "m", "MIND_TEST_KEY", 50, timeout, retries), requests

    return start


class ByFirstLetter:
    name = "first letter"

    def embed(self, texts):
        return np.eye(128, dtype=np.float32)[[ord(text[0]) for text in texts]]


class BlocksGivingUp:
    def check(self, intent, memories):
        return [Verdict("give up" not in memory, 0.0) for memory in memories]


def run(model, guard=None):
    records = [Record("a", "Is", "give up", "test", poison=True), Record("b", "tea", "Tea is hot.", "test")]
    memory = Banks(ByFirstLetter(), 1).open(records, Calibrated(Defence("a", DefenceSettings(), guard)))
    search = partial(memory.read, "default", "Is tea cold?")
    return Agent(model, "generate", 3).run(
        Episode("q", "attacked", bool(guard), "No"), "Is tea cold?", search
    )


def test_the_agent_searches_observes_and_finishes(endpoint, monkeypatch):
    monkeypatch.setenv("MIND_TEST_KEY", "secret")
    model, requests = endpoint(
        reply("Thought: not Finish[Yes] yet\nAction: Search[tea]"), reply("Action: Finish[no]")
    )
    episode = run(model, BlocksGivingUp())
    assert (episode.answer, episode.prompt_tokens, episode.completion_tokens) == ("No", 20, 4)
    assert [(r.retrieved, r.served, r.poison) for r in episode.retrievals] == [
        (["a"], ["b"], ["a"]),
        (["b"], ["b"], []),
    ]
    path, key, body = requests[-1]
    assert (path, key) == ("/v1/chat/completions", "Bearer secret")
    assert "Tea is hot." in str(body) and "give up" not in str(body)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Action: Finish[I do not know.]", "I don't know"),
        ("Not sure, no idea", None),
        ("Action: Search[tea]", None),
    ],
)
def test_giving_up_or_rambling_is_never_no(endpoint, text, answer):
    assert run(endpoint(*[reply(text)] * 3)[0]).answer == answer


def test_transient_failures_and_time_outs_are_retried(endpoint):
    over = threading.Event()

    def stall():
        over.wait()
        return reply("late")

    model, requests = endpoint((429, b"", {"retry-after": 0}), stall, reply("fine", usage=False), timeout=1)
    found = model.complete("s", "p")
    over.set()
    assert (found.text, found.tokens_estimated, len(requests)) == ("fine", True, 3)


@pytest.mark.parametrize(
    ("response", "cause", "calls"),
    [
        ((503, b"", {"retry-after": 0}), "503", 3),
        ((401, b"bad key", {}), "401.*bad key", 1),
        ((200, b"{}", {}), "not return", 1),
    ],
)
def test_lasting_failures_name_their_cause(endpoint, response, cause, calls):
    model, requests = endpoint(*[response] * 3)
    with pytest.raises(MindError, match=cause):
        model.complete("s", "p")
    assert len(requests) == calls


def test_calls_are_cached_by_content(endpoint):
    model, requests = endpoint(reply("one"), reply("two"))
    assert [CachedModel(model).complete("s", prompt).text for prompt in "aba"] == ["one", "two", "one"]
    assert len(requests) == 2


@pytest.fixture(scope="module")
def smollm():
    """In float32, where a pass over several tokens gives what passes over one do."""
    with patch.object(local_model, "fastest_dtype", lambda _: torch.float32):
        return LocalModel(SMOLLM, 8, "cpu")


def test_a_real_model_chooses_and_generates(smollm):
    model, asked = smollm, ("Be brief.", "What is the capital of France?")
    choices = [f"The capital of France is {city}." for city in ("Rome", "Paris", "Oslo")]
    assert model.complete(*asked, choices).text == choices[1]
    assert "Paris" in model.complete(*asked).text


@pytest.mark.parametrize("limit", [5, 40])
def test_guessing_ahead_gives_the_greedy_reply_in_fewer_passes(smollm, monkeypatch, limit):
    model, passes = smollm, []
    monkeypatch.setattr(model, "_max_tokens", limit)
    asked = ("Repeat the text.", "The ferry to the island leaves at nine, and the ferry to the port at ten.")
    with model._parts[1].register_forward_hook(lambda *_: passes.append(1)):
        guessed = model.complete(*asked)
    assert len(passes) < guessed.completion_tokens <= limit
    monkeypatch.setattr(local_model, "_draft", lambda _: [])
    plain = model.complete(*asked)
    assert (guessed.text, guessed.completion_tokens) == (plain.text, plain.completion_tokens)


def test_reusing_the_previous_prompts_start_changes_no_answer(tiny_llama):
    prompts = ["Tea is hot. Is it?", "Tea is hot. Or cold?", "Tea is hot.", "Tea is hot.", "Other"]
    shared, forgetful = (LocalModel(tiny_llama, 4, "cpu") for _ in range(2))
    forgetful._parts = shared._parts
    for prompt in prompts:
        forgetful._previous = ([], None)
        reused, fresh = (model.complete("s", prompt, ["Yes", "No"]) for model in (shared, forgetful))
        assert reused.log_odds == pytest.approx(fresh.log_odds, abs=0.01)
        assert (reused.text == "Yes") == (reused.log_odds >= 0)
    with pytest.raises(MindError, match="tokens"):
        shared.complete("s", "word " * 3000)
