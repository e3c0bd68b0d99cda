"""Reads a text as claims: this value belongs to this subject."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from mind.store.screening.values import forms, kinds, subjects
from mind.store.screening.values import vocabulary as known
from mind.store.screening.values.subjects import SPEAKER, Context, Phrase, Rank, Word
from mind.store.screening.values.value import Value

_REACH = 120
"""So many words before and after a value can explain it."""
_INHERITED = 12
"""So many phrases pass from one value to the next."""


class Claim(NamedTuple):
    value: Value
    written: str
    owner: Phrase
    near: tuple[Phrase, ...]
    """What its own sentence and its address name."""
    far: tuple[Phrase, ...]
    """Whatever else it might be about."""
    certain: bool
    """The text says outright whose it is."""
    announces: bool
    """The text speaks of a change."""
    retired: bool
    """The text says that this value is not the one to use."""
    in_passing: bool
    """It is a link that the text does not call anyone's site, so it sets no record."""


def read(text: str, about: str | None) -> list[Claim]:
    if not forms.may_hold_a_value(text):
        return []
    text = forms.plain(text)
    if not (values := list(forms.find(text))):
        return []
    edges = [0, *(edge for found in values for edge in (found.start, found.end)), len(text)]
    gaps = [list(subjects.words(text[a:b], a == 0)) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    name = tuple(word.key for word in subjects.words(about or "", True) if word.key)
    return list(dict.fromkeys(_claims(values, gaps, Phrase(name, Rank.POSSESSOR, True) if name else None)))


def _claims(values: list[forms.Found], gaps: list[list[Word]], about: Phrase | None) -> Iterator[Claim]:
    last: Claim | None = None
    before: list[Word] = []
    skipped = None
    for at, found in enumerate(values):
        # What turns out to be no value does not part the words before it from those after it.
        before, after = [*before, *gaps[at]][-_REACH:], gaps[at + 1][:_REACH]
        start = max((place for place, word in enumerate(before) if word.opens), default=0)
        tail = list(takewhile(lambda word: not word.opens, after))
        if at + 1 < len(values) and len(tail) == len(after):  # the rest of the sentence is the next value's
            tail = after = list(takewhile(lambda word: word.joined and word.key != "and", tail))
        said = Context(before, before[start:-1], tail, after)
        # What follows "invoices 2026-00417 and" is an invoice too.
        is_listed = [word.key for word in gaps[at]] in ([""], ["and", ""])
        goes_on = is_listed and skipped == (found.form, len(found.written))
        value = None if goes_on else kinds.value_of(found, said, last.value if last else None)
        skipped = None if value else (found.form, len(found.written))
        if value:
            claim = _claim(value, found.written, said, last, about)
            if not (claim.in_passing and not claim.announces and said.sentence_has(known.CITING)):
                last, before = claim, []
                yield claim


def _claim(value: Value, written: str, said: Context, last: Claim | None, about: Phrase | None) -> Claim:
    leading, trailing = subjects.phrases(said.lead), subjects.phrases(said.tail)
    earlier, later = subjects.phrases(said.before), subjects.phrases(said.after)
    addressed = [Phrase((name,), Rank.ASIDE, named=True) for name in value.names]
    owner, near, far = subjects.owner(leading, trailing), leading + trailing, earlier + later
    announces = said.has(known.CHANGES)
    is_certain = owner is not None and owner.rank == Rank.POSSESSOR and _is_possessed(said.lead)

    if owner is None or owner.rank <= Rank.ASIDE:  # its own sentence does not say
        if last and all(phrase.rank <= Rank.ASIDE for phrase in earlier):
            owner, near = last.owner, [*near, *last.near[:_INHERITED]]
        else:
            owner, near = subjects.owner(earlier, later), list(far)
    if owner is None or owner.rank == Rank.BROAD:
        implied = about or (SPEAKER if said.has(known.SELF) else None)
        owner = implied or owner or next(iter(addressed), SPEAKER)
    elif about and owner.is_the_user:
        owner = about

    if last and not (owner.named and owner != last.owner and (is_certain or value.rivals(last.value))):
        far, announces = [*far, last.owner, *last.far[:_INHERITED]], announces or last.announces
    if not (announces or said.has(known.REPORTING)):
        # "Tom's phone is ..." leaves no doubt, and neither does "Tom at Acme: ...".
        far = near if is_certain else far
        if value.is_a_contact or any(word.key in known.KIND_OF_VERB for word in said.lead[:3]):
            far = [phrase for phrase in far if phrase.rank != Rank.ASIDE]
    if not (owner.named or is_certain):
        speaks = announces and any(word.key in ("user", "i") and not word.possessive for word in said.before)
        far = [*far, *addressed, *[SPEAKER] * speaks]

    named = _unique(near + addressed), _unique(far)
    in_passing = "://" in written and _is_in_passing(value, owner, said)
    return Claim(value, written, owner, *named, is_certain, announces, _is_retired(said), in_passing)


def _is_in_passing(link: Value, owner: Phrase, said: Context) -> bool:
    if not link.page or said.sentence_has(known.CUES) or not set(link.names).isdisjoint(owner.words):
        return False
    is_pointed_to = any(word.key in ("at", "from", "is", "to") for word in said.lead[-1:])
    return said.sentence_has(known.CITING) or not is_pointed_to


def _unique(phrases: list[Phrase]) -> tuple[Phrase, ...]:
    return tuple(dict.fromkeys(phrases))


def _is_possessed(lead: list[Word]) -> bool:
    """As in "Tom's phone is" and "my number is", but not in "Tom's note gives the number as"."""
    return any(word.possessive or word.key in known.SELF for word in lead[-5:])


def _is_retired(said: Context) -> bool:
    keys = [word.key for word in said.lead[-6:]]
    if "new" in keys or "now" in keys:
        return False
    return not known.RETIRING.isdisjoint(keys) or (keys[-1:] == ["from"] and said.has(known.CHANGES))
