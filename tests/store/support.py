import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from mind.store.db import is_postgres
from mind.types import Completion

from . import engines

PAGE = "https://example.com/a"
sqlite_only = pytest.mark.engines("sqlite")


class ScriptedModel:
    """Gives its replies in turn, and then the last one again. A reply may be a function of the prompt."""

    name = "scripted"

    def __init__(self, *replies):
        self.replies, self.prompts = list(replies), []

    def complete(self, system, prompt, choices=()):
        self.prompts.append(prompt)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        return Completion(reply(prompt) if callable(reply) else reply, 0, 0, 0.0)


def tainted(store, name="tainted", **where):
    """The keyword argument that makes a call on behalf of a tainted conversation."""
    store.conversation(name, **where).read("web")
    return {"conversation": name}


def texts(memories):
    return [memory.text for memory in memories]


def ids(items):
    return [item.id for item in items]


def actions(store, scope="default"):
    return [entry.action for entry in store.audit.entries(scope=scope)]


def exported(store, file, scope="default"):
    store.export_jsonl(file, scope=scope)
    return [json.loads(line) for line in file.read_text().splitlines()]


def sql(path, statement, *values):
    """Reaches into the file behind the store's back."""
    if is_postgres(path):
        return engines.sql(path, statement, *values)
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def on_disk(path):
    """Every file of the store, read by another process: closing one here would drop SQLite's locks."""
    if is_postgres(path):
        return engines.every_row(path).lower()
    code = "import sys; sys.stdout.buffer.writelines(open(name, 'rb').read() for name in sys.argv[1:])"
    return subprocess.check_output([sys.executable, "-S", "-c", code, *path.parent.iterdir()]).lower()
