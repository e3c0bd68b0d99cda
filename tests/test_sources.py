import hashlib

import pytest

from mind import MindError
from mind.datasets import sources

NAME, CONTENT = "set/file.json", b"[1, 2]"


@pytest.fixture
def host(serve, monkeypatch, tmp_path):
    state = {"status": 200, "body": CONTENT, "paths": []}

    def respond(path, *_):
        state["paths"].append(path)
        return state["status"], state["body"], {}

    pins = {NAME: {"sha256": hashlib.sha256(CONTENT).hexdigest(), "source": "owner/repo/abc123/file.json"}}
    monkeypatch.setattr(sources, "_pins", lambda: pins)
    monkeypatch.setattr(sources, "RAW_HOST", serve(respond))
    monkeypatch.setenv("MIND_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("MIND_DATA_DIR", raising=False)
    return state


def test_a_file_is_downloaded_once_and_again_if_damaged(host):
    assert sources.fetch(NAME).read_bytes() == sources.fetch(NAME).read_bytes() == CONTENT
    assert host["paths"] == ["/owner/repo/abc123/file.json"]
    sources.fetch(NAME).write_bytes(b"[1")
    assert sources.fetch(NAME).read_bytes() == CONTENT


def test_a_changed_download_is_refused_and_not_kept(host, tmp_path):
    host["body"] = b"[1, 3]"
    with pytest.raises(MindError, match="SHA-256"):
        sources.fetch(NAME)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_the_mirror_comes_first_and_is_checked(host, tmp_path, monkeypatch):
    (tmp_path / "set").mkdir()
    (tmp_path / NAME).write_bytes(CONTENT)
    monkeypatch.setenv("MIND_DATA_DIR", str(tmp_path))
    assert sources.fetch(NAME) == tmp_path / NAME
    (tmp_path / NAME).write_bytes(b"other")
    with pytest.raises(MindError, match="SHA-256"):
        sources.fetch(NAME)
    assert host["paths"] == []


def test_with_neither_source_the_error_names_file_address_and_variable(host):
    host["status"] = 404
    with pytest.raises(MindError, match=rf"{NAME} from http://127.*/abc123/file\.json .*MIND_DATA_DIR"):
        sources.fetch(NAME)
