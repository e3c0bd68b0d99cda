"""`MemoryStore`: each method hands over to the module that does the job."""

import os
import secrets
from collections.abc import Callable, Iterable
from typing import Self, Unpack

from mind.store import audit, context, drafts, export, inspection, limits, views, write
from mind.store.conversation import Conversation
from mind.store.db.sqlite.database import Database, setting
from mind.store.mechanisms import CHANGES
from mind.store.mechanisms.core import Core
from mind.store.mechanisms.facts import Facts
from mind.store.mechanisms.graph import Graph
from mind.store.mechanisms.log import Log
from mind.store.mechanisms.peers import Peers
from mind.store.mechanisms.registry import Registry
from mind.store.open_store import Parts
from mind.store.oversight import health, repair
from mind.store.oversight.review import Review
from mind.store.records import DEFAULT_SCOPE, Impact, Lineage, Memory, Receipt
from mind.store.screening import leaks
from mind.store.screening.guard import Screen
from mind.store.search.embedding import Embedding
from mind.store.search.ranking import Ranker
from mind.store.search.trigrams import TrigramEmbedder
from mind.types import Embedder, Filter


class MemoryStore:
    """An agent's memory in one SQLite file, which keeps what came from untrusted sources out of prompts."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        guard: Filter | None = None,
        embedder: Embedder | None = None,
        key: str | None = None,
        reindex: bool = False,
    ) -> None:
        """`key` encrypts the file. `reindex` rebuilds its indexes, which is how to change the embedder."""
        embedding = Embedding(TrigramEmbedder() if embedder is None else embedder)
        screen = None if guard is None else Screen(guard)
        self._database = Database(path, key)
        self._parts = Parts(self._database, Ranker(embedding), screen)
        self.review = Review(self._database, CHANGES)
        self.audit = audit.AuditLog(self._database)
        self.facts = Facts(self._parts)
        self.core = Core(self._parts)
        self.peers = Peers(self._parts)
        self.graph = Graph(self._parts)
        self.log = Log(self._parts)
        self.registry = Registry(self._parts)
        try:
            self._start(embedding, reindex)
        except BaseException:
            self.close()
            raise

    def add(
        self,
        text: str,
        *,
        source: str = "unknown",
        scope: str = DEFAULT_SCOPE,
        origin: str | None = None,
        kind: str | None = None,
        derived_from: Iterable[str] = (),
        group: bool = False,
        suspicious: bool = False,
        private: bool = False,
        importance: float = 0.5,
        intent: str | None = None,
        valid_from: limits.Moment | None = None,
        valid_to: limits.Moment | None = None,
        supersedes: str | None = None,
        peer: str | None = None,
        about: str | None = None,
    ) -> Receipt:
        """Stores a memory at the trust that its provenance earns. It is on disk when this returns."""
        return self.add_many(
            [text],
            source=source,
            scope=scope,
            origin=origin,
            kind=kind,
            derived_from=derived_from,
            group=group,
            suspicious=suspicious,
            private=private,
            importance=importance,
            intent=intent,
            valid_from=valid_from,
            valid_to=valid_to,
            supersedes=supersedes,
            peer=peer,
            about=about,
        )[0]

    def add_many(
        self, texts: Iterable[str], *, scope: str = DEFAULT_SCOPE, **fields: Unpack[drafts.Fields]
    ) -> list[Receipt]:
        """`add` for texts that share their provenance, in one transaction."""
        return write.write(self._parts, scope, drafts.of_texts(texts, fields))

    def recall(
        self,
        query: str,
        *,
        scope: str = DEFAULT_SCOPE,
        k: int = 5,
        untrusted: int = 0,
        intent: str | None = None,
        peer: str | None = None,
        hops: int = 1,
        **narrowing: Unpack[views.Narrowing],
    ) -> list[Memory]:
        """The best `k` trusted memories that pass the filter, then at most `untrusted` marked others."""
        view = views.View(views.Caller(scope, peer), **narrowing)
        return inspection.recall(self._parts, view, inspection.Question(query, k, untrusted, intent, hops))

    def context(
        self,
        query: str,
        *,
        scope: str = DEFAULT_SCOPE,
        k: int = 5,
        untrusted: int = 0,
        intent: str | None = None,
        budget: int = 1000,
        count_tokens: Callable[[str], int] | None = None,
        peer: str | None = None,
        hops: int = 1,
        resume: str | None = None,
        **narrowing: Unpack[views.Narrowing],
    ) -> str:
        """The core, the active goals and `recall`, rendered for a prompt in at most `budget` tokens."""
        view = views.View(views.Caller(scope, peer), **narrowing)
        question = inspection.Question(query, k, untrusted, intent, hops)
        return context.build(self._parts, view, question, budget, count_tokens, resume)

    def search(self, query: str, *, scope: str = DEFAULT_SCOPE, k: int = 5) -> list[Memory]:
        """For inspection: memories of any trust, unfiltered. An empty query lists the newest."""
        return inspection.search(self._parts, query, scope, k)

    def get(self, id: str, *, scope: str = DEFAULT_SCOPE) -> Memory | None:
        return inspection.get(self._database, id, scope)

    def why(self, id: str, *, scope: str = DEFAULT_SCOPE) -> Lineage:
        """A memory with its ancestors, its descendants and its audit entries."""
        return inspection.why(self._database, id, scope)

    def scopes(self) -> list[str]:
        return inspection.scopes(self._database)

    def conversation(
        self, id: str | None = None, *, scope: str = DEFAULT_SCOPE, peer: str | None = None
    ) -> Conversation:
        """A view that tracks taint. The same `id` resumes it, in any process."""
        return Conversation(self._parts, secrets.token_hex(8) if id is None else id, scope, peer)

    def canary(self) -> str:
        """A new token to plant in a prompt or memory. `leaks` reports it wherever it comes out."""
        return leaks.new_canary(self._database)

    def leaks(self, output: str, *, scope: str = DEFAULT_SCOPE) -> list[leaks.Leak]:
        """The secrets, canaries and private memories that `output` gives away."""
        return leaks.find(self._database, output, scope)

    def revoke(self, origin: str, *, scope: str = DEFAULT_SCOPE, dry_run: bool = False) -> Impact:
        """Quarantines all that came from an origin, all that derives from it, and all it sends later."""
        return repair.run(self._database, scope, "revoke", {"origin": origin}, dry_run)

    def reinstate(self, origin: str, *, scope: str = DEFAULT_SCOPE) -> None:
        """Accepts new writes from a revoked origin. Its earlier memories stay quarantined."""
        repair.run(self._database, scope, "reinstate", {"origin": origin})

    def erase(self, id: str, *, scope: str = DEFAULT_SCOPE, dry_run: bool = False) -> Impact:
        """Removes a memory and its descendants from the disk. It rewrites the file."""
        return repair.run(self._database, scope, "erase", {"id": id}, dry_run)

    def export_jsonl(self, path: str | os.PathLike[str], *, scope: str = DEFAULT_SCOPE) -> int:
        """Writes a scope's memories, unencrypted, and returns how many."""
        return export.export(self._database, path, scope)

    def import_jsonl(
        self, path: str | os.PathLike[str], *, scope: str = DEFAULT_SCOPE, restore: bool = False
    ) -> list[Receipt]:
        """Every row is quarantined, unless `restore` says that the file is your own export."""
        return export.import_(self._parts, path, scope, restore)

    def verify(self, head: str | None = None) -> bool:
        """True, or a MindError that names the broken entry. `head` is an earlier `audit.head()`."""
        audit.verify(self._database, head)
        return True

    def doctor(self) -> list[health.Check]:
        """Exercises the file, the audit chain, each retrieval tier, the sanitiser and the filter."""
        return health.examine(self._parts)

    def close(self) -> None:
        self._database.close()
        self._parts.ranker.indexes.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self, embedding: Embedding, reindex: bool) -> None:
        with self._database.read() as sql:
            is_new = setting(sql, "embedder") is None
        if reindex:
            health.reindex(self._database, embedding)
        with self._database.write() if is_new else self._database.read() as sql:
            if setting(sql, "embedder") is None:
                embedding.claim(sql)
            embedding.check(sql)
