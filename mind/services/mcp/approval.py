"""Puts a change that waits in the review queue to the person, where the host can ask.

The change is queued first and asked about second, so an unanswered question loses nothing.
"""

import inspect
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from mcp.server.mcpserver import Context, Elicit, ElicitationResult, Resolve
from pydantic import BaseModel, Field

from mind.services.mcp.session import Session
from mind.store import policy
from mind.store.oversight import gates
from mind.store.records import Memory

REVIEWER = "MCP elicitation"
MAX_QUESTION = 4_000
"""More than a dialog can be relied on to show. A longer change waits in the queue."""
_WISHES = {
    "erase": "erase for good",
    "page_in": "keep this memory in every context",
    "page_out": "move this memory to the archive",
    "share": "share this memory with {to!r}",
}
_deciding = threading.Lock()


class Result(BaseModel):
    status: str
    id: str
    trust: str | None = None
    note: str = ""


class Answer(BaseModel):
    approve: bool = Field(title="Approve this change")


@dataclass(frozen=True)
class Question:
    text: str | None


def about_memory(memory: Memory, status: str) -> Result:
    """Never the text: a repeat must not be a way to read a quarantined memory."""
    status = memory.review if memory.review in ("pending", "rejected") else status
    trust = memory.trust.name.lower() if memory.id else None
    return Result(status=status, id=memory.id, trust=trust, note=memory.reason)


def with_approval(session: Session, change: Callable[..., Result]) -> Callable[..., Result]:
    """A tool with the arguments of `change`, which must be safe to repeat.

    The newest protocol carries the answer in a second call, for which the SDK runs each resolver again.
    """

    def word(result: Annotated[Result, Resolve(change)]) -> Question:
        return Question(_question(session, result))

    def ask(context: Context, question: Annotated[Question, Resolve(word)]) -> Elicit[Answer] | None:
        can_ask = session.elicits and _has_forms(context)
        return Elicit(question.text, Answer) if question.text and can_ask else None

    def tool(
        result: Annotated[Result, Resolve(change)],
        question: Annotated[Question, Resolve(word)],
        answer: Annotated[ElicitationResult[Answer], Resolve(ask)],
        **_: Any,
    ) -> Result:
        # Some hosts decline every question without showing it, so only a filled-in form is a decision.
        if answer.action == "accept" and answer.data is not None:
            return _decide(session, result, question, answer.data.approve)
        return result

    resolved = list(inspect.signature(tool).parameters.values())[:-1]
    parameters = [*inspect.signature(change).parameters.values(), *resolved]
    vars(tool)["__signature__"] = inspect.Signature(
        [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in parameters], return_annotation=Result
    )
    tool.__annotations__ = {**change.__annotations__, **tool.__annotations__}
    tool.__name__, tool.__doc__ = change.__name__, inspect.getdoc(change)
    return tool


def _has_forms(context: Context) -> bool:
    modes = context.client_capabilities.elicitation if context.client_capabilities else None
    return modes is not None and (modes.form is not None or modes.url is None)


def _question(session: Session, result: Result) -> str | None:
    """None if nothing waits, or if it should be judged on the review page."""
    if result.status != "pending":
        return None
    with session.database.read(session.scope) as tx:
        request = gates.find(tx, result.id)
    lines = _about_request(session, request) if request else _about_write(session, result.id)
    text = "\n".join(lines)
    return text if 0 < len(text) <= MAX_QUESTION else None


def _about_write(session: Session, memory_id: str) -> list[str]:
    memory = session.store.get(memory_id, scope=session.scope)
    if memory is None or memory.review != "pending" or policy.INHERITED.intersection(memory.reasons):
        return []
    about = f" about {memory.about!r}" if memory.about else ""
    lines = [f"The agent asks to store this memory{about}:", repr(memory.text), f"Note: {memory.reason}."]
    if old := session.store.get(memory.supersedes or "", scope=session.scope):
        return [*lines, "It replaces:", repr(old.text)] if _may_quote(session, old) else []
    return lines


def _about_request(session: Session, request: gates.Request) -> list[str]:
    memory_id = request.arguments["id"]
    if request.action == "erase":
        memories = session.store.erase(memory_id, scope=session.scope, dry_run=True).memories
    else:
        memories = [session.store.why(memory_id, scope=session.scope).memory]
    if not all(_may_quote(session, memory) for memory in memories):
        return []
    wish = _WISHES[request.action].format(to=request.arguments.get("to"))
    caution = ["It has read untrusted content."] if session.conversation().tainted else []
    return [f"The agent asks to {wish}:", *(repr(memory.text) for memory in memories), *caution]


def _may_quote(session: Session, memory: Memory) -> bool:
    """A host may let its model see the question."""
    vetted = not memory.untrusted and (not memory.reasons or memory.review == "approved")
    return vetted and memory.peer == session.peer


def _decide(session: Session, result: Result, question: Question, approved: bool) -> Result:
    review = session.store.review
    with _deciding:
        # A second approval of a write would vouch for it, and an erasure may reach further by now.
        if _question(session, result) != question.text:
            note = "It changed while the person was asked, so the answer was not used."
            return Result(status="changed", id=result.id, note=note)
        item = (review.approve if approved else review.reject)(result.id, scope=session.scope, by=REVIEWER)
    if isinstance(item, Memory):
        return about_memory(item, "stored")
    done = "erased" if item.action == "erase" else "done"
    return Result(status=done if approved else "rejected", id=item.arguments["id"])
