"""A guard for the long-term memory of LLM agents. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from mind.packages import needs_full_build
from mind.store.records import ApprovalRequired, Memory, Trust
from mind.store.store import MemoryStore
from mind.types import MindError, Verdict

if TYPE_CHECKING:
    from mind.filter.guard import MindFilter
    from mind.models.embedder import SentenceEmbedder
    from mind.models.endpoint_model import EndpointModel
    from mind.models.local_model import LocalModel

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

# These wait until they are touched, since they import a model runtime or an HTTP client.
_LAZY = {
    "EndpointModel": "mind.models.endpoint_model",
    "LocalModel": "mind.models.local_model",
    "MindFilter": "mind.filter.guard",
    "SentenceEmbedder": "mind.models.embedder",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mind' has no attribute {name!r}")
    with needs_full_build(name):
        return getattr(import_module(_LAZY[name]), name)
