"""A LlamaIndex node postprocessor that withholds poisoned nodes."""

from mind.integrations._component import ScreeningComponent
from mind.integrations._contents import Contents, contents_of
from mind.packages import needs_extra

with needs_extra("llamaindex"):
    from llama_index.core.postprocessor.types import BaseNodePostprocessor
    from llama_index.core.schema import MetadataMode, NodeWithScore, QueryBundle

__all__ = ["MindPostprocessor"]


class MindPostprocessor(ScreeningComponent, BaseNodePostprocessor):
    """Gives back the same nodes in order, less those with poison in their text, id or metadata."""

    @classmethod
    def class_name(cls) -> str:
        return "MindPostprocessor"

    def _postprocess_nodes(
        self, nodes: list[NodeWithScore], query_bundle: QueryBundle | None = None
    ) -> list[NodeWithScore]:
        query = query_bundle.query_str if query_bundle else None
        return self._served("postprocess", query, nodes, _text, _read)


def _text(scored: NodeWithScore) -> str:
    return scored.node.get_content(MetadataMode.NONE)


def _read(scored: NodeWithScore) -> Contents:
    node, text = scored.node, _text(scored)
    # A node's templates are stored with it, and add their own words to the prompt.
    framing = node.get_content(MetadataMode.LLM).replace(text.strip(), "", 1)
    # Metadata that is hidden from the model counts too: a later step may swap it in for the text.
    return contents_of(text, framing, node.node_id, node.metadata)
