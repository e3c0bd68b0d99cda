"""Extraction of facts from an exchange, and reflection on memories."""

import re
from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from mind.store import limits, write
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import Condition
from mind.store.drafts import Draft, Provenance
from mind.store.mechanisms import asking, wording
from mind.store.open_store import Parts
from mind.store.recall import Selection
from mind.store.records import Memory, Receipt
from mind.store.views import Caller, View
from mind.types import LanguageModel

MAX_FACTS = 50
_EXTRACT = f"""You list the lasting facts that a chat states about the user. Write one short sentence \
a line, starting with "- ", and keep the details. If there are none, write {asking.NONE}.

Chat:
User: I finally moved to Oslo, and my cat Miso hates the cold.
Assistant: Poor Miso!
Facts:
- The user lives in Oslo.
- The user has a cat named Miso.

Chat:
User: How long is a mile?
Assistant: About 1.6 km.
Facts:
{asking.NONE}"""
_REFLECT = "You summarise notes in one or two sentences. Use only what the notes say."
# A reply that was cut off at a local model's token limit fails this.
_SENTENCE = re.compile(r"(?=.*?\w).*[.!。！][\"'”)]?", re.DOTALL)
_SPEAKERS = {"in": "User", "out": "Assistant"}


def extract(parts: Parts, caller: Caller, model: LanguageModel, ids: Iterable[str]) -> list[Receipt]:
    asking.check(model)
    exchange = asking.read(parts, caller, ids)
    turns = (f"{_speaker(memory)}: {asking.quoted(memory)}" for memory in exchange)
    chat = limits.text("\n".join(turns), "The exchange", asking.MAX_INPUT)
    reply = asking.ask(model, _EXTRACT, f"Chat:\n{chat}\nFacts:")
    facts = asking.lines(reply)
    listed = all(asking.BULLET.match(line.strip()) for line in reply.splitlines() if line.strip())
    if facts and not (listed and len(facts) <= MAX_FACTS and all(map(_SENTENCE.fullmatch, facts))):
        raise asking.MalformedReply(model, f"did not give a list of up to {MAX_FACTS} whole sentences", reply)
    return _write(parts, caller, "extract", facts, exchange, asking.provenance(caller, model, exchange))


def reflect(parts: Parts, caller: Caller, model: LanguageModel, query: str, k: int) -> Receipt | None:
    asking.check(model)
    limits.text(query, "The query", limits.MAX_QUERY)
    limits.count(k, "k", low=2)
    room = asking.MAX_INPUT

    def fits(memory: Memory) -> bool:
        nonlocal room
        if len(asking.quoted(memory)) > room:
            return False
        room -= len(asking.quoted(memory))
        return True

    def newest(sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
        return rows.matching(sql, where, rows.VETTED & rows.RECALLABLE & seen, "key DESC", limits.MAX_RESULTS)

    selection = Selection(parts, View(caller), query or None, fits)
    if query.strip():
        selection.rank(rows.TRUSTED, parts.ranker.query(query), k, only=rows.VETTED)
    else:
        selection.listed(newest, k, rows.VETTED)
    memories = sorted(selection.serve(), key=lambda memory: memory.created_at)
    if len(memories) < 2:
        return None
    notes = "\n".join(f"- {asking.quoted(memory)}" for memory in memories)
    summary = asking.ask(model, _REFLECT, f"Notes:\n{notes}\n\nSummary:")
    if not _SENTENCE.fullmatch(summary):
        raise asking.MalformedReply(model, "did not finish a sentence", summary)
    given = asking.provenance(caller, model, memories, "observation")
    return _write(parts, caller, "reflect", [summary], memories, given)[0]


def _speaker(memory: Memory) -> str:
    return _SPEAKERS[memory.fields.get("direction", "out" if memory.source == "agent" else "in")]


def _write(
    parts: Parts, caller: Caller, action: str, texts: list[str], inputs: Sequence[Memory], given: Provenance
) -> list[Receipt]:
    source = " ".join(memory.text for memory in inputs)
    written = [
        Draft([text], given if wording.is_grounded(text, source) else asking.ungrounded(given))
        for text in texts
    ]
    return write.write(parts, caller.scope, written, action=action, conversation=caller.conversation)
