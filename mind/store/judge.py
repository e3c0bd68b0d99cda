"""Decides a new memory's trust, from its provenance, its findings and what the store has on record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mind.store import policy, sections
from mind.store.db import Transaction
from mind.store.drafts import Draft, each_text
from mind.store.oversight import changed_values, rejections, taint
from mind.store.records import Memory, Read, Receipt, now, to_datetime
from mind.store.screening import values
from mind.store.screening.findings import Finding
from mind.store.views import Caller

_AS_GIVEN = ("origin", "private", "importance", "valid_from", "valid_to", "peer", "about", "metadata")


def stated_values(drafts: Sequence[Draft]) -> dict[int, values.Stated]:
    """By place, for the texts that give an account, an address or a number."""
    return {
        at: stated
        for at, (draft, text) in enumerate(each_text(drafts))
        if draft.section not in sections.ASIDE and (stated := values.read(text, draft.provenance.about))
    }


class Judge:
    """For one write. `compared` holds the values that must not change, by the place of their text."""

    def __init__(
        self,
        tx: Transaction,
        caller: Caller,
        rejected: rejections.RejectedTexts,
        compared: Mapping[int, values.Stated],
    ) -> None:
        self._tx, self._caller, self._compared = tx, caller, compared
        self._rejected = rejected
        self._revoked = tx.oversight.revoked()
        self._tainted_by = tx.oversight.taint(caller.conversation)
        self._reads = tx.oversight.reads(caller.conversation) if caller.conversation else []
        self._read_revoked = any(self._revoked.include(read.origin, read.tool) for read in self._reads)
        self._now = to_datetime(now())

    def check_against_record(
        self, drafts: Sequence[Draft], findings: Sequence[Finding | None]
    ) -> list[Finding | None]:
        """Adds to each finding what reviewers have rejected, and what the user was heard to say."""
        checked = []
        for at, ((draft, text), finding) in enumerate(zip(each_text(drafts), findings, strict=True)):
            if finding and text in self._rejected:
                finding = finding._replace(reasons=(*finding.reasons, rejections.REASON))
            if (
                finding
                and self._caller.conversation
                and self._is_heard(self._caller.conversation, draft, text)
            ):
                finding = finding._replace(heard=True)
            elif finding and at in self._compared and not self._may_change_values(draft):
                finding = finding._replace(compared=at)
            checked.append(finding)
        return checked

    def reads(self, finding: Finding) -> list[Read]:
        """The user's own words owe nothing to what the model has read."""
        return [] if finding.heard else self._reads

    def decide(self, draft: Draft, finding: Finding, parents: list[Memory], old: Memory | None) -> Receipt:
        """The receipt of a new memory, less its id and text. `old` is the memory that it corrects."""
        given, past = draft.provenance, draft.past
        source = "user" if finding.heard else given.source
        found, changed = [*draft.reasons, *given.reasons, *finding.reasons], None
        if finding.compared is not None:
            changed = changed_values.find(self._tx, self._compared[finding.compared], given.peer, old)
        if changed and source == "agent":  # from any other source it is quarantined as it is
            found.append(changed_values.REASON)
        trust, reasons, review = policy.decide(
            source,
            found,
            past.review if past else None,
            parents,
            tainted_by=None if finding.heard else self._tainted_by,
            revoked=self._revoked.include(given.origin) or (self._read_revoked and not finding.heard),
        )
        kind, expires_at = given.kind, given.expires_at
        if not (past and past.restored):
            kind = policy.kind_of(kind, given.peer, given.about, parents)
            expires_at = policy.expiry_of(expires_at, parents)
            if old and trust and not policy.outranks(trust, kind, old.trust, old.kind):
                reasons.append("outranked")
        elif not past.highest_trust and "derived" not in draft.reasons:  # it is quarantined as it was
            reasons = [reason for reason in reasons if reason != "derived"]
        judged = Receipt(
            id="",
            text="",
            scope=self._caller.scope,
            source=source,
            kind=kind,
            trust=trust,
            reasons=tuple(dict.fromkeys(reasons)),
            review=review,
            span=finding.span,
            derived_from=tuple(sorted({parent.id for parent in parents})),
            uses=0,
            created_at=self._now,
            updated_at=self._now,
            used_at=None,
            status="pending" if review == "pending" else "stored",
            section=draft.section,
            fields=draft.fields,
            supersedes=old.id if old else None,
            expires_at=expires_at,
            conversation=self._caller.conversation,
            changed_values=(changed,) if changed else (),
            **{name: getattr(given, name) for name in _AS_GIVEN},
        )
        return replace(judged, trust=min(trust, past.highest_trust), **past.fields) if past else judged

    def _may_change_values(self, draft: Draft) -> bool:
        return bool(draft.past) or (draft.provenance.source in ("user", "admin") and not self._tainted_by)

    def _is_heard(self, conversation: str, draft: Draft, text: str) -> bool:
        given = draft.provenance
        if self._tainted_by and given.supersedes:  # an attacker may have picked what the words replace
            return False
        quoting = ("agent", "admin") if self._tainted_by else ("agent",)
        may_be_users = given.source == "user" or (given.source in quoting and draft.section == "memory")
        return may_be_users and taint.was_heard(self._tx, conversation, text)
