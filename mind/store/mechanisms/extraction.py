"""Extraction of facts from an exchange, and reflection on memories."""

import re
from collections.abc import Iterable, Sequence

from mind.store import limits
from mind.store.db.conditions import (
    RECALLABLE,
    VETTED,
)
from mind.store.drafts import Draft, Provenance
from mind.store.mechanisms import model_calls, wording
from mind.store.open_store import OpenStore
from mind.store.recall import Listed, Matches, listing, recall
from mind.store.records import Memory, Receipt
from mind.store.search import ranking
from mind.store.views import Caller, View
from mind.store.write import write
from mind.types import LanguageModel

MAX_FACTS = 50
_EXTRACT = f"""You list the lasting facts that a chat states about the user. Write one short sentence \
a line, starting with "- ", and keep the details. If there are none, write {model_calls.NONE}.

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
{model_calls.NONE}"""
_REFLECT = "You summarise notes in one or two sentences. Use only what the notes say."
# A reply that was cut off at a local model's token limit fails this.
_SENTENCE = re.compile(r"(?=.*?\w).*[.!。！][\"'”)]?", re.DOTALL)
_SPEAKERS = {"in": "User", "out": "Assistant"}


def extract(store: OpenStore, caller: Caller, model: LanguageModel, ids: Iterable[str]) -> list[Receipt]:
    model_calls.check(model)
    exchange = model_calls.read(store, caller, ids)
    turns = (f"{_speaker(memory)}: {model_calls.quoted(memory)}" for memory in exchange)
    chat = limits.text("\n".join(turns), "The exchange", model_calls.MAX_INPUT)
    reply = model_calls.ask(model, _EXTRACT, f"Chat:\n{chat}\nFacts:")
    facts = model_calls.lines(reply)
    listed = all(model_calls.BULLET.match(line.strip()) for line in reply.splitlines() if line.strip())
    if facts and not (listed and len(facts) <= MAX_FACTS and all(map(_SENTENCE.fullmatch, facts))):
        raise model_calls.MalformedReply(
            model, f"did not give a list of up to {MAX_FACTS} whole sentences", reply
        )
    return _write(store, caller, "extract", facts, exchange, model_calls.provenance(caller, model, exchange))


def reflect(store: OpenStore, caller: Caller, model: LanguageModel, query: str, k: int) -> Receipt | None:
    model_calls.check(model)
    limits.text(query, "The query", limits.MAX_QUERY)
    limits.count(k, "k", low=2)
    room = model_calls.MAX_INPUT

    def fits(memory: Memory) -> bool:
        nonlocal room
        if len(model_calls.quoted(memory)) > room:
            return False
        room -= len(model_calls.quoted(memory))
        return True

    wish: Matches | Listed = Listed(listing(VETTED & RECALLABLE, "newest", limits.MAX_RESULTS), k, VETTED)
    if query.strip():
        wish = Matches(ranking.query(store.embedding, query), k, only=VETTED)
    memories = sorted(recall(store, View(caller), [wish], query or None, fits), key=lambda m: m.created_at)
    if len(memories) < 2:
        return None
    notes = "\n".join(f"- {model_calls.quoted(memory)}" for memory in memories)
    summary = model_calls.ask(model, _REFLECT, f"Notes:\n{notes}\n\nSummary:")
    if not _SENTENCE.fullmatch(summary):
        raise model_calls.MalformedReply(model, "did not finish a sentence", summary)
    given = model_calls.provenance(caller, model, memories, "observation")
    return _write(store, caller, "reflect", [summary], memories, given)[0]


def _speaker(memory: Memory) -> str:
    return _SPEAKERS[memory.fields.get("direction", "out" if memory.source == "agent" else "in")]


def _write(
    store: OpenStore,
    caller: Caller,
    action: str,
    texts: list[str],
    inputs: Sequence[Memory],
    given: Provenance,
) -> list[Receipt]:
    source = " ".join(memory.text for memory in inputs)
    written = [
        Draft([text], given, reasons=() if wording.is_grounded(text, source) else ("ungrounded",))
        for text in texts
    ]
    return write(store, caller, written, action)
