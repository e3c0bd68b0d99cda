"""Which memories came from which origins and sites. One that was written after a read came from it too."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from mind.store import limits, sites
from mind.store.db import Transaction
from mind.store.db.conditions import Condition, where
from mind.store.sites import Senders
from mind.types import MindError


@dataclass(frozen=True)
class Origin:
    name: str
    memories: int
    waiting: int
    revoked: bool


@dataclass(frozen=True)
class Site:
    name: str | None
    """None for the origins that are not addresses, such as tools."""
    memories: int
    waiting: int
    revoked: bool
    origins: list[Origin]


def target(origin: object = None, site: object = None) -> dict[str, str]:
    """The arguments of an action on one of the two, checked."""
    if (origin is None) == (site is None):
        raise MindError("Name either an origin or a site.")
    if site is None:
        return {"origin": limits.name(origin, "The origin", limits.MAX_ORIGIN)}
    return {"site": sites.require_site(site)}


def senders(arguments: Mapping[str, str]) -> Senders:
    if "site" in arguments:
        return Senders(sites=[sites.require_site(arguments["site"])])
    return Senders([arguments["origin"]])


def matching(tx: Transaction, arguments: Mapping[str, str]) -> list[str]:
    """The exact origins that an `origin` or a `site` stands for."""
    if "site" not in arguments:
        return [arguments["origin"]]
    return list(filter(senders(arguments).include, tx.memories.known_origins()))


def sent_by(tx: Transaction, arguments: Mapping[str, str]) -> Condition:
    return where(sent_by=matching(tx, arguments))


def by_site(tx: Transaction) -> list[Site]:
    """Those with the most memories first. What is revoked is listed even if it has none."""
    revoked, waiting = tx.oversight.revoked(), set(tx.memories.keys(where(undecided=True)))
    sent: dict[str, set[int]] = defaultdict(set, {origin: set() for origin in revoked.origins})
    for origin, key in tx.memories.keys_by_origin():
        sent[origin].add(key)
    groups: dict[str | None, list[str]] = defaultdict(list, {site: [] for site in revoked.sites})
    for origin in sorted(sent, key=lambda origin: (-len(sent[origin]), origin)):
        groups[sites.group_of(origin)].append(origin)

    def site(name: str | None, members: list[str]) -> Site:
        keys = set[int]().union(*(sent[origin] for origin in members))
        listed = [Origin(o, len(sent[o]), len(sent[o] & waiting), revoked.include(o)) for o in members]
        return Site(name, len(keys), len(keys & waiting), revoked.on_a_site(name and f"//{name}"), listed)

    found = (site(name, members) for name, members in groups.items())
    return sorted(found, key=lambda each: (-each.memories, each.name or ""))
