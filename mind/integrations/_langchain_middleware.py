"""The agent's memory as middleware for LangChain's `create_agent`."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NotRequired, Unpack

from langchain.agents.middleware import (
    AgentMiddleware,
    AgentState,
    ExtendedModelResponse,
    HumanInTheLoopMiddleware,
    InterruptOnConfig,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
)
from langchain.agents.middleware.types import PrivateStateAttr
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, SystemMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, StructuredTool
from langgraph.runtime import Runtime
from langgraph.types import Command

from mind.integrations import _langchain_messages as history
from mind.integrations import _langgraph_run as run
from mind.integrations import _reads
from mind.integrations._agent_memory import REMEMBER_DESCRIPTION, AgentMemory, Chat, Options, first_field
from mind.store.store import MemoryStore
from mind.types import MindError

ToolResult = ToolMessage | Command[Any]


class _State(AgentState):
    mind_chat: NotRequired[Annotated[Chat, PrivateStateAttr]]
    # As of the model's last answer. A resumed run asks again whether to hold a call, and must hear the same.
    mind_tainted: NotRequired[Annotated[bool, PrivateStateAttr]]
    # That answer's calls, in case their results are summarised or trimmed before the next one.
    mind_calls: NotRequired[Annotated[list[ToolCall], PrivateStateAttr]]


class MindMiddleware(AgentMiddleware[_State, Any]):
    """Gives an agent a memory that records where each thing came from, and the tool `remember(text)`."""

    state_schema = _State

    def __init__(self, store: MemoryStore, **options: Unpack[Options]) -> None:
        """
        Args:
            store: Where the memories are kept.
            scope: Whose memory to use: a name, or a function that is given the `Runtime`. The default is
                the server's signed-in user, or else the `user_id` of the run's context or `configurable`.
            sensitive: The names of tools that interrupt the run for approval once it is tainted.
            trusted_tools, trusted_sites: Results from these do not taint.
            k, budget: The most memories, and tokens, to recall into each model call.
        """
        self._memory = memory = AgentMemory(store, **options)

        def remember(text: str, runtime: ToolRuntime[Any, Any]) -> str:
            return memory.remember(runtime.state["mind_chat"], text)

        self.tools = [StructuredTool.from_function(remember, description=REMEMBER_DESCRIPTION)]
        held = InterruptOnConfig(
            allowed_decisions=["approve", "reject"], when=lambda call: call.state.get("mind_tainted", True)
        )
        self._approval: HumanInTheLoopMiddleware[Any, Any, Any] = HumanInTheLoopMiddleware(
            dict.fromkeys(memory.sensitive, held),
            description_prefix="The agent has read untrusted content, so this call needs approval.",
        )

    def before_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        settings, known = run.settings(), state.get("mind_chat")
        signed_in = runtime.server_info and runtime.server_info.user
        user = signed_in.identity if signed_in else first_field("user_id", runtime.context, settings)
        chat = self._memory.begin(runtime, user, settings.get("thread_id"), run.is_inside_a_tool())
        # Once a run is under way, tools and middleware can add messages in the user's role.
        continues = known == chat
        turns = history.turns(state["messages"], only_new=continues)
        self._memory.record(chat, turns, history.reads(state["messages"], unknown_past=not continues))
        return {"mind_chat": chat}

    async def abefore_agent(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any]:
        return await asyncio.to_thread(self.before_agent, state, runtime)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ExtendedModelResponse[Any]:
        return self._answered(request, handler(self._prepared(request)))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ExtendedModelResponse[Any]:
        response = await handler(await asyncio.to_thread(self._prepared, request))
        return await asyncio.to_thread(self._answered, request, response)

    def after_model(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        # The rest of its update would wipe the edits that an agent's own approval middleware has noted.
        decided = self._approval.after_model(state, runtime) or {}
        return {"messages": decided["messages"]} if "messages" in decided else None

    async def aafter_model(self, state: _State, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return self.after_model(state, runtime)

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]
    ) -> ToolResult:
        with self._memory.calling_tool(request.state["mind_chat"]):
            return handler(request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> ToolResult:
        with self._memory.calling_tool(request.state["mind_chat"]):
            return await handler(request)

    def _prepared(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        tools = [tool for tool in request.tools if isinstance(tool, BaseTool)]
        if any(tool.name == _reads.REMEMBER and tool is not self.tools[0] for tool in tools):
            raise MindError(f"MindMiddleware adds the tool {_reads.REMEMBER!r}. Rename your own.")
        self._memory.check_tools(tool.name for tool in tools)

        state: Any = request.state
        answered = {message.tool_call_id for message in request.messages if isinstance(message, ToolMessage)}
        reads = list(history.reads(request.messages))
        for call in state.get("mind_calls", ()):
            reads += [] if call["id"] in answered else _reads.of_call(call["name"], call["args"])
        self._memory.record(state["mind_chat"], reads=reads)

        if not (recalled := self._memory.recalled(state["mind_chat"], history.turns(request.messages))):
            return request
        system = request.system_message or SystemMessage("")
        if isinstance(system.content, str):
            content: Any = f"{system.content}\n\n{recalled}".lstrip("\n")
        else:
            content = [*system.content, {"type": "text", "text": recalled}]
        return request.override(system_message=system.model_copy(update={"content": content}))

    def _answered(
        self, request: ModelRequest[Any], response: ModelResponse[Any]
    ) -> ExtendedModelResponse[Any]:
        state: Any = request.state
        for message in response.result:
            if isinstance(message, ToolMessage):  # the model's own answer, which only looks like a result
                message.additional_kwargs.setdefault("lc_source", history.STRUCTURED_ANSWER)
        answers = [message for message in response.result if isinstance(message, AIMessage)]
        tainted = self._memory.record(state["mind_chat"], reads=history.reads(answers))
        calls = [call for answer in answers for call in answer.tool_calls]
        return ExtendedModelResponse(response, Command(update={"mind_tainted": tainted, "mind_calls": calls}))
