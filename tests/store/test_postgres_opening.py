"""A store in PostgreSQL that cannot be opened says why, and never says the password."""

import gzip
import logging
import re
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import quote

import pytest

from mind import MemoryStore, MindError
from mind.cli import main
from mind.store import db
from mind.store.db.postgres import address, connections, schema
from mind.store.db.sql.transaction import TABLES

from .every_mechanism import everything_served, fill
from .support import sql, texts

pytestmark = pytest.mark.engines("postgres")
SECRET = "hunter2"


@pytest.fixture(scope="module")
def ana(postgres):
    """A user who is not a superuser, and must give a password."""
    postgres.execute(f"CREATE ROLE ana LOGIN PASSWORD '{SECRET}@/'")
    return f"ana:{SECRET}%40%2F"


def refusal(open_it, location):
    with pytest.raises(MindError) as raised:
        open_it(location)
    assert SECRET not in "".join(traceback.format_exception(raised.value))
    return str(raised.value)


def test_an_ordinary_user_needs_only_the_extension_and_a_schema(postgres, ana, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = postgres.new_database()
    url = postgres.url(name, ana)
    assert "CREATE EXTENSION vector" in refusal(MemoryStore, url)
    postgres.execute("CREATE SCHEMA extensions; CREATE EXTENSION vector SCHEMA extensions", name)
    postgres.execute("GRANT USAGE ON SCHEMA extensions TO ana", name)
    assert "permission denied" in refusal(MemoryStore, url)
    postgres.execute(f"CREATE SCHEMA {schema.NAME} AUTHORIZATION ana", name)
    with MemoryStore(url.replace("postgresql:", "postgres:")) as store:
        store.add("green tea", source="user")
        assert texts(store.recall("tea")) == ["green tea"]
        assert SECRET not in f"{store._database.name} {store.doctor()}"
    assert "is closed" in refusal(store.recall, "tea") and list(tmp_path.iterdir()) == []


def test_no_failure_to_connect_shows_the_password(postgres, ana, tmp_path, caplog, capsys):
    caplog.set_level(logging.DEBUG)
    nobody_listens = f"postgresql://{ana}@{quote(str(tmp_path), safe='')}/mind"
    causes = {
        postgres.url("postgres", f"ana:{SECRET}"): "password authentication failed",
        f"{postgres.url('postgres', 'ana')}?password={SECRET}": "password authentication failed",
        postgres.url("missing", ana): "does not exist",
        nobody_listens: "connection",
    }
    for url, cause in causes.items():
        assert cause in refusal(MemoryStore, url)
        for command in (["add", "tea", "--store", url], ["review", "--store", url], ["copy", url, url]):
            assert main(command) == 2
    assert SECRET not in caplog.text + "".join(capsys.readouterr())


@pytest.mark.parametrize(
    "rest",
    [
        "ana:a@hunter2@host/mind",
        "ana:hunter2/a@host/mind",
        "ana:hunter2%zz@host/mind",
        "ana:hunter2%ff@host/mind",
        "ana:hunter2\0@host/mind",
        "ana:hunter2/mind",
        "ana:hunter2@[host/mind",
        "host/mind?password=a&hunter2",
        "host?password=hunter2@a",
    ],
)
def test_a_slip_in_a_url_is_refused_before_any_part_is_used(rest):
    assert "Percent-encode" in refusal(address.options, f"postgresql://{rest}")


@pytest.mark.parametrize(
    "words", [["--store", "URL", "review"], ["review", "URL"], ["recall", "a", "-k", "URL"]]
)
def test_a_misplaced_url_is_not_repeated(words, capsys):
    with pytest.raises(SystemExit):
        main([word.replace("URL", f"postgresql://ana:a {SECRET}@host/mind") for word in words])
    error = capsys.readouterr().err
    assert "postgresql://..." in error and SECRET not in error


def test_a_key_or_a_missing_extra_is_named(path, monkeypatch):
    assert "only a SQLite file" in refusal(lambda url: MemoryStore(url, key="a phrase"), path)
    monkeypatch.delitem(sys.modules, "mind.store.db.postgres.database")
    monkeypatch.delattr("mind.store.db.postgres.database")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "[postgres]" in refusal(MemoryStore, path)


def test_only_a_write_creates_a_store_and_many_may_try_at_once(postgres, capsys):
    url = postgres.url(postgres.new_database())
    assert main(["recall", "tea", "--store", url]) == 2 and "no store in that" in capsys.readouterr().err
    assert not db.exists(url)

    def write(number):
        with MemoryStore(url) as store:
            store.add(f"tea {number}", source="user")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(4)))
    with MemoryStore(url) as store:
        assert len(store.recall("tea")) == 4 and store.verify()
    sql(url, "UPDATE format SET version = 99")
    assert "store format 99" in refusal(MemoryStore, url)
    sql(url, "DROP TABLE format")
    assert "another program's tables" in refusal(MemoryStore, url)


def test_a_store_of_format_3_still_works(postgres, store):
    """The fixture is `pg_dump --inserts --no-owner` of `fill`, less psql's own commands."""
    name, dump = postgres.new_database(), Path(__file__).with_name("version-3-postgres.sql.gz")
    postgres.execute(gzip.decompress(dump.read_bytes()).decode(), name)
    fill(store)
    with MemoryStore(postgres.url(name)) as old:
        assert everything_served(old) == everything_served(store) != []
        assert all(check.ok for check in old.doctor())


def test_the_manuals_example_runs(path, monkeypatch):
    monkeypatch.setenv("MIND_STORE", path)
    page = (Path(__file__).parents[2] / "docs/postgres.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert sql(path, "SELECT name FROM scopes") == [("ana",)]


def test_a_migration_is_all_or_nothing(postgres, monkeypatch):
    url = postgres.url(postgres.new_database())
    with MemoryStore(url) as store:
        store.add("tea", source="user")
    released, format_ = schema.MIGRATIONS, schema.FORMAT
    monkeypatch.setattr(schema, "FORMAT", format_ + 1)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE later (); nonsense"))
    assert "syntax error" in refusal(MemoryStore, url)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, "CREATE TABLE later ()"))
    with MemoryStore(url) as store:
        assert texts(store.recall("tea")) == ["tea"] and sql(url, "TABLE format") == [(format_ + 1,)]


def test_a_database_in_another_encoding_is_refused(postgres):
    name = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    assert "UTF8, not LATIN1" in refusal(MemoryStore, postgres.url(name))


def test_both_engines_have_the_same_tables_and_a_copy_takes_them_all(path, empty_store):
    listed = sql(
        empty_store, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '*_words*'"
    )
    assert {name for (name,) in listed} == set(TABLES)
    query = (
        "SELECT table_name::text, column_name::text FROM information_schema.columns WHERE table_schema = ?"
    )
    theirs = {column for column in sql(path, query, schema.NAME) if column[0] in TABLES}
    ours = {(table, row[1]) for table in TABLES for row in sql(empty_store, f"PRAGMA table_info({table})")}
    assert theirs == ours | {("requests", "rowid")}


def test_a_call_that_gets_no_connection_gives_up(path, monkeypatch):
    monkeypatch.setattr(connections, "MOST", 1)
    with MemoryStore(path) as store, store._database.read_all():
        monkeypatch.setattr(connections, "WAIT_SECONDS", 0)
        assert "are in use" in refusal(store.recall, "tea")
