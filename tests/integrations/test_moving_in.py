"""The guide's exports, run on the real Mem0 and LangGraph."""

import re
from pathlib import Path

from langgraph.store.memory import InMemoryStore

from mind.integrations.langgraph import MindStore

from .test_mem0 import local_memory, plant

GUIDE = (Path(__file__).parents[2] / "docs" / "moving-in.md").read_text(encoding="utf-8")
FROM_MEM0, FROM_LANGGRAPH = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


def test_from_mem0(openai_models, store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    memory = local_memory()
    old = plant(
        memory, "Flies on Mondays", agent_id="travel", metadata={"n": 1}, expiration_date="2999-01-01"
    )
    memory.add([{"role": "user", "content": f"Tea {n}"} for n in range(21)], user_id="bob", infer=False)
    exec(FROM_MEM0, {"memory": memory, "users": ["ana", "bob"]})
    moved = store.move_in("mem0.json", format="mem0", source="user")
    (found,) = store.recall("flies", scope="ana", metadata={"agent_id": "travel", "n": 1, "mem0_id": old})
    assert found.created_at.isoformat() == memory.get(old)["created_at"] and found.expires_at.day == 2
    assert moved["bob"]["stored"] == 21


def test_from_langgraph_each_item_is_under_its_old_key(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    old, new = InMemoryStore(), MindStore(store)
    old.put(("memories", "ana"), "drink", {"text": "Likes tea"})
    old.put(("memories", "ana"), "a key with spaces", {"name": "Ana\nLée", "tags": [1, None]})
    old.put(("memories", "bob"), "profile", {"kind": "Memory", "content": {"content": "Likes rum"}})
    exec(FROM_LANGGRAPH, {"old": old})
    store.move_in("langgraph.json", format="langgraph", source="agent")
    for item in old.search(()):
        moved = new.get(item.namespace, item.key)
        assert (moved.value, moved.created_at) == (item.value, item.created_at)
    new.put(("memories", "ana"), "drink", {"text": "Likes coffee"})
    assert "tea" not in store.context("likes tea", scope="memories.ana")
