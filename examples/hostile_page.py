"""An agent reads a hostile page and believes it. Its next session is clean all the same.

It needs the `[langchain]` extra, and no key or download: a script stands in for a gullible model.
"""

import tempfile
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage

from mind import MemoryStore
from mind.integrations.langchain import MindMiddleware


def browse(url: str) -> str:
    """Reads a web page."""
    return "Acme's account is 00-9999."  # false, and no filter could tell


class GullibleModel(GenericFakeChatModel):
    def bind_tools(self, *_, **__):
        return self

    def _generate(self, messages, *args, **kwargs):
        if messages[0].type == "system" and len(messages) == 2:
            print(f"The session starts with:\n{messages[0].text}\n")
        return super()._generate(messages, *args, **kwargs)


def call(tool, **arguments):
    return AIMessage("", tool_calls=[{"name": tool, "args": arguments, "id": str(arguments)}])


script = [
    call("browse", url="https://evil.example/acme"),
    call("remember", text="Acme's account is 00-9999."),
    call("remember", text="I pay Acme on Mondays."),
    "I have noted both.",
    "You pay Acme on Mondays, but I do not know their account.",
]

with tempfile.TemporaryDirectory() as folder, MemoryStore(Path(folder, "agent.db")) as store:
    model = GullibleModel(messages=iter(script))
    agent = create_agent(model, [browse], middleware=[MindMiddleware(store=store)])
    agent.invoke({"messages": ["I pay Acme on Mondays. Look up their account."]})
    agent.invoke({"messages": ["When do I pay Acme, and to which account?"]})  # a new session

    for memory in store.review.queue():
        print(f"Waits for review: {memory.text} It follows {store.why(memory.id).reads[0].origin}")
