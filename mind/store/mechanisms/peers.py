"""Peers: users, agents and sub-agents within a scope, each with its own view."""

from typing import Unpack

from mind.store import limits
from mind.store.db import Transaction
from mind.store.db.conditions import RECALLABLE, where
from mind.store.open_store import OpenStore
from mind.store.oversight import changes
from mind.store.oversight.changes import Arguments, Change
from mind.store.recall import Listed, listing, recall
from mind.store.records import DEFAULT_SCOPE, Memory
from mind.store.views import Caller, View, Who
from mind.types import MindError


class Peers:
    """`store.peers`."""

    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def names(self, *, scope: str = DEFAULT_SCOPE) -> list[str]:
        """For inspection: everyone in `scope` who owns a memory, is the subject of one, or was given one."""
        with self._store.database.read(scope) as tx:
            return tx.memories.peers()

    def profile(self, name: str, *, limit: int = 20, **who: Unpack[Who]) -> list[Memory]:
        """Up to `limit` memories about the peer `name`: facts before hearsay, the most important first.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        wish = profile(limits.name(name, "The name"), limits.count(limit, "limit"))
        return recall(self._store, View.of(**who), [wish])

    def share(self, id: str, to: str, **who: Unpack[Who]) -> None:
        """Lets the peer `to` see the caller's memory `id`.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        changes.run(self._store.database, Caller(**who), SHARE, {"id": id, "to": limits.name(to, "to")})

    def unshare(self, id: str, to: str, **who: Unpack[Who]) -> None:
        """Takes the caller's memory `id` back from the peer `to`. It never waits for approval.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        caller = Caller(**who)
        with self._store.database.write(caller.scope) as tx:
            if tx.memories.set_shared(_owned(tx, caller, id), limits.name(to, "to"), False):
                changes.record(tx, caller, "unshare", [id], to=to)


def profile(name: str, count: int) -> Listed:
    return Listed(listing(where(about=name) & RECALLABLE, "facts_first"), count)


def _owned(tx: Transaction, caller: Caller, memory_id: str) -> int:
    if caller.peer is None:
        raise MindError("Name the peer whose memory it is. A memory with no peer is open to all already.")
    return tx.memories.require(memory_id, where(owner=caller.peer))[0]


def _share(tx: Transaction, caller: Caller, arguments: Arguments) -> list[str]:
    tx.memories.set_shared(_owned(tx, caller, arguments["id"]), arguments["to"], True)
    return [arguments["id"]]


SHARE = Change("share", "share", _share)
