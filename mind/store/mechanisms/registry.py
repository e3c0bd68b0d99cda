"""Typed registries: contacts, events, decisions, places, a reading list and goals."""

from typing import Any, Unpack

from mind.store import drafts, limits, sections
from mind.store.db.conditions import (
    TRUSTED,
    where,
)
from mind.store.open_store import OpenStore
from mind.store.recall import Listed, listing, recall
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt
from mind.store.views import Caller, View, Who
from mind.store.write import write
from mind.types import MindError

ACTIVE_GOALS = Listed(listing(where(registry="goal", status="active"), "importance"))


class Registry:
    """`store.registry`. An entry is a memory whose `section` is its type, so `recall` finds it too."""

    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def add(
        self,
        type: str,
        fields: dict[str, Any],
        *,
        scope: str = DEFAULT_SCOPE,
        conversation: str | None = None,
        **provenance: Unpack[drafts.Fields],
    ) -> Receipt:
        """Stores an entry at the trust that its provenance earns.

        `type` is `contact`, `event`, `decision`, `place`, `reading` or `goal`. `fields` holds its `name`
        and the others that its type has.
        `scope` and `conversation` are the caller's, and `provenance` is as for `MemoryStore.add`.
        """
        limits.choice(type, "The type", sections.REGISTRIES)
        caller = Caller(scope, provenance.get("peer"), conversation)
        receipt = self._write(caller, type, fields, provenance)
        if receipt.status in ("refreshed", "unchanged") and not receipt.untrusted:
            # A goal that was done and is set again is a new version, not a repeat of the first.
            latest = self._latest(caller, receipt.id)
            if latest.id != receipt.id:
                provenance["supersedes"] = latest.supersedes if latest.text == receipt.text else latest.id
                return self._write(caller, type, fields, provenance)
        return receipt

    def update(
        self,
        id: str,
        fields: dict[str, Any],
        *,
        scope: str = DEFAULT_SCOPE,
        conversation: str | None = None,
        **provenance: Unpack[drafts.Fields],
    ) -> Receipt:
        """Supersedes the version in force of the entry `id`, with `fields` changed. `None` removes one.

        `scope` and `conversation` are the caller's, and `provenance` is as for `MemoryStore.add`.
        """
        caller = Caller(scope, provenance.get("peer"), conversation)
        old = self._latest(caller, id)
        if old.section not in sections.REGISTRIES:
            raise MindError(f"{id} is not an entry of a registry.")
        if not isinstance(fields, dict):
            raise MindError(f"fields must be a mapping, not {type(fields).__name__}.")
        kept: drafts.Fields = {
            "private": old.private,
            "importance": old.importance,
            "about": old.about,
            "metadata": old.metadata,
        }
        # It copies the old fields, so it derives from them.
        parents = [old.id, *limits.several(provenance.get("derived_from", ()), "derived_from")]
        given: drafts.Fields = {**kept, **provenance, "supersedes": old.id, "derived_from": parents}
        return self._write(caller, old.section, old.fields | fields, given)

    def entries(
        self, type: str, *, status: str | None = None, limit: int = 100, **who: Unpack[Who]
    ) -> list[Memory]:
        """Up to `limit` current, trusted entries of this `type`, oldest first; events by their time.

        `status` keeps only such goals or reading. `who` is the caller's `scope`, `peer` and `conversation`.
        """
        only = where(registry=limits.choice(type, "The type", sections.REGISTRIES))
        if status is not None:
            if type not in sections.STATUSES:
                raise MindError(f"A {type} has no status.")
            only &= where(status=limits.choice(status, "status", sections.STATUSES[type]))
        lister = listing(only, "event_time" if type == "event" else "oldest")
        return recall(self._store, View.of(**who), [Listed(lister, limits.count(limit, "limit"))])

    def _write(self, caller: Caller, type: str, fields: object, provenance: drafts.Fields) -> Receipt:
        draft = drafts.typed(type, fields, drafts.Provenance(**provenance))
        return write(self._store, caller, [draft], "register")[0]

    def _latest(self, caller: Caller, entry_id: str) -> Memory:
        """The first version from this one on that is in force, or this one if none is."""
        with self._store.database.read(caller.scope) as tx:
            key, entry = tx.memories.require(entry_id, where(owner=caller.peer))
            in_force = TRUSTED & View(caller).condition(tx)
            return next(
                iter(tx.memories.by_keys(tx.memories.reach([key], "later"), in_force).values()), entry
            )
