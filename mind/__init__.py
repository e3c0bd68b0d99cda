"""A guard for the long-term memory of LLM agents. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from mind.store.records import ApprovalRequired, Memory, Trust
from mind.store.store import MemoryStore
from mind.types import MindError, Verdict

if TYPE_CHECKING:
    from mind.filter.guard import MindFilter
    from mind.model.embedder import SentenceEmbedder

__all__ = [
    "ApprovalRequired",
    "Memory",
    "MemoryStore",
    "MindError",
    "MindFilter",
    "SentenceEmbedder",
    "Trust",
    "Verdict",
]


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, so it waits until the filter is touched.
    if name == "MindFilter":
        from mind.filter.guard import MindFilter

        return MindFilter
    if name == "SentenceEmbedder":
        from mind.model.embedder import SentenceEmbedder

        return SentenceEmbedder
    raise AttributeError(f"module 'mind' has no attribute {name!r}")
