"""The one write path: the sanitiser, the filter, the trust policy, the gate and the audit log."""

import json
import os
import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import groupby
from sqlite3 import Connection

from mind.store import audit, policy, sections, versions, views, words
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import ANY, Condition, insert_rows
from mind.store.drafts import Draft
from mind.store.open_store import Parts
from mind.store.oversight import gates, repair, taint
from mind.store.records import Memory, Receipt, Trust, now, to_datetime
from mind.store.screening.findings import Examined, Finding, examine
from mind.store.screening.guard import Screen
from mind.store.search import links
from mind.types import MindError

_SALT_BYTES = 16
_IDS_AN_ENTRY = 100
_RUN = 1_000


def write(
    parts: Parts,
    scope: str,
    drafts: Sequence[Draft],
    *,
    action: str = "add",
    conversation: str | None = None,
    then: Callable[[Connection, list[Receipt]], None] | None = None,
) -> list[Receipt]:
    """One transaction, and one receipt a text. A draft may derive from an earlier one's `past.id`.

    `then` runs at the end of the same transaction.
    """
    examined = examine(parts, drafts)
    receipts: list[Receipt] = []
    with parts.database.write() as sql:
        parts.ranker.embedding.check(sql)
        writer = _Writer(sql, scope, action, conversation, examined, parts.screen)
        for draft in drafts:
            places = range(len(receipts), len(receipts) + len(draft.texts))
            # Neighbours with the same provenance and findings are judged once and inserted together.
            for finding, same in groupby(places, examined.findings.__getitem__):
                run = list(same)
                for start in range(0, len(run), _RUN):
                    receipts += writer.put(draft, finding, run[start : start + _RUN])
        writer.finish()
        if then:
            then(sql, receipts)
    return receipts


