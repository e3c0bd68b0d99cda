"""Peers: users, agents and sub-agents within a scope, each with its own view."""

from functools import partial
from sqlite3 import Connection
from typing import Unpack

from mind.store import limits, views
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.open_store import Parts
from mind.store.oversight import changes
from mind.store.oversight.changes import Arguments, Change
from mind.store.recall import serve_listed
from mind.store.records import DEFAULT_SCOPE, Memory
from mind.store.views import Caller, View, Who
from mind.types import MindError


class Peers:
    """`store.peers`."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def names(self, *, scope: str = DEFAULT_SCOPE) -> list[str]:
        """For inspection: everyone who owns a memory, is the subject of one, or was given one."""
        with self._parts.database.read() as sql:
            found = sql.execute(
                """SELECT peer FROM memories WHERE key BETWEEN ?1 AND ?2
                UNION SELECT about FROM memories WHERE key BETWEEN ?1 AND ?2
                UNION SELECT reader FROM shares WHERE memory BETWEEN ?1 AND ?2 ORDER BY 1""",
                rows.scope(sql, scope).keys,
            )
            return [name for (name,) in found if name is not None]

    def profile(self, name: str, *, limit: int = 20, **who: Unpack[Who]) -> list[Memory]:
        """What the caller knows about a peer: facts before hearsay, the most important first."""
        lister = partial(profile_of, limits.name(name, "The name"))
        return serve_listed(self._parts, View.of(**who), lister, limits.count(limit, "limit"))

    def share(self, id: str, to: str, **who: Unpack[Who]) -> None:
        """Lets another peer see one of the caller's memories."""
        changes.run(self._parts.database, Caller(**who), SHARE, {"id": id, "to": limits.name(to, "to")})

    def unshare(self, id: str, to: str, **who: Unpack[Who]) -> None:
        """Takes that back. It never waits for approval."""
        caller = Caller(**who)
        with self._parts.database.write() as sql:
            pair = _owned(sql, caller, id), limits.name(to, "to")
            if sql.execute("DELETE FROM shares WHERE memory = ? AND reader = ?", pair).rowcount:
                changes.record(sql, caller, "unshare", [id], to=to)


def profile_of(name: str, sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
    about = Condition("about = ?", (name,)) & rows.TRUSTED.condition & seen
    return rows.matching(sql, where, about, "kind, importance DESC, key DESC")


def _owned(sql: Connection, caller: Caller, memory_id: str) -> int:
    if caller.peer is None:
        raise MindError("Name the peer whose memory it is. A memory with no peer is open to all already.")
    return rows.require(sql, rows.scope(sql, caller.scope), memory_id, views.owned_by(caller.peer))[0]


def _share(sql: Connection, caller: Caller, arguments: Arguments) -> list[str]:
    key = _owned(sql, caller, arguments["id"])
    sql.execute("INSERT OR IGNORE INTO shares VALUES (?, ?)", (key, arguments["to"]))
    return [arguments["id"]]


SHARE = Change("share", "share", _share)
