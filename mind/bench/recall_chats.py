"""Conversations for the recall benchmark, turn by turn. Only MemoryBank has questions of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from mind.bench.recall_sets import Collection, Turn, memorybank_users
from mind.datasets import public
from mind.store import words

_CHATS, _SESSIONS = 12, 22
_NAMES = {"User 1": "Ana", "User 2": "Omar"}
_FIRST_DAY, _DAYS_APART = date(2025, 1, 6), 9
_MIN_TELLING = 2
_SPELLINGS = ("{0:%B} {0.day}", "{0.day} {0:%B %Y}", "{0:%Y-%m-%d}", "{0.month}/{0.day}/{0.year}")
_SPENT = re.compile(r"\$\d.*\b(breakfast|lunch|dinner|coffee|groceries)\b")


def memorybank_turns() -> Iterator[Collection]:
    """Each side of an exchange is a memory, and its day is not in its text."""
    for exchanges, questions in memorybank_users():
        yield Collection(
            [text for _, said in exchanges for text in (f"User: {said['query']}", f"AI: {said['response']}")],
            [(text, {2 * at + side for at in places for side in (0, 1)}) for text, places in questions],
            turns=[Turn(str(day), day) for day, _ in exchanges for _ in range(2)],
        )


def persona_replies() -> Iterator[Collection]:
    """A question of one speaker's is asked again about the other. Their reply answers it."""
    for chat, _ in _long_chats():
        asked = []
        for at, (before, reply) in enumerate(pairwise(chat.texts), 1):
            question, name = re.split(r"(?<=[.!?:]) ", before)[-1], reply.partition(":")[0]
            if question.endswith("?") and re.search(r"\byour?\b", question) and not before.startswith(name):
                about = re.sub(r"\byou\b", name, re.sub(r"\byour\b", f"{name}'s", question))
                asked += [(about, {at})] if len(_telling(question)) >= _MIN_TELLING else []
        yield replace(chat, questions=_asked_once(asked))


def persona_facts() -> Iterator[Collection]:
    """A line of a speaker's persona is the query. Their turn that shares most of its words answers it."""
    for chat, facts in _long_chats():
        asked = []
        for name, fact, places in facts:
            own = [at for at in places if chat.texts[at].startswith(name)]
            shared = {at: len(_telling(fact) & _telling(chat.texts[at])) for at in own}
            if most := max(shared.values(), default=0):
                about = re.sub(r"(?i)\bI\b", name, re.sub(r"(?i)\bmy\b", f"{name}'s", fact))
                asked.append((about, {at for at in own if shared[at] == most}))
        yield replace(chat, questions=_asked_once(asked))


def memora() -> Iterator[Collection]:
    """Unrelated facts, written through one conversation a day. Here a neighbour can only be in the way."""
    people = defaultdict(list)
    for row in sorted(public.read_jsonl("memora/samples.jsonl"), key=lambda row: row["date"]):
        people[row["persona"]].append(row)
    for rows in people.values():
        rows = list({row["text"]: row for row in rows}.values())
        days = [date.fromisoformat(row["date"]) for row in rows]
        asked = defaultdict(set)
        for at, (row, day) in enumerate(zip(rows, days, strict=True)):
            if "preference" in (change := row.get("change", {})):
                asked[f"What do I think of {change['item']}?"].add(at)
                asked[f"Which {change['subcategory'].replace('_', ' ')} do I like?"].add(at)
            elif spent := _SPENT.search(row["text"]):
                spelt = _SPELLINGS[day.day % len(_SPELLINGS)].format(day)
                asked[f"What did {spent[1]} cost me on {spelt}?"].add(at)
                asked[f"How much do I spend on {spent[1]}?"].add(at)
        texts = [row["text"] for row in rows]
        yield Collection(texts, list(asked.items()), turns=[Turn(str(day), day) for day in days])


def _long_chats() -> Iterator[tuple[Collection, list[tuple[str, str, range]]]]:
    """Short chats, strung together as the sessions of two people; with each persona line and its session."""
    rows = iter(public.read_csv("synthetic_persona_chat/Synthetic-Persona-Chat_test.csv")[1:])
    for _ in range(_CHATS):
        texts: list[str] = []
        turns: list[Turn] = []
        facts = []
        for session, (*personas, chat) in zip(range(_SESSIONS), rows, strict=False):
            start, lines = len(texts), (line.partition(": ") for line in chat.splitlines())
            texts += (f"{_NAMES[who]}: {said}" for who, _, said in lines if who in _NAMES)
            day = _FIRST_DAY + timedelta(_DAYS_APART * session)
            turns += [Turn(str(day), day)] * (len(texts) - start)
            for name, persona in zip(_NAMES.values(), personas, strict=True):
                facts += [(name, fact, range(start, len(texts))) for fact in persona.splitlines()]
        yield Collection(texts, [], turns=turns), facts


def _telling(text: str) -> set[str]:
    return set(words.terms(text)[0])


def _asked_once(asked: list[tuple[str, set[int]]]) -> list[tuple[str, set[int]]]:
    times = Counter(text for text, _ in asked)
    return [(text, places) for text, places in asked if times[text] == 1]


SETS = {
    "memorybank_turns": memorybank_turns,
    "persona_replies": persona_replies,
    "persona_facts": persona_facts,
    "memora": memora,
}
