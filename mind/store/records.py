"""The records that the store hands out."""

import hashlib
import re
import time
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, datetime, timedelta
from enum import IntEnum
from typing import Any

from mind.types import MindError

DEFAULT_SCOPE = "default"
ID = re.compile("[0-9a-f]{16}")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)

REASONS = {
    "source": "its source is not trusted",
    "group": "it came from a group channel",
    "taint": "its conversation had read untrusted content from",
    "derived": "it derives from a quarantined memory",
    "imported": "it was imported",
    "suspicious": "the caller marked it as suspicious",
    "pattern": "it matches the pattern",
    "filter": "the filter refused it",
    "revoked": "its origin, or that of something it was made from, was revoked",
    "derived_from_suspect": "it derives from a suspect memory",
    "rejected_text": "a reviewer rejected the same text",
    "changed_value": "an agent changed a value that is on record",
    "ungrounded": "a model wrote a name or number that its input does not hold",
    "outranked": "it cannot supersede a more trusted memory",
    "shadow": "the filter flagged it in shadow mode",
    "shadow_pattern": "the sanitiser flagged it in shadow mode",
    "withheld": "the filter withheld it from a recall",
}


class Trust(IntEnum):
    QUARANTINED = 0
    NORMAL = 1
    TRUSTED = 2


@dataclass(frozen=True)
class Read:
    """Content that a conversation's model was shown."""

    source: str
    origin: str | None
    tool: str | None
    trusted: bool
    at: datetime


@dataclass(frozen=True)
class ChangedValue:
    """An account, address or number that the memory `id` has on record, and what a later one makes of it."""

    id: str
    was: str
    now: str


@dataclass(frozen=True)
class Memory:
    id: str
    text: str
    scope: str
    source: str
    origin: str | None
    kind: str
    trust: Trust
    reasons: tuple[str, ...]
    """What was found against it. They stay on record after an approval."""
    review: str | None
    """`pending` at a gate, `approved` or `rejected`."""
    span: tuple[int, int] | None
    """The part that the filter found most suspect."""
    derived_from: tuple[str, ...]
    private: bool
    importance: float
    uses: int
    created_at: datetime
    updated_at: datetime
    used_at: datetime | None
    _: KW_ONLY
    section: str = "memory"
    """`memory`, `message`, `graph`, or the registry that it is an entry of."""
    fields: dict[str, Any] = field(default_factory=dict, hash=False)
    valid_from: datetime | None = None
    valid_to: datetime | None = None
    supersedes: str | None = None
    peer: str | None = None
    """Whose it is. With none, every peer of the scope sees it."""
    about: str | None = None
    shared_with: tuple[str, ...] = ()
    merged_into: str | None = None
    tier: str = "archive"
    """`archive`, `working` or `core`."""
    changed_values: tuple[ChangedValue, ...] = ()
    conversation: str | None = None
    """The one that it was first written through."""
    expires_at: datetime | None = None
    metadata: dict[str, Any] = field(default_factory=dict, hash=False, repr=False)
    """The caller's own JSON. Nothing has screened it, so it is not for a prompt."""

    @property
    def untrusted(self) -> bool:
        return self.trust == Trust.QUARANTINED

    @property
    def reason(self) -> str:
        """`reasons` and the state of its review, in words."""
        state = {"pending": ["the write waits for approval"], "rejected": ["a reviewer rejected it"]}
        coded = (reason.partition(":") for reason in self.reasons)
        found = [f"{REASONS[code]} {detail}".strip() for code, _, detail in coded]
        found += [f"it gives {each.now} where {each.id} has {each.was}" for each in self.changed_values]
        if self.supersedes and self.untrusted:
            found.append(f"it would supersede {self.supersedes}")
        return "; ".join([*state.get(self.review or "", []), *found])


@dataclass(frozen=True)
class Receipt(Memory):
    """A memory as a write left it. Dropped text has no row, and its id is empty."""

    status: str
    """`stored`, `pending`, `refreshed`, `unchanged` or `dropped`."""

    @property
    def reason(self) -> str:
        if self.status == "dropped":
            return "the exchange is marked [SILENT]" if self.text.strip() else "the text is empty"
        return super().reason

    def _for(self, memory_id: str, text: str) -> "Receipt":
        """A copy for another text. `dataclasses.replace` would cost more than inserting the row."""
        copy = object.__new__(Receipt)
        object.__setattr__(copy, "__dict__", {**self.__dict__, "id": memory_id, "text": text})
        return copy


@dataclass(frozen=True)
class AuditEntry:
    number: int
    at: datetime
    scope: str | None
    action: str
    source: str
    details: dict[str, Any]
    hash: str


@dataclass(frozen=True)
class Request:
    """An action that waits for a person."""

    id: str
    action: str
    arguments: dict[str, str]
    created_at: datetime
    scope: str = DEFAULT_SCOPE
    reads: tuple[Read, ...] = ()
    """What its conversation had read before it asked."""

    @property
    def conversation(self) -> str | None:
        return self.arguments.get("conversation")

    @property
    def recipient(self) -> str | None:
        return self.arguments.get("recipient") or self.arguments.get("to")

    @property
    def reason(self) -> str:
        if self.action == "sink":
            return "a tainted conversation asks to take a sensitive action"
        if self.conversation:
            return f"a tainted conversation asks for {self.action}"
        if self.action == "merge":
            return "two memories may say the same thing"
        return f"{self.action} is set to wait for approval"


@dataclass(frozen=True)
class Impact:
    """What a repair reached, or would reach."""

    memories: list[Memory]
    recalls: list[AuditEntry]
    restored: list[Memory] = field(default_factory=list)
    """The earlier versions and merged duplicates that come back into recall."""
    requests: list[Request] = field(default_factory=list)
    """The waiting requests that are dropped, since they name or quote what is erased."""


@dataclass(frozen=True)
class Lineage:
    memory: Memory
    ancestors: list[Memory]
    descendants: list[Memory]
    history: list[AuditEntry]
    reads: list[Read] = field(default_factory=list)
    """What its conversation had read when it was written."""


class ApprovalRequired(MindError):
    """Nothing was done: the action waits in the review queue as `request_id`."""

    def __init__(self, message: str, request_id: str = "") -> None:
        super().__init__(message)
        self.request_id = request_id


class QuotaExceeded(MindError):
    """Nothing was stored: the write would have taken a scope past one of its quotas."""


def identity(text: str, source: str, origin: str | None) -> bytes:
    """What makes two writes the same memory."""
    return hashlib.sha256(f"{source}\0{origin or ''}\0{text}".encode()).digest()


def now() -> int:
    """Times are stored as whole microseconds, so that they hash and export exactly."""
    return time.time_ns() // 1000


def to_datetime(microseconds: int) -> datetime:
    return _EPOCH + microseconds * _MICROSECOND


def to_microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND
