"""Checks one line of an imported file."""

from dataclasses import fields, replace
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field, PlainValidator, ValidationError

from mind.store import limits, policy, sites
from mind.store.drafts import Draft, Fields, Past, Provenance, typed
from mind.store.export import CONVERSATION, REVOKED_ORIGIN, REVOKED_SITE
from mind.store.oversight import taint
from mind.store.records import REASONS, Memory, Read, Trust
from mind.store.screening import patterns
from mind.types import MindError

_FIELDS = [*(field.name for field in fields(Memory)), "standings", "distinct_from", "reads"]
_GIVEN = [name for name in Fields.__annotations__ if name != "derived_from"]
_TAINTS = (*policy.SOURCES, taint.BY_MEMORY)
# Reasons go into the audit log, so a file may give only the store's own.
_KNOWN_REASONS = {
    *REASONS,
    *(f"pattern:{name}" for name in patterns.NAMES),
    *(f"taint:{cause}" for cause in _TAINTS),
}

Name = Annotated[str, PlainValidator(lambda value, info: limits.name(value, info.field_name))]
Moment = Annotated[datetime, PlainValidator(lambda value, info: limits.moment(value, info.field_name))]
Origin = Annotated[
    str, PlainValidator(lambda value, info: limits.name(value, info.field_name, limits.MAX_ORIGIN))
]
Source = Annotated[str, PlainValidator(lambda value: limits.choice(value, "source", policy.SOURCES))]
Taint = Annotated[str, PlainValidator(lambda value: limits.choice(value, "taint", _TAINTS))]
Model = TypeVar("Model", bound=BaseModel)


class _Read(BaseModel, strict=True, extra="forbid"):
    source: Source
    origin: Origin | None = None
    tool: Name | None = None
    trusted: bool = False
    at: Moment

    def record(self) -> Read:
        return Read(**vars(self))


class _ChangedValue(BaseModel, strict=True, extra="forbid"):
    id: Name
    was: Annotated[str, PlainValidator(lambda value: limits.text(value, "was"))]
    now: Annotated[str, PlainValidator(lambda value: limits.text(value, "now"))]


class _Standing(BaseModel, strict=True, extra="forbid"):
    until: Moment
    trust: int = Field(ge=0, le=2)
    kind: Literal["fact", "observation", "told"]


class History(BaseModel, strict=True):
    """The fields of a row that `add` does not take: what happened to the memory after it was written."""

    id: Name | None = None
    scope: Name | None = None
    trust: int = Field(default=2, ge=0, le=2)
    reasons: list[Any] = Field(default_factory=list)
    review: Literal["pending", "approved", "rejected"] | None = None
    span: list[Annotated[int, Field(ge=0)]] | None = Field(default=None, min_length=2, max_length=2)
    uses: int = Field(default=0, ge=0, le=2**53)
    created_at: Moment | None = None
    updated_at: Moment | None = None
    used_at: Moment | None = None
    derived_from: list[Name] = Field(default_factory=list)
    """Repeats add parents, so there can be more than `add` takes at once."""
    # Only a restore takes these in.
    tier: Literal["archive", "working", "core"] = "archive"
    merged_into: Name | None = None
    conversation: Name | None = None
    shared_with: list[Name] = Field(default_factory=list)
    distinct_from: list[Name] = Field(default_factory=list)
    standings: list[_Standing] = Field(default_factory=list)
    reads: list[_Read] = Field(default_factory=list)
    changed_values: list[_ChangedValue] = Field(default_factory=list)


class Row(NamedTuple):
    draft: Draft
    history: History


class ConversationState(BaseModel, strict=True, extra="forbid"):
    id: Name
    taint: Taint | None = None
    reads: list[_Read] = Field(default_factory=list)
    heard: list[Annotated[str, Field(pattern="^[0-9a-f]{32}$")]] = Field(default_factory=list)


class Revocation(NamedTuple):
    of: Literal["origin", "site"]
    name: str


def parse_state(line: Any) -> Revocation | ConversationState | None:
    """None for a line that is about a memory."""
    keys = list(line) if isinstance(line, dict) else []
    if keys == [REVOKED_ORIGIN]:
        return Revocation("origin", limits.name(line[REVOKED_ORIGIN], REVOKED_ORIGIN, limits.MAX_ORIGIN))
    if keys == [REVOKED_SITE]:
        return Revocation("site", sites.require_site(line[REVOKED_SITE]))
    return _validated(ConversationState, line[CONVERSATION]) if keys == [CONVERSATION] else None


def parse_row(row: Any, restore: bool) -> Row:
    """A row's claims can only lower its trust. Without `restore` it has none to lower."""
    if not isinstance(row, dict) or "text" not in row:
        raise MindError('a row must be an object with a "text" field')
    if unknown := [name for name in row if name not in _FIELDS]:
        raise MindError(f"unknown field {unknown[0]!r:.60}; the fields are {', '.join(_FIELDS)}")
    text = limits.text(row["text"], "text")
    row = {name: value for name, value in row.items() if value is not None and (value or name != "tier")}
    for name in ("trust", "uses"):  # data frames write 1 as 1.0
        if isinstance(row.get(name), float) and row[name].is_integer():
            row[name] = int(row[name])
    given = Provenance(**{name: row[name] for name in _GIVEN if name in row})
    history = _validated(History, row)
    given.derived_from = tuple(dict.fromkeys(history.derived_from))
    highest = Trust(history.trust) if restore else Trust.QUARANTINED
    review = None if history.review == "approved" and not highest else history.review
    reasons = [*history.reasons, *given.reasons]
    if unknown := [each for each in reasons if not isinstance(each, str) or each not in _KNOWN_REASONS]:
        raise MindError(f"unknown reason {unknown[0]!r:.60}")
    if not restore or (not highest and review is None and policy.NOTES.issuperset(reasons)):
        reasons.append("imported")
    kept = {
        "uses": history.uses,
        "created_at": history.created_at,
        "updated_at": history.updated_at or history.created_at,
        "used_at": history.used_at,
        "conversation": history.conversation if restore else None,
        "span": history.span and tuple(limits.count(end, "span", high=len(text)) for end in history.span),
    }
    past = Past(history.id, highest, review, {name: value for name, value in kept.items() if value}, restore)
    draft = typed(row.get("section", "memory"), row.get("fields", {}), given, text)
    return Row(replace(draft, reasons=tuple(reasons), past=past), history)


def _validated(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault["msg"].replace("Input should", "must").replace("a valid list", "a list")
        cause, where = cause.partition(" or instance of")[0], ".".join(map(str, fault["loc"]))
        raise MindError(f"{where or CONVERSATION:.60} {cause[0].lower()}{cause[1:]}") from None
