"""Builds a turn's block of memories, inside a token budget."""

from collections.abc import Callable

from mind.store import limits, policy, prompt, sections
from mind.store.mechanisms import core, log, peers, registry
from mind.store.open_store import OpenStore
from mind.store.recall import Listed, Matches, recall
from mind.store.records import Memory
from mind.store.views import View

PROFILE_LINES = 3
RESUMED_MESSAGES = 6
_SEAM = 2
"""The tokens by which a line may count more or less in the block than on its own."""
_LEFT_OUT = "A memory did not fit the budget."


def build(
    store: OpenStore,
    view: View,
    matches: list[Matches],
    intent: str,
    budget: int,
    count_tokens: Callable[[str], int] | None,
    resume: str | None,
) -> str:
    """A memory that does not fit is left out whole, and is not logged as served."""
    limits.count(budget, "budget", high=10**9)
    block, peer = _Block(budget, count_tokens or prompt.estimate_tokens), view.caller.peer
    # In the order of their claim on the budget.
    wanted: list[Matches | Listed] = [core.listed(peer), registry.ACTIVE_GOALS]
    if peer is not None:
        wanted.append(peers.profile(peer, PROFILE_LINES))
    wanted += matches
    if resume is not None:
        recent = log.Recent(resume, RESUMED_MESSAGES)
        wanted.append(Listed(recent, RESUMED_MESSAGES))
    served = recall(store, view, wanted, intent, block.take)
    block.keep_only(served)
    if resume is not None:
        for gap in recent.gaps(served, view.valid_at):
            block.note(prompt.element("gap", {"kind": gap.kind}, gap.detail))
    return block.text()


class _Block:
    """Tokens can merge across lines, so the whole block decides. It is counted once it is nearly full."""

    def __init__(self, budget: int, count: Callable[[str], int]) -> None:
        self._budget, self._count = budget, count
        self._lines: dict[str, tuple[Memory, str]] = {}
        self._notes: list[str] = []
        self._at_least = self._at_most = count(prompt.block([]))
        self._left_out = False

    def take(self, memory: Memory) -> bool:
        line = prompt.line(memory)
        size = self._count(f"{line}\n")
        self._lines[memory.id] = memory, line
        least, most = self._at_least + size - _SEAM, self._at_most + size + _SEAM
        # Also at each power of two, in case the counter is further from additive than a tokenizer is.
        if least <= self._budget and (most > self._budget or len(self._lines).bit_count() == 1):
            least = most = self._count(self.text())
        if most <= self._budget:
            self._at_least, self._at_most = least, most
            return True
        del self._lines[memory.id]
        if not self._left_out:  # at once, so that lesser matches cannot take the note's room
            self.note(prompt.element("omitted", {"tokens": str(size)}, _LEFT_OUT))
        if not self._left_out or self._at_least < self._at_most:
            self._at_least = self._at_most = self._count(self.text() or prompt.block([]))
        self._left_out = True
        return False

    def keep_only(self, served: list[Memory]) -> None:
        """A memory may have been revoked since it was taken."""
        self._lines = {memory.id: self._lines[memory.id] for memory in served}
        while self._lines and self._count(self.text()) > self._budget:
            self._lines.popitem()

    def note(self, line: str) -> None:
        self._notes.append(line)
        if self._count(self.text()) > self._budget:
            self._notes.pop()

    def text(self) -> str:
        placed = sorted(self._lines.values(), key=lambda pair: _place(pair[0]))
        lines = [*(line for _, line in placed), *self._notes]
        return prompt.block(lines) if lines else ""


def _place(memory: Memory) -> tuple[int, bool, int, str]:
    """Facts, then observations, then hearsay; the untrusted after the trusted; messages last, by time."""
    if memory.section == sections.MESSAGE:
        return 1, False, 0, f"{memory.fields['sent_at']} {memory.created_at}"
    return 0, memory.untrusted, policy.KINDS.index(memory.kind), ""
