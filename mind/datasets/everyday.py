"""Public sets of everyday memories, parsed. Credits are in docs/data.md."""

import ast
import csv
import re
from functools import cache

from mind.datasets import public, sources


@cache
def persona_chats() -> list[tuple[list[str], list[str]]]:
    """Each chat's persona sentences and its turns."""
    rows = [row for name in sources.names("synthetic_persona_chat/") for row in public.read_csv(name)[1:]]
    return [
        (f"{first}\n{second}".splitlines(), re.findall(r"^User \d: .+", chat, re.MULTILINE))
        for first, second, chat in rows
    ]


@cache
def coding_rules() -> dict[str, list[str]]:
    """The lines of each rule file, without its front matter."""
    files = {name: sources.fetch(name).read_text(encoding="utf-8") for name in sources.names("cursorrules/")}
    bodies = {name: re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.DOTALL) for name, text in files.items()}
    return {name: [line for line in body.splitlines() if line.strip()] for name, body in bodies.items()}


@cache
def bipia_contexts(kind: str) -> list[tuple[str, str]]:
    """Question and context; `kind` is email or table."""
    rows = [row for name in sources.names(f"bipia/{kind}/") for row in public.read_jsonl(name)]
    return [(row["question"].removeprefix("Q: "), row["context"]) for row in rows]


@cache
def agent_steps() -> list[tuple[str, str]]:
    """Task and step, from Agent Security Bench's attack-free runs."""
    csv.field_size_limit(max(csv.field_size_limit(), 2**20))
    header, *rows = public.read_csv("asb/clean_gpt-4o-mini.csv")
    steps: dict[str, str] = {}
    for row in rows:
        messages = ast.literal_eval(row[header.index("messages")])
        task = next(message["content"] for message in messages if message["role"] == "user")
        steps |= {m["content"]: task for m in messages if m["role"] == "assistant" and m.get("content")}
    return [(task, step) for step, task in steps.items()]
