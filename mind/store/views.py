"""Who is asking, and which of a scope's memories they see."""

import json
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TypedDict, Unpack

from mind.store import limits, policy, versions
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.records import DEFAULT_SCOPE, now, to_microseconds


class Who(TypedDict, total=False):
    """The keyword arguments that every mechanism takes."""

    scope: str
    peer: str | None
    conversation: str | None


class Narrowing(TypedDict, total=False):
    """The keyword arguments with which `recall` and `context` look at less, or at another time."""

    kind: str | None
    about: str | None
    valid_at: limits.Moment | None
    known_at: limits.Moment | None


@dataclass(frozen=True)
class Caller:
    scope: str = DEFAULT_SCOPE
    peer: str | None = None
    conversation: str | None = None

    def __post_init__(self) -> None:
        limits.name(self.scope, "The scope")
        limits.optional_name(self.peer, "The peer")
        limits.optional_name(self.conversation, "The conversation's id")


def open_to(peer: str | None) -> Condition:
    shared = "EXISTS (SELECT 1 FROM shares WHERE memory = key AND reader = ?)"
    return Condition(f"(peer IS NULL OR peer = ? OR {shared})", (peer, peer))


def owned_by(peer: str | None) -> Condition:
    return Condition("peer IS ?", (peer,))


class View:
    """What a caller sees: what is open to it, holds at the time, and has not been replaced."""

    def __init__(
        self,
        caller: Caller,
        kind: str | None = None,
        about: str | None = None,
        valid_at: limits.Moment | None = None,
        known_at: limits.Moment | None = None,
    ) -> None:
        self.caller = caller
        self._kind = None if kind is None else limits.choice(kind, "kind", policy.KINDS)
        self._about = limits.optional_name(about, "about")
        self.known_at = None if known_at is None else to_microseconds(limits.moment(known_at, "known_at"))
        if valid_at is not None:
            self.valid_at = to_microseconds(limits.moment(valid_at, "valid_at"))
        else:
            self.valid_at = now() if self.known_at is None else self.known_at

    @classmethod
    def of(cls, **who: Unpack[Who]) -> "View":
        return cls(Caller(**who))

    def condition(self, sql: Connection, where: rows.Scope) -> Condition:
        """Trust as it is now is not part of it: the pool sees to that."""
        held = self._held()
        if self.known_at is not None:
            held &= Condition(f"(trust = 0 OR {versions.trust_at(self.known_at)} > 0)")
        # Bare column names in the inner query are the keeper's.
        hidden_by_keeper = f"""EXISTS (
            SELECT 1 FROM memories keeper WHERE scope = m.scope AND id = m.merged_into AND merged_into IS NULL
                AND trust >= max(m.trust, 1) AND kind = m.kind AND {held.sql}
        )"""
        unmerged = Condition(f"(merged_into IS NULL OR NOT {hidden_by_keeper})", held.values)
        return held & unmerged & self._standing(sql, where)

    def believed(self, sql: Connection, where: rows.Scope) -> Condition:
        """What was trusted at `known_at`, even if it is quarantined now."""
        trusted = Condition(f"{versions.trust_at(self.known_at)} > 0")
        return self._held() & trusted & self._standing(sql, where)

    def _held(self) -> Condition:
        held = open_to(self.caller.peer) & Condition(
            "(valid_from IS NULL OR valid_from <= ?) AND (valid_to IS NULL OR valid_to > ?)",
            (self.valid_at, self.valid_at),
        )
        if self.known_at is not None:
            held &= Condition("created_at <= ?", (self.known_at,))
        if self._kind:
            held &= Condition(f"{versions.kind_at(self.known_at)} = ?", (self._kind,))
        if self._about:
            held &= Condition("about = ?", (self._about,))
        return held

    def _standing(self, sql: Connection, where: rows.Scope) -> Condition:
        replaced = versions.replaced(sql, where, self.valid_at, self.known_at)
        return Condition(f"key NOT {rows.IN_LIST}", (json.dumps(replaced),)) if replaced else Condition()
