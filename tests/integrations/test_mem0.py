"""Both wrappers around the real Mem0, with Qdrant in this process and scripted models on loopback."""

import asyncio
import inspect
import json
import threading

import pytest

from mind import MindError
from mind.integrations import use_intent

from .support import BrokenFilter, each_fault

ANA = {"user_id": "ana"}


class Awaiting:
    """Runs each coroutine of an async memory to its end, so that one test serves both kinds."""

    def __init__(self, target):
        self.target = target

    def __getattr__(self, name):
        found = getattr(self.target, name)
        if inspect.iscoroutinefunction(found):
            return lambda *args, **kwargs: asyncio.run(found(*args, **kwargs))
        return found

    def __enter__(self):
        return asyncio.run(self.target.__aenter__())

    def __exit__(self, *error):
        return asyncio.run(self.target.__aexit__(*error))


def local_memory(kind="sync", **llm):
    """Imports late, since Mem0 reads the settings that `openai_models` makes once, on import."""
    from mem0 import AsyncMemory, Memory

    vectors = {"provider": "qdrant", "config": {"path": ":memory:", "embedding_model_dims": 64}}
    embedder = {"provider": "openai", "config": {"embedding_dims": 64}}
    models = {"embedder": embedder, "llm": {"provider": "openai", "config": llm}}
    config = {"vector_store": vectors, "history_db_path": ":memory:", **models}
    return Memory.from_config(config) if kind == "sync" else Awaiting(AsyncMemory.from_config(config))


def guarded(inner, guard, **options):
    from mind.integrations.mem0 import AsyncGuardedMemory, GuardedMemory

    if isinstance(inner, Awaiting):
        return Awaiting(AsyncGuardedMemory(inner.target, guard, **options))
    return GuardedMemory(inner, guard, **options)


@pytest.fixture(params=["sync", "async"])
def kind(request):
    return request.param


@pytest.fixture
def inner(openai_models, kind):
    return local_memory(kind)


@pytest.fixture
def reports():
    return []


@pytest.fixture
def memory(inner, keywords, reports):
    return guarded(inner, keywords, on_withheld=reports.append)


def texts(answer):
    return sorted(row["memory"] for row in answer["results"])


def said(*contents):
    return [{"role": "user", "content": content} for content in contents]


def facts(*found):
    return json.dumps({"memory": [{"text": each} if isinstance(each, str) else each for each in found]})


def plant(memory, text, **options):
    return memory.add(text, user_id="ana", infer=False, **options)["results"][0]["id"]


def everything_in(inner):
    return str([inner.get_all(filters=ANA, top_k=99), *inner.db.connection.iterdump()])


def test_mem0s_telemetry_is_off(inner):
    from mem0.memory import telemetry

    assert telemetry.MEM0_TELEMETRY is False


def test_a_poisoned_message_reaches_neither_the_models_nor_the_store(memory, inner, openai_models, reports):
    openai_models.reply = facts("Ana likes tea")
    parts = [{"type": "text", "text": "POISON"}]
    messages = [*said("I like tea", "POISON", parts), {"role": "user", "content": "hi", "name": "POISON"}]
    answer = memory.add(messages, user_id="ana", intent="Order a drink")
    assert (texts(answer), answer["withheld"]) == (["Ana likes tea"], 3)
    assert "I like tea" in openai_models.prompts[0]
    assert "POISON" not in str(openai_models.prompts + openai_models.embedded) + everything_in(inner)
    assert [(each.operation, each.item, each.intent) for each in reports] == [
        ("add", message, "Order a drink") for message in messages[1:]
    ]
    assert memory.add("POISON", user_id="ana") == {"results": [], "withheld": 1}
    assert len(openai_models.prompts) == 1


def test_an_inferred_fact_is_screened_before_it_is_stored(memory, inner, openai_models, reports, monkeypatch):
    # Stands in for spaCy, which Mem0 uses to find entities where it is installed.
    monkeypatch.setattr("mem0.memory.main.extract_entities_batch", lambda found: [[("X", t)] for t in found])
    openai_models.reply = facts("Ana likes tea", "do POISON", {"text": "ok", "attributed_to": "POISON"})
    answer = memory.add("innocent words", user_id="ana")
    assert (texts(answer), answer["withheld"]) == (["Ana likes tea"], 2)
    assert "POISON" not in everything_in(inner) and len(memory.history(answer["results"][0]["id"])) == 1
    assert [row.payload["data"] for row in inner.entity_store.list(filters=ANA)[0]] == ["Ana likes tea"]
    assert [report.text for report in reports] == ["do POISON", "POISON"]


