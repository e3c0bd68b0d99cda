"""An agent of the OpenAI Agents SDK that has a guarded memory."""

import asyncio
import copy
import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from mind.integrations import _agent_memory, _reads
from mind.integrations._agent_memory import REMEMBER_DESCRIPTION, AgentMemory, Chat, Scope, first_field
from mind.integrations._reads import Read
from mind.packages import needs_extra
from mind.store.store import MemoryStore
from mind.types import MindError

with needs_extra("openai-agents"):
    from agents import Agent, AgentHooks, Handoff, ModelResponse, RunContextWrapper, Tool, function_tool
    from agents.tool_context import ToolContext

__all__ = ["MindAgent"]

Item = dict[str, Any]
_NOT_CONTENT = ("reasoning", "mcp_list_tools", "mcp_approval_request", "mcp_approval_response")


@dataclass
class _Run:
    """What the agents of one run share."""

    chat: Chat
    tainted: bool | None = None
    """As of the model's last answer. A run that is resumed from its JSON has not seen one."""
    calls: list[Item] = field(default_factory=list)
    """That answer's calls. The next input may have their results without them, or neither."""
    handoffs: set[str] = field(default_factory=set)


@dataclass(kw_only=True)
class MindAgent(Agent[Any]):
    """An `Agent` whose memory records where each thing came from. It has the tool `remember(text)`.

    Besides the arguments of `Agent`, it takes:
        store: Where the memories are kept.
        scope: Whose memory to use: a name, or a function that is given the `RunContextWrapper`. The default
            is the `user_id` of the run's context.
        sensitive: The names of tools that interrupt the run for approval once it is tainted.
        trusted_tools, trusted_sites: Results from these do not taint.
        k, budget: The most memories, and tokens, to recall into each model call.
    """

    store: MemoryStore
    scope: Scope = None
    sensitive: Iterable[str] = ()
    trusted_tools: Iterable[str] = ()
    trusted_sites: Iterable[str] = ()
    k: int = _agent_memory.DEFAULT_K
    budget: int = _agent_memory.DEFAULT_BUDGET

    def __post_init__(self) -> None:
        super().__post_init__()
        options = {name: getattr(self, name) for name in _agent_memory.Options.__annotations__}
        self._memory = AgentMemory(self.store, **options)

        async def remember(context: RunContextWrapper[Any], text: str) -> str:
            return await asyncio.to_thread(self._remember, context, text)

        self._remember_tool = function_tool(
            remember, description_override=REMEMBER_DESCRIPTION, failure_error_function=None
        )

    def __setattr__(self, name: str, value: Any) -> None:
        # An agent has one set of hooks, and to assign others must not end the recording.
        if name == "hooks" and not isinstance(value, _Recorder):
            value = _Recorder(value or AgentHooks())
        super().__setattr__(name, value)

    async def get_system_prompt(self, run_context: RunContextWrapper[Any]) -> str | None:
        instructions = await super().get_system_prompt(run_context)
        turns = _turns(_as_items(run_context.turn_input))
        recalled = await asyncio.to_thread(lambda: self._memory.recalled(self._run(run_context).chat, turns))
        return "\n\n".join(filter(None, [instructions, recalled])) or instructions

    async def get_all_tools(self, run_context: RunContextWrapper[Any]) -> list[Tool]:
        tools = await super().get_all_tools(run_context)
        if any(tool.name == _reads.REMEMBER for tool in tools):
            raise MindError(f"MindAgent adds the tool {_reads.REMEMBER!r}. Rename your own.")
        self._memory.check_tools(tool.name for tool in tools)
        held = (self._held(tool) if tool.name in self._memory.sensitive else tool for tool in tools)
        return [*held, self._remember_tool]

    def _held(self, tool: Any) -> Tool:
        if not hasattr(tool, "needs_approval"):
            raise MindError(f"The SDK cannot ask for approval of {tool.name!r}, so it cannot be sensitive.")
        usual, held = tool.needs_approval, copy.copy(tool)

        async def needs_approval(context: RunContextWrapper[Any], *call: Any) -> bool:
            if self._run(context).tainted is not False:
                return True
            needed = usual(context, *call) if callable(usual) else usual
            return await needed if inspect.isawaitable(needed) else needed

        held.needs_approval = needs_approval
        return held

    def _run(self, context: RunContextWrapper[Any]) -> _Run:
        # Hooks, tools and agents that are used as tools get different contexts, but all share `usage`.
        runs: dict[tuple[int, str], _Run] = vars(context.usage).setdefault("_mind_runs", {})
        user, conversation = (first_field(name, context.context) for name in ("user_id", "conversation_id"))
        if (key := (id(self.store), self._memory.scope(context, user))) not in runs:
            runs[key] = _Run(self._memory.begin(context, user, conversation, _is_nested(context)))
        return runs[key]

    def _remember(self, context: RunContextWrapper[Any], text: str) -> str:
        run = self._run(context)
        if run.tainted is None:
            self._memory.record(run.chat, reads=_reads.of_call(None))
        return self._memory.remember(run.chat, text)

    def _shown(self, context: RunContextWrapper[Any], items: list[Item]) -> None:
        run = self._run(context)
        run.handoffs.update(
            each.tool_name if isinstance(each, Handoff) else Handoff.default_tool_name(each)
            for each in self.handoffs
        )
        reads = list(_outside([*run.calls, *items], run.handoffs))
        if not _is_nested(context):
            answered = {item.get("call_id") for item in items}
            for call in run.calls:
                if call["call_id"] not in answered and call.get("name") not in run.handoffs:
                    reads += _of_call(call)
        self._memory.record(run.chat, () if _is_nested(context) else _turns(items), reads)

    def _answered(self, context: RunContextWrapper[Any], items: list[Item]) -> None:
        run = self._run(context)
        run.tainted = self._memory.record(run.chat, reads=_outside(items, run.handoffs))
        if not _is_nested(context):
            run.calls = [item for item in items if "call_id" in item]


