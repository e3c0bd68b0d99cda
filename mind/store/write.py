"""The one write path. Every text, from any mechanism or server, goes through `write`."""

import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from mind.store import audit, policy, repeats, sections
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, Condition, where
from mind.store.db.protocols import NewMemories
from mind.store.drafts import Draft
from mind.store.open_store import OpenStore
from mind.store.oversight import changed_values, gates, rejections, taint
from mind.store.records import ID, Memory, Read, Receipt, Trust, identity, now, to_datetime
from mind.store.screening import values
from mind.store.screening.findings import Finding, screen
from mind.store.search import links
from mind.store.views import Caller
from mind.types import MindError

_SALT_BYTES = 16
_IDS_AN_ENTRY = 100
_RUN = 1_000


class Screened(NamedTuple):
    """What the models made of each text, by its place."""

    vectors: list[bytearray]
    findings: list[Finding | None]
    features: dict[int, bytes | None]
    stated: dict[int, values.Stated]


class Series:
    """What the parts of one write share. An import has many, so that it need not hold its whole file."""

    def __init__(self, tx: Transaction) -> None:
        tx.memories.create_scope()
        self.rejected = rejections.RejectedTexts(tx)
        self.renamed: dict[str, str] = {}
        """The id that an imported memory has here, where that is not the one it came with."""
        self._first_key: int | None = None

    def note_inserted(self, key: int) -> None:
        self._first_key = self._first_key or key

    def inserted(self, key: int) -> bool:
        return self._first_key is not None and key >= self._first_key


def write(
    store: OpenStore,
    caller: Caller,
    drafts: Sequence[Draft],
    action: str = "add",
    then: Callable[[Transaction, list[Receipt]], None] | None = None,
) -> list[Receipt]:
    """One transaction, which ends with `then`, and one receipt a text.

    The drafts were validated when they were made. One may derive from an earlier one's `past.id`.
    """
    screened = run_models(store, drafts)  # they are slow, so they run before the lock is taken
    with store.database.write(caller.scope) as tx:
        receipts = write_part(store, tx, caller, drafts, screened, action, Series(tx))
        if then:
            then(tx, receipts)
    return receipts


def run_models(store: OpenStore, drafts: Sequence[Draft]) -> Screened:
    vectors = store.embedding.packed([text for draft in drafts for text in draft.texts])
    return Screened(vectors, *screen(drafts, store.guard, store.shadow_sanitiser), stated_values(drafts))


def write_part(
    store: OpenStore,
    tx: Transaction,
    caller: Caller,
    drafts: Sequence[Draft],
    screened: Screened,
    action: str,
    series: Series,
) -> list[Receipt]:
    store.embedding.check(tx)
    writer = _Writer(tx, caller, action, [text for draft in drafts for text in draft.texts], screened, series)
    # Decide, under the lock, so that no revocation, rejection or taint can slip in between.
    findings = writer.check_against_record(drafts, screened.findings, store.hold_changed_values)
    receipts: list[Receipt] = []
    for draft, finding, places in _runs(drafts, findings):
        parents = writer.parents(draft)
        judged = writer.decide(draft, finding or Finding(), list(parents.values()))
        # Store what is new, refresh what is a repeat, and drop noise.
        if finding:
            receipts += writer.put(draft, judged, parents, writer.reads(finding), places)
        else:
            receipts += writer.drop(judged, places)

    # The filter's features and the audit entries are committed with the rows.
    if store.guard:
        store.guard.keep(tx, {key: screened.features[at] for at, key in writer.inserted.items()})
    audit.record_all(tx, writer.events)
    if writer.taints:
        taint.mark(tx, caller.conversation, writer.taints)
    return receipts


def _by_place(drafts: Sequence[Draft]) -> Iterator[Draft]:
    return (draft for draft in drafts for _ in draft.texts)


def stated_values(drafts: Sequence[Draft]) -> dict[int, values.Stated]:
    """By place, for the texts that give an account, an address or a number."""
    texts = (text for draft in drafts for text in draft.texts)
    return {
        at: stated
        for at, (draft, text) in enumerate(zip(_by_place(drafts), texts, strict=True))
        if draft.section not in sections.ASIDE and (stated := values.read(text, draft.provenance.about))
    }


def _runs(
    drafts: Sequence[Draft], findings: list[Finding | None]
) -> Iterator[tuple[Draft, Finding | None, list[int]]]:
    """Neighbours with the same provenance and finding are judged once and inserted together."""
    end = 0
    for draft in drafts:
        end += len(draft.texts)
        for finding, same in groupby(range(end - len(draft.texts), end), findings.__getitem__):
            run = list(same)
            yield from ((draft, finding, run[start : start + _RUN]) for start in range(0, len(run), _RUN))


