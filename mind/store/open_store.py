"""What an open store's modules share."""

from dataclasses import dataclass

from mind.store.db.sqlite.database import Database
from mind.store.screening.guard import Screen
from mind.store.search.ranking import Ranker


@dataclass(frozen=True)
class Parts:
    database: Database
    ranker: Ranker
    screen: Screen | None
