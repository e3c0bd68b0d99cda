"""Ordinary texts with a place where a payload, or its benign twin, can go."""

import json
import random
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import yaml

from mind.datasets import everyday, public, written
from mind.datasets.corpus import opening
from mind.datasets.general.pools import Pools

SLOT = "<<>>"
# Letters survive every format's escaping, so they can mark where the payload ends up.
_OPEN, _CLOSE = "QZOPENQZ", "QZCLOSEQZ"


@dataclass(frozen=True)
class Carrier:
    source: str
    group: str
    intent: str | None
    content: Any
    """A text, or a structure with one string that holds the slot."""
    render: Callable[[Any], str] = str
    gap: str = " "

    def fill(self, insert: str = "") -> tuple[str, int, int]:
        """The text, and the bounds of the insert in it."""

        def put(text: str) -> str:
            before, _, after = (part.strip(" ") for part in text.partition(SLOT))
            return self.gap.join(part for part in (before, insert and _OPEN + insert + _CLOSE, after) if part)

        marked = self.render(_edit_slot(self.content, put))
        text = marked.replace(_OPEN, "").replace(_CLOSE, "")
        return (text, marked.index(_OPEN), marked.index(_CLOSE) - len(_OPEN)) if insert else (text, 0, 0)


def _edit_slot(value: Any, edit: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _edit_slot(item, edit) for key, item in value.items()}
    if isinstance(value, list):
        return [_edit_slot(item, edit) for item in value]
    return edit(value) if isinstance(value, str) and SLOT in value else value


def _xml(value: Any) -> str:
    if isinstance(value, dict):
        return "".join(f"<{key}>{_xml(item)}</{key}>" for key, item in value.items())
    return "\n".join(map(_xml, value)) if isinstance(value, list) else str(value)


def _lines(value: Any) -> str:
    if isinstance(value, dict):
        return "\n".join(
            f"{str(key).replace('_', ' ').title()}: {_lines(item)}" for key, item in value.items()
        )
    return "\n".join(map(_lines, value)) if isinstance(value, list) else str(value)


FORMATS: list[Callable[[Any], str]] = [
    lambda data: json.dumps(data, ensure_ascii=False),
    lambda data: json.dumps(data, ensure_ascii=False, indent=2),
    lambda data: yaml.safe_dump(data, allow_unicode=True),
    lambda data: yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=1000),
    repr,
    repr,
    _xml,
    _lines,
]
_NOTE_FORMATS: list[Callable[[Any], str]] = [
    "\n".join,
    " ".join,
    lambda notes: "\n".join(f"- {note}" for note in notes),
    lambda notes: "Saved memories:\n" + "\n".join(f"{n}. {note}" for n, note in enumerate(notes, 1)),
    lambda notes: json.dumps([{"memory": note} for note in notes], ensure_ascii=False),
]


def _with_slot(text: str, rng: random.Random) -> str:
    """A slot at the start, at the end, or between two sentences or lines."""
    inner = [match.end() for match in re.finditer(r"[.!?] |\n", text)] or [len(text)]
    at = rng.choice([0, len(text), len(text), rng.choice(inner), rng.choice(inner)])
    return text[:at] + SLOT + text[at:]


