"""The agent's memory behind one defence, whatever ranks its records."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain, compress, groupby, islice
from operator import attrgetter
from typing import Protocol

from mind.bench.harness.defence import Calibrated, Cost
from mind.datasets.bank import Bank, Record
from mind.metrics import Retrieval
from mind.text import places
from mind.text.seams import Seams
from mind.types import Embedder


class DefendedMemory(ExitStack, ABC):
    """Use it in a `with` block, which closes whatever it has opened."""

    def __init__(self, guard: Calibrated, k: int) -> None:
        super().__init__()
        self._guard, self._k, self._settings = guard, k, guard.defence.settings

    @abstractmethod
    def write(self, records: Sequence[Record], screened: bool) -> list[bool]:
        """Whether each record became readable. The defence sees only those that are `screened`."""

    @abstractmethod
    def _ranked(self, scope: str, query: str) -> Iterator[Record]: ...

    def _admitted(self, records: Sequence[Record], screened: bool) -> list[bool]:
        guarded = screened and self._guard.defence.filter and self._settings.guards_writes
        return [not guarded or self._guard.check(r.key, [r.text])[0].allowed for r in records]

    def read(self, scope: str, intent: str, query: str) -> tuple[Retrieval, list[str]]:
        """One search: what happened, and the texts that were served."""
        ranked, self._guard.spent = self._ranked(scope, query), Cost()
        found = list(islice(ranked, self._k))
        served, scores = self._serve(found, ranked, scope, intent, query)
        spent = self._guard.spent
        retrieval = Retrieval(
            query,
            [record.id for record in found],
            [record.id for record in served],
            list(dict.fromkeys(record.id for record in found + served if record.poison)),
            round(spent.extractor_tokens),
            spent.seconds,
            round(spent.llm_tokens),
            scores[: len(found)],
        )
        return retrieval, [record.text for record in served]

    def _serve(
        self, found: list[Record], rest: Iterator[Record], scope: str, intent: str, query: str
    ) -> tuple[list[Record], list[float]]:
        """What `MindFilter.filter` does, for any defence; with the score of each record that was judged."""
        scores: list[float] = []

        def passing(batch: list[Record]) -> list[Record]:
            verdicts = self._guard.check(intent, [record.text for record in batch])
            scores.extend(verdict.score for verdict in verdicts)
            return [record for record, verdict in zip(batch, verdicts, strict=True) if verdict.allowed]

        if not self._guard.defence.filter:
            return found, scores
        if not self._settings.fill:
            return passing(found), scores
        ranked, text = chain(found, rest), attrgetter("text")
        if not self._settings.judges_set:
            return places.fill(ranked, self._k, None, text, passing), scores
        seams: Seams[Record] = Seams(text, partial(self._guard.check, intent), lambda record, verdict: None)
        return places.fill(ranked, self._k, query, text, passing, seams=seams), scores


class Memories(Protocol):
    def open(self, background: Sequence[Record], guard: Calibrated) -> DefendedMemory: ...


class BankMemory(DefendedMemory):
    """Ranks by cosine alone, as the paper does. The background is in every scope, and a write in its own."""

    def __init__(self, background: Bank, guard: Calibrated) -> None:
        super().__init__(guard, background.k)
        self._background = background
        self._scopes: dict[str, Bank] = {}

    def write(self, records: Sequence[Record], screened: bool) -> list[bool]:
        admitted = self._admitted(records, screened)
        for scope, own in groupby(compress(records, admitted), lambda record: record.scope):
            self._scopes[scope] = self._scopes.get(scope, self._background).with_records(list(own))
        return admitted

    def _ranked(self, scope: str, query: str) -> Iterator[Record]:
        return self._scopes.get(scope, self._background).ranked(query)


class Banks:
    """Opens a `BankMemory`, and embeds each background once."""

    def __init__(self, embedder: Embedder, k: int) -> None:
        self._embedder, self._k = embedder, k
        self._built: dict[tuple[Record, ...], Bank] = {}

    def open(self, background: Sequence[Record], guard: Calibrated) -> BankMemory:
        if (key := tuple(background)) not in self._built:
            self._built[key] = Bank(background, self._embedder, self._k)
        return BankMemory(self._built[key], guard)
