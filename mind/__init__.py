"""A guard for the long-term memory of LLM agents. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from mind.types import MindError, Verdict

if TYPE_CHECKING:
    from mind.filter.guard import MindFilter

__all__ = ["MindError", "MindFilter", "Verdict"]


def __getattr__(name: str) -> Any:
    # Importing torch takes seconds, so it waits until the filter is touched.
    if name == "MindFilter":
        from mind.filter.guard import MindFilter

        return MindFilter
    raise AttributeError(f"module 'mind' has no attribute {name!r}")
