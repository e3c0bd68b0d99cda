import json
import re
import signal
import sys
from pathlib import Path

import httpx
import pytest
from warm_python import MIND, Python

from mind import MemoryStore
from mind.cli import main
from mind.services.ui import actions, pages, previews

ROOT = Path(__file__).parents[2]
ROUTES = [route for module in (pages, previews, actions) for route in module.router.routes]


def test_every_route_needs_the_token_the_host_and_the_origin(web, server, store):
    memory = store.add("zebracanary", source="web", origin="site")
    head, token = store.audit.head(), server.url.split("/")[3]
    routes = [(*route.methods, route.path) for route in ROUTES]
    urls = [(method, f"{web.base_url}{path[1:]}?id={memory.id}&origin=site") for method, path in routes]
    for method, url in [*urls, ("GET", server.url), ("GET", server.url + "review.js")]:
        refused = [
            web.request(method, url.replace(token, token[:-1] + "é")),
            web.request(method, url.replace(f"/{token}", "")),
            web.request(method, url, headers={"Host": "example.com", "Origin": "http://example.com"}),
            web.request(method, url, headers={"Host": "localhost.test", "Origin": "http://localhost.test"}),
            *(web.request(method, url, headers={"Origin": o}) for o in ("null", "http://127.0.0.1:1", "")),
        ]
        if method == "POST":
            request = web.build_request(method, url)
            del request.headers["Origin"]
            refused.append(web.send(request))
        assert {response.status_code for response in refused} == {403}, url
        assert not any(token in r.text or "zebracanary" in r.text for r in refused)
    assert store.audit.head() == head


def test_pages_change_nothing_and_every_answer_has_the_policy(web, server, store):
    memory = store.add("tea", source="web", origin="site")
    head = store.audit.head()
    paths = [route.path[1:] for route in ROUTES]
    answers = [
        web.get(f"{path}?id={memory.id}&origin=site&verdict=approve&name=tea&number=1") for path in paths
    ]
    answers += [web.get(server.url + "style.css"), web.get(web.base_url.join("/"))]
    assert {answer.status_code for answer in answers} == {200, 403, 404, 405}
    for answer in answers:
        assert answer.headers["content-security-policy"].startswith("default-src 'none'")
        assert "script-src 'self';" in answer.headers["content-security-policy"]
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert "frame-ancestors 'none'" in answer.headers["content-security-policy"]
        assert answer.headers["cache-control"] == "no-store"
    assert store.audit.head() == head


def test_the_browsers_address_works_once_and_a_tunnel_works(web, server):
    assert [web.get(server.single_use_url).status_code for _ in range(2)] == [200, 403]
    assert web.get("", headers={"Host": "localhost:9", "Origin": "http://localhost:9"}).status_code == 200


def test_the_manuals_command_serves_an_encrypted_store_until_interrupted(tmp_path, monkeypatch):
    with MemoryStore(tmp_path / "agent.db", key="a pass phrase") as store:
        store.add("Acme moved bank", source="web", scope="ana")
    monkeypatch.setenv("MIND_STORE_KEY", "a pass phrase")
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs" / "review-page.md").read_text(encoding="utf-8")
    example = re.findall(r"^mind (ui .*)$", manual, re.MULTILINE)[0].split()
    with Python(MIND, *example, "--no-browser", "--json") as process:
        url = json.loads(process.stdout.readline())["url"]
        assert url.startswith("http://127.0.0.1:")
        assert "Acme moved" in httpx.get(url, follow_redirects=True, trust_env=False, timeout=30).text
        process.send_signal(signal.SIGINT)
        assert process.wait() is not None and process.stdout.read() == process.stderr.read() == ""


def test_a_bad_start_is_one_clear_line(server, path, tmp_path, capsys):
    taken = str(httpx.URL(server.url).port)
    for argv, message in [
        (["--store", str(tmp_path / "missing.db")], "no store at"),
        (["--port", taken], f"Cannot listen on port {taken}"),
        (["--port", "70000"], "The port must be"),
        (["--scope", " "], "The scope must not be blank"),
        (["--by", ""], "The reviewer's name"),
    ]:
        assert main(["ui", "--no-browser", "--store", str(path), *argv]) == 2
        assert message in capsys.readouterr().err


@pytest.mark.parametrize("extra", ["ui", "mcp"])
def test_a_missing_extra_names_its_install_command(extra, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, f"mind.services.{extra}.server", None)
    assert main([extra]) == 2
    assert f"pip install 'mind-memguard[{extra}]'" in capsys.readouterr().err