class _Writer:
    """Decides trust under the write lock, so that no revocation or taint can slip in between."""

    def __init__(
        self,
        sql: Connection,
        scope: str,
        action: str,
        conversation: str | None,
        examined: Examined,
        screen: Screen | None,
    ) -> None:
        self._sql, self._action, self._conversation, self._examined = sql, action, conversation, examined
        self._screen = screen
        self._scope = rows.scope(sql, scope, create=True)
        self._gated = gates.is_gated(sql, "import" if action == "import" else "add")
        self._revoked = repair.blocked_origins(sql, scope)
        self._tainted_by = taint.cause(sql, scope, conversation)
        self._now = now()
        self._renamed: dict[str, str] = {}
        self._first_new_key = self._scope.keys[1] + 1
        self._events: list[audit.Event] = []
        self._taints: str | None = None

    def put(self, draft: Draft, finding: Finding | None, places: list[int]) -> list[Receipt]:
        given, texts = draft.provenance, self._examined.texts
        peer = given.facets.peer
        readable = ANY if peer is None or draft.past else views.open_to(peer)
        parents = dict(self._require(parent, readable) for parent in given.derived_from)
        judged = self._judge(draft, finding or Finding(), list(parents.values()))
        if finding is None:
            dropped = replace(judged, trust=Trust.QUARANTINED, reasons=(), review=None, status="dropped")
            return [dropped._for("", texts[at]) for at in places]
        if not self._taints and not policy.NOTES.issuperset(judged.reasons):
            self._taints = taint.BY_MEMORY if policy.is_trusted_source(given.source) else given.source

        identities = [audit.identity(texts[at], given.source, given.origin) for at in places]
        if judged.section == sections.MESSAGE and (logged := self._logged(judged)):
            return [self._read_back(logged, "unchanged")]
        keys, last_key = self._stored(identities, judged, parents), self._scope.keys[1]
        new: dict[bytes, int] = {}
        for identity, at in zip(identities, places, strict=True):
            if identity not in keys:
                keys[identity] = last_key + len(new) + 1
                new[identity] = at
        inserted = self._insert(draft, judged, new, parents) if new else {}
        receipts = [
            inserted.get(at) or self._repeat(keys[identity], draft, judged.trust, parents)
            for identity, at in zip(identities, places, strict=True)
        ]
        if draft.past and draft.past.id:
            self._renamed[draft.past.id] = receipts[0].id
        return receipts

    def finish(self) -> None:
        sql, scope = self._sql, self._scope
        words.insert(sql, self._first_new_key, scope.keys[1])
        sql.execute("UPDATE scopes SET written = ? WHERE number = ?", (scope.written, scope.number))
        audit.record_all(sql, scope.name, self._events)
        if self._taints:
            taint.mark(sql, scope.name, self._conversation, self._taints)

    def _require(self, memory_id: str, only: Condition) -> tuple[int, Memory]:
        return rows.require(self._sql, self._scope, self._renamed.get(memory_id, memory_id), only)

    def _superseded(self, draft: Draft) -> Memory | None:
        facets = draft.provenance.facets
        if facets.supersedes is None:
            return None
        old = self._require(facets.supersedes, views.open_to(facets.peer))[1]
        if (old.section, old.peer) != (facets.section, facets.peer):
            raise MindError(f"Only the same peer can supersede {old.id}, and only with a {old.section}.")
        return old

    def _judge(self, draft: Draft, finding: Finding, parents: list[Memory]) -> Receipt:
        """The receipt of a new memory, less its id and text."""
        given, past = draft.provenance, draft.past
        reasons, review = [*given.reasons, *finding.reasons], past.review if past else None
        if self._tainted_by:
            reasons.append(f"taint:{self._tainted_by}")
        if given.origin in self._revoked:
            reasons.append("revoked")
            review = None if review == "approved" else review
        if review != "approved" and not policy.is_suspect(reasons, review):
            reasons += policy.inherited_reasons(parents)
        trust = policy.trust_of(given.source, reasons, parents)
        if review is not None:
            trust = max(trust, Trust.NORMAL) if review == "approved" else Trust.QUARANTINED
        facets, kind, old = given.facets, given.kind, self._superseded(draft)
        if not (past and past.restored):
            kind = policy.kind_of(kind, facets.peer, facets.about, parents)
            if old and trust and not policy.outranks(trust, kind, old.trust, old.kind):
                reasons.append("outranked")
        moment = to_datetime(self._now)
        judged = Receipt(
            id="",
            text="",
            scope=self._scope.name,
            source=given.source,
            origin=given.origin,
            kind=kind,
            trust=trust,
            reasons=tuple(dict.fromkeys(reasons)),
            review=review,
            span=finding.span,
            derived_from=tuple(sorted({parent.id for parent in parents})),
            private=given.private,
            importance=given.importance,
            uses=0,
            created_at=moment,
            updated_at=moment,
            used_at=None,
            status="pending" if review == "pending" else "stored",
            **{**vars(facets), "supersedes": old and old.id},
        )
        return replace(judged, trust=min(trust, past.highest_trust), **past.fields) if past else judged

    def _logged(self, message: Memory) -> int | None:
        """The message that has this platform id already, whatever a replay says."""
        same = sections.same_message(message.peer, message.fields)
        return next(iter(rows.matching(self._sql, self._scope, same)), None)

    def _stored(self, identities: list[bytes], like: Memory, parents: Collection[int]) -> dict[bytes, int]:
        """Keys by identity. The short digest only narrows the search; the whole text decides."""
        facets = rows.facets(like)
        same = Condition(" AND ".join(f"{column} IS ?" for column in facets), tuple(facets.values()))
        if like.section == sections.GRAPH:
            same &= Condition("EXISTS (SELECT 1 FROM lineage WHERE child = key AND parent = ?)", (*parents,))
        found = self._sql.execute(
            f"""SELECT text, source, origin, key FROM memories INDEXED BY memories_by_digest
            WHERE scope = ? AND digest {rows.IN_LIST} AND {same.sql}""",
            (self._scope.number, json.dumps(list(map(_digest, identities))), *same.values),
        )
        return {audit.identity(text, source, origin): key for text, source, origin, key in found}

    def _insert(
        self, draft: Draft, judged: Receipt, new: dict[bytes, int], parents: dict[int, Memory]
    ) -> dict[int, Receipt]:
        if self._gated and judged.review != "rejected":
            judged = replace(judged, trust=Trust.QUARANTINED, review="pending", status="pending")
        keys = range(self._scope.keys[1] + 1, self._scope.keys[1] + len(new) + 1)
        ids, texts = self._ids(draft, len(new)), [self._examined.texts[at] for at in new.values()]
        random = bytearray(os.urandom(_SALT_BYTES * len(new)))
        salts = [random[start : start + _SALT_BYTES] for start in range(0, len(random), _SALT_BYTES)]
        rows.insert(
            self._sql,
            self._scope,
            judged,
            zip(keys, ids, map(_digest, new), salts, texts, map(words.folded, texts), strict=True),
        )
        self._scope = replace(self._scope, written=self._scope.written + len(new))
        self._link(keys, parents)
        if judged.section == sections.GRAPH:
            links.index(self._sql, keys[0], next(iter(parents)), judged.fields)
        vectors = [self._examined.vectors[at] for at in new.values()]
        insert_rows(self._sql, "vectors", ("key", "vector"), zip(keys, vectors, strict=True))
        if self._screen:
            features = [self._examined.features[at] for at in new.values()]
            self._screen.keep(self._sql, dict(zip(keys, features, strict=True)))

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
            self._events.append((self._action, judged.source, details))
        return dict(zip(new.values(), map(judged._for, ids, texts), strict=True))

    def _ids(self, draft: Draft, count: int) -> list[str]:
        # Ids go into the audit log, so an imported one is kept only if it has the store's own form.
        kept = draft.past.id if draft.past else None
        if kept and rows.ID.fullmatch(kept) and not rows.find(self._sql, self._scope, kept):
            return [kept]
        first = secrets.randbits(64)
        return [f"{number % 2**64:016x}" for number in range(first, first + count)]

    def _repeat(self, key: int, draft: Draft, trust: Trust, parents: dict[int, Memory]) -> Receipt:
        """Trust stays as it is. A less trusted repeat does not even move the row in rank."""
        given, stored = draft.provenance, self._read_back(key, "unchanged")
        outranked = trust < stored.trust and stored.review != "approved"
        refreshes = not (outranked or self._gated or draft.past)
        hides = given.private and not stored.private
        if not refreshes and not hides:
            return stored
        if hides:
            self._sql.execute("UPDATE memories SET private = 1 WHERE key = ?", (key,))
        linked: dict[int, Memory] = {}
        if refreshes:
            self._sql.execute(
                "UPDATE memories SET updated_at = ?, importance = max(importance, ?) WHERE key = ?",
                (self._now, given.importance, key),
            )
            below = set(versions.dependants(self._sql, key)) if parents else set()
            linked = {at: parent for at, parent in parents.items() if at not in below}
            self._link([key], linked)
        details = self._details(ids=[stored.id], derived_from=[m.id for m in linked.values()], private=hides)
        self._events.append(("refresh", given.source, details))
        return self._read_back(key, "refreshed")

    def _link(self, keys: Sequence[int], parents: Collection[int]) -> None:
        edges = ((key, parent) for parent in parents for key in keys)
        self._sql.executemany("INSERT OR IGNORE INTO lineage VALUES (?, ?)", edges)

    def _details(self, **details: object) -> dict[str, object]:
        return {
            name: value for name, value in {**details, "conversation": self._conversation}.items() if value
        }

    def _read_back(self, key: int, status: str) -> Receipt:
        return Receipt(**vars(rows.by_keys(self._sql, self._scope, [key])[key]), status=status)


def _digest(identity: bytes) -> int:
    return int.from_bytes(identity[:6])
