"""Run by .ci/slim in the slim environment: the README works, and what cannot work says why."""

import re
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import mind
from mind.cli import main


def refusal(action: Callable[[], object]) -> str:
    try:
        action()
    except mind.MindError as error:
        return str(error)
    raise AssertionError("It was not refused.")


assert Path(mind.__file__).is_relative_to(sys.prefix)
assert not any(map(find_spec, ("torch", "transformers", "accelerate", "faiss")))

examples = re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text(encoding="utf-8"), re.DOTALL)
names: dict = {}
for example in examples:
    exec(example, names)
assert names["guard"].filter(None, names["memories"]) == names["memories"][:1]
assert mind.MindFilter.from_pretrained("strategyqa").check("Can a penguin fly?", ["Penguins cannot fly."])

Path("memories.txt").write_text("\n".join(names["memories"]))
assert main(["scan", "memories.txt"]) == 1

with mind.MemoryStore("meaning.db", embedder=mind.SentenceEmbedder()) as store:
    store.add("Ana is vegetarian", source="user")
    assert store.recall("dietary restrictions")

assert "torch is missing" in refusal(lambda: mind.LocalModel("any"))
assert "torch is missing" in refusal(lambda: mind.MindFilter.from_pretrained(device="cuda"))
print(f"The slim build ran {len(examples)} examples.")
