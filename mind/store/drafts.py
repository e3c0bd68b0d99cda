"""What a caller says about a memory before the store has judged it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypedDict

from mind.store import limits, policy
from mind.store.records import Trust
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


@dataclass(frozen=True)
class Provenance:
    source: str
    origin: str | None
    kind: str
    derived_from: tuple[str, ...]
    reasons: tuple[str, ...]
    private: bool
    importance: float
    intent: str | None


@dataclass(frozen=True)
class Past:
    """What an imported memory brings from the store that it left."""

    id: str | None
    highest_trust: Trust
    review: str | None
    fields: dict[str, Any]
    """Fields of `Memory` that have no bearing on trust, such as its dates."""


@dataclass(frozen=True)
class Draft:
    texts: list[str]
    provenance: Provenance
    past: Past | None = None
    """Only for a single text."""


def provenance(
    source: str = "unknown",
    origin: str | None = None,
    kind: str | None = None,
    derived_from: Iterable[str] = (),
    group: bool = False,
    suspicious: bool = False,
    private: bool = False,
    importance: float = 0.5,
    intent: str | None = None,
) -> Provenance:
    limits.choice(source, "source", policy.SOURCES)
    parents = [limits.name(parent, "An id") for parent in limits.several(derived_from, "derived_from")]
    if len(parents) > limits.MAX_PARENTS:
        raise MindError(f"derived_from has {len(parents):,} ids; the limit is {limits.MAX_PARENTS:,}.")
    signals = {
        "source": not policy.is_trusted_source(source),
        "group": limits.flag(group, "group"),
        "suspicious": limits.flag(suspicious, "suspicious"),
    }
    return Provenance(
        source=source,
        origin=None if origin in (None, "") else limits.name(origin, "The origin", limits.MAX_ORIGIN),
        kind=policy.SOURCES[source][1] if kind is None else limits.choice(kind, "kind", policy.KINDS),
        derived_from=tuple(dict.fromkeys(parents)),
        reasons=tuple(reason for reason, present in signals.items() if present),
        private=limits.flag(private, "private"),
        importance=limits.fraction(importance, "importance"),
        intent=None if intent is None else limits.text(intent, "The intent"),
    )


def of_texts(texts: Iterable[str], fields: Fields) -> list[Draft]:
    checked = [limits.text(text, "A memory") for text in limits.several(texts, "texts")]
    return [Draft(checked, provenance(**fields))]