class _Recorder(AgentHooks[Any]):
    """Records each model call, and passes every event on to the agent's own hooks."""

    def __init__(self, hooks: AgentHooks[Any]) -> None:
        self._hooks = hooks
        for name in dir(AgentHooks()):
            if name.startswith("on_") and name not in vars(_Recorder):
                setattr(self, name, getattr(hooks, name))

    async def on_llm_start(
        self, context: RunContextWrapper[Any], agent: Any, system_prompt: str | None, input_items: list[Any]
    ) -> None:
        await asyncio.to_thread(agent._shown, context, _as_items(input_items))
        await self._hooks.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: RunContextWrapper[Any], agent: Any, response: ModelResponse) -> None:
        await asyncio.to_thread(agent._answered, context, _as_items(response.output))
        await self._hooks.on_llm_end(context, agent, response)


def _is_nested(context: RunContextWrapper[Any]) -> bool:
    """Whether this is the run of an agent that another uses as a tool."""
    return isinstance(context, ToolContext)


def _as_items(items: Iterable[Any]) -> list[Item]:
    return [item if isinstance(item, dict) else item.model_dump(exclude_none=True) for item in items]


def _parts(message: Item) -> list[Item]:
    content = message.get("content") or []
    return [{"type": "input_text", "text": content}] if isinstance(content, str) else _as_items(content)


def _turns(items: Sequence[Item]) -> list[str]:
    return [
        "\n".join(part["text"] for part in _parts(item) if part["type"] == "input_text")
        for item in items
        if item.get("role") == "user"
    ]


def _outside(items: Sequence[Item], handoffs: set[str]) -> Iterator[Read]:
    """Any item that is not known to be the user's, the program's or the model's counts as outside content."""
    calls: dict[str, Item] = {}
    for item in items:
        kind = item.get("type") or ("message" if "role" in item else "item_reference")
        if kind == "message":
            yield from _in_message(item)
        elif kind.endswith("_output"):
            call = calls.get(item.get("call_id", ""), item)
            if call.get("name") not in handoffs and not _is_earlier_handoff(call, item):
                yield from _of_call(call)
        elif "call_id" in item:
            calls[item["call_id"]] = item
        elif kind not in _NOT_CONTENT:  # such as a hosted tool, or a compacted history
            yield from _of_call(item)


def _in_message(message: Item) -> Iterator[Read]:
    for part in _parts(message):
        if message["role"] == "user" and part["type"] != "input_text":
            yield _reads.ATTACHMENT
        if cited := [note["url"] for note in _as_items(part.get("annotations") or ()) if note.get("url")]:
            yield from _reads.of_call("web_search", cited=cited)


def _of_call(call: Item) -> list[Read]:
    name = call.get("name") or call.get("type", "").removesuffix("_output").removesuffix("_call")
    if name == _reads.REMEMBER and call.get("type") != "function_call":
        name = f"{call.get('server_label', 'hosted')}.{name}"
    action = call.get("action") or {}
    sources = [source["url"] for source in action.get("sources") or () if source.get("url")]
    return _reads.of_call(name, call.get("arguments") or {**action, "sources": None}, sources)


def _is_earlier_handoff(call: Item, result: Item) -> bool:
    """One from an earlier run, whose agents this run may not know. Its result repeats its name."""
    named = re.fullmatch(r'\{"assistant": "([\w -]+)"\}', str(result.get("output")))
    return bool(named and call.get("name") == re.sub(r"\W", "_", f"transfer_to_{named[1]}").lower())
