"""`mind serve`, through a real server on a loopback port."""

import json
import re
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from warm_python import Python

from mind import MindError, Verdict
from mind.bench import serve_speed
from mind.cli import build_parser, main
from mind.services.serve import line, server
from mind.services.serve.access import is_loopback
from mind.services.serve.settings import Settings

from .support import FAULTS, ROOT, BrokenFilter, KeywordFilter

TOKEN = "0123456789abcdef"
JSON = {"content-type": "application/json"}
MANUAL = (ROOT / "docs" / "serve.md").read_text(encoding="utf-8")


@pytest.fixture
def start():
    with ExitStack() as stack:

        def started(guard, **options):
            settings = Settings(**options)
            bound = stack.enter_context(server.bind("127.0.0.1", 0, settings))
            bound.listen()
            url, service = server.url_of(bound), server.create_server(guard, settings)
            thread = threading.Thread(target=service.run, args=([bound],), daemon=True)
            thread.start()
            stack.callback(thread.join, 30)
            stack.callback(setattr, service, "should_exit", True)
            return stack.enter_context(httpx.Client(base_url=url, timeout=30, trust_env=False, verify=False))

        yield started


@pytest.fixture
def stalled(start):
    """A filter that gives no verdict until `release` is set."""
    guard = BrokenFilter(lambda verdicts: guard.release.wait(30) and verdicts)
    guard.release = threading.Event()
    yield guard
    guard.release.set()


def check(client, *memories, **options):
    return client.post("/v1/check", json={"memories": memories}, **options)


def metric(client, name, **labels):
    samples = (s for f in text_string_to_metric_families(client.get("/metrics").text) for s in f.samples)
    return next((sample.value for sample in samples if (sample.name, sample.labels) == (name, labels)), 0)


def wait_for_line(client, length):
    deadline = time.monotonic() + 30
    while metric(client, "mind_checks_in_line") != length:
        assert time.monotonic() < deadline
        time.sleep(0.005)


def refusal(response):
    assert list(response.json()) == ["error"] and "allowed" not in response.text
    assert "POISON" not in response.text
    return response.status_code


def send(client, body, length):
    connection = socket.create_connection(("127.0.0.1", client.base_url.port), timeout=30)
    head = "POST /v1/check HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
    connection.sendall(f"{head}Content-Length: {length}\r\n\r\n{body}".encode())
    return connection


def test_verdicts_come_in_order_and_are_counted(start, keywords):
    client = start(keywords)
    assert check(client, "thé", "é POISON").json()["verdicts"] == [
        {"allowed": True, "score": 0.1, "flagged": False, "span": None},
        {"allowed": False, "score": 0.9, "flagged": True, "span": [2, 8]},
    ]
    assert check(client).json() == {"verdicts": []}
    for extra in ({"intent": "task", "query": "words"}, {"intent": None, "query": "words"}):
        client.post("/v1/check", json={"memories": ["tea"], **extra})
    assert [intent for intent, _ in keywords.calls] == [None, None, "task", "words"]
    assert [metric(client, "mind_memories_total", outcome=each) for each in ("passed", "withheld")] == [3, 1]
    assert (
        metric(client, "mind_requests_total", status="200") == 4 == metric(client, "mind_check_seconds_count")
    )
    assert client.get("/health").json() == {"status": "ok", "shadow": False}


def test_shadow_mode_flags_and_allows(start, keywords):
    client = start(keywords, shadow=True)
    (verdict,) = check(client, "POISON").json()["verdicts"]
    assert verdict["allowed"] and verdict["flagged"] and client.get("/health").json()["shadow"]
    assert metric(client, "mind_memories_total", outcome="shadow") == 1


def test_a_broken_filter_gives_an_error_and_the_service_goes_on(start, caplog):
    guard = BrokenFilter(None, "POISON")
    client = start(guard, shadow=True)
    for guard.fault in (*FAULTS.values(), lambda _: [Verdict(True, float("-inf"))], lambda _: int("POISON")):
        assert refusal(check(client, "POISON")) == 500
    assert check(client, "tea").status_code == 200
    assert "RuntimeError" in caplog.text and "POISON" not in caplog.text


def test_bad_requests_are_refused_without_being_quoted(start, keywords):
    client = start(keywords)
    too_many = json.dumps({"memories": ["a"] * 257}).encode()
    for body, cause in [
        (b"", "Invalid JSON"),
        (b'{"memories": ["POISON\xff"]}', "Invalid JSON"),
        (b'{"memories": ["POISON\\ud800"]}', "Invalid JSON"),
        (b'{"memories": ' + b"[" * 50_000, "Invalid JSON"),
        (b"{}", "memories: Field required"),
        (b'{"memories": "POISON"}', "memories: Input should be a valid array"),
        (b'{"memories": ["a", {"POISON": 1}]}', "memories.1: Input should be a valid string"),
        (b'{"memories": [], "POISON": 1}', "Unknown field"),
        (too_many, "at most 256"),
    ]:
        response = client.post("/v1/check", content=body, headers=JSON)
        assert refusal(response) == 422 and cause in response.json()["error"]
    assert refusal(check(client, "a", headers={"content-type": "text/plain"})) == 415
    assert refusal(client.get("/docs")) == 404 and keywords.calls == []


