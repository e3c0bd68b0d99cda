"""A guard for the long-term memory of LLM agents. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mind.store.records import ApprovalRequired, Memory, Trust
from mind.store.store import MemoryStore
from mind.types import MindError, Verdict

if TYPE_CHECKING:
    from mind.filter.guard import MindFilter
    from mind.model.embedder import SentenceEmbedder
    from mind.model.endpoint_model import EndpointModel
    from mind.model.local_model import LocalModel

__all__ = [
    "ApprovalRequired",
    "EndpointModel",
    "LocalModel",
    "Memory",
    "MemoryStore",
    "MindError",
    "MindFilter",
    "SentenceEmbedder",
    "Trust",
    "Verdict",
]

# Importing torch takes seconds, so these wait until they are touched.
_LAZY = {
    "EndpointModel": "mind.model.endpoint_model",
    "LocalModel": "mind.model.local_model",
    "MindFilter": "mind.filter.guard",
    "SentenceEmbedder": "mind.model.embedder",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mind' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