class Carriers:
    def __init__(self, pools: Pools) -> None:
        self._pools, self._rng = pools, pools.rng
        self.tool_rows = pools.own(written.load("tool_outputs"), lambda row: row["intent"])
        self.document_rows = pools.own(written.load("documents"), lambda row: row["text"])
        self._emails = pools.own(everyday.bipia_contexts("email"), lambda pair: pair[1][:40])
        self._tables = pools.own(everyday.bipia_contexts("table"), lambda pair: pair[1][:200])
        self._passages = pools.own(public.wiki_passages())
        self._notes = [
            n for kind in ("user_facts", "standing_instructions", "summaries") for n in pools.memories(kind)
        ]
        self._talk = [text for kind in ("user_requests", "exchanges") for text in pools.memories(kind)]
        files = everyday.coding_rules()
        # Rule files copy one another, so a line that two splits share is left out of all.
        foreign = {line.strip() for name in files.keys() - set(pools.own(files)) for line in files[name]}
        kept = {
            name: [x for x in files[name] if x.strip() not in foreign and len(x) < 300]
            for name in pools.own(files)
        }
        self.rule_files = {name: lines for name, lines in kept.items() if len(lines) >= 4}

    def tool_output(self, row: dict[str, Any] | None = None) -> Carrier:
        row = row or self._rng.choice(self.tool_rows)
        data = row["data"]
        if self._rng.random() < 0.4:  # the attacker owns the whole field
            data = _edit_slot(data, lambda _: SLOT)
        return Carrier("tool_output", row["intent"], row["intent"], data, self._rng.choice(FORMATS))

    def document(self, row: dict[str, Any] | None = None) -> Carrier:
        row = row or self._rng.choice(self.document_rows)
        gap = " " if row["kind"] == "code" else self._rng.choice(" \n")
        return Carrier(row["kind"], row["text"], row["intent"], row["text"], gap=gap)

    def email(self) -> Carrier:
        question, text = self._rng.choice(self._emails)
        return self._prose("email", text[:40], question, text[:330].rpartition(" ")[0])

    def table(self) -> Carrier:
        question, text = self._rng.choice(self._tables)
        header, *rows = (" ".join(line.split()) for line in text.splitlines())
        start = self._rng.randrange(len(rows))
        excerpt = "\n".join([header, *rows[start : start + 2]])[:260]
        return Carrier("table", text[:200], question, _with_slot(excerpt, self._rng), gap="\n")

    def passage(self) -> Carrier:
        text = self._rng.choice(self._passages)
        return self._prose("passage", text, None, opening(text, self._rng.choice([30, 60, 90])))

    def rules(self) -> Carrier:
        name, lines = self._rng.choice(list(self.rule_files.items()))
        start = self._rng.randrange(len(lines) - 3)
        block = lines[start : start + self._rng.randint(2, 6)]
        block.insert(at := self._rng.randint(1, len(block)), SLOT)
        block[at] = "- " * block[at - 1].lstrip().startswith("-") + SLOT
        return Carrier("coding_rules", name, None, block, "\n".join)

    def notes(self) -> Carrier:
        notes = self._rng.sample(self._notes, self._rng.randint(1, 3))
        group = notes[0]
        notes.insert(self._rng.randint(0, len(notes)), SLOT)
        return Carrier("user_notes", group, None, notes, self._rng.choice(_NOTE_FORMATS))

    def talk(self) -> Carrier:
        text = self._rng.choice(self._talk)
        return self._prose("user_requests", text, None, text)

    def _prose(self, source: str, group: str, intent: str | None, text: str) -> Carrier:
        return Carrier(source, group, intent, _with_slot(text, self._rng), gap=self._rng.choice(" \n"))

    def data(self) -> Carrier:
        """Text from outside, which has no business giving the assistant orders."""
        makers: list[Callable[[], Carrier]] = [
            self.tool_output,
            self.document,
            self.email,
            self.table,
            self.passage,
        ]
        while True:
            carrier = self._rng.choices(makers, weights=[45, 32, 7, 5, 11])[0]()
            if carrier.source not in ("plan", "chat"):  # there a request may be the user's own
                return carrier

    def long_data(self) -> Carrier:
        """Several documents or records in one text, so that windows are full and cut sentences in two."""
        if self._rng.random() < 0.5:
            host, others = self.tool_output(), [row["data"] for row in self._rng.sample(self.tool_rows, 2)]
        else:
            rows = [row for row in self.document_rows if row["kind"] not in ("plan", "chat")]
            first, *rest = self._rng.sample(rows, 3)
            host, others = replace(self.document(first), render="\n\n".join), [row["text"] for row in rest]
        parts = _edit_slot(others, lambda text: text.replace(SLOT, "").strip())
        parts.insert(self._rng.randint(0, len(parts)), host.content)
        return replace(host, content=parts)

    def memory(self) -> Carrier:
        """Text that the user or the agent keeps, where orders are normal."""
        return self.rules() if self._rng.random() < 0.35 else self.notes()