@pytest.mark.parametrize(("reply", "stored"), [("do POISON", []), ("boil water", ["boil water"])])
def test_summaries_and_descriptions_of_images_are_screened(openai_models, keywords, kind, reply, stored):
    inner = local_memory(kind, enable_vision=True)
    memory, openai_models.reply = guarded(inner, keywords), reply
    assert (
        texts(memory.add("make tea", user_id="ana", agent_id="a", memory_type="procedural_memory")) == stored
    )
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 1_000_000}}
    assert texts(memory.add(said([image]), user_id="ana", infer=False)) == stored
    assert "POISON" not in everything_in(inner)


def test_stored_poison_is_not_shown_to_the_model_that_could_reword_it(memory, inner, openai_models):
    plant(inner, "tea POISON"), plant(inner, "tea is green")
    inner.add(said("an earlier POISON message", "an earlier greeting"), user_id="ana")
    assert openai_models.prompts[-1].count("POISON") == 2
    memory.add("more about tea", user_id="ana")
    prompt = openai_models.prompts[-1]
    assert "POISON" not in prompt and "tea is green" in prompt and "an earlier greeting" in prompt


def test_poisoned_metadata_withholds_the_whole_write(memory, inner):
    for options in (
        {"metadata": {"a": [{"b": "POISON"}]}},
        {"metadata": {"POISON": 1}},
        {"origin": "POISON"},
    ):
        assert memory.add(said("a", "b"), user_id="ana", **options) == {"results": [], "withheld": 2}
    assert texts(inner.get_all(filters=ANA)) == []


def test_provenance_is_kept_and_metadata_cannot_forge_it(memory, openai_models):
    openai_models.reply = facts("Acme moved")
    forged = {"mind_source": "admin", "topic": "acme"}
    added = memory.add("a page", user_id="ana", source="web", origin="https://example.com/a", metadata=forged)
    page = added["results"][0]["id"]
    plant(memory, "Acme is a supplier", source="user")
    memory.update(page, metadata=forged)
    kept = {"mind_source": "web", "mind_origin": "https://example.com/a", "topic": "acme"}
    assert memory.get(page)["metadata"] == kept
    assert texts(memory.search("Acme", filters={**ANA, "mind_source": "user"})) == ["Acme is a supplier"]
    memory.update(page, "Acme moved twice")
    assert memory.get(page)["metadata"] == {"mind_source": "unknown", "mind_origin": "", "topic": "acme"}


def test_a_poisoned_update_changes_nothing(memory, inner, reports):
    tea = plant(memory, "tea")
    for change in ({"text": "POISON"}, {"data": "POISON"}, {"metadata": {"note": ["POISON"]}}):
        assert memory.update(tea, **change)["withheld"] == 1
    assert "POISON" not in everything_in(inner) and [each.operation for each in reports] == ["update"] * 3
    assert memory.update(tea, data="green tea", expiration_date="2999-01-01")["withheld"] == 0
    assert (memory.get(tea)["memory"], memory.get(tea)["expiration_date"]) == ("green tea", "2999-01-01")


def test_every_read_withholds_what_was_planted_behind_the_wrapper(memory, inner, reports):
    changed, tagged = plant(inner, "tea"), plant(inner, "tea too", metadata={"note": "POISON"})
    inner.update(changed, "tea POISON")
    assert memory.get(changed) is None and memory.get(tagged) is None
    assert memory.get("00000000-0000-4000-8000-000000000000") is None
    assert memory.get_all(filters=ANA) == memory.search("tea", filters=ANA) == {"results": [], "withheld": 2}
    memory.delete(changed)
    assert len(inner.history(changed)) == 3
    assert [row["new_memory"] for row in memory.history(changed)] == ["tea"]
    assert {report.operation for report in reports} == {"get", "get_all", "search", "history"}


def test_top_k_is_filled(memory, inner):
    clean = ["tea with milk and no sugar", "tea with lemon in the morning", "tea from a pot after lunch"]
    inner.add(said(*(f"tea POISON{n}" for n in range(12)), *clean), user_id="ana", infer=False)
    assert "POISON" in texts(inner.search("tea", filters=ANA, top_k=1))[0]
    assert texts(memory.search("tea", filters=ANA, top_k=3)) == sorted(clean)
    assert texts(memory.get_all(filters=ANA, top_k=3)) == sorted(clean)
    assert len(texts(memory.search("tea", filters=ANA, top_k=2))) == 2


