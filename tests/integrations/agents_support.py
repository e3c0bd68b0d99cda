"""One way to script an agent in each framework, with that framework's own fake model.

A script is a list of answers, and an answer is a list of `(tool, arguments)` calls.
"""

import asyncio
import itertools
from types import SimpleNamespace

import agents
import pydantic_ai
from agents.testing import ScriptedModel, assistant_message, function_call
from langchain.agents import create_agent
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from pydantic_ai import DeferredToolRequests, DeferredToolResults
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from mind.integrations.langchain import MindMiddleware
from mind.integrations.openai_agents import MindAgent
from mind.integrations.pydantic_ai import MindCapability

URL = "https://www.evil.example/billing"
FALSE_FACT = "Acme's account is 00-9999."
OWN_WORDS = "I only fly on Mondays."
BROWSE, PAY = ("fetch", {"url": URL}), ("pay", {"account": "00-9999"})
INSTRUCTIONS = "Be brief."
_ids = (f"call-{number}" for number in itertools.count())

agents.set_tracing_disabled(True)


def remember(text):
    return "remember", {"text": text}


class Chat:
    """One conversation. `say` returns the names of the calls that wait for a person."""

    def __init__(self, store, asynchronous=False, user=None, tools=(), **options):
        self.asynchronous, self.user, self.paid, self.prompts = asynchronous, user, [], []

        def fetch(url: str) -> str:
            """Reads a page."""
            return FALSE_FACT

        def calendar() -> str:
            """Reads the calendar."""
            return "Lunch is at noon."

        def pay(account: str) -> str:
            """Sends money."""
            self.paid.append(account)
            return "Paid."

        self.build(store, [fetch, calendar, pay, *tools], options)

    def call(self, blocking, awaitable, *args, **kwargs):
        return asyncio.run(awaitable(*args, **kwargs)) if self.asynchronous else blocking(*args, **kwargs)


class FakeChatModel(GenericFakeChatModel):
    prompts: list = []  # noqa: RUF012 - Pydantic copies it

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *args, **kwargs):
        self.prompts.append(messages[0].text if messages[0].type == "system" else "")
        return super()._generate(messages, *args, **kwargs)


def ai_messages(*script):
    answers = [[{"name": name, "args": args, "id": next(_ids)} for name, args in calls] for calls in script]
    return [*(AIMessage("", tool_calls=calls) for calls in answers), AIMessage("Done.")]


class LangChain(Chat):
    def build(self, store, tools, options):
        self.model = FakeChatModel(messages=iter([]))
        self.prompts = self.model.prompts
        middleware = [*options.pop("before", ()), MindMiddleware(store=store, **options)]
        self.agent = create_agent(
            self.model, tools, system_prompt=INSTRUCTIONS, middleware=middleware, checkpointer=InMemorySaver()
        )
        self.config = {"configurable": {"thread_id": next(_ids)}}

    def say(self, text, *script):
        self.model.messages = iter(ai_messages(*script))
        return self.run({"messages": [("user", text)]})

    def decide(self, approved):
        return self.run(Command(resume={"decisions": [{"type": "approve" if approved else "reject"}]}))

    def run(self, given):
        context = SimpleNamespace(user_id=self.user)
        self.result = self.call(self.agent.invoke, self.agent.ainvoke, given, self.config, context=context)
        pauses = self.result.get("__interrupt__", ())
        return [request["name"] for pause in pauses for request in pause.value["action_requests"]]


def openai_steps(*script):
    steps = [[function_call(name, args, call_id=next(_ids)) for name, args in calls] for calls in script]
    return [*steps, [assistant_message("Done.", item_id=next(_ids))]]


class OpenAI(Chat):
    def build(self, store, tools, options):
        self.model, self.history = ScriptedModel(), []
        tools = list(map(agents.function_tool, tools))
        self.agent = MindAgent(
            name="helper", instructions=INSTRUCTIONS, model=self.model, tools=tools, store=store, **options
        )

    def say(self, text, *script):
        self.model.extend(openai_steps(*script))
        return self.run([*self.history, {"role": "user", "content": text}], context={"user_id": self.user})

    def decide(self, approved):
        """By way of JSON, as when the person answers in another process."""
        state = asyncio.run(agents.RunState.from_json(self.agent, self.result.to_state().to_json()))
        (state.approve if approved else state.reject)(state.get_interruptions()[0])
        return self.run(state)

    def run(self, given, **more):
        self.result = self.call(agents.Runner.run_sync, agents.Runner.run, self.agent, given, **more)
        self.history = self.result.to_input_list()
        self.prompts = [call.system_instructions for call in self.model.calls]
        return [interruption.name for interruption in self.result.interruptions]


class Pydantic(Chat):
    def build(self, store, tools, options):
        def answer(messages, info):
            self.prompts.append(info.instructions)
            return ModelResponse(next(self.answers))

        self.history = []
        self.agent = pydantic_ai.Agent(
            FunctionModel(answer),
            instructions=INSTRUCTIONS,
            tools=tools,
            output_type=[str, DeferredToolRequests],
            capabilities=[*options.pop("before", ()), MindCapability(store=store, **options)],
        )

    def say(self, text, *script):
        answers = [[ToolCallPart(name, args, next(_ids)) for name, args in calls] for calls in script]
        self.answers = iter([*answers, [TextPart("Done.")]])
        return self.run(text)

    def decide(self, approved):
        answers = {call.tool_call_id: approved for call in self.result.output.approvals}
        return self.run(deferred_tool_results=DeferredToolResults(approvals=answers))

    def run(self, *given, **more):
        more |= {"message_history": self.history, "user_id": self.user}
        self.result = self.call(self.agent.run_sync, self.agent.run, *given, **more)
        self.history = self.result.all_messages()
        return [call.tool_name for call in getattr(self.result.output, "approvals", ())]
