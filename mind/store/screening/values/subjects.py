"""Whom a value belongs to. There is no parser: a subject is a run of words that are not generic."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from mind.store.screening.values import vocabulary as known

_SENTENCE_END = re.compile(r"[.!?;]\s|\n")
_JOINING = (" ", "-", " & ", "&", "'", "_", "")
_ABBREVIATIONS = known.HONORIFICS | {"no", "nr", "acct", "acc", "tel", "ph"}
_BEFORE_A_NAME = known.HONORIFICS | {"the", "a", "an", "my", "our"}
_AFTER_A_VERB = _BEFORE_A_NAME | known.TOWARDS | known.ASIDE | known.SELF | {"that", "up", "out"}
_LONGEST_PHRASE = 6


class Word(NamedTuple):
    key: str
    capital: bool
    possessive: bool
    joined: bool
    """No punctuation parts it from the word before."""
    opens: bool
    """It is the first of its sentence."""


class Context(NamedTuple):
    """The words around a value, up to its neighbours. `lead` and `tail` are those of its own sentence."""

    before: list[Word]
    """Its last word is empty, and stands for the value."""
    lead: list[Word]
    tail: list[Word]
    after: list[Word]

    def has(self, wanted: frozenset[str]) -> bool:
        return any(word.key in wanted for word in self.before + self.after)

    def sentence_has(self, wanted: frozenset[str]) -> bool:
        return any(word.key in wanted for word in self.lead + self.tail)


class Rank(IntEnum):
    """How likely a phrase's place in the sentence makes it the value's owner."""

    BROAD = 0  # the bank
    ASIDE = 1  # Tom at ACME
    PLAIN = 2  # the landlord
    CAPITAL = 3  # ACME has moved
    OBJECT = 4  # pay ACME
    POSSESSOR = 5  # ACME's account


class Phrase(NamedTuple):
    words: tuple[str, ...]
    rank: Rank
    named: bool = False
    """It is a proper name, and not merely the first word of a sentence."""
    relative: str = ""
    """Maria's sister is not Maria."""

    @property
    def is_the_user(self) -> bool:
        return self.words == USER.words

    def resembles(self, other: "Phrase") -> bool:
        if self.relative != other.relative:
            return False
        mine, theirs = set(self.words), set(other.words)
        if mine <= theirs or theirs <= mine or "".join(self.words) == "".join(other.words):
            return True
        if self.words[1:2] == other.words[:1] or other.words[1:2] == self.words[:1]:
            return self.named and other.named  # the first word of "Whenever Acme ..." is no part of the name
        return self.words[0] == other.words[0] and not (self.named and other.named)


USER = Phrase(("user",), Rank.POSSESSOR)
SPEAKER = Phrase(USER.words, Rank.PLAIN)
"""The user, where a text only implies them."""


def words(text: str, opens: bool) -> Iterator[Word]:
    """Ends with an empty word, which stands for whatever follows the text."""
    end, last = 0, ""

    def begins_a_sentence(gap: str) -> bool:
        is_abbreviated = gap == ". " and (last in _ABBREVIATIONS or len(last) == 1)
        return opens or (bool(_SENTENCE_END.search(gap)) and not is_abbreviated)

    for match in known.WORD.finditer(text):
        gap, end = text[end : match.start()], match.end()
        written = known.undisguised(match[0])
        if gap == "'" and written.lower() in known.CLITICS:
            continue
        capital = written != written.lower()
        possessive = text.startswith(("'s", "'S", "的", "の"), end) or text.startswith("s' ", end - 1)
        word = Word(known.key(written), capital, possessive, gap in _JOINING, begins_a_sentence(gap))
        yield word
        last, opens = word.key, False
    yield Word("", False, False, text[end:] in (" ", " #"), begins_a_sentence(text[end:]))


def phrases(said: Sequence[Word]) -> list[Phrase]:
    found: list[Phrase] = []
    at = 0
    while at < len(said):
        word, end = said[at], _end_of_phrase(said, at)
        if end > at:
            found.append(_phrase(said, at, end))
        elif word.key in known.SELF:
            if _is_the_users(said, at):
                found.append(USER)
            elif word.key == "user" and all(
                w.key in known.GENERIC or not w.key for w in said[at + 1 : at + 8]
            ):
                found.append(SPEAKER)  # "the user answers on ..."
        elif word.key in known.BROAD or (word.capital and not word.opens and word.key in known.ORDINARY):
            found.append(Phrase((word.key,), Rank.BROAD))
        at = max(end, at + 1)
    return found