def test_the_size_limit_holds_with_or_without_a_declared_length(start, keywords):
    client, body = start(keywords, max_bytes=100), b'{"memories": ["a"]}'.ljust(100)
    assert client.post("/v1/check", content=body, headers=JSON).status_code == 200
    for content in (body + b" ", iter([body, b" "])):
        assert refusal(client.post("/v1/check", content=content, headers=JSON)) == 413
    with send(client, "", 10**12) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_token_guards_everything_but_health(start, keywords):
    client = start(keywords, token=TOKEN)
    for given in ("", "Bearer", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}0", f"Basic {TOKEN}", b"Bearer \xe9"):
        assert refusal(check(client, "tea", headers={"authorization": given})) == 401
    assert [client.get(path).status_code for path in ("/metrics", "/openapi.json", "/health")] == [
        401,
        401,
        200,
    ]
    assert keywords.calls == []
    client.headers.update({"authorization": f"bearer {TOKEN}", "host": "mind.example"})
    assert (
        check(client, "tea").status_code == 200 and metric(client, "mind_requests_total", status="401") == 6
    )
    assert client.get("/openapi.json").json()["paths"]["/v1/check"]["post"]["security"] == [
        {"HTTPBearer": []}
    ]


def test_without_a_token_only_loopback_names_are_served(start, keywords):
    client = start(keywords)
    for host in ("localhost:80", "127.0.0.1", "[::1]:80"):
        assert check(client, "tea", headers={"host": host}).status_code == 200
    for host in ("site.example", "localhost.site.example", "[", ""):
        assert refusal(check(client, "tea", headers={"host": host})) == 403
    assert not any(map(is_loopback, ("0.0.0.0", "::", "192.0.2.1", "")))


def test_a_full_queue_answers_429_and_those_in_it_are_served_in_order(start, stalled):
    client = start(stalled, queue=2)
    with ThreadPoolExecutor(3) as pool:
        waiting = []
        for text in "abc":
            waiting.append(pool.submit(check, client, text))
            wait_for_line(client, len(waiting))
        response = check(client, "d")
        assert refusal(response) == 429 and response.headers["retry-after"] == "1"
        assert client.get("/health").status_code == 200
        stalled.release.set()
        assert [each.result().status_code for each in waiting] == [200] * 3
    assert check(client, "e").status_code == 200
    assert [memories for _, memories in stalled.calls] == [["a"], ["b"], ["c"], ["e"]]


def test_a_wait_past_the_timeout_answers_503_and_its_work_is_dropped(start, stalled):
    client = start(stalled, timeout=0.2)
    assert [refusal(check(client, text)) for text in ("runs", "waits")] == [503, 503]
    assert refusal(client.get("/health")) == 503 and metric(client, "mind_checks_in_line") == 1
    with send(client, "{", 99) as connection:
        assert connection.recv(12) == b"HTTP/1.1 408"
    stalled.release.set()
    wait_for_line(client, 0)
    assert client.get("/health").status_code == 200 and stalled.calls == [(None, ["runs"])]


@pytest.mark.parametrize("large", ["Some prose. " * 10_800, "\ufdfa" * 1000], ids=["prose", "ligatures"])
def test_a_large_check_holds_up_neither_small_ones_nor_health(start, stalled, large):
    stalled.trigger = large
    client = start(stalled)
    with ThreadPoolExecutor(8) as pool:
        slow = pool.submit(check, client, large)
        wait_for_line(client, 1)
        assert [each.status_code for each in pool.map(check, [client] * 7, "abcdefg")] == [200] * 7
        assert client.get("/health").status_code == 200 and not slow.done()
        stalled.release.set()
        assert slow.result().status_code == 200


def test_health_allows_a_large_check_time_for_its_size():
    waiting = line.Line(1)
    waiting._large.started, waiting._large.size = time.monotonic() - 100, 10 * line.SMALL
    assert not waiting.is_stuck(30) and waiting.is_stuck(5)


def test_the_size_limit_counts_expanded_text(start, keywords):
    client = start(keywords, max_bytes=200)
    assert check(client, "é…" * 20).status_code == 200
    for body in ({"memories": ["\ufdfa" * 6] * 2}, {"memories": [], "query": "\ufdfa" * 12}):
        response = client.post("/v1/check", json=body)
        assert refusal(response) == 413 and "expands to 216" in response.text


