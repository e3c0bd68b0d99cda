"""Reads the JSON Lines that `export` writes: all of a file or none of it, a small part at a time."""

import os
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any, TypeVar

from mind.readers.json_items import json_items
from mind.readers.text_file import open_text
from mind.store import inspection, limits
from mind.store.db import Transaction
from mind.store.drafts import Draft
from mind.store.importer import restoring
from mind.store.importer.checked_file import CheckedFile
from mind.store.importer.rows import ConversationState, Revocation, Row
from mind.store.importer.spool import Spool
from mind.store.judge import stated_values
from mind.store.open_store import OpenStore
from mind.store.records import Receipt
from mind.store.screening.findings import Finding
from mind.store.views import Caller
from mind.store.write import run_models, write
from mind.store.writer import Screened, Series
from mind.types import MindError

T = TypeVar("T")


def import_jsonl(
    store: OpenStore,
    path: str | os.PathLike[str],
    scope: str,
    restore: bool,
    gather: Callable[[Iterator[Receipt]], T],
) -> T:
    """`gather` is given a receipt for each row in turn. One that only counts them needs no memory."""
    caller, source = Caller(scope), limits.path(path, "An import")
    if store.database.owns(source.resolve()):
        raise MindError(f"{path} is the store itself. Import a file that `export` wrote.")
    with closing(CheckedFile(limits.flag(restore, "restore"))) as file:
        with open_text(source) as text:
            file.read(
                json_items(text, lines=True), lambda id: bool(inspection.get(store.database, id, scope))
            )
        return store_checked(store, caller, file, gather)


def counted(receipts: Iterator[Receipt]) -> dict[str, int]:
    counts = dict.fromkeys(
        ("rows", "stored", "pending", "refreshed", "unchanged", "dropped", "quarantined"), 0
    )
    for receipt in receipts:
        counts["rows"] += 1
        counts[receipt.status] += 1
        counts["quarantined"] += receipt.status == "stored" and receipt.untrusted
    return counts


def store_checked(
    store: OpenStore, caller: Caller, file: CheckedFile, gather: Callable[[Iterator[Receipt]], T]
) -> T:
    with closing(Spool()) as screened:
        for places in file.rows.batches(range(len(file.rows))):  # before the lock, since models are slow
            screened.extend(_packed(run_models(store, [file.row(at).draft for at in places])))

        def attempt(order: Sequence[int]) -> T:
            with store.database.write(caller.scope) as tx:
                run = _Import(store, tx, caller, file, screened)
                run.write(order)
                return gather(run.receipts())

        for order in file.orders[:-1]:
            with suppress(restoring.ParentCameTooLate):
                return attempt(order)
        return attempt(file.orders[-1])


class _Import:
    """One transaction's work."""

    def __init__(
        self, store: OpenStore, tx: Transaction, caller: Caller, file: CheckedFile, screened: Spool
    ) -> None:
        self._store, self._tx, self._caller, self._file, self._screened = store, tx, caller, file, screened
        self._series, self._revoked = Series(tx), tx.oversight.revoked()
        self._ids, self._statuses = [""] * len(file.rows), [""] * len(file.rows)
        self._dropped: dict[int, Receipt] = {}
        self._unfinished: list[int] = []
        self._approved: list[int] = []

    def write(self, order: Sequence[int]) -> None:
        for places in self._file.rows.batches(order):
            self._write_part(places)
        if not self._file.restore:
            return
        tx, states = self._tx, self._file.states
        for state in states():
            if isinstance(state, ConversationState):
                restoring.conversation(tx, state, self._revoked)
        for at in self._unfinished:
            restoring.memory(tx, tx.memories.require(self._ids[at]), self._file.row(at).history, self._find)
        approved = [tx.memories.require(self._ids[at])[0] for at in self._approved]
        revoked = (state for state in states() if isinstance(state, Revocation))
        restoring.revocations(tx, revoked, self._series.inserted, approved)

    def receipts(self) -> Iterator[Receipt]:
        """In the order of the file."""
        for at, (memory_id, status) in enumerate(zip(self._ids, self._statuses, strict=True)):
            yield self._dropped.get(at) or Receipt(
                **vars(self._tx.memories.require(memory_id)[1]), status=status
            )

    def _write_part(self, places: list[int]) -> None:
        rows, drafts = list(map(self._file.row, places)), []
        for at, row in zip(places, rows, strict=True):
            drafts.append(self._draft(row))
            self._statuses[at] = "writing"
        screened = _unpacked([self._screened[at] for at in places], drafts)
        written = write(self._store, self._caller, drafts, "import", screened=screened, series=self._series)
        for at, row, receipt in zip(places, rows, written, strict=True):
            self._ids[at], self._statuses[at] = receipt.id, receipt.status
            if receipt.status == "dropped":
                self._dropped[at] = receipt
            elif row.history.review == "approved":
                self._approved.append(at)
            if receipt.status in ("stored", "pending") and restoring.has_more(row.history):
                self._unfinished.append(at)

    def _draft(self, row: Row) -> Draft:
        """Without the parents that `restoring.memory` links afterwards."""
        if not self._file.restore:
            return row.draft
        given, places, at_once = row.draft.provenance, self._file.places, not restoring.outranks_parents(row)
        given.derived_from = tuple(
            parent
            for parent in given.derived_from
            if parent not in places or (at_once and self._statuses[places[parent]])
        )
        return restoring.under_revocations(row, self._revoked)

    def _find(self, id_in_file: str) -> restoring.Found | None:
        at = self._file.places.get(id_in_file)
        return None if at is None else self._tx.memories.find(self._ids[at])


def _packed(screened: Screened) -> Iterator[list[object]]:
    for at, (vector, finding) in enumerate(zip(screened.vectors, screened.findings, strict=True)):
        features = screened.features.get(at)
        yield [
            b64encode(vector).decode(),
            finding,
            None if features is None else b64encode(features).decode(),
        ]


def _unpacked(packed: list[Any], drafts: list[Draft]) -> Screened:
    vectors, findings, features = zip(*packed, strict=True)
    return Screened(
        [bytearray(b64decode(vector)) for vector in vectors],
        [each and Finding(tuple(each[0]), each[1] and tuple(each[1])) for each in findings],
        {at: None if each is None else b64decode(each) for at, each in enumerate(features)},
        stated_values(drafts),
    )