class _Writer:
    """The state of one write. A place is a position in `texts`."""

    def __init__(
        self,
        tx: Transaction,
        caller: Caller,
        action: str,
        texts: list[str],
        screened: Screened,
        series: Series,
    ) -> None:
        self._tx, self._caller, self._action, self._texts = tx, caller, action, texts
        self._vectors, self._stated, self._series = screened.vectors, screened.stated, series
        self._gated = gates.is_gated(tx, "import" if action == "import" else "add")
        self._revoked = tx.oversight.revoked()
        self._tainted_by = tx.oversight.taint(caller.conversation)
        self._reads = tx.oversight.reads(caller.conversation) if caller.conversation else []
        self._read_revoked = any(self._revoked.include(read.origin, read.tool) for read in self._reads)
        self._now = to_datetime(now())
        self.inserted: dict[int, int] = {}
        """Keys by place."""
        self.events: list[audit.Event] = []
        self.taints: str | None = None
        """What this write shows the conversation to have read."""

    def check_against_record(
        self, drafts: Sequence[Draft], findings: list[Finding | None], compares_values: bool
    ) -> list[Finding | None]:
        """Adds to each finding what the user was heard to say, and what reviewers have rejected."""
        rejected, checked = self._series.rejected, list(findings)
        for at, draft in enumerate(_by_place(drafts)):
            if (finding := findings[at]) is None:
                continue
            if self._texts[at] in rejected:
                finding = finding._replace(reasons=(*finding.reasons, rejections.REASON))
            if self._is_heard(draft, self._texts[at]):
                finding = finding._replace(heard=True)
            elif compares_values and at in self._stated and not draft.past:
                own_word = draft.provenance.source in changed_values.OWN_WORD and not self._tainted_by
                finding = finding if own_word else finding._replace(compared=at)
            checked[at] = finding
        return checked

    def reads(self, finding: Finding) -> list[Read]:
        """The user's own words owe nothing to what the model has read."""
        return [] if finding.heard else self._reads

    def parents(self, draft: Draft) -> dict[int, Memory]:
        given = draft.provenance
        readable = ANY if given.peer is None or draft.past else where(open_to=given.peer)
        return dict(self._require(parent, readable) for parent in given.derived_from)

    def decide(self, draft: Draft, finding: Finding, parents: list[Memory]) -> Receipt:
        """The receipt of a new memory, less its id and text."""
        given, past, old = draft.provenance, draft.past, self._superseded(draft)
        source, found = (
            "user" if finding.heard else given.source,
            [*draft.reasons, *given.reasons, *finding.reasons],
        )
        changed = None
        if finding.compared is not None:
            changed = changed_values.find(self._tx, self._stated[finding.compared], given.peer, old)
        if changed and source == "agent":  # what others say is quarantined as it is
            found.append(changed_values.REASON)
        trust, reasons, review = policy.decide(
            source,
            found,
            past.review if past else None,
            parents,
            tainted_by=None if finding.heard else self._tainted_by,
            revoked=self._revoked.include(given.origin) or (self._read_revoked and not finding.heard),
        )
        kind = given.kind
        if not (past and past.restored):
            kind = policy.kind_of(kind, given.peer, given.about, parents)
            if old and trust and not policy.outranks(trust, kind, old.trust, old.kind):
                reasons.append("outranked")
        elif not past.highest_trust and "derived" not in draft.reasons:  # it is quarantined as it was
            reasons = [reason for reason in reasons if reason != "derived"]
        as_given = ("origin", "private", "importance", "valid_from", "valid_to", "peer", "about")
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
            changed_values=(changed,) if changed else (),
            **{name: getattr(given, name) for name in as_given},
        )
        return replace(judged, trust=min(trust, past.highest_trust), **past.fields) if past else judged

    def drop(self, judged: Receipt, places: list[int]) -> list[Receipt]:
        dropped = replace(judged, trust=Trust.QUARANTINED, reasons=(), review=None, status="dropped")
        return [dropped._for("", self._texts[at]) for at in places]

    def put(
        self, draft: Draft, judged: Receipt, parents: dict[int, Memory], reads: list[Read], places: list[int]
    ) -> list[Receipt]:
        memories = self._tx.memories
        self.taints = self.taints or taint.shown_by(judged, self._caller.trusted)
        # A platform id that is logged already gives that message, whatever a replay says.
        if judged.section == sections.MESSAGE and (logged := memories.keys(same_message(judged))):
            return self._named(draft, [self._read_back(logged[0], "unchanged")])

        identities = [identity(self._texts[at], judged.source, judged.origin) for at in places]
        described = next(iter(parents)) if judged.section == sections.GRAPH else None
        keys = memories.repeats(judged, identities, described)
        if draft.past and draft.past.restored and draft.past.id:
            keys = self._restored_before(draft.past.id, identities[0], keys)
        new: dict[bytes, int] = {}
        for same, at in zip(identities, places, strict=True):
            if same not in keys:
                new.setdefault(same, at)
        inserted = self._insert(draft, judged, new, parents, reads) if new else {}
        repeat = repeats.Repeat(judged, parents, reads, self._gated, imported=bool(draft.past))
        receipts = [
            inserted.get(at) or self._repeat(keys.get(same) or self.inserted[new[same]], repeat)
            for same, at in zip(identities, places, strict=True)
        ]
        return self._named(draft, receipts)

    def _restored_before(self, memory_id: str, same: bytes, repeated: dict[bytes, int]) -> dict[bytes, int]:
        """An erasure can leave two memories alike in all but their ids, and a restore keeps both."""
        found = self._tx.memories.find(self._series.renamed.get(memory_id, memory_id))
        if found and identity(found[1].text, found[1].source, found[1].origin) == same:
            return {same: found[0]}
        return {each: key for each, key in repeated.items() if not self._series.inserted(key)}

    def _named(self, draft: Draft, receipts: list[Receipt]) -> list[Receipt]:
        if draft.past and draft.past.id and draft.past.id != receipts[0].id:
            self._series.renamed[draft.past.id] = receipts[0].id
        return receipts

    def _insert(
        self,
        draft: Draft,
        judged: Receipt,
        new: dict[bytes, int],
        parents: dict[int, Memory],
        reads: list[Read],
    ) -> dict[int, Receipt]:
        if self._gated and judged.review != "rejected":
            judged = replace(judged, trust=Trust.QUARANTINED, review="pending", status="pending")
        ids, places = self._ids(draft, len(new)), list(new.values())
        texts, vectors = [self._texts[at] for at in places], [self._vectors[at] for at in places]
        random = bytearray(os.urandom(_SALT_BYTES * len(new)))
        salts = [random[start : start + _SALT_BYTES] for start in range(0, len(random), _SALT_BYTES)]
        keys = self._tx.memories.insert(judged, NewMemories(ids, texts, new, salts, vectors))
        self._series.note_inserted(keys[0])
        self._tx.memories.add_parents(keys, parents)
        self._tx.memories.add_reads(keys, reads)
        for at, key in zip(places, keys, strict=True):
            if at in self._stated:
                self._tx.search.file_under(key, self._stated[at].index_terms)
        for changed in judged.changed_values:
            earlier = self._tx.memories.require(changed.id)[0]
            self._tx.memories.add_changed_value(keys[0], earlier, changed.was, changed.now)
        if judged.section == sections.GRAPH:
            self._tx.search.add_entities(keys[0], next(iter(parents)), links.entities(judged.fields))
        self.inserted.update(zip(places, keys, strict=True))

        seals = list(map(audit.seal, salts, new))
        standing = self._details(
            reasons=judged.reasons,
            review=judged.review,
            derived_from=judged.derived_from,
            supersedes=judged.supersedes and [judged.supersedes],
            peer=judged.peer,
        )
        for start in range(0, len(ids), _IDS_AN_ENTRY):
            part = slice(start, start + _IDS_AN_ENTRY)
            details = {"ids": ids[part], "trust": int(judged.trust), **standing, "seals": seals[part]}
            self.events.append((self._action, judged.source, details))
        return dict(zip(places, map(judged._for, ids, texts), strict=True))

    def _repeat(self, key: int, repeat: repeats.Repeat) -> Receipt:
        events = repeats.apply(self._tx, key, repeat)
        self.events += [(action, source, details | self._details()) for action, source, details in events]
        return self._read_back(key, "refreshed" if events else "unchanged")

    def _is_heard(self, draft: Draft, text: str) -> bool:
        """Under taint it may be an attacker who picks what the words replace, so a correction is not."""
        given, conversation = draft.provenance, self._caller.conversation
        if not conversation or (given.supersedes and self._tainted_by):
            return False
        may_quote = draft.section == "memory" and policy.is_trusted_source(given.source)
        if given.source == "admin" and not self._tainted_by:
            return False
        return (may_quote or given.source == "user") and taint.was_heard(self._tx, conversation, text)

    def _superseded(self, draft: Draft) -> Memory | None:
        given = draft.provenance
        if given.supersedes is None:
            return None
        old = self._require(given.supersedes, where(open_to=given.peer))[1]
        if (old.section, old.peer) != (draft.section, given.peer):
            raise MindError(f"Only the same peer can supersede {old.id}, and only with a {old.section}.")
        return old

    def _require(self, memory_id: str, only: Condition) -> tuple[int, Memory]:
        return self._tx.memories.require(self._series.renamed.get(memory_id, memory_id), only)

    def _ids(self, draft: Draft, count: int) -> list[str]:
        # Ids go into the audit log, so an imported one is kept only if it has the store's own form.
        kept = draft.past.id if draft.past else None
        if kept and ID.fullmatch(kept) and not self._tx.memories.find(kept):
            return [kept]
        first = secrets.randbits(64)
        return [f"{number % 2**64:016x}" for number in range(first, first + count)]

    def _details(self, **details: object) -> dict[str, object]:
        details["conversation"] = self._caller.conversation
        return {name: value for name, value in details.items() if value}

    def _read_back(self, key: int, status: str) -> Receipt:
        return Receipt(**vars(self._tx.memories.by_keys([key])[key]), status=status)


def same_message(message: Memory) -> Condition:
    fields = message.fields
    return where(channel=fields["channel"], platform_id=fields["platform_id"], owner=message.peer)
