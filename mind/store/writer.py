"""Puts the texts of a write into the store, once they have been judged."""

import os
import secrets
from dataclasses import replace
from typing import NamedTuple

from mind.store import audit, repeats, sections
from mind.store.db import Transaction
from mind.store.db.conditions import ANY, Condition, where
from mind.store.db.protocols import NewMemories
from mind.store.drafts import Draft
from mind.store.oversight import gates, rejections
from mind.store.records import ID, Memory, Read, Receipt, Trust, identity
from mind.store.screening import values
from mind.store.screening.findings import Finding
from mind.store.search import links
from mind.store.views import Caller
from mind.types import MindError

_SALT_BYTES = 16
_IDS_AN_ENTRY = 100


class Screened(NamedTuple):
    """What the models made of each text, by its place."""

    vectors: list[bytearray]
    findings: list[Finding | None]
    features: dict[int, bytes | None]
    stated: dict[int, values.Stated]


class Series:
    """What the parts of one write share. An import has many, so that it need not hold its whole file."""

    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        tx.memories.create_scope()
        self.rejected = rejections.RejectedTexts(tx)
        self.renamed: dict[str, str] = {}
        """The id that an imported memory has here, where that is not the one it came with."""
        self._first_key: int | None = None

    def note_inserted(self, key: int) -> None:
        self._first_key = self._first_key or key

    def inserted(self, key: int) -> bool:
        return self._first_key is not None and key >= self._first_key


class Writer:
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
        self.inserted: dict[int, int] = {}
        """Keys by place."""
        self.new: list[Memory] = []
        """The judgements under which something was inserted."""
        self.events: list[audit.Event] = []
        self.written: list[tuple[Memory, list[Receipt]]] = []
        """Each judgement with its receipts. That of a repeat shows the stored row instead."""

    def parents(self, draft: Draft) -> dict[int, Memory]:
        given = draft.provenance
        readable = ANY if given.peer is None or draft.past else where(open_to=given.peer)
        return dict(self._require(parent, readable) for parent in given.derived_from)

    def superseded(self, draft: Draft) -> Memory | None:
        given = draft.provenance
        if given.supersedes is None:
            return None
        old = self._require(given.supersedes, where(open_to=given.peer))[1]
        if (old.section, old.peer) != (draft.section, given.peer):
            raise MindError(f"Only the same peer can supersede {old.id}, and only with a {old.section}.")
        return old

    def drop(self, judged: Receipt, places: list[int]) -> list[Receipt]:
        dropped = replace(judged, trust=Trust.QUARANTINED, reasons=(), review=None, status="dropped")
        return [dropped._for("", self._texts[at]) for at in places]

    def put(
        self, draft: Draft, judged: Receipt, parents: dict[int, Memory], reads: list[Read], places: list[int]
    ) -> list[Receipt]:
        memories = self._tx.memories
        # A platform id that is logged already gives that message, whatever a replay says.
        if judged.section == sections.MESSAGE and (logged := memories.keys(same_message(judged))):
            return self._noted(draft, judged, [self._read_back(logged[0], "unchanged")])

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
        return self._noted(draft, judged, receipts)

    def _restored_before(self, memory_id: str, same: bytes, repeated: dict[bytes, int]) -> dict[bytes, int]:
        """An erasure can leave two memories alike in all but their ids, and a restore keeps both."""
        found = self._tx.memories.find(self._series.renamed.get(memory_id, memory_id))
        if found and identity(found[1].text, found[1].source, found[1].origin) == same:
            return {same: found[0]}
        return {each: key for each, key in repeated.items() if not self._series.inserted(key)}

    def _noted(self, draft: Draft, judged: Receipt, receipts: list[Receipt]) -> list[Receipt]:
        self.written.append((judged, receipts))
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
        self.new.append(judged)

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
