"""How the store says which rows it wants, in words that each engine turns into its own queries."""

from dataclasses import dataclass
from typing import Any, Literal, TypedDict, Unpack


@dataclass(frozen=True)
class Condition:
    """Tests that must all hold. Make one with `where`, and join two with `&`."""

    tests: tuple[tuple[str, Any], ...] = ()

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(self.tests + other.tests)


class Tests(TypedDict, total=False):
    """`False` asks for the opposite. Times are in microseconds."""

    trusted: bool
    suspect: bool
    vetted: bool  # trusted, with no reason against it that waits for a reviewer
    undecided: bool  # pending, or with a reason and no review
    flagged: bool  # by the filter or the sanitiser, in shadow mode or not
    changed_value: bool
    review: str | None
    private: bool
    plain: bool  # of the section `memory`
    message: bool
    graph: bool
    aside: bool  # a message or a graph row
    registry: str
    merged: bool
    paged_in: bool  # in the core or the working set
    tier: str
    structured: bool  # it has a graph row that is trusted or reviewed
    key: int
    keys: list[int]
    after_key: int
    except_keys: list[int]
    ids: list[str]
    origin: str
    sent_by: list[str]  # its origin is among these, or it was written after one of them was read
    supersedes: str
    merged_into: str
    merged_into_any: list[str]
    kind: str
    about: str
    owner: str | None
    owner_or_nobody: str | None
    open_to: str | None  # as the last, or shared with this peer
    channel: str
    platform_id: str | None
    status: str
    shorter_than: int
    importance_or_uses: tuple[float, int]  # it reaches either
    valid_at: int
    live_at: int  # it has not expired by then
    expired_by: int
    judged_before: int  # it came to this store, and its trust last changed, before then
    tagged: list[str]  # its metadata has any of these tags
    written_by: int
    kind_at: tuple[int, str]
    trusted_at: int
    not_approved_after: int  # quarantined now, or trusted already then
    unhidden_among: Condition  # not merged into one of these that is as trusted, and of its kind
    found_by: str  # its id, or words that are all in its text, peer, subject or origins
    # The rest are about audit entries.
    scope: str | None
    scope_or_none: str | None
    actions: list[str]
    except_actions: list[str]
    mentioning: str
    after_entry: int


def where(**tests: Unpack[Tests]) -> Condition:
    return Condition(tuple(tests.items()))


Order = Literal[
    "oldest",
    "newest",
    "core_first",
    "merit",  # by importance and use
    "importance",
    "facts_first",  # then by importance
    "event_time",
    "last_sent",
    "untried_first",  # the newest that have no graph row at all
]

ANY = where()
TRUSTED = where(trusted=True)
VETTED = where(vetted=True)
RECALLABLE = where(aside=False)


@dataclass(frozen=True)
class Pool:
    """The memories that one search ranks."""

    condition: Condition
    index: Literal["trusted", "quarantined", "aside"]
    """Each keeps its own word statistics, so that quarantined text cannot shift the rank of trusted text."""


TRUSTED_POOL = Pool(TRUSTED & RECALLABLE, "trusted")
POOLS = (TRUSTED_POOL, Pool(where(trusted=False), "quarantined"), Pool(TRUSTED & where(aside=True), "aside"))
"""Each memory is in exactly one of these."""
UNTRUSTED_POOL = Pool(where(trusted=False, suspect=False, aside=False), "quarantined")
MESSAGE_POOL = Pool(where(trusted=True, message=True), "aside")
UNTRUSTED_MESSAGE_POOL = Pool(where(trusted=False, suspect=False, message=True), "quarantined")
