"""When two claims are about one subject, and the index terms under which one finds the other."""

from collections.abc import Iterable, Sequence

from mind.store.screening.values.claims import Claim
from mind.store.screening.values.subjects import SPEAKER, Phrase, Rank
from mind.store.screening.values.vocabulary import BANKS, PURPOSES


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
    aliases = old.near
    if mine.named and new.value.is_a_contact and not new.announces:  # Acme's phone is not that of Tom at Acme
        other_host = old.value.host if old.value.host != new.value.host else ""
        aliases = tuple(p for p in aliases if p.rank != Rank.ASIDE or p.words[0] in other_host)
    return _meet([mine], aliases) or _share_a_topic(new, old)


def _share_a_topic(new: Claim, old: Claim) -> bool:
    """Two people met at one fair have two phones, but there is only one rent to pay."""
    mine, theirs = new.owner, old.owner
    is_clear = mine.named or new.certain
    if not new.announces and (is_clear if new.value.is_a_contact else new.certain and old.certain):
        return False
    if not is_clear and (new.value.imitates(old.value) or (theirs == SPEAKER and mine.rank == Rank.BROAD)):
        return True
    is_vague = Rank.BROAD in (mine.rank, theirs.rank) or theirs.is_the_user

    def is_a_topic(phrase: Phrase) -> bool:
        if phrase.rank == Rank.BROAD:
            return not is_clear and (is_vague or (phrase.words[0] in PURPOSES and not theirs.named))
        return phrase.rank > Rank.ASIDE and phrase.words[0] not in BANKS

    # The piano teacher is not the maths teacher, but "university rent" and "rent instalment" are one rent.
    return any(
        (phrase, topic) != (mine, theirs)
        and (phrase.resembles(topic) if topic.named else not set(topic.words).isdisjoint(phrase.words))
        for topic in filter(is_a_topic, old.near)
        for phrase in new.near
        if phrase.rank != Rank.ASIDE
    )


def cost(new: Claim, old: Claim) -> int:
    """At most so many phrases are compared by `concerns`."""
    return 1 + len(new.far) + (1 + len(new.near)) * len(old.near)


def value_term(claim: Claim) -> str:
    return f"={claim.value.normal}"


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