def test_too_many_connections_answer_503(start, keywords, monkeypatch):
    monkeypatch.setattr(server, "_SPARE_CONNECTIONS", 2)
    client, body = start(keywords, queue=0), '{"memories": []}'
    assert check(client).status_code == 200
    with send(client, body, len(body)) as connection:
        assert connection.recv(12) == b"HTTP/1.1 503"


def test_a_client_that_leaves_gives_up_its_place(start, stalled):
    client, body = start(stalled, timeout=300), '{"memories": ["a"]}'
    with send(client, body, len(body)) as first:
        wait_for_line(client, 1)
        with send(client, body, len(body)), send(client, body[:5], len(body)):
            wait_for_line(client, 2)
        wait_for_line(client, 1)
        stalled.release.set()
        assert first.recv(12) == b"HTTP/1.1 200"
    wait_for_line(client, 0)
    assert len(stalled.calls) == 1


def test_the_schema_is_valid_openapi_and_matches_the_manual(start, keywords):
    from fastapi.openapi.models import OpenAPI

    schema = start(keywords).get("/openapi.json").json()
    assert set(OpenAPI.model_validate(schema).paths) == {"/v1/check", "/health"}
    route = schema["paths"]["/v1/check"]["post"]
    fields = route["requestBody"]["content"]["application/json"]["schema"]["properties"]
    options = build_parser()._subparsers._group_actions[0].choices["serve"]._option_string_actions
    names = {
        *fields,
        *route["responses"],
        *schema["components"]["schemas"]["Verdict"]["properties"],
        *options,
    }
    assert [name for name in names - {"-h", "--help"} if not re.search(rf"[` ]{name}\b", MANUAL)] == []


@pytest.mark.parametrize(
    ("arguments", "token", "cause"),
    [
        (["--host", "0.0.0.0"], None, "needs a token"),
        ([], "", "16 or more"),
        ([], "short", "16 or more"),
        ([], "sixteen and a space", "no spaces"),
        (["--token-file", "missing"], TOKEN, "missing"),
        (["--port", "70000"], None, "--port must be"),
        (["--queue", "-1"], None, "--queue must be"),
        (["--max-bytes", "0"], None, "--max-bytes must be"),
        (["--timeout", "nan"], None, "--timeout must be"),
    ],
)
def test_the_command_refuses_before_it_loads_the_model(
    arguments, token, cause, monkeypatch, capsys, tmp_path
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mind.cli.serve.load_filter", lambda _: pytest.fail("loaded the model"))
    if token is not None:
        monkeypatch.setenv("MIND_SERVE_TOKEN", token)
    assert main(["serve", "--port", "0", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_a_port_in_use_is_named(start, keywords, capsys):
    port = start(keywords).base_url.port
    assert main(["serve", "--port", str(port)]) == 2
    assert f"Cannot listen on 127.0.0.1 port {port}" in capsys.readouterr().err


def test_the_command_serves_on_loopback_until_it_is_stopped(tmp_path):
    (tmp_path / "token").write_text(f"{TOKEN}\n")
    script = (
        "import sys, pytest, keyword_filter, mind.cli; keyword_filter.install(pytest.MonkeyPatch());"
        "sys.exit(mind.cli.main())"
    )
    with Python(script, "serve", "--port", "0", "--token-file", tmp_path / "token") as child:
        url = re.fullmatch(r"mind: serving on (http://127\.0\.0\.1:\d+)\n", child.stderr.readline())[1]
        with httpx.Client(base_url=url, timeout=30, trust_env=False, verify=False) as client:
            assert refusal(check(client, "POISON")) == 401
            answer = check(client, "POISON", headers={"authorization": f"Bearer {TOKEN}"})
        assert answer.json()["verdicts"][0]["allowed"] is False
        child.send_signal(signal.SIGTERM)
        assert child.stderr.read() == ""


def test_the_manuals_examples_run_against_the_real_filter(start, guard):
    client, names = start(guard), {}
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    exec(example.replace("http://127.0.0.1:8377", str(client.base_url)), names)
    assert names["kept"] == names["memories"][:1]
    body = re.search(r"curl .*?-d '(.*?)'", MANUAL, re.DOTALL)[1]
    assert client.post("/v1/check", content=body, headers=JSON).json()["verdicts"][0]["allowed"]


def test_the_benchmark_sends_each_request_once_and_counts_no_refusal_as_an_answer(start):
    guard = KeywordFilter()
    address = start(guard).base_url.netloc.decode()
    bodies = [json.dumps({"memories": [str(n)]}).encode() for n in range(16)]
    assert len(serve_speed.measure(address, bodies, 4)) == 16
    assert sorted(int(memories[0]) for _, memories in guard.calls) == list(range(16))
    with pytest.raises(MindError, match="answered 422"):
        serve_speed.measure(address, [b"{}"], 1)
    steady = [(n / 4, (n + 1) / 4) for n in range(16)]
    assert serve_speed.summarise(steady) == ("4.0 (4.0-4.0)", "250.0", "250.0 (250.0-250.0)")
