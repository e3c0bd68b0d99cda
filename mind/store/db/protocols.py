"""What a transaction offers. An engine's classes inherit from these, and so get the few method bodies.

A memory's key is a whole number that is unique in the store, and grows with each write to a scope.
Memories come back by key, and times are in microseconds.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any, Literal, NamedTuple, Protocol, TypedDict, Unpack

from mind.store import limits
from mind.store.db.conditions import ANY, Condition, Order, Pool
from mind.store.db.packing import Packing
from mind.store.events import Event
from mind.store.marks import Keywords
from mind.store.records import Memory, Read, Trust
from mind.store.sites import Senders
from mind.types import Floats, MindError

SITTING = 6 * 3_600 * 10**6
Relative = Literal["children", "parents", "later", "earlier"]
"""By derivation, or by correction."""
AuditRow = tuple[int, int, str | None, str, str, str, bytes]
"""A number, time, scope, action, source, details and hash. The details must be kept byte for byte."""
Page = tuple[str, Mapping[str, Sequence[Any]]]
"""The name of a table, and some of its rows as columns."""


class NewMemories(NamedTuple):
    """What differs between memories that are inserted together. Columns, since bulk writes are large."""

    ids: Sequence[str]
    texts: Sequence[str]
    identities: Iterable[bytes]
    salts: Sequence[bytearray]
    vectors: Sequence[bytearray]


class Changes(TypedDict, total=False):
    """The fields of a `Memory` that `update` can set."""

    kind: str
    reasons: Sequence[str]
    span: tuple[int, int] | None
    private: bool
    importance: float
    updated_at: datetime
    expires_at: datetime | None
    fields: dict[str, Any]
    supersedes: str | None
    merged_into: str | None
    tier: str


class Standing(NamedTuple):
    """The trust and kind that a memory had until some time."""

    until: int
    trust: int
    kind: str


class Memories(Protocol):
    """The memories of the transaction's scope."""

    scope: str

    def create_scope(self) -> None: ...

    def revision(self) -> tuple[int, int]:
        """How many memories were ever written, and how many changes of trust and erasures there were."""

    def select(
        self, only: Condition = ANY, order: Order = "oldest", limit: int | None = None, offset: int = 0
    ) -> dict[int, Memory]: ...

    def keys(self, only: Condition, order: Order = "oldest", limit: int | None = None) -> list[int]: ...

    def by_keys(self, keys: Iterable[int], only: Condition = ANY) -> dict[int, Memory]:
        """In the order of `keys`."""

    def by_id(self, memory_id: str, only: Condition) -> dict[int, Memory]: ...

    def find(self, memory_id: str, only: Condition = ANY) -> tuple[int, Memory] | None:
        return next(iter(self.by_id(limits.text(memory_id, "An id", limits.MAX_NAME), only).items()), None)

    def require(self, memory_id: str, only: Condition = ANY) -> tuple[int, Memory]:
        if found := self.find(memory_id, only):
            return found
        raise MindError(f"The scope {self.scope!r} has no memory {memory_id!r}.")

    def count(self, only: Condition, groups: Mapping[str, Condition]) -> dict[str, int]: ...

    def count_by_origin(self) -> dict[str, int]:
        """Of those that have one of their own."""

    def first_judged(self, only: Condition) -> int | None:
        """The earliest time at which one of them came to this store, or last had its trust set."""

    def origins(self, only: Condition) -> dict[int, str | None]:
        """Each one's own, newest first."""

    def keys_by_origin(self) -> Iterator[tuple[str, int]]:
        """Each memory with its own origin, and with each origin and tool that was read before it."""

    def known_origins(self) -> list[str]:
        """Those of the memories, and the origins and tools that conversations have read."""

    def reach(self, keys: Iterable[int], *steps: Relative) -> list[int]:
        """These keys and all that any number of such steps lead to, oldest first."""

    def repeats(self, like: Memory, identities: list[bytes], parent: int | None) -> dict[bytes, int]:
        """Keys by identity, of those with the section, fields, metadata, times, peers and target of `like`.

        One that has expired counts only if `like` expires at the same time.
        """

    def insert(self, like: Memory, new: NewMemories) -> Sequence[int]:
        """Gives their keys. Searches may miss them until the transaction commits."""

    def mark_again(self) -> None:
        """Works out the words and marks of every scope's memories anew. `Search.rebuild` must follow."""

    def add_parents(self, keys: Sequence[int], parents: Collection[int]) -> None: ...

    def update(self, keys: Iterable[int], **changes: Unpack[Changes]) -> None: ...

    def count_use(self, keys: list[int], at: int) -> None: ...

    def set_trust(
        self, key: int, before: Trust, trust: Trust, reasons: Sequence[str], review: str | None
    ) -> None: ...

    def erase(self, keys: list[int]) -> None:
        """With all that hangs on them. `Database.scrub` then removes their bytes."""

    def standings(self, keys: Iterable[int]) -> Mapping[int, list[Standing]]:
        """Oldest first. Every key has an entry."""

    def add_standing(self, key: int, standing: Standing) -> None: ...

    def reads(self, keys: Iterable[int]) -> Mapping[int, list[Read]]:
        """What was read before each was written, oldest first. Every key has an entry."""

    def add_reads(self, keys: Sequence[int], reads: Iterable[Read]) -> None: ...

    def clear_reads(self, key: int) -> None: ...

    def add_changed_value(self, key: int, earlier: int, was: str, now: str) -> None: ...

    def index_rejections(self, wording: Callable[[str], bytes]) -> bool:
        """Files the rejected memories that are not yet filed by their wording. False if none is rejected."""

    def is_rejected(self, wording: bytes) -> bool: ...

    def corrections(self, known_at: int | None) -> list[tuple[str, str, int | None, int, str, int]]:
        """Newest first: id, `supersedes`, `valid_from`, trust and kind then, and highest trust ever."""

    def facts(self, only: Condition, known_at: int | None) -> list[tuple[str, str, int, int, str]]:
        """Id, the id that it is merged into or else its own, key, and trust and kind then."""

    def set_shared(self, key: int, reader: str, shared: bool) -> bool:
        """Whether that changed anything."""

    def peers(self) -> list[str]:
        """Every owner, subject and reader, sorted."""

    def drop_readers(self, readers: list[str]) -> None:
        """Takes back all that was shared with them."""

    def keep_apart(self, key: int, other: int) -> None: ...

    def kept_apart(self) -> set[tuple[int, int]]: ...


