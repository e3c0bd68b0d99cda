"""Typed registries: contacts, events, decisions, places, a reading list and goals."""

from sqlite3 import Connection
from typing import Any, Unpack

from mind.store import drafts, limits, sections, versions, views, write
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.open_store import Parts
from mind.store.recall import serve_listed
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt
from mind.store.views import Caller, View, Who
from mind.types import MindError


class Registry:
    """`store.registry`. An entry is a memory whose `section` is its type, so `recall` finds it too."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def add(
        self,
        type: str,
        fields: dict[str, Any],
        *,
        scope: str = DEFAULT_SCOPE,
        conversation: str | None = None,
        **provenance: Unpack[drafts.Fields],
    ) -> Receipt:
        """Stores an entry at the trust that its provenance earns."""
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
        """Supersedes the entry's version in force, with these fields changed. `None` removes one."""
        caller = Caller(scope, provenance.get("peer"), conversation)
        old = self._latest(caller, id)
        if old.section not in sections.REGISTRIES:
            raise MindError(f"{id} is not an entry of a registry.")
        if not isinstance(fields, dict):
            raise MindError(f"fields must be a mapping, not {type(fields).__name__}.")
        kept: drafts.Fields = {"private": old.private, "importance": old.importance, "about": old.about}
        # It copies the old fields, so it derives from them.
        parents = [old.id, *limits.several(provenance.get("derived_from", ()), "derived_from")]
        given: drafts.Fields = {**kept, **provenance, "supersedes": old.id, "derived_from": parents}
        return self._write(caller, old.section, old.fields | fields, given)

    def entries(
        self, type: str, *, status: str | None = None, limit: int = 100, **who: Unpack[Who]
    ) -> list[Memory]:
        """The current, trusted entries, oldest first; events by their time."""
        only = sections.in_section(limits.choice(type, "The type", sections.REGISTRIES))
        if status is not None:
            if type not in sections.STATUSES:
                raise MindError(f"A {type} has no status.")
            only &= _with_status(limits.choice(status, "status", sections.STATUSES[type]))
        order = "json_extract(fields, '$.when'), key" if type == "event" else "key"

        def lister(sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
            return rows.matching(sql, where, only & rows.IS_TRUSTED & seen, order)

        return serve_listed(self._parts, View.of(**who), lister, limits.count(limit, "limit"))

    def _write(self, caller: Caller, type: str, fields: object, provenance: drafts.Fields) -> Receipt:
        draft = drafts.typed(type, fields, drafts.provenance(**provenance))
        return write.write(
            self._parts, caller.scope, [draft], action="register", conversation=caller.conversation
        )[0]

    def _latest(self, caller: Caller, entry_id: str) -> Memory:
        """The first version from this one on that is in force, or this one if none is."""
        with self._parts.database.read() as sql:
            where = rows.scope(sql, caller.scope)
            key, entry = rows.require(sql, where, entry_id, views.owned_by(caller.peer))
            in_force = rows.IS_TRUSTED & View(caller).condition(sql, where)
            return next(
                iter(rows.by_keys(sql, where, versions.with_later(sql, key), in_force).values()), entry
            )


def active_goals(sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
    active = sections.in_section("goal") & _with_status("active") & rows.IS_TRUSTED & seen
    return rows.matching(sql, where, active, "importance DESC, key")


def _with_status(status: str) -> Condition:
    return Condition("json_extract(fields, '$.status') = ?", (status,))
