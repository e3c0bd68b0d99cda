"""A capability that gives a Pydantic AI agent a guarded memory."""

import asyncio
import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self, Unpack

from mind.integrations import _reads
from mind.integrations._agent_memory import REMEMBER_DESCRIPTION, AgentMemory, Chat, Options, first_field
from mind.integrations._reads import Read
from mind.packages import needs_extra
from mind.store.store import MemoryStore

with needs_extra("pydantic-ai"):
    from pydantic_ai import ApprovalRequired, FunctionToolset, RunContext, Tool, ToolDefinition, messages
    from pydantic_ai.capabilities import AbstractCapability, WrapModelRequestHandler, WrapToolExecuteHandler
    from pydantic_ai.messages import ModelMessage, ModelResponse, ToolCallPart
    from pydantic_ai.models import ModelRequestContext

__all__ = ["MindCapability"]

Arguments = dict[str, Any]


class MindCapability(AbstractCapability[Any]):
    """Gives an agent a memory that records where each thing came from, and the tool `remember(text)`."""

    # Each run has its own copy, with these.
    _chat: Chat
    _turns: list[str] | None = None

    def __init__(self, store: MemoryStore, **options: Unpack[Options]) -> None:
        """
        Args:
            store: Where the memories are kept.
            scope: Whose memory to use: a name, or a function that is given the `RunContext`. The default
                is the `user_id` of the run, or else of its `deps`.
            sensitive: The names of tools that are deferred for approval once the run is tainted.
            trusted_tools, trusted_sites: Results from these do not taint.
            k, budget: The most memories, and tokens, to recall into each model call.
        """
        super().__init__()
        self._memory = AgentMemory(store, **options)

    @classmethod
    def get_serialization_name(cls) -> None:
        """An open store cannot be written in an agent's spec."""

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        run, user = copy.copy(self), first_field("user_id", ctx, ctx.deps)
        run._chat = await asyncio.to_thread(self._memory.begin, ctx, user, ctx.conversation_id)
        return run

    def get_toolset(self) -> FunctionToolset[Any]:
        def remember(text: str) -> str:
            return self._memory.remember(self._chat, text)

        return FunctionToolset([Tool(remember, description=REMEMBER_DESCRIPTION)])

    async def wrap_model_request(
        self, ctx: RunContext[Any], *, request_context: ModelRequestContext, handler: WrapModelRequestHandler
    ) -> ModelResponse:
        # This runs before the history is trimmed or summarised.
        history, heard = list(request_context.messages), []
        if self._turns is None:
            heard = [*_turns(history, ctx.conversation_id), *_texts(ctx.prompt or "")]
            self._turns = heard or _turns(history)
        await asyncio.to_thread(self._memory.record, self._chat, heard, _outside(history))
        response = await handler(request_context)
        await asyncio.to_thread(self._memory.record, self._chat, reads=_outside([response]))
        return response

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        parameters = request_context.model_request_parameters
        self._memory.check_tools(tool.name for tool in parameters.function_tools)
        await asyncio.to_thread(self._memory.record, self._chat, reads=_outside(request_context.messages))
        if recalled := await asyncio.to_thread(self._memory.recalled, self._chat, self._turns or ()):
            parts = [*(parameters.instruction_parts or ()), messages.InstructionPart(recalled, dynamic=True)]
            request_context.model_request_parameters = replace(parameters, instruction_parts=parts)
        return request_context

    async def before_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: Arguments
    ) -> Arguments:
        if call.tool_name not in (*self._memory.sensitive, _reads.REMEMBER):
            return args
        # A resumed run calls tools before it calls the model.
        tainted = await asyncio.to_thread(self._memory.record, self._chat, reads=_outside(ctx.messages))
        if tainted and call.tool_name in self._memory.sensitive and not ctx.tool_call_approved:
            raise ApprovalRequired({"reason": "The agent has read untrusted content."})
        return args

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: Arguments,
        handler: WrapToolExecuteHandler,
    ) -> Any:
        with self._memory.calling_tool(self._chat):
            return await handler(args)


def _turns(history: Sequence[ModelMessage], answered_in: str | None = None) -> list[str]:
    """The user's turns, less those that the conversation `answered_in` has dealt with."""
    turns: list[str] = []
    after_calls = False  # what follows a tool call in the user's role may be the tool's
    for message in history:
        if isinstance(message, ModelResponse):
            after_calls = bool(message.tool_calls)
            if answered_in and message.conversation_id == answered_in:
                turns.clear()
        elif not after_calls:
            prompts = (part for part in message.parts if isinstance(part, messages.UserPromptPart))
            turns += (text for prompt in prompts for text in _texts(prompt.content))
    return turns


def _texts(content: str | Sequence[messages.UserContent]) -> list[str]:
    items = [content] if isinstance(content, str) else content
    texts = (item.content if isinstance(item, messages.TextContent) else item for item in items)
    joined = "\n".join(text for text in texts if isinstance(text, str))
    return [joined] if joined else []


def _outside(history: Sequence[ModelMessage]) -> Iterator[Read]:
    arguments: dict[str, object] = {}
    for part in (part for message in history for part in message.parts):
        if isinstance(part, messages.BaseToolCallPart):
            arguments[part.tool_call_id] = part.args
        elif isinstance(part, messages.BaseToolReturnPart) and _has_content(part):
            yield from _reads.of_call(part.tool_name, arguments.get(part.tool_call_id))
        elif isinstance(part, messages.UserPromptPart) and not isinstance(part.content, str):
            for item in part.content:
                if isinstance(item, messages.FileUrl):
                    yield from _reads.of_call("attachment", {"url": item.url})
                elif not isinstance(item, str | messages.TextContent | messages.CachePoint):
                    yield _reads.ATTACHMENT


def _has_content(result: messages.BaseToolReturnPart) -> bool:
    is_final_answer = isinstance(result.content, str) and result.content == "Final result processed."
    return result.outcome not in ("denied", "skipped") and not is_final_answer