class Search(Protocol):
    """The indexes of the transaction's scope. `only` applies before the best `depth` are taken."""

    def by_words(
        self, pool: Pool, only: Condition, asked: Keywords, depth: int, reader: str | None = None
    ) -> dict[int, float]:
        """Weighted sums of `bm25.scores`, best first, and the newer first in a tie.

        The statistics count only those of the pool that `reader` or nobody owns.
        """

    def by_vector(
        self, pool: Pool, only: Condition, packing: Packing, vector: Floats, depth: int
    ) -> list[int]:
        """The nearest first."""

    def rarity(self, pool: Pool, packing: Packing, reader: str | None = None) -> Floats:
        """A weight for each dimension, higher the fewer vectors use it. They count as for `by_words`."""

    def vectors(self, keys: list[int], packing: Packing) -> Floats: ...

    def signals(self, pool: Pool, keys: list[int]) -> list[tuple[int, bytes | None, str, float, int, int]]:
        """Key, packed vector, marks, importance, uses, and when it was last written or used."""

    def beside(self, only: Condition, keys: list[int], reach: int) -> list[tuple[int, int, int]]:
        """Each key with each neighbour, and the steps to it: -1 is the one before, and 1 the one after.

        A message's are in its channel. Another memory's are in its conversation, within a `SITTING` of it.
        Those that do not meet `only` are passed over as if they had never been written.
        """

    def rebuild(self) -> None:
        """Makes the engine's own indexes of every scope again, from the stored words and vectors."""

    def reindex(self, embed: Callable[[Sequence[str]], list[bytearray]]) -> None:
        """Makes the vectors of every scope anew, and then rebuilds."""

    def features(self, keys: list[int], fingerprint: str) -> dict[int, bytes]: ...

    def keep_features(self, features: Mapping[int, bytes], fingerprint: str) -> None:
        """Passes over a memory that has been erased meanwhile."""

    def file_under(self, key: int, terms: Iterable[str]) -> None:
        """Adds a memory to the index of accounts and addresses."""

    def filed_under(self, terms: Iterable[str], only: Condition, limit: int) -> list[int]:
        """Up to `limit` for each term. The most trusted come first, and then the newest."""

    def refile(self, only: Condition, terms: Callable[[str, str | None], Iterable[str]]) -> None:
        """Rebuilds that index for every scope. `terms` is handed each text, and whom it is about."""

    def add_entities(self, graph_row: int, memory: int, is_subject: Mapping[str, bool]) -> None: ...

    def has_entities(self) -> bool: ...

    # In the next three, only vetted graph rows count, and `only` is about the memories that they describe.
    def entities(self, memory: int, only: Condition) -> list[str]: ...

    def naming(self, entity: str, only: Condition, limit: int) -> dict[int, bool]:
        """For each memory that names the entity, whether that is its subject."""

    def graph_rows(self, entity: str, only: Condition) -> list[int]:
        """Newest first."""


