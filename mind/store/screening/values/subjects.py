"""Whom a value belongs to. There is no parser: a subject is a run of words that are not generic."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mind.store.screening.values import vocabulary as known

_SENTENCE_END = re.compile(r"[.!?;]\s|\n")
_JOINING = (" ", "-", " & ", "&", "'", "")
_ABBREVIATIONS = known.TITLES | {"no", "nr", "acct", "acc", "tel", "ph"}
_ARTICLES = frozenset({"the", "a", "an", "my", "our"})
_LONGEST_PHRASE = 6


class Word(NamedTuple):
    key: str
    capital: bool
    possessive: bool
    joined: bool
    """No punctuation parts it from the word before."""
    opens: bool
    """It is the first of its sentence."""


def words(text: str, opens: bool) -> Iterator[Word]:
    """Ends with an empty word, which stands for whatever follows the text."""
    end, last = 0, ""
    for match in known.WORD.finditer(text):
        gap, end = text[end : match.start()], match.end()
        written = known.undisguised(match[0])
        if gap == "'" and written in ("s", "S"):
            continue
        opens = opens or (bool(_SENTENCE_END.search(gap)) and not (gap == ". " and last in _ABBREVIATIONS))
        possessive = text.startswith(("'s", "'S", "的", "の"), end) or text.startswith("s' ", end - 1)
        last = known.key(written)
        yield Word(last, not written.islower() and not written.isdigit(), possessive, gap in _JOINING, opens)
        opens = False
    gap = text[end:]
    yield Word(
        "", False, False, False, opens or (bool(_SENTENCE_END.search(gap)) and last not in _ABBREVIATIONS)
    )


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    named: bool = False
    """It is a proper name, unlike "the landlord"."""
    rank: int = 0
    """How likely its place in the sentence makes it the owner."""
    relative: str = ""
    """Maria's sister is not Maria."""

    def resembles(self, other: "Phrase") -> bool:
        if self.relative != other.relative:
            return False
        mine, theirs = set(self.words), set(other.words)
        if mine <= theirs or theirs <= mine or "".join(self.words) == "".join(other.words):
            return True
        return self.words[0] == other.words[0] and not (self.named and other.named)


BROAD, ASIDE, PLAIN, NAMED, OBJECT, POSSESSOR = range(6)
USER = Phrase(("user",), rank=POSSESSOR)


def phrases(said: Sequence[Word]) -> list[Phrase]:
    found: list[Phrase] = []
    at = 0
    while at < len(said):
        end = _end_of_phrase(said, at)
        if end > at:
            found.append(_phrase(said, at, end))
        elif said[at].key in known.BROAD:
            found.append(Phrase((said[at].key,), rank=BROAD))
        elif _is_the_users(said, at):
            found.append(USER)
        at = max(end, at + 1)
    return found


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
    word, last = said[at], said[at - 1] if at else None
    if word.key.isdigit():  # as in "Supplier 12"
        return bool(
            last
            and word.joined
            and (last.key in known.BROAD or (last.capital and last.key not in known.GENERIC))
        )
    if word.key in known.GENERIC or word.key in known.BROAD:  # unless it is a name too, as Bill and May are
        introduced = last and word.joined and (last.key in known.KIND_OF_VERB or last.key in known.TITLES)
        ordinary = word.key in known.SELF or word.key in known.TITLES or word.key in known.KIND_OF_CUE
        return (
            word.capital
            and not ordinary
            and (word.possessive or bool(introduced and not word.opens and word.key not in known.CHANGES))
        )
    if len(word.key) < 2 and not ("\u3400" <= word.key <= "\u9fff"):
        return bool(word.key and word.key.isascii() and word.capital and word.joined and not word.opens)
    is_verb_or_adverb = len(word.key) > 5 and word.key.endswith(("ed", "ly"))
    return not is_verb_or_adverb or word.possessive or (word.capital and not word.opens)


def _phrase(said: Sequence[Word], start: int, end: int) -> Phrase:
    first, keys = said[start], tuple(word.key for word in said[start:end])
    # A suffix such as "Ltd" can carry the possessive.
    suffix = next((w for w in said[end : end + 1] if w.key in known.TITLES or w.key in known.BROAD), None)
    possessive = said[end - 1].possessive or bool(suffix and suffix.possessive)
    named = (first.capital and (not first.opens or possessive or len(keys) > 1)) or keys[0].isdigit()
    before = [w.key for w in said[max(0, start - 3) : start] if w.key not in _ARTICLES | known.TITLES]
    lead = before[-1] if before and not first.opens else ""
    if possessive:
        rank = POSSESSOR
    elif lead in known.ASIDE:
        rank = ASIDE
    elif named and (lead in known.KIND_OF_VERB or lead in known.TOWARDS or lead in ("email", "contact")):
        rank = OBJECT
    else:
        rank = NAMED if first.capital else PLAIN
    following = said[end].key if possessive and end < len(said) else ""
    return Phrase(keys, named, rank, following if following in known.RELATIVES else "")


def _is_the_users(said: Sequence[Word], at: int) -> bool:
    """As in "my new phone" and "call me", but not in "my dentist's phone" or "I pay Acme"."""
    word = said[at]
    if word.key not in known.SELF:
        return False
    if word.key not in ("my", "our") and not word.possessive:
        return bool(at) and said[at - 1].key in known.KIND_OF_VERB
    for later in said[at + 1 : at + 5]:
        if later.key in known.KIND_OF_CUE or later.key in ("number", "address"):
            return not later.possessive
        if later.key not in known.GENERIC:
            break
    return False


def owner(before: Sequence[Phrase], after: Sequence[Phrase]) -> Phrase | None:
    """The likeliest owner among the phrases before and after a value in its sentence."""
    if possessors := [phrase for phrase in before if phrase.rank == POSSESSOR]:
        return next((phrase for phrase in possessors if phrase.relative), possessors[-1])
    for side in (before, after):
        if likely := [phrase for phrase in side if phrase.rank > ASIDE]:
            return max(likely, key=lambda phrase: phrase.rank)
    return max([*before, *after], key=lambda phrase: phrase.rank, default=None)
