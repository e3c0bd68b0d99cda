"""What the graph that is running says about its conversation."""

from typing import Any

from langchain_core.messages import BaseMessage, convert_to_messages
from langchain_core.runnables import ensure_config
from langgraph._internal._constants import CONFIG_KEY_READ


def settings() -> dict[str, Any]:
    """The run's `configurable`. It is empty outside a run."""
    return ensure_config().get("configurable", {})


def is_inside_a_tool() -> bool:
    """Whether another agent's tool started this graph."""
    *outer_nodes, _ = settings().get("checkpoint_ns", "").split("|")
    return any(node.startswith("tools:") for node in outer_nodes)


def histories() -> list[list[BaseMessage]]:
    """Each list of messages in the graph's state.

    A store is not handed the state, so this reads it as LangGraph's own `ToolNode` does.
    """
    if (read := settings().get(CONFIG_KEY_READ)) is None:
        return []
    found = []
    for name, value in read(list(read.args[1]), False).items():
        if isinstance(value, list | tuple) and name == "messages":
            found.append(convert_to_messages(value))
        elif isinstance(value, list | tuple):
            found.append([each for each in value if isinstance(each, BaseMessage)])
    return [messages for messages in found if messages]
