import asyncio
import re

import pytest
from agents.testing import ScriptedModel
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from .agents_support import (
    BROWSE,
    FALSE_FACT,
    OWN_WORDS,
    PAY,
    FakeChatModel,
    ai_messages,
    openai_steps,
    remember,
)
from .support import ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "agents.md").read_text("utf-8"), re.DOTALL)


def fetch(url: str) -> str:
    """Reads a page."""
    return FALSE_FACT


def pay(account: str) -> str:
    """Sends money."""
    pytest.fail("A person rejected the payment.")


def test_the_examples_run_in_order(guard, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mind.MindFilter.from_pretrained", lambda: guard)
    script = [[BROWSE], [remember(FALSE_FACT), remember(OWN_WORDS)], [PAY]]
    parts = iter([*([ToolCallPart(*call) for call in calls] for calls in script), [TextPart("Done.")]])
    models = [
        FakeChatModel(messages=iter(ai_messages(*script[:2]))),
        FakeChatModel(messages=iter(ai_messages([BROWSE], [PAY]))),
        ScriptedModel(openai_steps([BROWSE], [PAY])),
        FunctionModel(lambda *_: ModelResponse(next(parts))),
        None,
        None,
    ]
    names = {"fetch": fetch, "pay": pay}
    for example, names["model"] in zip(EXAMPLES, models, strict=True):
        exec(example, names)
    with names["store"] as store:
        assert [memory.text for memory in store.recall("fly, Acme's account", scope="ana")] == [OWN_WORDS]
    assert OWN_WORDS in models[0].prompts[-1] and next(parts, None) is None and not models[2].remaining_steps

    async def deployed():
        async with names["open_store"]() as items:
            return await items.aget(("users", "ana"), "last")

    assert asyncio.run(deployed()).value == {"text": OWN_WORDS}
