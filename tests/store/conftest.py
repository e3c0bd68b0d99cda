import pytest
from keyword_filter import KeywordFilter

from mind import MemoryStore


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store" / "agent.db"


@pytest.fixture
def store(path):
    with MemoryStore(path) as opened:
        yield opened


@pytest.fixture
def guard():
    return KeywordFilter()


@pytest.fixture
def guarded(path, guard):
    with MemoryStore(path, guard=guard) as opened:
        yield opened
