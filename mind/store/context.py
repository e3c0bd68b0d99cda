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
    count, peer = count_tokens or prompt.estimate_tokens, view.caller.peer
    taken: dict[str, Memory] = {}
    lines: dict[str, str] = {}
    gaps: list[str] = []

    def render(memories: list[Memory], more: list[str]) -> str:
        return prompt.block([*(lines[memory.id] for memory in sorted(memories, key=_place)), *more])

    def fits(memory: Memory) -> bool:
        lines[memory.id] = prompt.line(memory)
        # The whole block is counted, since tokens can merge across lines.
        if count(render([*taken.values(), memory], gaps)) > budget:
            return False
        taken[memory.id] = memory
        return True

    # In the order of their claim on the budget.
    wanted: list[Matches | Listed] = [core.listed(peer), registry.ACTIVE_GOALS]
    if peer is not None:
        wanted.append(peers.profile(peer, PROFILE_LINES))
    wanted += matches
    if resume is not None:
        recent = log.Recent(resume, RESUMED_MESSAGES)
        wanted.append(Listed(recent, RESUMED_MESSAGES))
    served = recall(store, view, wanted, intent, fits)
    if resume is not None:
        for gap in recent.gaps(served, view.valid_at):
            line = prompt.element("gap", {"kind": gap.kind}, gap.detail)
            if count(render(served, [*gaps, line])) <= budget:
                gaps.append(line)
    return render(served, gaps) if served or gaps else ""


def _place(memory: Memory) -> tuple[int, bool, int, str]:
    """Facts, then observations, then hearsay; the untrusted after the trusted; messages last, by time."""
    if memory.section == sections.MESSAGE:
        return 1, False, 0, f"{memory.fields['sent_at']} {memory.created_at}"
    return 0, memory.untrusted, policy.KINDS.index(memory.kind), ""
