"""When two claims are about one subject, and the index terms under which one finds the other."""

from collections.abc import Iterable, Sequence

from mind.store.screening.values.claims import Claim
from mind.store.screening.values.subjects import SPEAKER, Phrase, Rank
from mind.store.screening.values.vocabulary import PURPOSES


def concerns(new: Claim, old: Claim) -> bool:
    """Whether `new` may be about the subject of `old`. In doubt it is."""
    mine, theirs = new.owner, old.owner
    if mine.resembles(theirs):
        return True
    if (theirs.rank > Rank.BROAD or not mine.named or new.announces) and _meet(new.far, [theirs]):
        return new.announces or not mine.relative
    if mine.relative or theirs.relative:
        return False
    # The record may name its subject twice, as in "my landlord, Peter Hall".
    is_another_contact = mine.named and new.value.is_a_contact and not new.announces
    if _meet([mine], [phrase for phrase in old.near if phrase.rank != Rank.ASIDE or not is_another_contact]):
        return True
    if theirs == SPEAKER and mine.rank == Rank.BROAD:
        return True
    # Or they share a topic. Two people met at one fair have two phones, but there is only one rent to pay.
    is_clear = (mine.named and new.value.is_a_contact) or (
        new.certain and (old.certain or new.value.is_a_contact)
    )
    if is_clear and not new.announces:
        return False
    topics = [phrase for phrase in old.near if not phrase.named and phrase.rank > Rank.ASIDE]
    if not (mine.named or new.certain):
        is_vague = Rank.BROAD in (mine.rank, theirs.rank) or theirs.is_the_user
        broad = [phrase for phrase in old.near if phrase.rank == Rank.BROAD]
        topics += [
            phrase for phrase in broad if is_vague or (phrase.words[0] in PURPOSES and not theirs.named)
        ]
        if new.value.imitates(old.value):
            return True
    return _meet(new.near, topics)


def cost(new: Claim, old: Claim) -> int:
    """At most so many phrases are compared by `concerns`."""
    return 1 + len(new.far) + (1 + len(new.near)) * len(old.near)


def value_term(claim: Claim) -> str:
    return f"={claim.value.normal[:256]}"


def index_terms(claim: Claim) -> list[str]:
    """Owners have terms of their own, so that texts which merely mention one cannot crowd its record out."""
    if claim.in_passing:
        return [value_term(claim)]
    others = [phrase for phrase in claim.near if phrase != claim.owner]
    shelves = claim.value.shelves
    return [value_term(claim), *_terms(shelves, ":", [claim.owner]), *_terms(shelves, "~", others)]


def lookup_terms(claim: Claim) -> list[str]:
    owner, shelves = claim.owner, claim.value.shelves_of_rivals
    topics = [phrase for phrase in claim.near if phrase.rank > Rank.ASIDE or not owner.named]
    implied = [SPEAKER] * (owner.rank == Rank.BROAD)
    owners = _terms(shelves, ":", [owner, *topics, *claim.far, *implied])
    return [value_term(claim), *owners, *_terms(shelves, "~", [owner, *topics])]


def _meet(some: Sequence[Phrase], others: Sequence[Phrase]) -> bool:
    return any(phrase.resembles(other) for phrase in some for other in others)


def _terms(shelves: list[str], sign: str, phrases: Iterable[Phrase]) -> list[str]:
    names = (name[:64] for phrase in phrases for name in ("".join(phrase.words), *phrase.words))
    return [f"{shelf}{sign}{name}" for name in dict.fromkeys(names) for shelf in shelves]
