"""Finds the user's turns and the outside content in LangChain's messages."""

from collections.abc import Iterator, Sequence

from langchain_core.messages import AIMessage, BaseMessage, FunctionMessage, HumanMessage, ToolMessage

from mind.integrations import _reads
from mind.integrations._reads import Read

STRUCTURED_ANSWER = "mind_structured_answer"
_SUMMARY = "summarization"
_NO_TOOL_RAN = ("hitl_interrupt_decision", STRUCTURED_ANSWER)


def turns(messages: Sequence[BaseMessage], only_new: bool = False) -> list[str]:
    """The user's turns. The new ones follow the model's last answer."""
    user = _user_name(messages)
    answers = [at for at, message in enumerate(messages) if isinstance(message, AIMessage | ToolMessage)]
    return [
        str(message.text)
        for message in messages[answers[-1] if answers and only_new else 0 :]
        if isinstance(message, HumanMessage) and not _added_by(message) and message.name in (None, user)
    ]


def reads(messages: Sequence[BaseMessage], unknown_past: bool = False) -> Iterator[Read]:
    """With `unknown_past`, a summary may stand for content that was never recorded."""
    user, calls = _user_name(messages), {}
    for message in messages:
        added_by = _added_by(message)
        if isinstance(message, AIMessage):
            calls.update({call["id"]: call for call in message.tool_calls})
            yield from _hosted(message)
        elif isinstance(message, ToolMessage) and added_by not in _NO_TOOL_RAN:
            call = calls.get(message.tool_call_id)
            yield from _reads.of_call(*((call["name"], call["args"]) if call else (message.name,)))
        elif isinstance(message, FunctionMessage):
            yield from _reads.of_call(message.name)
        elif isinstance(message, HumanMessage):
            if added_by and (added_by != _SUMMARY or unknown_past):
                yield from _reads.of_call(added_by)
            elif message.name not in (None, user):  # as when agents report to each other
                yield from _reads.of_call(message.name)
            if any(block["type"] != "text" for block in message.content_blocks):
                yield _reads.ATTACHMENT


def _hosted(message: AIMessage) -> Iterator[Read]:
    """What the provider's own tools, such as its web search, brought into the answer."""
    tool = None
    for block in message.content_blocks:
        if block["type"] == "server_tool_call":
            tool = block["name"]
            yield from _reads.of_call(tool, block["args"])
        elif block["type"] == "server_tool_result" and tool is None:
            yield from _reads.of_call(None)
        elif block["type"] == "text":
            cited = [str(url) for note in block.get("annotations", ()) if (url := note.get("url"))]
            yield from _reads.of_call(tool or "web_search", cited=cited) if cited else ()


def _added_by(message: BaseMessage) -> str | None:
    """The middleware that wrote it, if one did."""
    return message.additional_kwargs.get("lc_source")


def _user_name(messages: Sequence[BaseMessage]) -> str | None:
    """Whoever spoke first is the user."""
    return next(
        (each.name for each in messages if isinstance(each, HumanMessage) and not _added_by(each)), None
    )