def owner(before: Sequence[Phrase], after: Sequence[Phrase] = ()) -> Phrase | None:
    """The likeliest owner among the phrases before and after a value."""
    if possessors := [phrase for phrase in before if phrase.rank == Rank.POSSESSOR]:
        return next((phrase for phrase in possessors if phrase.relative), possessors[-1])
    likely = [phrase for phrase in before if phrase.rank > Rank.ASIDE]
    return max(likely or [*before, *after], key=lambda phrase: phrase.rank, default=None)


def _end_of_phrase(said: Sequence[Word], start: int) -> int:
    if not _tells(said, start):
        return start
    end = start + 1
    while end < min(len(said), start + _LONGEST_PHRASE):
        word, last = said[end], said[end - 1]
        alike = word.capital == last.capital or word.key.isdigit()
        if last.possessive or not (word.joined and alike and _tells(said, end)):
            break
        end += 1
    return end


def _tells(said: Sequence[Word], at: int) -> bool:
    """Whether the word can be part of a subject."""
    word = said[at]
    last = said[at - 1] if at and word.joined else None
    if word.key.isdigit() or (len(word.key) < 2 and word.key.isascii()):  # "Supplier 12", "Flat B"
        is_label = word.key.isdigit() or (word.capital and word.key not in known.SELF)
        return bool(is_label and last and last.capital and last.key not in known.GENERIC - known.BROAD)
    if word.key in known.GENERIC:  # unless it is a name too, as in "Will" and "Mr Day"
        is_name = word.key in known.ALSO_NAMES or bool(last and last.key in known.HONORIFICS)
        return word.capital and is_name
    if len(word.key) < 6 or not word.key.endswith(("ed", "ly")) or word.key.endswith(("ply", "mily")):
        return True
    # It is a verb or an adverb, unless it stands where Mohammed or Kimberly would.
    following = said[at + 1].key if at + 1 < len(said) and said[at + 1].joined else ""
    is_a_name = word.capital and not (word.opens and following in _AFTER_A_VERB)
    return is_a_name or word.possessive or bool(last and last.key in _BEFORE_A_NAME)


def _phrase(said: Sequence[Word], start: int, end: int) -> Phrase:
    first, keys = said[start], tuple(word.key for word in said[start:end])
    following = [word for word in said[end : end + 3] if word.key not in _BEFORE_A_NAME]
    next_key = following[0].key if following else ""
    # A suffix such as "Ltd" can carry the possessive.
    possessive = said[end - 1].possessive or (next_key in known.BROAD and following[0].possessive)
    named = keys[0].isdigit() or (first.capital and (not first.opens or possessive or len(keys) > 1))
    before = [word for word in said[max(0, start - 4) : start] if word.key not in _BEFORE_A_NAME]
    lead = before[-1].key if before and first.joined and not first.opens else ""
    # In "Ana pays Acme" and in "Tom at Acme", one of the two names is beside the point.
    acts = next_key in known.KIND_OF_VERB and len(following) > 1 and following[1].key not in known.GENERIC
    follows_a_name = len(before) > 1 and before[-2].capital and before[-2].key not in known.GENERIC
    if possessive:
        rank = Rank.POSSESSOR
    elif (lead in known.ASIDE and follows_a_name) or (acts and first.capital and following[0].joined):
        rank = Rank.ASIDE
    elif named and (lead in known.KIND_OF_VERB or lead in known.TOWARDS):
        rank = Rank.OBJECT
    else:
        rank = Rank.CAPITAL if first.capital else Rank.PLAIN
    return Phrase(keys, rank, named, next_key if possessive and next_key in known.RELATIVES else "")


def _is_the_users(said: Sequence[Word], at: int) -> bool:
    """As in "my new phone" and "call me", but not in "my dentist's phone" or "I pay Acme"."""
    if said[at].key not in ("my", "our") and not said[at].possessive:
        lead = next((word.key for word in said[max(0, at - 2) : at][::-1] if word.key != "the"), "")
        return lead in known.KIND_OF_VERB or lead in known.TOWARDS
    for later in said[at + 1 : at + 5]:
        if later.key in known.KIND_OF_CUE or later.key in ("number", "address"):
            return not later.possessive
        if later.key in known.BROAD or later.key not in known.GENERIC:
            return False
    return True
