"""A guard for the long-term memory of LLM agents. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mind.embedder import SentenceEmbedder
    from mind.filter.guard import MindFilter
    from mind.models.endpoint_model import EndpointModel
    from mind.models.local_model import LocalModel
    from mind.store.records import ApprovalRequired, Memory, QuotaExceeded, Trust
    from mind.store.store import MemoryStore
    from mind.types import MindError, Verdict

__all__ = [
    "ApprovalRequired",
    "EndpointModel",
    "LocalModel",
    "Memory",
    "MemoryStore",
    "MindError",
    "MindFilter",
    "QuotaExceeded",
    "SentenceEmbedder",
    "Trust",
    "Verdict",
]

# Each waits until it is touched: some import a model runtime, and `mind hook` has no time even for NumPy.
_LAZY = {
    "ApprovalRequired": "mind.store.records",
    "EndpointModel": "mind.models.endpoint_model",
    "LocalModel": "mind.models.local_model",
    "Memory": "mind.store.records",
    "MemoryStore": "mind.store.store",
    "MindError": "mind.types",
    "MindFilter": "mind.filter.guard",
    "QuotaExceeded": "mind.store.records",
    "SentenceEmbedder": "mind.embedder",
    "Trust": "mind.store.records",
    "Verdict": "mind.types",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'mind' has no attribute {name!r}")
    from mind.packages import needs_full_build

    with needs_full_build(name):
        return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
