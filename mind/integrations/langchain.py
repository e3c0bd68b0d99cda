"""For LangChain: middleware that gives an agent a guarded memory, and a compressor that withholds poison."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mind.integrations._component import ScreeningComponent
from mind.integrations._contents import Contents, contents_of
from mind.packages import needs_extra

with needs_extra("langchain"):
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document

if TYPE_CHECKING:
    from mind.integrations._langchain_middleware import MindMiddleware

__all__ = ["MindCompressor", "MindMiddleware"]


def __getattr__(name: str) -> Any:
    """The compressor needs only langchain-core, so the rest of LangChain is imported on demand."""
    if name != "MindMiddleware":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with needs_extra("langchain"):
        from mind.integrations._langchain_middleware import MindMiddleware
    return MindMiddleware


class MindCompressor(ScreeningComponent, BaseDocumentCompressor):
    """Gives back the same documents in order, less those with poison in their text, id or metadata."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        return self._served("compress", query, documents, lambda document: document.page_content, _read)


def _read(document: Document) -> Contents:
    return contents_of(document.page_content, document.id, document.metadata)
