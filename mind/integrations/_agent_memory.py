"""An agent's memory, whatever its framework. An adapter only says what the model has been shown."""

import hashlib
import logging
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypedDict
from uuid import UUID

from mind.integrations._reads import Read, well_formed
from mind.store import limits
from mind.store.conversation import Conversation
from mind.store.records import DEFAULT_SCOPE, QuotaExceeded
from mind.store.store import MemoryStore
from mind.types import MindError

REMEMBER_DESCRIPTION = (
    "Saves something for later conversations, such as a preference or a fact about the user. Pass the user's "
    "own words: whole sentences, exactly as the user wrote them. Anything else may have to wait for a "
    "person's review. Save what a tool returned in a separate call."
)
DEFAULT_K, DEFAULT_BUDGET = 10, 2_000
_QUERY_ENDS = 1_000
DELEGATION = Read("tool", tool="another agent")
_log = logging.getLogger("mind")

Scope = str | Callable[[Any], object] | None


class Options(TypedDict, total=False):
    """The keyword arguments of `AgentMemory`."""

    scope: Scope
    sensitive: Iterable[str]
    trusted_tools: Iterable[str]
    trusted_sites: Iterable[str]
    k: int
    budget: int


class Chat(TypedDict):
    """Where a run keeps its memory. It is plain data, so that a framework can checkpoint it."""

    scope: str
    conversation: str
    delegated: bool
    """Another agent wrote its prompt, so nothing in it is the user's word."""


_calling: ContextVar[tuple[MemoryStore, Chat] | None] = ContextVar("mind_calling", default=None)


class AgentMemory:
    def __init__(
        self,
        store: MemoryStore,
        *,
        scope: Scope = None,
        sensitive: Iterable[str] = (),
        trusted_tools: Iterable[str] = (),
        trusted_sites: Iterable[str] = (),
        k: int = DEFAULT_K,
        budget: int = DEFAULT_BUDGET,
    ) -> None:
        if not isinstance(store, MemoryStore):
            raise MindError(f"store must be a mind.MemoryStore, not {type(store).__name__}.")
        self.store = store
        self._scope = scope if scope is None or callable(scope) else limits.name(scope, "The scope")
        self.sensitive = frozenset(
            limits.name(name, "A sensitive tool's name") for name in limits.several(sensitive, "sensitive")
        )
        self._trusted_tools = limits.several(trusted_tools, "trusted_tools")
        self._trusted_sites = limits.several(trusted_sites, "trusted_sites")
        self._k, self._budget = limits.count(k, "k"), limits.count(budget, "budget", high=10**9)
        self._unreported = set(self.sensitive)
        self.conversation(new_chat(DEFAULT_SCOPE, None))  # checks what is trusted now, not in the first run

    def scope(self, run: object, user: object, otherwise: str = DEFAULT_SCOPE) -> str:
        """`run` goes to a `scope` function, and `user` is the id that the run itself names."""
        if callable(self._scope):
            scope = self._scope(run)
        else:
            scope = self._scope or (otherwise if user is None else user)
        return limits.name(str(scope) if isinstance(scope, int | UUID) else scope, "The scope")

    def begin(self, run: object, user: object, conversation: object, delegated: bool = False) -> Chat:
        """A run that a tool starts joins its caller's chat, if it has the same memory."""
        calling = _calling.get()
        scope = self.scope(run, user, calling[1]["scope"] if calling else DEFAULT_SCOPE)
        if calling and calling[0] is self.store and calling[1]["scope"] == scope:
            return {**calling[1], "delegated": True}
        chat = new_chat(scope, conversation)
        if delegated or calling:
            chat["delegated"] = True
            self.record(chat, reads=[DELEGATION])
        return chat

    @contextmanager
    def calling_tool(self, chat: Chat) -> Iterator[None]:
        token = _calling.set((self.store, chat))
        try:
            yield
        finally:
            _calling.reset(token)

    def conversation(self, chat: Chat) -> Conversation:
        return self.store.conversation(
            chat["conversation"],
            scope=chat["scope"],
            trusted_tools=self._trusted_tools,
            trusted_sites=self._trusted_sites,
        )

    def record(self, chat: Chat, turns: Iterable[str] = (), reads: Iterable[Read] = ()) -> bool:
        """Notes the user's turns and what else the model is shown. True if the chat is now tainted."""
        conversation = self.conversation(chat)
        for turn in () if chat["delegated"] else dict.fromkeys(turns):
            if len(turn) <= limits.MAX_TEXT:  # a longer one is a pasted document, and vouches for nothing
                conversation.heard(well_formed(turn))
        for read in dict.fromkeys(reads):
            conversation.read(read.source, origin=read.origin, tool=read.tool)
        return conversation.tainted

    def recalled(self, chat: Chat, turns: Iterable[str]) -> str:
        """The escaped block for the user's last turn. It is empty if nothing is recalled."""
        query = next((turn for turn in reversed(list(turns)) if turn.strip()), "")
        if len(query) > 2 * _QUERY_ENDS:  # the request stands before or after a pasted document
            query = f"{query[:_QUERY_ENDS]}\n{query[-_QUERY_ENDS:]}"
        return self.conversation(chat).context(well_formed(query), k=self._k, budget=self._budget)

    def remember(self, chat: Chat, text: str) -> str:
        """The tool's answer. It quotes nothing, since the model reads it as trusted."""
        try:
            receipt = self.conversation(chat).add(well_formed(text), source="agent")
        except QuotaExceeded:
            return "Not saved: the memory is full. Tell the user, and do not try again."
        if receipt.status == "dropped":
            return "There was nothing to save."
        if not receipt.untrusted:
            return "Saved."
        return (
            "Not saved yet: it waits for a person's review. If the user said it, pass the user's own "
            "sentences, word for word. Otherwise tell the user, and do not try another way."
        )

    def check_tools(self, names: Iterable[str]) -> None:
        """A misspelt name would leave its tool unguarded. Tools can come and go, so it is not an error."""
        missing, self._unreported = self._unreported.difference(names), set()
        for name in sorted(missing):
            _log.warning("The sensitive tool %r is not among the tools that can be held.", name)


def new_chat(scope: str, conversation: object) -> Chat:
    name = secrets.token_hex(8) if conversation in (None, "") else str(conversation)
    if len(name) > limits.MAX_NAME:
        name = hashlib.sha256(name.encode()).hexdigest()
    return {"scope": scope, "conversation": name, "delegated": False}


def first_field(name: str, *holders: object) -> Any:
    """The attribute or key of that name, from the first of `holders` that has it."""
    found = (each.get(name) if isinstance(each, Mapping) else getattr(each, name, None) for each in holders)
    return next((value for value in found if value is not None), None)
