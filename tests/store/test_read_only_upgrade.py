"""A read-only file of an older format can still be looked into."""

import pytest

from mind import MemoryStore, MindError
from mind.store.db.sqlite import files

from .support import sqlite_only, texts
from .test_format import released


@sqlite_only
@pytest.mark.parametrize("name", ["version-1", "version-2"])
def test_it_is_read_whole_and_takes_no_write(name, tmp_path, monkeypatch):
    path = released(name, tmp_path)
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(files, "is_writable", lambda _: False)  # no mode stops root
        reader = MemoryStore(path)
    with reader:
        found = texts(reader.search("Acme", scope="ana", k=100))
        assert found and reader.verify()
        for write in (reader.add, reader.recall, reader.drop_scope):
            with pytest.raises(MindError, match="read-only"):
                write("ana")
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]
    with MemoryStore(path) as upgraded:
        assert sorted(texts(upgraded.search("Acme", scope="ana", k=100))) == sorted(found)
