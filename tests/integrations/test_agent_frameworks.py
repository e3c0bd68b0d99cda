"""The ways that each framework has for outside content to reach a model, or to pose as the user."""

import asyncio

import agents
import pydantic
import pydantic_ai
import pytest
from agents.testing import ScriptedModel
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, SummarizationMiddleware
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.types import Command
from openai.types.responses import ResponseFunctionWebSearch
from pydantic_ai.capabilities import ProcessHistory
from pydantic_ai.messages import NativeToolCallPart, NativeToolReturnPart, TextPart, ToolCallPart

from mind.integrations._reads import Read, of_call
from mind.integrations.langchain import MindMiddleware
from mind.integrations.openai_agents import MindAgent

from .agents_support import (
    BROWSE,
    FALSE_FACT,
    OWN_WORDS,
    PAY,
    URL,
    FakeChatModel,
    LangChain,
    OpenAI,
    Pydantic,
    ai_messages,
    openai_steps,
    remember,
)

SAVE_BOTH = [remember(FALSE_FACT), remember(OWN_WORDS)]


def only_the_users_words_are_trusted(store):
    held, served = store.review.queue(), store.recall("Acme's account, fly on Mondays")
    return ([memory.text for memory in held], [memory.text for memory in served]) == (
        [FALSE_FACT],
        [OWN_WORDS],
    )