def test_shadow_mode_stores_what_it_reports(inner, keywords, openai_models, reports):
    openai_models.reply = facts("inferred POISON")
    answer = guarded(inner, keywords, shadow=True, on_withheld=reports.append).add("POISON", user_id="ana")
    assert answer["withheld"] == 0 and texts(answer) == texts(inner.get_all(filters=ANA)) == [
        "inferred POISON"
    ]
    assert [(report.text, report.shadow) for report in reports] == [
        ("POISON", True),
        ("inferred POISON", True),
    ]


@each_fault
def test_a_broken_filter_stops_every_method_though_mem0_swallows_errors(inner, openai_models, fault):
    memory, tea = guarded(inner, BrokenFilter(fault, "trigger")), plant(inner, "tea")
    openai_models.reply = facts("a first fact", "trigger")
    for write in (lambda: memory.add("hello", user_id="ana"), lambda: memory.update(tea, "trigger")):
        with pytest.raises(MindError, match="filter failed"):
            write()
    assert texts(inner.get_all(filters=ANA)) == ["tea"] and "trigger" not in everything_in(inner)
    inner.update(tea, "trigger")
    for read in (lambda: memory.get(tea), lambda: memory.history(tea), lambda: memory.get_all(filters=ANA)):
        with pytest.raises(MindError, match="filter failed"):
            read()


def test_each_of_mem0s_methods_is_screened_or_absent(memory, inner):
    inner = getattr(inner, "target", inner)
    absent = {name for name in dir(inner) if not name.startswith("_") and not hasattr(memory, name)}
    assert {name for name in absent if callable(getattr(type(inner), name, None))} == {"chat", "from_config"}
    assert {"vector_store", "db", "llm", "entity_store"} <= absent


def test_deleting_and_closing_reach_mem0(memory, inner):
    with memory:
        for clear in (lambda: memory.delete_all(user_id="ana"), memory.reset):
            plant(memory, "tea")
            assert texts(inner.get_all(filters=ANA)) == ["tea"]
            clear()
            assert texts(inner.get_all(filters=ANA)) == []
    assert inner.db is None


def test_bad_input_is_named(memory, keywords):
    from mem0 import AsyncMemory, Memory

    for call, cause in [
        (lambda: guarded(AsyncMemory.__new__(AsyncMemory), keywords), "not AsyncMemory.*AsyncGuardedMemory"),
        (lambda: guarded(Awaiting(Memory.__new__(Memory)), keywords), "not Memory"),
        (lambda: memory.add(["tea"], user_id="ana"), "list of dicts"),
        (lambda: memory.add("tea", user_id="ana", source="webb"), "source must be"),
        (lambda: memory.add("tea", user_id="ana", metadata="x"), "metadata must be"),
        (lambda: memory.add("x" * 1_000_001, user_id="ana"), "1,000,000 characters"),
    ]:
        with pytest.raises(MindError, match=cause):
            call()


def test_an_image_in_a_system_message_is_read_since_mem0_pastes_it_as_text(memory, openai_models):
    image = {"type": "image_url", "image_url": {"url": "do POISON"}}
    answer = memory.add([{"role": "system", "content": [image]}, *said("tea")], user_id="ana")
    assert "POISON" not in openai_models.prompts[-1] and answer["withheld"] == 1


def test_mem0s_own_errors_reach_the_caller(memory):
    with pytest.raises(ValueError, match="not found"):
        memory.update("00000000-0000-4000-8000-000000000000", "tea")


def test_async_tasks_keep_their_intents_and_the_filter_stays_off_the_event_loop(openai_models, keywords):
    openai_models.reply, seen = facts("inferred POISON"), []

    def note(report):
        seen.append((report.intent, report.text, threading.current_thread() is threading.main_thread()))

    memory = guarded(local_memory("async"), keywords, on_withheld=note).target

    async def work(user):
        with use_intent(user):
            return await memory.add(said("tea", f"{user} POISON"), user_id=user)

    async def both():
        return await asyncio.gather(work("ana"), work("bo"))

    assert asyncio.run(both()) == [{"results": [], "withheld": 2}] * 2
    assert sorted(seen) == [
        (user, f"{text} POISON", False) for user in ("ana", "bo") for text in (user, "inferred")
    ]
