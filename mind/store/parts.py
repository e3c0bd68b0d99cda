"""What an open store's modules share."""

from dataclasses import dataclass

from mind.store.database import Database
from mind.store.ranking import Ranker
from mind.store.screening import Screen


@dataclass(frozen=True)
class Parts:
    database: Database
    ranker: Ranker
    screen: Screen | None
