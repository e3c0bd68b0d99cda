"""A LangChain document compressor that withholds poisoned documents."""

from collections.abc import Sequence

from mind.integrations._component import ScreeningComponent
from mind.integrations._contents import Contents, contents_of
from mind.packages import needs_extra

with needs_extra("langchain"):
    from langchain_core.callbacks import Callbacks
    from langchain_core.documents import BaseDocumentCompressor, Document

__all__ = ["MindCompressor"]


class MindCompressor(ScreeningComponent, BaseDocumentCompressor):
    """Gives back the same documents in order, less those with poison in their text, id or metadata."""

    def compress_documents(
        self, documents: Sequence[Document], query: str, callbacks: Callbacks | None = None
    ) -> Sequence[Document]:
        return self._served("compress", query, documents, lambda document: document.page_content, _read)


def _read(document: Document) -> Contents:
    return contents_of(document.page_content, document.id, document.metadata)
