"""What a caller says about a memory before the store has judged it. Making one validates it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypedDict

from mind.store import limits, policy, sections
from mind.store.metadata import checked as checked_metadata
from mind.store.records import Trust, now, to_datetime
from mind.types import MindError


class Fields(TypedDict, total=False):
    """The keyword arguments of `MemoryStore.add`, less the scope."""

    source: str
    origin: str | None
    kind: str | None
    derived_from: Iterable[str]
    group: bool
    suspicious: bool
    private: bool
    importance: float
    intent: str | None
    valid_from: limits.Moment | None
    valid_to: limits.Moment | None
    supersedes: str | None
    peer: str | None
    about: str | None
    expires_at: limits.Moment | timedelta | None
    metadata: dict[str, Any] | None


class Provenance:
    """`Fields`, checked and with their defaults."""

    def __init__(
        self,
        source: str = "unknown",
        origin: str | None = None,
        kind: str | None = None,
        derived_from: Iterable[str] = (),
        group: bool = False,
        suspicious: bool = False,
        private: bool = False,
        importance: float = 0.5,
        intent: str | None = None,
        valid_from: limits.Moment | None = None,
        valid_to: limits.Moment | None = None,
        supersedes: str | None = None,
        peer: str | None = None,
        about: str | None = None,
        expires_at: limits.Moment | timedelta | None = None,
        metadata: dict[str, Any] | None = None,
    ) -> None:
        if isinstance(expires_at, timedelta):
            expires_at = to_datetime(now()) + limits.duration(expires_at, "expires_at")
        self.expires_at = None if expires_at is None else limits.moment(expires_at, "expires_at")
        self.metadata = checked_metadata(metadata)
        self.valid_from = None if valid_from is None else limits.local_moment(valid_from, "valid_from")
        self.valid_to = None if valid_to is None else limits.local_moment(valid_to, "valid_to")
        if self.valid_from and self.valid_to and self.valid_to <= self.valid_from:
            raise MindError("valid_to must be later than valid_from.")
        self.supersedes = limits.optional_name(supersedes, "supersedes")
        self.peer = limits.optional_name(peer, "The peer")
        self.about = limits.optional_name(about, "about")
        self.source = limits.choice(source, "source", policy.SOURCES)
        self.origin = None if origin in (None, "") else limits.name(origin, "The origin", limits.MAX_ORIGIN)
        self.kind = policy.SOURCES[source][1] if kind is None else limits.choice(kind, "kind", policy.KINDS)
        parents = [limits.name(parent, "An id") for parent in limits.several(derived_from, "derived_from")]
        if len(parents) > limits.MAX_PARENTS:
            raise MindError(f"derived_from has {len(parents):,} ids; the limit is {limits.MAX_PARENTS:,}.")
        self.derived_from = tuple(dict.fromkeys(parents))
        signals = {
            "source": not policy.is_trusted_source(source),
            "group": limits.flag(group, "group"),
            "suspicious": limits.flag(suspicious, "suspicious"),
        }
        self.reasons = tuple(reason for reason, present in signals.items() if present)
        self.private = limits.flag(private, "private")
        self.importance = limits.fraction(importance, "importance")
        self.intent = None if intent is None else limits.text(intent, "The intent")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Provenance) and vars(self) == vars(other)


@dataclass(frozen=True)
class Past:
    """What an imported memory brings from the store that it left."""

    id: str | None
    highest_trust: Trust
    review: str | None
    fields: dict[str, Any]
    """Fields of `Memory` that have no bearing on trust, such as its dates."""
    restored: bool


@dataclass(frozen=True)
class Draft:
    texts: list[str]
    provenance: Provenance
    section: str = "memory"
    fields: dict[str, Any] = field(default_factory=dict)
    reasons: tuple[str, ...] = ()
    """Besides those of its provenance."""
    past: Past | None = None
    """Only for a single text."""


def each_text(drafts: Iterable[Draft]) -> Iterator[tuple[Draft, str]]:
    return ((draft, text) for draft in drafts for text in draft.texts)


def of_texts(texts: Iterable[str], fields: Fields) -> Draft:
    checked = [limits.text(text, "A memory") for text in limits.several(texts, "texts")]
    return Draft(checked, Provenance(**fields))


def typed(section: str, fields: object, given: Provenance, text: str | None = None) -> Draft:
    """A row of any section. Where its fields make its text, `text` may only repeat that."""
    checked, written = sections.check(section, fields)
    if written is not None and text not in (None, written):
        raise MindError(f"The text of a {section} row must be what its fields say.")
    if section == sections.GRAPH and len(given.derived_from) != 1:
        raise MindError("Relations must derive from exactly one memory.")
    if section in sections.ASIDE and given.supersedes:
        raise MindError(f"A {section} row cannot supersede anything.")
    return Draft([limits.text(written or text, "The text")], given, section, checked)
