"""What a restore brings back besides the memories themselves."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mind.store import policy, sections
from mind.store.db import Transaction
from mind.store.db.protocols import Standing
from mind.store.drafts import Draft
from mind.store.importer.rows import ConversationState, History, Revocation, Row
from mind.store.oversight import repair, taint
from mind.store.records import Memory, Trust, to_microseconds
from mind.store.sites import Senders

Found = tuple[int, Memory]


class ParentCameTooLate(Exception):
    """The row was written with more trust than a later row of the file, its parent, allows."""


def conversation(tx: Transaction, state: ConversationState, revoked: Senders) -> None:
    if state.taint:
        taint.mark(tx, state.id, state.taint)
    for read in state.reads:
        tx.oversight.add_read(state.id, read.record())
        if revoked.include(read.origin, read.tool):
            taint.mark(tx, state.id, read.source)
    taint.record_heard(tx, state.id, map(bytes.fromhex, state.heard))


def under_revocations(row: Row, revoked: Senders) -> Draft:
    """The write sees only the row's own origin, and not what was read before it."""
    draft = row.draft
    if not draft.past or not any(revoked.include(read.origin, read.tool) for read in row.history.reads):
        return draft
    past = replace(draft.past, review=None if draft.past.review == "approved" else draft.past.review)
    return replace(draft, reasons=(*draft.reasons, "revoked"), past=past)


def outranks_parents(row: Row) -> bool:
    """An approved memory keeps the admin's trust when a repeat gives it a less trusted parent."""
    vouched = (row.history.review, row.history.trust) == ("approved", Trust.TRUSTED)
    return vouched and row.draft.section != sections.GRAPH


def has_more(history: History) -> bool:
    links = history.merged_into, history.shared_with, history.distinct_from, history.changed_values
    return history.tier != "archive" or any((*links, history.standings, history.reads, history.derived_from))


def memory(tx: Transaction, written: Found, history: History, find: Callable[[str], Found | None]) -> None:
    """`find` gives the memory that an id of the file now stands for."""
    memories, (key, stored) = tx.memories, written
    linked, parents = set(stored.derived_from), filter(None, map(find, history.derived_from))
    late = {at: parent for at, parent in parents if parent.id not in linked}
    if late and not _may_derive(stored, list(late.values())):
        raise ParentCameTooLate
    memories.add_parents([key], late)
    keeper = find(history.merged_into) if history.merged_into else None
    if keeper or history.tier != "archive":
        tier = "archive" if stored.untrusted else history.tier
        memories.update([key], tier=tier, merged_into=keeper[1].id if keeper else None)
    for reader in history.shared_with if stored.peer else []:
        memories.set_shared(key, reader, True)
    for other, _ in filter(None, map(find, history.distinct_from)):
        memories.keep_apart(key, other)
    for past in history.standings:
        memories.add_standing(key, Standing(to_microseconds(past.until), past.trust, past.kind))
    memories.add_reads([key], [read.record() for read in history.reads])
    for changed in history.changed_values:
        if earlier := find(changed.id):
            memories.add_changed_value(key, earlier[0], changed.was, changed.now)


def _may_derive(child: Memory, parents: list[Memory]) -> bool:
    if child.review == "approved" or policy.is_suspect(child.reasons, child.review):
        return True
    return not any(policy.is_suspect(p.reasons, p.review) or p.trust < child.trust for p in parents)


def revocations(
    tx: Transaction, wanted: Iterable[Revocation], is_new: Callable[[int], bool], approved: list[int]
) -> None:
    """Each reaches what the scope held before. The file's rows show its effect, and later approvals."""
    before, vouched = tx.oversight.revoked(), set(tx.memories.reach(approved, "children"))

    def stands(key: int, reached: Memory) -> bool:
        return is_new(key) and (key in vouched or policy.is_suspect(reached.reasons, reached.review))

    for of, name in dict.fromkeys(wanted):
        if name not in (before.origins if of == "origin" else before.sites):
            reached = repair.reach(tx, "revoke", {of: name})
            for key in reached.keys() & approved:
                del reached[key]
            repair.apply(tx, "revoke", {of: name}, {k: m for k, m in reached.items() if not stands(k, m)})
