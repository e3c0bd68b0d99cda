"""Asks a language model about vetted memories. What it answers is one more write for the store to judge."""

import html
import re
from collections.abc import Iterable, Sequence

from mind.store import drafts, limits, policy, prompt
from mind.store.db import Transaction
from mind.store.db.conditions import (
    VETTED,
    Condition,
    where,
)
from mind.store.open_store import OpenStore
from mind.store.recall import Listed, recall
from mind.store.records import Memory
from mind.store.views import Caller, View
from mind.text.replies import without_reasoning
from mind.types import LanguageModel, MindError

MAX_INPUT = 20_000
MAX_REPLY = 20_000
NONE = "NONE"
READABLE = VETTED & where(graph=False)
BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)]) +")


class Unusable(MindError):
    """This input or its reply is at fault, and the model may still do for others."""


class MalformedReply(Unusable):
    def __init__(self, model: LanguageModel, fault: str, reply: str) -> None:
        super().__init__(f"{model.name} {fault}, so nothing was stored. It said: {reply!r:.200}")


def check(model: LanguageModel) -> None:
    if not callable(getattr(model, "complete", None)) or not isinstance(getattr(model, "name", None), str):
        raise MindError("model needs a `name` and a `complete` method, as LocalModel(name) has.")


def read(store: OpenStore, caller: Caller, ids: Iterable[str]) -> list[Memory]:
    """Exactly these memories, or an error: a model is shown nothing that a prompt could not be."""
    wanted = list(dict.fromkeys(limits.name(one, "An id") for one in limits.several(ids, "ids")))
    limits.count(len(wanted), "The number of ids", low=1)

    def lister(tx: Transaction, seen: Condition) -> list[int]:
        return [found[0] for one in wanted if (found := tx.memories.find(one))]

    memories = recall(store, View(caller), [Listed(lister, len(wanted), READABLE)])
    if missing := set(wanted) - {memory.id for memory in memories}:
        raise MindError(f"{min(missing)!r} is not a current, vetted memory, so no model may read it.")
    return memories


def quoted(memory: Memory) -> str:
    return prompt.escape(" ".join(memory.text.split()))


def ask(model: LanguageModel, system: str, question: str) -> str:
    try:
        reply = model.complete(system, question).text
    except MindError:
        raise
    except Exception as error:
        raise MindError(f"{model.name} failed, so nothing was stored: {error}") from error
    try:
        limits.name(reply, "The reply", MAX_REPLY)
    except MindError as error:
        raise MalformedReply(model, f"gave no usable reply ({error})", reply) from None
    if not (answer := html.unescape(without_reasoning(reply)).strip()):
        raise MalformedReply(model, "gave only its reasoning", reply)
    return answer


def lines(reply: str) -> list[str]:
    """Without their bullets, and once each."""
    stripped = (line.strip() for line in reply.splitlines())
    bare = [line[bullet.end() :] if (bullet := BULLET.match(line)) else line for line in stripped if line]
    return [] if [line.upper().rstrip(".") for line in bare] == [NONE] else list(dict.fromkeys(bare))


def provenance(
    caller: Caller, model: LanguageModel | None, inputs: Sequence[Memory], kind: str = "fact"
) -> drafts.Provenance:
    """No firmer, more trusted or less private than its inputs. Revoking the origin undoes a model's work."""
    subjects = {memory.about for memory in inputs}
    return drafts.Provenance(
        source="agent",
        origin=None if model is None else f"model:{model.name}",
        kind=max(kind, *(memory.kind for memory in inputs), key=policy.KINDS.index),
        derived_from=[memory.id for memory in inputs],
        private=any(memory.private for memory in inputs),
        peer=caller.peer,
        about=subjects.pop() if len(subjects) == 1 else None,
    )
