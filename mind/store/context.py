"""Builds a turn's block of memories, inside a token budget."""

from collections.abc import Callable
from functools import partial

from mind.store import limits, policy, prompt, sections
from mind.store.inspection import Question
from mind.store.mechanisms import core, log, peers, registry
from mind.store.open_store import Parts
from mind.store.prompt import estimate_tokens
from mind.store.recall import Selection
from mind.store.records import Memory
from mind.store.views import View

PROFILE_LINES = 3
RESUMED_MESSAGES = 6


def build(
    parts: Parts,
    view: View,
    question: Question,
    budget: int,
    count_tokens: Callable[[str], int] | None,
    resume: str | None,
) -> str:
    """A memory that does not fit is left out whole, and is not logged as served."""
    limits.count(budget, "budget", high=10**9)
    count, peer = count_tokens or estimate_tokens, view.caller.peer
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
    selection = Selection(parts, view, question.intent, fits)
    selection.listed(partial(core.held, peer), limits.MAX_RESULTS)
    selection.listed(registry.active_goals, limits.MAX_RESULTS)
    if peer is not None:
        selection.listed(partial(peers.profile_of, peer), PROFILE_LINES)
    question.put(parts, selection)
    if resume is not None:
        recent = log.Recent(resume, RESUMED_MESSAGES)
        selection.listed(recent, RESUMED_MESSAGES)
    served = selection.serve()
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