class Oversight(Protocol):
    """The requests, conversations and revocations of the transaction's scope, and the store's canaries."""

    def requests(self, request_id: str | None) -> list[tuple[str, str, dict[str, str], int]]:
        """The id, action, arguments and time of those that wait, or of this one, oldest first."""

    def request_state(self, digest: bytes) -> tuple[str, str] | None:
        """Its id and its state."""

    def add_request(self, request_id: str, action: str, arguments: dict[str, str], digest: bytes) -> None: ...

    def answer_request(self, request_id: str, state: str) -> None:
        """Drops its arguments."""

    def remove_request(self, request_id: str) -> None: ...

    def scopes_with_requests(self) -> list[str]: ...

    def taint(self, conversation: str | None) -> str | None:
        """Its cause."""

    def add_taint(self, conversation: str, cause: str) -> bool:
        """False if it was tainted already."""

    def reads(self, conversation: str | None) -> list[Read]:
        """Oldest first."""

    def add_read(self, conversation: str, read: Read) -> bool:
        """False if the conversation has read the same before."""

    def readers(self, origins: list[str]) -> list[tuple[str, str]]:
        """The conversations that have read one of these origins or tools, each with the read's source."""

    def drop_reads(self, origins: list[str]) -> None: ...

    def add_met(self, conversation: str, keys: Iterable[int], at: int) -> None: ...

    def met(self, conversation: str) -> list[Read]:
        """Where the untrusted memories that it met came from."""

    def drop_heard(self, sentences: Iterable[bytes] | None) -> None:
        """From every conversation. None drops them all."""

    def add_heard(self, conversation: str, sentences: Iterable[bytes]) -> int:
        """How many were new."""

    def has_heard(self, conversation: str, sentence: bytes) -> bool: ...

    def conversations(self) -> list[str]:
        """Those that are tainted or have read something, sorted."""

    def heard(self) -> Iterator[tuple[str, bytes]]:
        """Each conversation and sentence, by conversation."""

    def revoked(self) -> Senders:
        return Senders(self.revoked_origins(), self.revoked_sites())

    def revoked_origins(self) -> list[str]:
        """Sorted."""

    def revoked_sites(self) -> list[str]:
        """Sorted."""

    def set_site_revoked(self, site: str, revoked: bool) -> bool:
        """Whether that changed anything."""

    def set_revoked(self, origin: str, revoked: bool) -> bool:
        """Whether that changed anything."""

    def canaries(self) -> list[str]: ...

    def add_canary(self, token: str) -> None: ...


class AuditTable(Protocol):
    """The one chain of the whole store."""

    def in_turn(self, append: Callable[[], None]) -> None:
        """Calls `append` before the commit. An engine puts that off, if other writers would have to wait."""
        append()

    def head(self) -> str | None:
        """Once a writing transaction has asked, no other may append until it ends."""

    def append(self, rows: Sequence[AuditRow], head: str) -> None: ...

    def remove_through(self, number: int) -> None:
        """Deletes this entry and all before it."""

    def rows(
        self, only: Condition = ANY, newest_first: bool = False, limit: int | None = None, offset: int = 0
    ) -> Iterator[AuditRow]: ...

    def count(self, only: Condition, groups: Mapping[str, Condition]) -> dict[str, int]: ...

    def sealed(self) -> Iterator[tuple[str, str, bytes, str, str, str | None, int]]:
        """The scope, id, salt, text, source, origin and trust of every memory."""


class Transaction(Protocol):
    scope: str | None
    memories: Memories
    search: Search
    oversight: Oversight
    audit: AuditTable
    events: tuple[Event, ...] = ()
    """What to announce once it has committed."""

    def scopes(self) -> list[str]:
        """Sorted."""

    def drop_scope(self) -> None:
        """Deletes the scope and all its rows but the audit entries. Its keys are never used again."""

    def setting(self, name: str, default: Any = None) -> Any: ...

    def set_setting(self, name: str, value: object) -> None:
        """None deletes it."""

    def dump(self) -> Iterator[Page]:
        """The whole store but for the engine's own indexes, in a form that every engine loads."""

    def load(self, pages: Iterable[Page]) -> Counter[str]:
        """Into a store that is empty. Gives the number of rows by table."""

    def trial(self) -> AbstractContextManager[None]:
        """What the block changes is undone when it ends."""
