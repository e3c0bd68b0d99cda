import sys

import pytest

from mind import MemoryStore, MindError
from mind.store.db.sqlite import vectors

from .support import on_disk, sqlite_only, texts

pytestmark = sqlite_only

KEY = "it's a pass phrase é"


def test_nothing_is_readable_without_the_key(path, capfd, monkeypatch):
    monkeypatch.setattr(vectors, "FAISS_FROM", 5)
    with MemoryStore(path, key=KEY) as store:
        store.add_many([f"zebracanary {n}" for n in range(20)], source="user", scope="okapiscope")
        store.erase(store.recall("zebracanary 7", scope="okapiscope")[0].id, scope="okapiscope")
        store.add("zebracanary page", source="web")
        held = on_disk(path)
        assert [word for word in (b"zebra", b"okapi", b"sqlite format") if word in held] == []
    before = on_disk(path)
    for key, cause in (("wrong", "key is wrong"), (None, "needs its key")):
        with pytest.raises(MindError, match=cause):
            MemoryStore(path, key=key)
    assert on_disk(path) == before and capfd.readouterr().err == ""
    with MemoryStore(path, key=KEY) as store:
        assert texts(store.recall("zebracanary 8", scope="okapiscope", k=1)) == ["zebracanary 8"]
        checks = store.doctor()
        assert all(check.ok for check in checks) and ", encrypted" in checks[0].detail


def test_a_key_does_not_open_a_plain_store(path):
    MemoryStore(path).close()
    with pytest.raises(MindError, match="not an encrypted store"):
        MemoryStore(path, key=KEY)


def test_an_empty_key_or_a_missing_extra_never_falls_back_to_plain(path, monkeypatch):
    with pytest.raises(MindError, match="key must not be blank"):
        MemoryStore(path, key="")
    monkeypatch.setitem(sys.modules, "sqlcipher3", None)
    with pytest.raises(MindError, match=r"mind-memguard\[encryption\]"):
        MemoryStore(path, key=KEY)
    assert not path.exists()
