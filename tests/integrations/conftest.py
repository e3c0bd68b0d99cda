import json
import os
import socket
import zlib
from types import SimpleNamespace

import pytest
from store.conftest import no_fsync  # noqa: F401

from mind import MemoryStore

from .support import KeywordFilter


@pytest.fixture
def keywords():
    return KeywordFilter()


@pytest.fixture
def store(tmp_path, keywords):
    with MemoryStore(tmp_path / "agent.db", guard=keywords) as opened:
        yield opened


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Frameworks like to call home. Here that fails before any packet leaves."""
    look_up = socket.getaddrinfo

    def local(host, *args, **kwargs):
        if host not in ("127.0.0.1", "0.0.0.0"):
            pytest.fail(f"a test looked up {host!r}")
        return look_up(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", local)
    for name in list(os.environ):
        if name.startswith(("LANGSMITH_", "LANGCHAIN_", "OPENAI_", "OPENROUTER_", "MIND_SERVE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def openai_models(serve, monkeypatch, tmp_path):
    """A scripted model and a bag-of-words embedder behind OpenAI's API, and Mem0 set up to use them."""
    script = SimpleNamespace(reply='{"memory": []}', prompts=[], embedded=[])

    def vector(text, size):
        values = [0.0] * size
        for word in text.lower().split():
            values[zlib.crc32(word.encode()) % size] += 1
        return values

    def respond(path, headers, body):
        request = json.loads(body)
        if path.endswith("/embeddings"):
            script.embedded += request["input"]
            vectors = [vector(text, request.get("dimensions", 1536)) for text in request["input"]]
            answer = {"data": [{"index": at, "embedding": each} for at, each in enumerate(vectors)]}
        else:
            script.prompts.append(json.dumps(request["messages"]))
            answer = {"choices": [{"message": {"role": "assistant", "content": script.reply}}]}
        return 200, json.dumps(answer).encode(), {"content-type": "application/json"}

    # Nothing here uses TLS, and each client would spend a tenth of a second on loading certificates.
    monkeypatch.setattr("ssl.SSLContext.load_verify_locations", lambda *_, **__: None)
    monkeypatch.setenv("OPENAI_BASE_URL", serve(respond))
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    monkeypatch.setenv("MEM0_TELEMETRY", "False")
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "mem0"))
    return script


@pytest.fixture(scope="session")
def postgres_cluster(postgres):
    return postgres.url(postgres.new_database())


@pytest.fixture
def database(postgres_cluster):
    """The address of a database with an empty LangGraph store."""
    from langgraph.store.postgres import PostgresStore

    with PostgresStore.from_conn_string(postgres_cluster) as store:
        store.setup()
        store.conn.execute("TRUNCATE store")
    return postgres_cluster
