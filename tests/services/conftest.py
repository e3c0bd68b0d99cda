import os
import shutil
import threading

import httpx
import pytest
from keyword_filter import KeywordFilter
from store.conftest import created, empty_store, no_fsync  # noqa: F401

from mind import MemoryStore
from mind.store.db import open_database

QUIET_CHROMIUM = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def path(engine, tmp_path, request):
    if engine == "postgres":
        return request.getfixturevalue("scratch_database").emptied()
    return tmp_path / "agent.db"


@pytest.fixture
def store(created):  # noqa: F811
    with MemoryStore(created, guard=KeywordFilter()) as opened:
        yield opened


@pytest.fixture
def server(store, path):
    from mind.services.ui.server import ReviewServer

    with open_database(path) as database:
        running = ReviewServer(database, "default", reviewer="lee", reopen=lambda: open_database(path))
        thread = threading.Thread(target=running.run)
        thread.start()
        yield running
        running.stop()
        thread.join()


@pytest.fixture
def web(server):
    """Asks as the page itself would, with addresses relative to the scope's queue."""
    headers = {"Origin": "/".join(server.url.split("/")[:3])}
    with httpx.Client(headers=headers, follow_redirects=True, trust_env=False, verify=False) as client:
        client.base_url = client.get(server.url).url
        yield client


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        give_up = pytest.fail if os.environ.get("MIND_REQUIRE_TOOLS") else pytest.skip
        give_up("There is no chromium on PATH. On Debian: apt-get install chromium")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=QUIET_CHROMIUM)
        yield launched
        launched.close()


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def page(tab, server):
    from playwright.sync_api import expect

    tab.set_default_timeout(20_000)
    expect.set_options(timeout=20_000)
    yield tab
    tab.goto("about:blank")
