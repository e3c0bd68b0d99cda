"""The trust policy: what counts against a memory, and the trust that leaves it."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from mind.store.records import Memory, Trust

SOURCES = {
    "admin": (Trust.TRUSTED, "fact"),
    "user": (Trust.NORMAL, "fact"),
    "agent": (Trust.NORMAL, "fact"),
    "group": (Trust.QUARANTINED, "told"),
    "tool": (Trust.QUARANTINED, "observation"),
    "web": (Trust.QUARANTINED, "observation"),
    "shell": (Trust.QUARANTINED, "observation"),
    "file": (Trust.QUARANTINED, "observation"),
    "unknown": (Trust.QUARANTINED, "told"),
}
"""Each source's highest trust, and the kind that its memories have by default."""
KINDS = ("fact", "observation", "told")
"""From the firmest to hearsay."""

NOTES = frozenset({"shadow", "shadow_pattern", "withheld", "outranked"})
"""These ask for a review and leave trust alone."""
FLAGS = frozenset({"filter", "pattern", "shadow", "shadow_pattern", "withheld"})
"""What the filter and the sanitiser hold against a text."""
INHERITED = frozenset({"derived", "derived_from_suspect"})
_PROVENANCE_ONLY = frozenset({"source", "group", "taint", "derived", "imported"})


def decide(
    source: str,
    found: Iterable[str],
    review: str | None,
    parents: Sequence[Memory],
    *,
    tainted_by: str | None,
    revoked: bool,
) -> tuple[Trust, list[str], str | None]:
    """A new memory's trust, reasons and review. Only an imported one comes with a review."""
    reasons = list(found)
    if tainted_by:
        reasons.append(f"taint:{tainted_by}")
    if revoked:
        reasons.append("revoked")
        review = None if review == "approved" else review
    if review != "approved" and not is_suspect(reasons, review):
        reasons += inherited_reasons(parents)
    trust = trust_of(source, reasons, parents)
    if review is not None:
        trust = max(trust, Trust.NORMAL) if review == "approved" else Trust.QUARANTINED
    return trust, reasons, review


def is_trusted_source(source: str) -> bool:
    return SOURCES[source][0] > Trust.QUARANTINED


def is_suspect(reasons: Iterable[str], review: str | None) -> bool:
    """More than its provenance speaks against it, so not even a caller who opts in gets it."""
    if review is not None:
        return review != "approved"
    return not codes(reasons) <= _PROVENANCE_ONLY | NOTES


def codes(reasons: Iterable[str]) -> set[str]:
    """Without their details: `taint` for `taint:web`."""
    return {reason.partition(":")[0] for reason in reasons}


def inherited_reasons(parents: Sequence[Memory]) -> list[str]:
    if any(is_suspect(parent.reasons, parent.review) for parent in parents):
        return ["derived_from_suspect"]
    return ["derived"] if any(parent.untrusted for parent in parents) else []


def kind_of(claimed: str, peer: str | None, about: str | None, parents: Sequence[Memory]) -> str:
    """Hearsay stays hearsay when it is retold, and so is one peer's word about another."""
    about_another = peer is not None and about not in (None, peer)
    return "told" if about_another or any(parent.kind == "told" for parent in parents) else claimed


def expiry_of(asked: datetime | None, parents: Sequence[Memory]) -> datetime | None:
    """A summary must not keep what its sources were to lose."""
    return min(filter(None, [asked, *(parent.expires_at for parent in parents)]), default=None)


def outranks(trust: int, kind: str, other_trust: int, other_kind: str) -> bool:
    """Whether a memory may take another's place."""
    return trust >= max(other_trust, Trust.NORMAL) and (kind != "told" or other_kind == "told")


def trust_of(source: str, reasons: Iterable[str], parents: Sequence[Memory]) -> Trust:
    if not NOTES.issuperset(reasons):
        return Trust.QUARANTINED
    return min([SOURCES[source][0], *(parent.trust for parent in parents)])
