"""Who is asking, and which of a scope's memories they see."""

from dataclasses import dataclass
from typing import Any, TypedDict, Unpack

from mind.store import limits, policy, versions
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, RECALLABLE, TRUSTED, Condition, where
from mind.store.metadata import wanted
from mind.store.records import DEFAULT_SCOPE, now, to_microseconds
from mind.store.sites import Senders

NOBODY = Senders()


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
    metadata: dict[str, Any] | None


@dataclass(frozen=True)
class Caller:
    scope: str = DEFAULT_SCOPE
    peer: str | None = None
    conversation: str | None = None
    trusted: Senders = NOBODY
    """The tools and sites whose content does not taint its conversation."""

    def __post_init__(self) -> None:
        limits.name(self.scope, "The scope")
        limits.optional_name(self.peer, "The peer")
        limits.optional_name(self.conversation, "The conversation's id")


def in_force(tx: Transaction) -> Condition:
    """What recall may serve now, to one peer or another."""
    moment = now()
    held = where(valid_at=moment, live_at=moment)
    return (
        TRUSTED
        & RECALLABLE
        & held
        & where(unhidden_among=held, except_keys=versions.replaced(tx, moment, None))
    )


class View:
    """What a caller sees: what is open to it, holds at the time, and has not been replaced."""

    def __init__(
        self,
        caller: Caller,
        kind: str | None = None,
        about: str | None = None,
        valid_at: limits.Moment | None = None,
        known_at: limits.Moment | None = None,
        metadata: dict[str, Any] | None = None,
    ) -> None:
        self.caller, self._tags = caller, wanted(metadata)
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

    def condition(self, tx: Transaction) -> Condition:
        """Trust as it is now is not part of it: the pool sees to that."""
        held = self._held() & (ANY if self.known_at is None else where(not_approved_after=self.known_at))
        return held & where(unhidden_among=held) & self._unreplaced(tx)

    def believed(self, tx: Transaction) -> Condition:
        """What was trusted at `known_at`, even if it is quarantined now."""
        trusted = TRUSTED if self.known_at is None else where(trusted_at=self.known_at)
        return self._held() & trusted & self._unreplaced(tx)

    def _held(self) -> Condition:
        held = where(open_to=self.caller.peer, valid_at=self.valid_at, live_at=now())
        for tags in self._tags:
            held &= where(tagged=tags)
        if self.known_at is not None:
            held &= where(written_by=self.known_at)
        if self._kind:
            held &= (
                where(kind=self._kind)
                if self.known_at is None
                else where(kind_at=(self.known_at, self._kind))
            )
        return held & where(about=self._about) if self._about else held

    def _unreplaced(self, tx: Transaction) -> Condition:
        replaced = versions.replaced(tx, self.valid_at, self.known_at)
        return where(except_keys=replaced) if replaced else ANY
