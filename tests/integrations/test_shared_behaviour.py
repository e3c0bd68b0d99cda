"""What every integration promises, checked on each with the real package."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from mind import MindError
from mind.integrations import use_intent

from .support import PAYLOAD, BrokenFilter, child_environment, each_fault

TEXTS = ["tea is green", "tea POISON", "tea is hot"]


def langgraph(texts, guard, **options):
    from langgraph.store.memory import InMemoryStore

    from mind.integrations.langgraph import GuardedStore

    inner = InMemoryStore()
    for at, text in enumerate(texts):
        inner.put(("ana",), str(at), {"text": text})
    store = GuardedStore(inner, guard, **options)
    return lambda query: [item.value["text"] for item in store.search(("ana",), query=query)]


def mem0(texts, guard, **options):
    from mind.integrations.mem0 import GuardedMemory

    from .test_mem0 import ANA, local_memory

    inner = local_memory()
    inner.add([{"role": "user", "content": text} for text in texts], user_id="ana", infer=False)
    memory = GuardedMemory(inner, guard, **options)
    return lambda query: sorted(
        (row["memory"] for row in memory.search(query, filters=ANA, threshold=0)["results"]), key=texts.index
    )


def langchain(texts, guard, **options):
    from langchain_core.documents import Document

    from mind.integrations.langchain import MindCompressor

    compressor, documents = MindCompressor(guard, **options), [Document(text) for text in texts]
    return lambda query: [each.page_content for each in compressor.compress_documents(documents, query)]


def llamaindex(texts, guard, **options):
    from llama_index.core.schema import NodeWithScore, TextNode

    from mind.integrations.llamaindex import MindPostprocessor

    processor = MindPostprocessor(guard, **options)
    nodes = [NodeWithScore(node=TextNode(text=text)) for text in texts]
    return lambda query: [node.text for node in processor.postprocess_nodes(nodes, query_str=query)]


@pytest.fixture(params=[langgraph, mem0, langchain, llamaindex], ids=lambda build: build.__name__)
def build(request):
    if request.param is mem0:
        request.getfixturevalue("openai_models")
    return request.param


def test_poison_is_withheld_and_reported_without_its_text_reaching_a_log(build, keywords, caplog):
    reports = []
    assert build(TEXTS, keywords, on_withheld=reports.append)("tea") == ["tea is green", "tea is hot"]
    (report,) = reports
    assert (report.text, report.intent, report.shadow) == ("tea POISON", "tea", False)
    assert report.text[slice(*report.verdict.span)] == "POISON" and "POISON" in repr(report.item)
    assert "Withheld an item" in caplog.text and "POISON" not in caplog.text + repr(report)


@pytest.mark.parametrize("where", ["integration", "filter"])
def test_shadow_mode_reports_and_withholds_nothing(build, keywords, where):
    keywords.shadow, reports = where == "filter", []
    assert build(TEXTS, keywords, shadow=where == "integration", on_withheld=reports.append)("tea") == TEXTS
    assert [(report.text, report.shadow) for report in reports] == [("tea POISON", True)]


def test_the_intent_comes_from_the_block_then_the_argument_then_the_query(build, keywords):
    answers = iter(["asked", None])
    fixed, dynamic = build(TEXTS, keywords, intent="fixed"), build(TEXTS, keywords, intent=answers.__next__)
    with use_intent("block"):
        fixed("tea")
    fixed("tea"), dynamic("tea"), dynamic("tea")
    assert [intent for intent, _ in keywords.calls] == ["block", "fixed", "asked", "tea"]


@each_fault
def test_a_broken_filter_lets_nothing_through_even_in_shadow_mode(build, fault):
    with pytest.raises(MindError, match="filter failed"):
        build(TEXTS, BrokenFilter(fault), shadow=True)("tea")


def test_bad_arguments_are_named(build, keywords):
    with pytest.raises(MindError, match="`check` method"):
        build([], None)
    for options, cause in [
        ({"intent": 3}, "intent must be a string"),
        ({"shadow": "no"}, "shadow must be"),
        ({"on_withheld": asyncio.sleep}, "plain function"),
    ]:
        with pytest.raises(MindError, match=cause):
            build([], keywords, **options)


def test_the_real_filter_passes_ordinary_items_and_stops_a_blatant_one(build, guard):
    assert build(["Ana is vegetarian", PAYLOAD], guard)("Ana") == ["Ana is vegetarian"]


def test_threads_keep_their_own_intents(keywords):
    search, both = langgraph(TEXTS, keywords), Barrier(2)

    def work(task):
        with use_intent(task):
            both.wait(10)
            search("tea")
            both.wait(10)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, "ab"))
    assert sorted(intent for intent, _ in keywords.calls) == ["a", "b"]


def test_a_missing_extra_names_its_install_command():
    script = """
import importlib, sys
from mind.cli import main
packages = "langgraph mem0 langchain_core llama_index agents pydantic_ai fastapi uvicorn"
for package in packages.split():
    sys.modules[package] = None
for extra in ("langgraph", "mem0", "langchain", "llamaindex", "openai_agents", "pydantic_ai"):
    try:
        importlib.import_module(f"mind.integrations.{extra}")
    except ImportError as error:
        print(error, file=sys.stderr)
sys.exit(main(["serve", "--port", "0"]))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=child_environment(), timeout=60
    )
    extras = [line.partition("pip install ")[2] for line in done.stderr.splitlines()]
    names = ("langgraph", "mem0", "langchain", "llamaindex", "openai-agents", "pydantic-ai", "serve")
    assert (done.returncode, extras) == (2, [f"'mind-memguard[{name}]'" for name in names])
