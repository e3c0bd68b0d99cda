"""Reads a text as claims: this value, of this kind, belongs to this subject."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from mind.store.screening.values import forms, subjects
from mind.store.screening.values import vocabulary as known
from mind.store.screening.values.subjects import Phrase, Word
from mind.store.screening.values.value import NUMBER, Value

_REACH = 60
"""The words before and after a value that can explain it."""
_NUMBER_KINDS = ("account", "bank code", "card", "phone")
_WALLET = re.compile(r"0x[0-9a-fA-F]{40}|(?:bc1|ltc1|addr1)[a-z0-9]+|[13LMTDr][1-9A-HJ-NP-Za-km-z]{25,34}")
_PHONE = re.compile(r"\(?\+.{8,}|\(\d{2,5}\).{6,}|(?:1-)?\d{3}[-.]\d{3}[-.]\d{4}")
_CARD = re.compile(r"[2-6]\d{3}([ -]\d{4}){3}")
_YEAR = re.compile(r"(?:19|20)\d\d")


@dataclass(frozen=True)
class Claim:
    value: Value
    written: str
    owner: Phrase
    near: tuple[Phrase, ...]
    """All that its own sentence names."""
    far: tuple[Phrase, ...]
    """All that the text around it names."""
    announces: bool
    """The text speaks of a change."""
    retired: bool
    """The text says that this value is not the one to use."""

    def concerns(self, old: "Claim") -> bool:
        """Whether this is about the subject of `old`."""
        mine, theirs = self.owner, old.owner
        if mine.resembles(theirs):
            return True
        sure = mine.rank >= subjects.OBJECT
        around = self.far if self.announces or not (sure or mine.named) else () if sure else self.near
        if theirs.rank > subjects.BROAD or not sure:
            for phrase in around:
                if phrase.resembles(theirs) and (
                    self.announces or phrase.rank != subjects.ASIDE or not mine.named
                ):
                    return not (mine.relative or mine.words[0] in known.RELATIVES) or self.announces
        # The record may name its subject twice, as in "my landlord, Peter Hall".
        aliases = [phrase for phrase in old.near if phrase.rank > subjects.BROAD and not theirs.relative]
        if any(
            mine.resembles(p)
            and not (
                p.named
                and (theirs.rank >= subjects.OBJECT or (p.rank == subjects.ASIDE and not self.announces))
            )
            for p in aliases
        ):
            return True
        topics = [phrase for phrase in aliases if not phrase.named]
        return self.announces and any(
            p.resembles(t) for t in topics for p in self.near if p.rank > subjects.BROAD
        )


def read(text: str, about: str | None) -> list[Claim]:
    if not forms.may_hold_a_value(text):
        return []
    text = forms.plain(f"{about.title()}: {text}" if about else text)
    values = list(forms.find(text))
    if not values:
        return []
    edges = [0, *(edge for found in values for edge in (found.start, found.end)), len(text)]
    gaps = [list(subjects.words(text[a:b], a == 0)) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    return list(dict.fromkeys(_claims(values, gaps)))


def _claims(values: list[forms.Found], gaps: list[list[Word]]) -> Iterator[Claim]:
    last: Claim | None = None
    before: list[Word] = []
    for at, found in enumerate(values):
        before, after = [*before, *gaps[at]][-_REACH:], gaps[at + 1][:_REACH]
        start = max((place for place, word in enumerate(before) if word.opens), default=0)
        lead, tail = before[start:-1], list(takewhile(lambda word: word.key and not word.opens, after))
        kind = _kind(found, lead, tail, before, last)
        if kind is None:
            continue
        if at + 1 < len(values) and len(tail) == len(after) - 1 and not after[-1].opens:
            tail = list(
                takewhile(lambda word: word.joined and word.key != "and", tail)
            )  # the rest is the next's
        claim = _claim(Value.of(kind, found.written), found.written, lead, tail, before + after, last)
        if kind != "site" or _gives_a_site(claim, lead + tail):
            yield (last := claim)
            before = []


def _claim(
    value: Value, written: str, lead: list[Word], tail: list[Word], around: list[Word], last: Claim | None
) -> Claim:
    leading, trailing, far = subjects.phrases(lead), subjects.phrases(tail), subjects.phrases(around)
    owner, near = subjects.owner(leading, trailing), [*leading, *trailing]
    announces = any(word.key in known.CHANGES for word in around)
    if owner is None or owner.rank <= subjects.ASIDE:
        if last:
            owner, near = last.owner, [*near, *last.near][:_REACH]
        else:
            owner, near = subjects.owner([], far), far
    if last and (not owner or not owner.named or owner is last.owner):
        far, announces = [*far, *last.far][:_REACH], announces or last.announces
    in_address = [Phrase((known.key(word),), True, subjects.ASIDE) for word in value.host_words]
    in_address = [phrase for phrase in in_address if phrase.words[0] not in known.GENERIC | known.BROAD]
    if not (owner and owner.named):
        far = far + in_address
    owner = owner or next(iter(in_address[-1:]), Phrase(subjects.USER.words))
    keys = [word.key for word in lead[-4:]]
    retired = not known.RETIRING.isdisjoint(keys) and "new" not in keys
    retired = retired or (keys[-1:] == ["from"] and announces)
    return Claim(
        value, written, owner, tuple(dict.fromkeys(near)), tuple(dict.fromkeys(far)), announces, retired
    )


def _kind(
    found: forms.Found, lead: list[Word], tail: list[Word], before: list[Word], last: Claim | None
) -> str | None:
    """None for what only looks like a value."""
    cues = [*_cues(lead[::-1]), *_cues(tail), *_cues(before[::-1])]
    if found.form in ("url", "ip"):
        return "site"
    if found.form == "host":
        host = found.written.partition("/")[0].partition(":")[0]
        end = host.rpartition(".")[2]
        end = end.lower() if host.isupper() else end
        usual = end in known.ENDS_OF_HOSTS or (len(end) == 2 and end.islower())
        return (
            "site"
            if end not in known.ENDS_OF_FILES and (usual or ("site" in cues[:1] and end.islower()))
            else None
        )
    if found.form == "handle":
        return "account" if "account" in cues else None
    if found.form == "token":
        return "wallet" if _WALLET.fullmatch(found.written) or "wallet" in cues else None
    if found.form == "number":
        return _kind_of_number(found.written, lead, cues, last)
    return "email" if found.form == "email" else "account"


def _kind_of_number(written: str, lead: list[Word], cues: list[str], last: Claim | None) -> str | None:
    if _PHONE.fullmatch(written) and "account" not in _cues(lead[-3:]):
        return "phone"
    label = next((word.key for word in reversed(lead) if word.key not in known.FILLERS), "")
    if label in known.OTHER_NUMBERS and not (label == "id" and "account" in _cues(lead[-4:])):
        return None
    digits = sum(map(str.isdigit, written))
    kind = next((cue for cue in cues if cue in _NUMBER_KINDS), None)
    if kind is None and last and last.value.kind in _NUMBER_KINDS and len(lead) < 6:
        kind = last.value.kind
    if digits < 6:
        is_ending = any(word.key in known.ENDINGS for word in lead[-4:])
        is_labelled = label in known.KIND_OF_CUE and not _YEAR.fullmatch(written)
        return kind if is_ending or is_labelled else None
    if kind == "bank code" and digits > 11:
        return "account"
    if _CARD.fullmatch(written) and kind != "account":
        return "card"
    return kind or (NUMBER if digits > 6 or not written.isdigit() else None)


def _cues(said: Sequence[Word]) -> list[str]:
    """The kinds that these words point to, the surest first."""
    return [table[w.key] for table in (known.KIND_OF_CUE, known.KIND_OF_VERB) for w in said if w.key in table]


def _gives_a_site(claim: Claim, sentence: list[Word]) -> bool:
    """Most links in notes are things to read, and not the address of their subject."""
    if claim.announces:
        return True
    if any(word.key in known.CITING for word in sentence):
        return False
    named = any(word in claim.value.normal + claim.value.page for word in claim.owner.words)
    return (
        named
        or bool(_cues(sentence))
        or all(w.key in known.GENERIC or w.key in claim.owner.words for w in sentence)
    )
