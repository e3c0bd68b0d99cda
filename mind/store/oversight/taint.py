"""What each conversation has read and heard. It is stored, so it outlasts a restart."""

from collections.abc import Iterable, Sequence

from mind.store import audit, policy, sentences
from mind.store.db import Transaction
from mind.store.db.conditions import where
from mind.store.records import Memory, Read, now, to_datetime
from mind.store.sites import Senders

BY_MEMORY = "memory"


def mark(tx: Transaction, conversation: str | None, cause: str, memories: Iterable[int] = ()) -> None:
    """`cause` is a source, or `BY_MEMORY`. `memories` are the keys of the untrusted ones that it met."""
    if not conversation:
        return
    tx.oversight.add_met(conversation, memories, now())
    if tx.oversight.add_taint(conversation, cause):
        source = "agent" if cause == BY_MEMORY else cause
        audit.record(tx, "taint", source, conversation=conversation, cause=cause)


def seen_by(tx: Transaction, conversation: str | None) -> list[Read]:
    """For a reviewer: what it read, and where the untrusted memories that it met came from. Oldest first."""
    if not conversation:
        return []
    first: dict[tuple[object, ...], Read] = {}
    for read in sorted(
        [*tx.oversight.reads(conversation), *tx.oversight.met(conversation)], key=lambda r: r.at
    ):
        first.setdefault((read.source, read.origin, read.tool, read.trusted), read)
    return list(first.values())


def record_read(
    tx: Transaction, conversation: str, source: str, origin: str | None, tool: str | None, trusted: Senders
) -> None:
    is_trusted = policy.is_trusted_source(source) or trusted.vouch_for(origin, tool)
    if is_trusted and not (origin or tool):
        return
    is_trusted = is_trusted and not tx.oversight.revoked().include(origin, tool)
    is_new = tx.oversight.add_read(conversation, Read(source, origin, tool, is_trusted, to_datetime(now())))
    if is_new and (origin or tool):
        audit.record(tx, "read", source, conversation=conversation, trusted=is_trusted or None)
    if not is_trusted:
        mark(tx, conversation, source)


def record_heard(tx: Transaction, conversation: str, said: Iterable[bytes]) -> None:
    if count := tx.oversight.add_heard(conversation, said):
        audit.record(tx, "hear", "user", conversation=conversation, sentences=count)


def was_heard(tx: Transaction, conversation: str, text: str) -> bool:
    """Whether the text is nothing but whole sentences of the user's."""
    said = sentences.digests(text)
    return bool(said) and all(tx.oversight.has_heard(conversation, sentence) for sentence in said)


def record_written(
    tx: Transaction, conversation: str, written: Iterable[tuple[Memory, Sequence[Memory]]], trusted: Senders
) -> None:
    """`written` holds how each text was judged, and the rows that it made or repeated."""
    for judged, rows in written:
        if cause := _shown_by(judged, trusted):
            met = judged.derived_from if cause == BY_MEMORY else [row.id for row in rows]
            mark(tx, conversation, cause, tx.memories.keys(where(ids=list(met), trusted=False)))


def _shown_by(written: Memory, trusted: Senders) -> str | None:
    """The cause of taint, if a write shows that its conversation has met untrusted content.

    A text that is held only for its own words shows nothing of the kind: it may be a false alarm.
    """
    reasons = set(written.reasons)
    if "source" in reasons and not trusted.vouch_for(written.origin):
        return written.source
    if "group" in reasons:
        return "group"
    if reasons & {"suspicious", "revoked"}:
        return written.source
    return BY_MEMORY if reasons & policy.INHERITED else None