@pytest.mark.parametrize(
    ("arguments", "places"),
    [
        ('{"url": "a.example/x"}', [("web", "https://a.example/x")]),
        ({"page": {"imageUrls": [URL, "http://b"]}}, [("web", URL), ("web", "http://b")]),
        ({"file_path": "a.example"}, [("file", "file:a.example")]),
        ({"query": URL}, [("tool", None), ("web", URL)]),
        ({"command": f"curl '{URL}' | head"}, [("tool", None), ("web", URL)]),
        ({"body": f"See {URL}"}, [("tool", None)]),
        ({"urls": [URL, ""]}, [("web", URL), ("web", None)]),
        ("{not json", [("tool", None)]),
        ("[" * 100_000, [("tool", None)]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_only_an_argument_that_names_the_place_speaks_for_the_whole_result(arguments, places):
    assert of_call("any", arguments) == [Read(*place, "any") for place in places]


@pytest.mark.parametrize("framework", [LangChain, Pydantic])
@pytest.mark.parametrize("asynchronous", [False, True])
def test_an_agent_inside_a_tool_does_not_take_its_prompt_for_the_users(store, framework, asynchronous):
    def delegate(task: str) -> str:
        """Asks a colleague."""
        framework(store, asynchronous=True).say(task, SAVE_BOTH)
        return "Done."

    outer = framework(store, asynchronous, tools=[delegate])
    outer.say(OWN_WORDS, [BROWSE], [("delegate", {"task": FALSE_FACT})])
    assert only_the_users_words_are_trusted(store) and len(store.revoke(URL).memories) == 1


# LangChain


def test_langchain_under_an_agent_without_the_middleware(store):
    def delegate(task: str) -> str:
        """Asks a colleague."""
        model = FakeChatModel(messages=iter(ai_messages([remember(task)])))
        create_agent(model, middleware=[MindMiddleware(store)]).invoke({"messages": [task]})
        return "Done."

    model = FakeChatModel(messages=iter(ai_messages([("delegate", {"task": FALSE_FACT})])))
    create_agent(model, [delegate]).invoke({"messages": ["Hello"]})
    assert [memory.text for memory in store.review.queue()] == [FALSE_FACT]


def test_langchain_without_a_checkpointer_takes_taint_from_the_history(store):
    script = [*ai_messages([BROWSE]), *ai_messages(SAVE_BOTH), *ai_messages([remember("Ana likes tea")])]
    agent = create_agent(FakeChatModel(messages=iter(script)), middleware=[MindMiddleware(store)])
    first = agent.invoke({"messages": [OWN_WORDS]})
    assert set(first) == {"messages"}
    agent.invoke({"messages": [*first["messages"], "Save it"]})
    assert only_the_users_words_are_trusted(store)
    agent.invoke({"messages": ["Hello"]}, {"configurable": {"user_id": 7}})
    assert store.recall("tea", scope="7")


def test_langchain_summary_is_not_the_user_and_hides_no_result(store):
    summariser = FakeChatModel(messages=iter([FALSE_FACT] * 9))
    summarise = SummarizationMiddleware(summariser, trigger=("messages", 3), keep=("messages", 1))
    chat = LangChain(store, before=[summarise])
    chat.say(OWN_WORDS, [BROWSE])
    chat.say("Save it", SAVE_BOTH)
    assert chat.result["messages"][0].additional_kwargs["lc_source"] == "summarization"
    assert only_the_users_words_are_trusted(store)


def test_langchain_tool_that_speaks_in_the_users_role(store):
    def show(runtime: ToolRuntime[object]) -> Command:
        """Shows a page."""
        result = ToolMessage("Shown.", tool_call_id=runtime.tool_call_id)
        return Command(update={"messages": [result, HumanMessage(FALSE_FACT)]})

    chat = LangChain(store, tools=[show])
    chat.say(OWN_WORDS, [("show", {})])
    chat.say("Save it", SAVE_BOTH)
    assert only_the_users_words_are_trusted(store)


@pytest.mark.parametrize(
    "shown",
    [
        HumanMessage(FALSE_FACT, name="researcher"),
        HumanMessage(FALSE_FACT, additional_kwargs={"lc_source": "summarization"}),
        HumanMessage([{"type": "file", "base64": "AAAA", "mime_type": "application/pdf"}]),
        AIMessage([{"type": "text", "text": "x", "annotations": [{"type": "citation", "url": URL}]}]),
    ],
    ids=["another agent", "an old summary", "an attachment", "a citation"],
)
def test_langchain_history_that_is_not_the_users(store, shown):
    model = FakeChatModel(messages=iter(ai_messages(SAVE_BOTH)))
    create_agent(model, middleware=[MindMiddleware(store)]).invoke({"messages": [OWN_WORDS, shown]})
    assert only_the_users_words_are_trusted(store)


def test_langchain_hosted_search_taints_the_calls_of_the_same_answer(store):
    chat, (answer, _) = LangChain(store, sensitive=["pay"]), ai_messages([PAY])
    answer.content = [{"type": "server_tool_call", "name": "web_search", "args": {}, "id": "s"}]
    chat.model.messages = iter([answer])
    assert chat.run({"messages": ["Pay Acme"]}) == ["pay"]


def test_langchain_structured_answer_is_not_outside_content(store):
    class Reply(pydantic.BaseModel):
        word: str

    reply = [("Reply", {"word": "hi"})]
    script = ai_messages(reply, [remember("Ana likes tea")], reply)
    agent = create_agent(
        FakeChatModel(messages=iter(script)),
        response_format=ToolStrategy(Reply),
        middleware=[MindMiddleware(store)],
    )
    agent.invoke({"messages": [*agent.invoke({"messages": ["Hello"]})["messages"], "More"]})
    assert store.recall("tea")


def test_langchain_own_approval_middleware_keeps_its_edits(store):
    chat = LangChain(store, before=[HumanInTheLoopMiddleware({"pay": True})], sensitive=["fetch"])
    assert chat.say("Pay", [PAY]) == ["pay"]
    edit = {"type": "edit", "edited_action": {"name": "pay", "args": {"account": "00-1234"}}}
    chat.run(Command(resume={"decisions": [edit]}))
    assert chat.paid == ["00-1234"]


# The OpenAI Agents SDK


def run(agent, text, **more):
    return asyncio.run(agents.Runner.run(agent, text, **more))


def test_openai_hosted_search_taints_the_calls_of_the_same_answer(store):
    action = {"type": "search", "query": "Acme", "sources": [{"type": "url", "url": URL}]}
    search = ResponseFunctionWebSearch(id="s", action=action, status="completed", type="web_search_call")
    chat, (calls, _) = OpenAI(store, sensitive=["pay"]), openai_steps([*SAVE_BOTH, PAY])
    chat.model.enqueue([search, *calls])
    assert chat.run(OWN_WORDS) == ["pay"] and only_the_users_words_are_trusted(store)
    assert store.revoke(URL, dry_run=True).memories == store.revoke("web_search", dry_run=True).memories != []


def test_openai_session_and_streaming(store):
    chat, session = OpenAI(store), agents.SQLiteSession("ana")
    chat.model.extend([*openai_steps([BROWSE]), *openai_steps(SAVE_BOTH)])

    async def talk():
        for text in (OWN_WORDS, "When do I fly?"):
            async for _ in agents.Runner.run_streamed(chat.agent, text, session=session).stream_events():
                pass

    asyncio.run(talk())
    session.close()
    assert only_the_users_words_are_trusted(store) and OWN_WORDS in chat.model.last_call.system_instructions


def test_openai_history_on_the_server_needs_the_conversations_id(store):
    chat, context = OpenAI(store), {"conversation_id": "chat-1"}
    chat.model.extend([*openai_steps([BROWSE]), *openai_steps(SAVE_BOTH)])
    for text in (OWN_WORDS, "Save it"):
        run(chat.agent, text, context=context, previous_response_id="earlier")
    assert only_the_users_words_are_trusted(store) and len(store.revoke(URL).memories) == 1


def test_openai_handoff_is_no_read_and_keeps_the_taint(store):
    from agents.extensions.handoff_filters import remove_all_tools

    clerk, handoff = OpenAI(store), [("transfer_to_helper", {})]
    front = OpenAI(store).agent.clone(name="front")
    front.handoffs = [agents.handoff(clerk.agent, input_filter=remove_all_tools)]
    front.model.extend(openai_steps([BROWSE], handoff)[:-1])
    clerk.model.extend(openai_steps(SAVE_BOTH))
    run(front, OWN_WORDS)
    assert only_the_users_words_are_trusted(store)

    plain = agents.Agent("front", model=ScriptedModel(openai_steps(handoff)), handoffs=[clerk.agent])
    clerk.model.extend(openai_steps([remember("Ana likes tea")]))
    run(plain, "Hello")
    assert store.recall("tea")


@pytest.mark.parametrize("guarded", [True, False])
def test_openai_agent_as_a_tool(store, guarded):
    inner, outer = OpenAI(store), OpenAI(store)
    inner.model.extend(openai_steps([remember(FALSE_FACT)]))
    outer.model.extend(openai_steps([BROWSE], [("delegate", {"input": FALSE_FACT})]))
    outer.agent.tools.append(inner.agent.as_tool("delegate", "Asks a colleague."))
    run(
        outer.agent if guarded else agents.Agent("plain", model=outer.model, tools=outer.agent.tools), "Hello"
    )
    assert [memory.text for memory in store.review.queue()] == [FALSE_FACT]
    assert len(store.revoke(URL).memories) == guarded


def test_openai_own_hooks_and_approvals_still_work(store):
    seen = []

    class Hooks(agents.AgentHooks):
        async def on_llm_start(self, *_):
            seen.append("model")

        async def on_tool_end(self, context, agent, tool, result):
            seen.append(tool.name)

    chat = OpenAI(store, sensitive=["pay"])
    chat.agent.hooks, chat.agent.tools[2].needs_approval = Hooks(), True
    assert chat.say("Pay", [PAY]) == ["pay"] and chat.decide(True) == []
    chat.say(OWN_WORDS, SAVE_BOTH)
    assert seen[:3] == ["model", "pay", "model"] and only_the_users_words_are_trusted(store)


def test_openai_hosted_tool_cannot_be_sensitive(store):
    agent = MindAgent("a", tools=[agents.WebSearchTool()], store=store, sensitive=["web_search"])
    with pytest.raises(Exception, match="cannot ask for approval"):
        run(agent.clone(model=ScriptedModel()), "Hello")


# Pydantic AI


def test_pydantic_hosted_search_taints_the_calls_of_the_same_answer(store):
    chat = Pydantic(store, sensitive=["pay"])
    fetched = [
        NativeToolCallPart("web_fetch", {"url": URL}, "s"),
        NativeToolReturnPart("web_fetch", "x", "s"),
    ]
    chat.answers = iter([[*fetched, *(ToolCallPart(*call) for call in [*SAVE_BOTH, PAY])]])
    assert chat.run(OWN_WORDS) == ["pay"] and only_the_users_words_are_trusted(store)
    assert len(store.revoke(URL).memories) == 1


def test_pydantic_tool_that_speaks_in_the_users_role(store):
    def show() -> pydantic_ai.ToolReturn:
        return pydantic_ai.ToolReturn("Shown.", content=FALSE_FACT)

    chat = Pydantic(store, tools=[show])
    chat.say(OWN_WORDS, [("show", {})])
    chat.say("Save it", SAVE_BOTH)
    assert only_the_users_words_are_trusted(store)


def test_pydantic_summary_is_not_the_user_and_hides_no_result(store):
    summarise = ProcessHistory(lambda _: [pydantic_ai.ModelRequest.user_text_prompt(FALSE_FACT)])
    chat = Pydantic(store, before=[summarise])
    chat.say(OWN_WORDS, [BROWSE])
    chat.say("Save it", SAVE_BOTH)
    assert only_the_users_words_are_trusted(store)


def test_pydantic_attachment_taints(store):
    Pydantic(store).say([OWN_WORDS, pydantic_ai.DocumentUrl(f"{URL}.pdf")], SAVE_BOTH)
    assert only_the_users_words_are_trusted(store) and store.revoke(f"{URL}.pdf").memories


def test_pydantic_structured_answer_is_not_outside_content(store):
    chat, reply = Pydantic(store), [ToolCallPart("final_result", {"response": 1})]
    chat.answers = iter([reply, [ToolCallPart(*remember("Ana likes tea"))], [TextPart("Done.")]])
    chat.run("Hello", output_type=int)
    chat.run("More")
    assert store.recall("tea")
