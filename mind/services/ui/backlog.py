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
NO_ORIGIN = " "
"""The name of the group of those that have none. No origin is blank."""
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

    A group holds the memories of its own origins. A `site` or an `origin` also has what was written
    after reading it.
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
        site = cache(sites.group_of)
        for each in every_scope(database) if wanted.scopes else [scope]:
            with database.read(each) as tx:
                self.requests += gates.pending(tx)
                waiting = UNDECIDED & sent_by(tx, wanted.site, wanted.origin)
                shown = waiting & TABS[wanted.show]
                self.counts.update(counts := tx.memories.count(waiting, TABS))
                found = tx.memories.origins(shown) if counts[wanted.show] else {}
                suspect = set(tx.memories.keys(shown & TABS["suspect"]) if counts["suspect"] else ())
            for key, origin in found.items():
                name = origin or NO_ORIGIN
                if wanted.group != "origin":
                    name = each if wanted.group == "scope" else site(name) or name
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


def sent_by(tx: Transaction, site: str, origin: str) -> Condition:
    return origins.sent_by(tx, origins.target(origin or None, site or None)) if site or origin else ANY


def every_scope(database: Database) -> list[str]:
    with database.read_all() as tx:
        return sorted({*tx.scopes(), *tx.oversight.scopes_with_requests()})
