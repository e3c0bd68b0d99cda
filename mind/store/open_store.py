"""What the methods of a `MemoryStore` work with."""

from dataclasses import dataclass

from mind.store.db import Database
from mind.store.screening.guard import FailClosedFilter
from mind.store.search.embedding import Embedding


@dataclass(frozen=True)
class OpenStore:
    database: Database
    embedding: Embedding
    guard: FailClosedFilter | None
    shadow_sanitiser: bool
    hold_changed_values: bool
