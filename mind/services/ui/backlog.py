"""What waits for review, in groups, in one scope or in all of them. Nothing here writes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from mind.services.ui import paging
from mind.services.ui.paging import Page
from mind.store import limits, sites
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY, Condition, where
from mind.store.oversight import gates, origins
from mind.store.records import Memory

SIZE = 100
NO_ORIGIN, SEVERAL = " ", "  "
"""The names of two groups, which no origin can have since none is blank."""
UNDECIDED = where(undecided=True)
TABS = {
    "all": ANY,
    "flagged": where(flagged=True),
    "changed": where(changed_value=True),
    "suspect": where(suspect=True, review=None),
    "gated": where(review="pending"),
    "untrusted": where(trusted=False, suspect=False),
}

Place = tuple[str, int]
"""A memory's scope and key."""


@dataclass(frozen=True)
class Filter:
    """The part of the queue that an address asks for. `only` names one group.

    A memory is in one group, but it counts for each `site` or `origin` that was read before it.
    """

    scopes: Literal["", "all"] = ""
    show: str = "all"
    group: Literal["site", "origin", "scope"] = "site"
    only: str = ""
    site: str = ""
    origin: str = ""


@dataclass
class Group:
    name: str
    places: list[Place] = field(default_factory=list)
    suspect: int = 0


class Backlog:
    def __init__(self, database: Database, scope: str, wanted: Filter) -> None:
        limits.choice(wanted.show, "show", TABS)
        self._database, self._wanted = database, wanted
        self.requests: list[gates.Request] = []
        self.counts = Counter(dict.fromkeys(TABS, 0))
        groups: dict[str, Group] = {}
        for each in every_scope(database) if wanted.scopes else [scope]:
            with database.read(each) as tx:
                self.requests += gates.pending(tx)
                waiting = UNDECIDED & sent_by(tx, wanted.site, wanted.origin)
                shown = waiting & TABS[wanted.show]
                self.counts.update(counts := tx.memories.count(waiting, TABS))
                names = _group_names(tx, shown, wanted.group) if counts[wanted.show] else {}
                suspect = set(tx.memories.keys(shown & TABS["suspect"]) if counts["suspect"] else ())
            for key, name in names.items():
                group = groups.get(name) or groups.setdefault(name, Group(name))
                group.places.append((each, key))
                group.suspect += key in suspect
        self.requests.sort(key=lambda request: request.created_at, reverse=True)
        # By name and not by size, so that deciding on some does not move the rest.
        self.groups = [groups[name] for name in sorted(groups)]

    def page(self, number: int, size: int = SIZE) -> Page[tuple[Group, Memory]]:
        """Group after group, and the newest first in each."""
        chosen = [group for group in self.groups if self._wanted.only in ("", group.name)]
        rows = [(group, place) for group in chosen for place in group.places]
        return paging.fetch(len(rows), number, lambda start: self._load(rows[start : start + size]), size)

    def _load(self, rows: Sequence[tuple[Group, Place]]) -> list[tuple[Group, Memory]]:
        keys: dict[str, list[int]] = defaultdict(list)
        for _, (scope, key) in rows:
            keys[scope].append(key)
        found: dict[int, Memory] = {}
        for scope, its_keys in keys.items():
            with self._database.read(scope) as tx:
                found |= tx.memories.by_keys(its_keys, UNDECIDED)
        return [(group, found[key]) for group, (_, key) in rows if key in found]


def _group_names(tx: Transaction, shown: Condition, by: str) -> dict[int, str]:
    """By key, newest first. An agent's write that has no origin goes with what the agent had read."""
    found = tx.memories.origins(shown)
    if by == "scope":
        return dict.fromkeys(found, tx.memories.scope)

    @cache
    def name(origin: str | None) -> str:
        return (sites.group_of(origin) if by == "site" else None) or origin or NO_ORIGIN

    names = {key: name(origin) for key, origin in found.items()}
    for key, reads in tx.memories.reads(key for key, origin in found.items() if not origin).items():
        if senders := {name(read.origin or read.tool) for read in reads if not read.trusted}:
            names[key] = senders.pop() if len(senders) == 1 else SEVERAL
    return names


def sent_by(tx: Transaction, site: str, origin: str) -> Condition:
    return origins.sent_by(tx, origins.target(origin or None, site or None)) if site or origin else ANY


def every_scope(database: Database) -> list[str]:
    with database.read_all() as tx:
        return sorted({*tx.scopes(), *tx.oversight.scopes_with_requests()})
