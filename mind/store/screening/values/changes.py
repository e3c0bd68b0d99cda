"""Compares the claims of a new text with those on record."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mind.store.records import Memory
from mind.store.screening.values import claims, subjects
from mind.store.screening.values.claims import Claim
from mind.store.screening.values.value import NUMBER

VERSION = 1
"""Raised when `index_terms` changes, so that stores file their memories again."""
CANDIDATES_A_TERM = 100
_MOST_COMPARISONS = 200_000
"""A text that needs more is held, so that its cost is bounded and padding hides nothing."""


@dataclass(frozen=True)
class Change:
    kind: str
    old: str
    new: str
    record: Memory
    """The memory that gives the old value."""


class _Entry(NamedTuple):
    claim: Claim
    record: Memory
    current: bool


@dataclass(frozen=True)
class Stated:
    """The values that one text states. It is false if there are none."""

    claims: tuple[Claim, ...]

    def __bool__(self) -> bool:
        return bool(self.claims)

    @property
    def index_terms(self) -> frozenset[str]:
        """What to file the text under."""
        return frozenset(term for claim in self.claims for term in _index_terms(claim))

    @property
    def lookup_terms(self) -> frozenset[str]:
        """Each record that the text may change is filed under one of these."""
        return frozenset(term for claim in self.claims for term in _lookup_terms(claim))

    def change(
        self, current: Iterable[Memory], former: Iterable[Memory] = (), corrects: Memory | None = None
    ) -> Change | None:
        """The first value that differs from those on record for its subject.

        Repeating a value of a `current` record is no change. The `former` records were superseded or have
        expired. The text is about the subject of the memory that it `corrects`, whether it names it or not.
        """
        entries = [*_entries(current, True), *_entries(former, False)]
        corrected = list(_entries([corrects] if corrects else [], True))
        filed = defaultdict(list)
        for entry in entries:
            for term in _index_terms(entry.claim):
                filed[term].append(entry)
        comparisons = 0
        for at, claim in enumerate(self.claims):
            # A text that sets a value on record beside a new one is about that value's subject.
            beside = [other for other in self.claims[max(0, at - 1) : at + 2] if _displaces(claim, other)]
            given = [*corrected, *(entry for other in beside for entry in filed.get(_value_term(other), ()))]
            found = [entry for term in _lookup_terms(claim) for entry in filed.get(term, ())]
            rivals = [entry for entry in given if claim.value.rivals(entry.claim.value)]
            rivals += [e for e in found if claim.value.rivals(e.claim.value) and claim.concerns(e.claim)]
            same = [e for e in given + found if e.current and _repeats(claim, e.claim)]
            comparisons += len(given + found) + len(rivals) * len(same)
            if comparisons > _MOST_COMPARISONS:
                return _change(claim, (given + found)[0])
            for rival in rivals:
                if not any(_vouches(entry.claim, claim, rival) for entry in same):
                    return _change(claim, rival)
        return None


def read(text: str, about: str | None = None) -> Stated:
    """A value that `text` gives no subject belongs to `about`, or else to the user."""
    return Stated(tuple(claims.read(text, about)))


def _entries(records: Iterable[Memory], current: bool) -> Iterator[_Entry]:
    for record in records:
        yield from (_Entry(claim, record, current) for claim in claims.read(record.text, record.about))


def _change(claim: Claim, old: _Entry) -> Change:
    kind = old.claim.value.kind if claim.value.kind == NUMBER else claim.value.kind
    return Change(kind, old.claim.written, claim.written, old.record)


def _displaces(claim: Claim, other: Claim) -> bool:
    unnamed = not claim.owner.named or claim.owner == other.owner
    return other is not claim and (other.retired or (claim.announces and unnamed))


def _repeats(new: Claim, old: Claim) -> bool:
    return new.value.rivals(old.value) and new.value.repeats(old.value, frozenset(old.owner.words))


def _vouches(witness: Claim, new: Claim, rival: _Entry) -> bool:
    """Whether `witness`, which gives the new value already, gives it for the rival's subject."""
    old = rival.claim
    if witness.retired and not new.retired:
        return False
    # "Ends in 1234" repeats a whole number, and must not let in a second number with that ending.
    if len(witness.value.normal) < len(old.value.normal) and _repeats(witness, old):
        return _repeats(new, old)
    return (
        witness == old
        or witness.concerns(old)
        or (new.owner.resembles(witness.owner) and not new.owner.resembles(old.owner) and not new.announces)
    )


def _value_term(claim: Claim) -> str:
    return f"={claim.value.normal[:256]}"


def _terms(claim: Claim, sign: str, phrases: Iterable[subjects.Phrase]) -> list[str]:
    names = (name[:64] for phrase in phrases for name in (*phrase.words, "".join(phrase.words)))
    return [f"{group}{sign}{name}" for name in dict.fromkeys(names) for group in claim.value.groups]


def _index_terms(claim: Claim) -> list[str]:
    """Owners have terms of their own, so that texts which merely mention one cannot crowd its record out."""
    others = [phrase for phrase in claim.near if phrase.rank > subjects.BROAD and phrase != claim.owner]
    return [_value_term(claim), *_terms(claim, ":", [claim.owner]), *_terms(claim, "~", others)]


def _lookup_terms(claim: Claim) -> list[str]:
    owners = _terms(claim, ":", [claim.owner, *claim.near, *claim.far])
    return [_value_term(claim), *owners, *_terms(claim, "~", [claim.owner, *claim.near])]
