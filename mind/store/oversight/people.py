"""Finds all that is by, about or from a person, or names them."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from mind.store import limits, metadata
from mind.store.db import Transaction
from mind.store.db.conditions import where
from mind.store.records import Memory
from mind.store.words import WORD, fold, label_words
from mind.text.canonical import canonical
from mind.types import MindError

_PAGE = 1_000
_ALSO_WORDS = """an art bill chance dawn do drew faith frank grace grant guy he hope jack job joy long mark
    max may min miles page pat ray rich rob rose so sue summer sun will"""
"""In small letters these are everyday words, so in a text they name a person only with a capital."""
_INITIAL = r"(?: [^ ])?"


class Person:
    def __init__(self, name: str) -> None:
        self._parts = label_words(limits.name(name, "The name"))
        if not any(map(str.isalnum, "".join(self._parts))):
            raise MindError(f"A name needs a letter or a digit, and {limits.shown(name)} has none.")
        words = WORD.findall(fold(name))
        between = f"{_INITIAL} " if name.isascii() and words == name.lower().split() else " "
        self._in_text = re.compile(f" (?:{between.join(map(re.escape, words))}|{re.escape(''.join(words))}) ")
        self._inverted = re.compile(rf"\b{re.escape(words[-1])}, ?{re.escape(words[0])}\b")
        self._is_word = words[0] in _ALSO_WORDS.split()
        self._capitalised = re.compile(rf"(?<![^\W_])(?=[A-Z])(?i:{re.escape(words[0])})(?![^\W_])")
        self._words = words

    def is_label(self, label: str | None) -> bool:
        """Whether a peer's name, an address or a channel holds the whole name, in any order."""
        words = label_words(label or "")
        return set(self._parts) <= set(words) or "".join(self._parts) in words

    def is_named_in(self, text: str) -> bool:
        forms = {text, unquote(text)} if text.isascii() else {text, unquote(text), canonical(text).text}
        return any(map(self._is_named_in, forms))

    def _is_named_in(self, text: str) -> bool:
        folded = fold(text)
        if self._words[-1] not in folded:
            return False
        has_capital = not self._is_word or bool(self._capitalised.search(text))
        if len(self._words) == 2 and has_capital and self._inverted.search(folded):
            return True
        if (has_capital or len(self._words) > 1) and self._in_text.search(
            f" {' '.join(WORD.findall(folded))} "
        ):
            return True
        return any(self.is_label(chunk) for chunk in text.split() if "@" in chunk)

    def appears_in(self, memory: Memory) -> bool:
        labels = (memory.peer, memory.about, memory.fields.get("channel"), memory.fields.get("platform_id"))
        texts = (memory.text, *metadata.strings(memory.metadata))
        return any(map(self.is_label, filter(None, labels))) or any(map(self.is_named_in, texts))


def memories_of(tx: Transaction, person: Person) -> Iterator[int]:
    """Their keys, some more than once. It reads the whole scope, as the erasure that follows does."""
    yield from tx.memories.keys(where(sent_by=origins_of(tx, person)))
    last = 0
    while page := tx.memories.select(where(after_key=last), limit=_PAGE):
        yield from (key for key, memory in page.items() if person.appears_in(memory))
        last = max(page)


def origins_of(tx: Transaction, person: Person) -> list[str]:
    return list(filter(person.is_label, tx.memories.known_origins()))
