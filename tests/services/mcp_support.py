"""The SDK's own client, wrapped so that tests read as plain calls."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from unittest import mock

from anyio.from_thread import start_blocking_portal
from mcp import Client
from mcp.types import ElicitResult

from mind import Trust
from mind.cli import main
from mind.services.mcp.server import MemoryServer
from mind.services.mcp.session import Session

ROOT = Path(__file__).parents[2]
YES = ElicitResult(action="accept", content={"approve": True})
NO = ElicitResult(action="accept", content={"approve": False})


class Person:
    """Gives these answers in turn. An answer may be a function that acts first."""

    def __init__(self, *answers):
        self.answers, self.asked = list(answers), []

    async def __call__(self, context, question):
        self.asked.append(question.message)
        answer = self.answers.pop(0)
        return answer() if callable(answer) else answer


class Host:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def start(self, tool, **arguments):
        return self.portal.start_task_soon(self.client.call_tool, f"memory_{tool}", arguments)

    def __call__(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert not result.is_error, result.content
        return result.structured_content or result.content[0].text

    def error(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert result.is_error, result.content
        return result.content[0].text

    def tools(self):
        return self.portal.call(self.client.list_tools).tools


@contextmanager
def connect(server, person=None, mode="auto"):
    client = Client(server, elicitation_callback=person, mode=mode, read_timeout_seconds=120)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Host(portal, client)


@contextmanager
def launch(path, *options, **client):
    """`mind mcp` with these options, in a thread, and connected directly in place of stdio."""
    server, finished = Future(), Event()

    def run(made):
        server.set_result(made)
        finished.wait()

    with mock.patch.object(MemoryServer, "run", run), ThreadPoolExecutor(1) as pool:
        status = pool.submit(main, ["mcp", "--store", str(path), *options])
        try:
            with connect(server.result(60), **client) as host:
                yield host
        finally:
            finished.set()
    assert status.result() == 0


def attach(store, person=None, mode="auto", **settings):
    """The same server on a store that the test holds."""
    usual = {"scope": "default", "peer": None, "name": "mcp", "max_trust": Trust.NORMAL}
    session = Session(store, **{**usual, "shows_untrusted": False, "elicits": True, **settings})
    return connect(MemoryServer(session), person, mode)


def texts(block):
    return re.findall(r">([^<\n]+)</(?:memory|message)>", block)
