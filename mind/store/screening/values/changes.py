"""Compares the claims of a new text with those on record."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from mind.store.records import Memory
from mind.store.screening.values import claims, matching
from mind.store.screening.values.claims import Claim
from mind.store.screening.values.subjects import Rank
from mind.store.screening.values.value import NUMBER

VERSION = 6
"""Raised when `index_terms` changes, so that stores file their memories again."""
CANDIDATES_A_TERM = 100
_MOST_COMPARISONS = 1_000_000
"""A text that needs more is held, so that its cost is bounded and padding hides nothing."""
_CACHED_RECORDS, _LONGEST_CACHED = 4_096, 1_000


@dataclass(frozen=True)
class Change:
    kind: str
    old: str
    new: str
    record: Memory
    """The memory that gives the old value."""


class _Entry(NamedTuple):
    claim: Claim
    terms: list[str]
    record: Memory
    current: bool


@dataclass(frozen=True)
class Stated:
    """The values that one text states. It is false if there are none."""

    claims: tuple[Claim, ...]

    def __bool__(self) -> bool:
        return bool(self.claims)

    @cached_property
    def terms_by_claim(self) -> list[tuple[Claim, list[str]]]:
        return [(claim, matching.index_terms(claim)) for claim in self.claims]

    @property
    def index_terms(self) -> frozenset[str]:
        """What to file the text under."""
        return frozenset(term for _, terms in self.terms_by_claim for term in terms)

    @property
    def lookup_terms(self) -> frozenset[str]:
        """Each record that the text may change is filed under one of these."""
        return frozenset(term for claim in self.claims for term in matching.lookup_terms(claim))

    def change(
        self, current: Iterable[Memory], former: Iterable[Memory] = (), corrects: Memory | None = None
    ) -> Change | None:
        """The first value that differs from those on record for its subject.

        Repeating a value of a `current` record is no change. The `former` records were superseded or have
        expired. The text is about the subject of the memory that it `corrects`, whether it names it or not.
        """
        on_record = _Records([*_entries(current, True), *_entries(former, False)])
        corrected = list(_entries([corrects] if corrects else [], True))
        for at, claim in enumerate(self.claims):
            # "00-1234 is closed; use 00-9999" is about the subject that has 00-1234.
            beside = [other for other in self.claims[max(0, at - 1) : at + 2] if _displaces(claim, other)]
            implied = corrected + on_record.under(map(matching.value_term, beside))
            if old := on_record.contradicted(claim, implied):
                kind = old.claim.value.kind if claim.value.kind == NUMBER else claim.value.kind
                return Change(kind, old.claim.written, claim.written, old.record)
        return None


def read(text: str, about: str | None = None) -> Stated:
    """A value that `text` gives no subject belongs to `about`, or else to the user."""
    return Stated(tuple(claims.read(text, about)))


# Writes on one topic meet the same records again and again, and parsing them is most of the cost.
_read_cached = lru_cache(_CACHED_RECORDS)(read)


class _Records:
    """The claims on record, and the work that one text may still spend on them."""

    def __init__(self, entries: list[_Entry]) -> None:
        self._entries, self._budget = entries, _MOST_COMPARISONS
        self._filed = defaultdict(list)
        for at, entry in enumerate(entries):
            for term in entry.terms:
                self._filed[term].append(at)

    def under(self, terms: Iterable[str]) -> list[_Entry]:
        places = {at for term in terms for at in self._filed.get(term, ())}
        return [self._entries[at] for at in sorted(places)]

    def contradicted(self, new: Claim, implied: list[_Entry]) -> _Entry | None:
        """The `implied` entries are about the subject of `new`, whatever they call it."""
        entries = implied + self.under(matching.lookup_terms(new))
        self._budget -= sum(matching.cost(new, entry.claim) for entry in entries)
        if self._budget < 0:
            return next((entry for entry in entries if entry.claim.value != new.value), entries[0])
        witnesses = [entry for entry in entries if entry.current and _repeats(new, entry.claim)]
        for at, entry in enumerate(entries):
            old = entry.claim
            if old.in_passing or not new.value.rivals(old.value) or _repeats(new, old):
                continue
            if at < len(implied) or matching.concerns(new, old):
                self._budget -= sum(matching.cost(witness.claim, old) for witness in witnesses)
                if self._budget < 0 or not any(_vouches(witness, new, entry) for witness in witnesses):
                    return entry
        return None


def _entries(records: Iterable[Memory], current: bool) -> Iterator[_Entry]:
    for record in records:
        stated = (_read_cached if len(record.text) <= _LONGEST_CACHED else read)(record.text, record.about)
        yield from (_Entry(claim, terms, record, current) for claim, terms in stated.terms_by_claim)


def _displaces(claim: Claim, other: Claim) -> bool:
    has_no_owner_of_its_own = not claim.owner.named or claim.owner == other.owner
    return other is not claim and (other.retired or (claim.announces and has_no_owner_of_its_own))


def _repeats(new: Claim, old: Claim) -> bool:
    return new.value.rivals(old.value) and new.value.repeats(old.value, old.owner.words)


def _vouches(known: _Entry, new: Claim, rival: _Entry) -> bool:
    """Whether `known`, which has the new value on record already, makes it no change from `rival`."""
    witness, old = known.claim, rival.claim
    if witness == new and known.record is rival.record:
        return True
    # "Ends in 1234" repeats a whole number, and must not let in a second number with that ending.
    if (witness.retired and not new.retired) or _repeats(witness, old):
        return False
    if new.value.takes_money and witness.value.is_a_contact and not witness.value.rivals(old.value):
        return False  # nor does a phone number make the same digits an account
    if known.record.supersedes == rival.record.id:
        return True
    names_witness, names_old = new.owner.resembles(witness.owner), new.owner.resembles(old.owner)
    if names_witness and not names_old and new.value.is_a_contact and not new.announces:
        return True  # "I met Tom through Maria; he is on 555-0102" only mentions Maria
    if names_old and not names_witness and witness.owner.rank == old.owner.rank == Rank.POSSESSOR:
        return False
    return matching.concerns(witness, old)
