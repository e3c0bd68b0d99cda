import shutil
from pathlib import Path

import pytest
from keyword_filter import KeywordFilter

from mind import MemoryStore
from mind.store.db.sqlite import database

from .operating import command, wait  # noqa: F401


@pytest.fixture(scope="package", autouse=True)
def no_fsync():
    """Only a power cut could tell. The processes that tests start, and kill, still wait for the disk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "synchronous = OFF"))
        yield


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    with MemoryStore(path := tmp_path_factory.mktemp("empty") / "agent.db"):
        return path


@pytest.fixture
def created(path, empty_store):
    """A copy is much cheaper than the migrations."""
    if isinstance(path, Path) and not path.exists():
        path.parent.mkdir(exist_ok=True)
        shutil.copy(empty_store, path)
    return path


@pytest.fixture
def path(engine, tmp_path, request):
    """A `Path`, or the URL of a database."""
    if engine == "postgres":
        return request.getfixturevalue("scratch_database").emptied()
    return tmp_path / "store" / "agent.db"


@pytest.fixture
def store(created):
    with MemoryStore(created) as opened:
        yield opened


@pytest.fixture
def guard():
    return KeywordFilter()


@pytest.fixture
def guarded(created, guard):
    with MemoryStore(created, guard=guard) as opened:
        yield opened
