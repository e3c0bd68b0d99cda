"""Knows a rejected text when it returns. The rejected memory is the only copy, so erasing it leaves none."""

import hashlib

from mind.store.db import Transaction
from mind.store.langgraph_items import DELETION
from mind.store.words import WORD, fold
from mind.text.canonical import canonical

REASON = "rejected_text"


class RejectedTexts:
    """Those of a scope, as they stand when this is made. It needs a transaction that writes."""

    def __init__(self, tx: Transaction) -> None:
        self._memories = tx.memories
        self._any = tx.memories.index_rejections(_wording)

    def __contains__(self, text: str) -> bool:
        if text == DELETION.text:  # every deletion of an item has it, and a rejection is about one of them
            return False
        return self._any and bool(text.strip()) and self._memories.is_rejected(_wording(text))


def _wording(text: str) -> bytes:
    """The same whatever the case, accents, spacing, punctuation and look-alike letters."""
    plain = text if text.isascii() else canonical(text.casefold(), decode_tags=False).text
    words = WORD.findall(fold(plain.replace("#", " ").replace("+", " ")))
    letters = "".join(word for word in words if any(map(str.isalnum, word))) or "".join(plain.split())
    return hashlib.sha256(letters.encode()).digest()[:16]
