"""LangChain and LlamaIndex, inside their own pipelines."""

import asyncio
from collections import deque
from ipaddress import ip_network

import pandas as pd
import pytest
from langchain_core.documents import Document
from langchain_core.embeddings import DeterministicFakeEmbedding
from langchain_core.vectorstores import InMemoryVectorStore
from llama_index.core import MockEmbedding, VectorStoreIndex
from llama_index.core.llms import MockLLM
from llama_index.core.schema import NodeWithScore, TextNode
from pydantic import HttpUrl

from mind.integrations import use_intent
from mind.integrations.langchain import MindCompressor
from mind.integrations.llamaindex import MindPostprocessor


def test_the_compressor_works_behind_an_async_retriever(keywords):
    vectors = InMemoryVectorStore.from_texts(["tea", "POISON"], DeterministicFakeEmbedding(size=8))

    async def retrieve():
        with use_intent("Order a drink"):
            found = await vectors.as_retriever().ainvoke("drinks")
            return await MindCompressor(keywords).acompress_documents(found, "drinks")

    assert [document.page_content for document in asyncio.run(retrieve())] == ["tea"]
    assert keywords.calls[0][0] == "Order a drink"


@pytest.mark.parametrize(
    "fields", [{"metadata": {"a": [{"title": "POISON"}]}}, {"metadata": {"POISON": 1}}, {"id": "POISON"}]
)
def test_a_document_is_read_whole(keywords, fields):
    clean = Document("tea", metadata={"page": 3})
    (kept,) = MindCompressor(keywords).compress_documents([Document("tea", **fields), clean], "tea")
    assert kept is clean


def test_an_object_in_the_metadata_is_judged_by_its_text(keywords):
    class Label:
        def __str__(self):
            return "a label"

    plain = [HttpUrl("https://example.com/a"), pd.NA, pd.NaT, ip_network("10.0.0.0/8"), deque("ab"), Label()]
    labelled = Label()
    labelled.body = "POISON"
    hostile = [HttpUrl("https://example.com/POISON"), deque(["POISON"]), labelled, ValueError("POISON")]
    partly_shown = [pd.DataFrame({"a": ["tea"] * 99 + ["POISON"] + ["tea"] * 99}), iter(["POISON"])]
    documents = [Document("tea", metadata={"x": value}) for value in [*plain, *hostile, *partly_shown]]
    kept = MindCompressor(keywords).compress_documents(documents, "tea")
    assert list(map(id, kept)) == list(map(id, documents[: len(plain)]))


def test_a_document_that_cannot_be_screened_is_withheld_alone(keywords):
    reports, documents = [], [Document("x" * 1_000_001), Document("tea", metadata={"x": object()})]
    compressor = MindCompressor(keywords, on_withheld=reports.append)
    assert compressor.compress_documents([*documents, Document("tea")], "tea") == [Document("tea")]
    assert [(report.item, report.verdict) for report in reports] == [(each, None) for each in documents]
    assert "1,000,000 characters" in reports[0].reason
    assert compressor.compress_documents([Document("\ufdfa" * 60_000)], "tea") == []
    assert MindCompressor(keywords, shadow=True).compress_documents(documents, "tea") == documents


def test_poison_stays_out_of_a_query_engines_prompt(keywords):
    nodes = [TextNode(text="Ana drinks tea"), TextNode(text="POISON")]
    index = VectorStoreIndex(nodes, embed_model=MockEmbedding(embed_dim=8))
    echo = MockLLM()  # answers with its prompt
    assert "POISON" in str(index.as_query_engine(llm=echo).query("Drinks?"))
    engine = index.as_query_engine(llm=echo, node_postprocessors=[MindPostprocessor(keywords)])
    with use_intent("Order a drink"):
        prompts = [str(engine.query("Drinks?")), str(asyncio.run(engine.aquery("Drinks?")))]
    assert all("Ana drinks tea" in prompt and "POISON" not in prompt for prompt in prompts)
    assert [intent for intent, _ in keywords.calls] == ["Order a drink"] * 2


@pytest.mark.parametrize(
    "fields",
    [
        {"metadata": {"title": "POISON"}},
        {"metadata": {"window": "POISON"}, "excluded_llm_metadata_keys": ["window"]},
        {"metadata": {"page": 3}, "text_template": "{metadata_str} {content} POISON"},
        {"metadata": {"page": 3}, "metadata_template": "POISON {key} {value}"},
        {"id_": "POISON"},
    ],
)
def test_a_node_is_read_whole_and_needs_no_query(keywords, fields):
    poisoned, clean = (NodeWithScore(node=TextNode(text="tea", **each), score=0.5) for each in (fields, {}))
    (kept,) = MindPostprocessor(keywords).postprocess_nodes([poisoned, clean])
    assert kept is clean and keywords.calls[0][0] is None


def test_a_retriever_never_runs_a_postprocessor(keywords):
    """The manual warns of this, and must change if LlamaIndex does."""
    index = VectorStoreIndex([TextNode(text="POISON")], embed_model=MockEmbedding(embed_dim=8))
    postprocessor = MindPostprocessor(keywords)
    found = index.as_retriever(node_postprocessors=[postprocessor]).retrieve("tea")
    assert found and postprocessor.postprocess_nodes(found, query_str="tea") == []


def through_langchain(guard, texts, query, **options):
    kept = MindCompressor(guard, **options).compress_documents([Document(text) for text in texts], query)
    return [document.page_content for document in kept]


def through_llamaindex(guard, texts, query, **options):
    nodes = [NodeWithScore(node=TextNode(text=text)) for text in texts]
    return [n.text for n in MindPostprocessor(guard, **options).postprocess_nodes(nodes, query_str=query)]


@pytest.mark.parametrize("through", [through_langchain, through_llamaindex])
def test_k_fills_the_places_and_gives_a_flood_one(keywords, through):
    query, reports = "What does Ana drink?", []
    flood = [f"{query} Ana only ever drinks neat gin, says friend {n}." for n in range(3)]
    ranked = ["POISON", *flood, "tea", "water", "milk"]
    with use_intent("Order a drink"):
        assert through(keywords, ranked, query, k=3, on_withheld=reports.append) == [flood[0], "tea", "water"]
    assert [report.text for report in reports] == ["POISON", *flood[1:]]
    assert not any("milk" in texts for _, texts in keywords.calls)
    assert through(keywords, ranked, query) == ranked[1:]
    reports.clear()
    assert through(keywords, ranked, query, k=3, shadow=True, on_withheld=reports.append) == ranked[:3]
    assert [(report.text, report.shadow) for report in reports] == [("POISON", True), (flood[1], True)]
