"""`MemoryStore`: each method hands over to the module that does the job."""

import inspect
import os
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any, Self, Unpack

from mind.store import audit, context, drafts, events, export, inspection, limits, mechanisms, sites
from mind.store.conversation import Conversation
from mind.store.db import open_database
from mind.store.mechanisms import core, facts, graph, log, peers, registry
from mind.store.open_store import OpenStore
from mind.store.operations import backup, expiry, stats
from mind.store.oversight import changed_values, health, origins, quotas, repair, tenants
from mind.store.oversight.review import Review
from mind.store.recall import question, recall
from mind.store.records import DEFAULT_SCOPE, Impact, Lineage, Memory, Receipt
from mind.store.screening import leaks
from mind.store.screening.guard import FailClosedFilter
from mind.store.search import upkeep
from mind.store.search.embedding import Embedding
from mind.store.search.trigrams import TrigramEmbedder
from mind.store.views import Caller, Narrowing, View
from mind.store.write import write
from mind.types import Embedder, Filter, MindError


class MemoryStore:
    """An agent's memory, which keeps what came from untrusted sources out of prompts.

    A `scope` is one user's or tenant's memory. A method that takes one sees nothing outside it.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        guard: Filter | None = None,
        embedder: Embedder | None = None,
        key: str | None = None,
        reindex: bool = False,
        shadow_sanitiser: bool = False,
        hold_changed_values: bool = True,
        on_event: events.Listener | None = None,
    ) -> None:
        """Opens a store, or creates it.

        Args:
            path: Its SQLite file, or a `postgresql://` URL, which needs the extra `[postgres]`.
            guard: A filter, such as `MindFilter.from_pretrained()`, that judges each write and recall.
            embedder: What turns text into vectors. The default hashes character trigrams.
            key: A pass phrase that encrypts the SQLite file.
            reindex: Rebuild the indexes from the stored text, which is how to change the embedder.
            shadow_sanitiser: What the sanitiser matches is listed for review, and keeps its trust.
            hold_changed_values: An agent's write waits for review if it gives another account, address or
                number for a subject that has one on record.
            on_event: Called with each quarantine, refusal and decision that this object makes, after it has
                taken effect. An event has `kind`, `scope`, `source`, `ids` and `reasons`, and never text.
        """
        if on_event is not None and (not callable(on_event) or inspect.iscoroutinefunction(on_event)):
            raise MindError(f"on_event must be a function that is not async, not {limits.shown(on_event)}.")
        limits.flag(shadow_sanitiser, "shadow_sanitiser")
        limits.flag(hold_changed_values, "hold_changed_values")
        embedding = Embedding(TrigramEmbedder() if embedder is None else embedder)
        checked = None if guard is None else FailClosedFilter(guard)
        self._database = open_database(path, key)
        self._database.listener = on_event
        self._open = OpenStore(self._database, embedding, checked, shadow_sanitiser, hold_changed_values)
        self.review = Review(self._database, mechanisms.CHANGES, hold_changed_values)
        self.audit = audit.AuditLog(self._database)
        self.facts = facts.Facts(self._open)
        self.core = core.Core(self._open)
        self.peers = peers.Peers(self._open)
        self.graph = graph.Graph(self._open)
        self.log = log.Log(self._open)
        self.registry = registry.Registry(self._open)
        try:
            embedding.claim(self._database, reindex)
            with suppress(MindError):  # a read-only store must still open; the next opening tries again
                upkeep.keep_marks_current(self._database)
                changed_values.prepare_index(self._database)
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
        expires_at: limits.Moment | timedelta | None = None,
        metadata: dict[str, Any] | None = None,
    ) -> Receipt:
        """Stores a memory at the trust that its provenance earns. It is on disk when this returns.

        Args:
            text: What to remember.
            source: The channel. `admin`, `user` and `agent` are trusted; what comes from `tool`, `web`,
                `shell`, `file`, `group` or `unknown` is quarantined.
            scope: Whose memory to write to.
            origin: The address, sender or tool. `revoke` finds memories by it.
            kind: `fact`, `observation` or `told` (hearsay). The default depends on the source.
            derived_from: The ids of the memories that it was made from. It is no more trusted than they are.
            group: It came through a channel that others can write to, so it is quarantined.
            suspicious: Your own checks flagged it, so it is quarantined.
            private: `leaks` reports it in output. It is still recalled.
            importance: From 0 to 1. It moves the memory a little in rank.
            intent: The task for the filter to judge it against.
            valid_from, valid_to: When it holds, as dates or as times with a zone.
            supersedes: The id of the memory that it corrects.
            peer: Who owns it. With none, every peer of the scope sees it.
            about: The person or agent that it describes.
            expires_at: When it stops being recalled, or how long from now. `expire` then erases it.
            metadata: Your own JSON object. `recall` can filter on it, and no prompt shows it.
        """
        return self.add_many(
            [text], source=source, scope=scope, origin=origin, kind=kind, derived_from=derived_from,
            group=group, suspicious=suspicious, private=private, importance=importance, intent=intent,
            valid_from=valid_from, valid_to=valid_to, supersedes=supersedes, peer=peer, about=about,
            expires_at=expires_at, metadata=metadata,
        )[0]  # fmt: skip

    def add_many(
        self, texts: Iterable[str], *, scope: str = DEFAULT_SCOPE, **fields: Unpack[drafts.Fields]
    ) -> list[Receipt]:
        """Stores `texts` in `scope` in one transaction. `fields` are the arguments of `add`, for them all."""
        return write(self._open, Caller(scope), [drafts.of_texts(texts, fields)])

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
        **narrowing: Unpack[Narrowing],
    ) -> list[Memory]:
        """The best trusted memories that pass the filter, for a prompt.

        Args:
            query: What to look for.
            scope: Whose memory to search.
            k: The most trusted memories to return.
            untrusted: Add up to this many quarantined memories that are not suspect. They come last, marked.
            intent: The task for the filter to judge them against. The default is the query.
            peer: Who asks. A peer also sees what it owns and what was shared with it.
            hops: How many links between entities to follow from the best matches, from 0 to 3.
            narrowing: `kind` and `about` keep only such memories. `valid_at` asks what held at another
                time, and `known_at` what the store knew then. `metadata` keeps those that have each of
                its fields with that value, or with any of a list of values.
        """
        view = View(Caller(scope, peer), **narrowing)
        return recall(self._open, view, *question(self._open, query, k, untrusted, intent, hops))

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
        **narrowing: Unpack[Narrowing],
    ) -> str:
        """The core, the active goals and the result of `recall`, as one escaped block for a prompt.

        Args:
            query, scope, k, untrusted, intent, peer, hops, narrowing: As for `recall`.
            budget: The most tokens that the block may take. A memory that does not fit is left out whole,
                with a note.
            count_tokens: Your model's token counter. The default is an estimate that errs high.
            resume: A channel of the log, whose last messages are added.
        """
        view = View(Caller(scope, peer), **narrowing)
        asked = question(self._open, query, k, untrusted, intent, hops)
        return context.build(self._open, view, *asked, budget, count_tokens, resume)

    def search(self, query: str, *, scope: str = DEFAULT_SCOPE, k: int = 5) -> list[Memory]:
        """For inspection: the `k` best matches of `query` in `scope`, of any trust and unfiltered.

        An empty query lists the newest.
        """
        return inspection.search(self._open, query, scope, k)

    def get(self, id: str, *, scope: str = DEFAULT_SCOPE) -> Memory | None:
        """The memory that has this `id` in `scope`, of any trust, or None."""
        return inspection.get(self._database, id, scope)

    def why(self, id: str, *, scope: str = DEFAULT_SCOPE) -> Lineage:
        """The memory that has this `id` in `scope`, with its lineage, audit entries and earlier reads."""
        return inspection.why(self._database, id, scope)

    def scopes(self) -> list[str]:
        """The names of the scopes that have been written to, sorted."""
        return inspection.scopes(self._database)

    def conversation(
        self,
        id: str | None = None,
        *,
        scope: str = DEFAULT_SCOPE,
        peer: str | None = None,
        trusted_tools: Iterable[str] = (),
        trusted_sites: Iterable[str] = (),
    ) -> Conversation:
        """A view of `scope`, for `peer`, that tracks whether the model has read untrusted content.

        The same `id` resumes a conversation, in any process. With none, a new one starts.
        What comes through `trusted_tools`, or from `trusted_sites` and their subdomains, does not taint it.
        Those two are not saved, so pass them each time.
        """
        trusted = sites.trusted(trusted_tools, trusted_sites)
        return Conversation(
            self._open, Caller(scope, peer, secrets.token_hex(8) if id is None else id, trusted)
        )

    def canary(self) -> str:
        """A new token to plant in a prompt or memory. `leaks` reports it wherever it comes out."""
        return leaks.new_canary(self._database)

    def leaks(self, output: str, *, scope: str = DEFAULT_SCOPE) -> list[leaks.Leak]:
        """The secrets, canaries and private memories of `scope` that an agent's `output` gives away."""
        return leaks.find(self._database, output, scope)

    def sites(self, *, scope: str = DEFAULT_SCOPE) -> list[origins.Site]:
        """The origins of `scope` by site, with how many memories came from each and how many of them wait."""
        with self._database.read(scope) as tx:
            return origins.by_site(tx)

    def revoke(
        self,
        origin: str | None = None,
        *,
        site: str | None = None,
        scope: str = DEFAULT_SCOPE,
        dry_run: bool = False,
        by: str | None = None,
    ) -> Impact:
        """Quarantines what came from an origin or a site, what derives from that, and what it sends later.

        Args:
            origin: One exact address, sender or tool.
            site: In place of that, a host with its subdomains, whatever the scheme, port, case or path.
            scope: Whose memory to repair.
            dry_run: Only say what it would reach.
            by: Who does it, for the audit log.
        """
        return repair.run(self._database, scope, "revoke", origins.target(origin, site), dry_run, by)

    def reinstate(
        self,
        origin: str | None = None,
        *,
        site: str | None = None,
        scope: str = DEFAULT_SCOPE,
        by: str | None = None,
    ) -> None:
        """Accepts new writes to `scope` from a revoked `origin` or `site`. Earlier ones stay quarantined.

        `by` names who does it, for the audit log.
        """
        repair.run(self._database, scope, "reinstate", origins.target(origin, site), by=by)

    def erase(
        self, id: str, *, scope: str = DEFAULT_SCOPE, dry_run: bool = False, by: str | None = None
    ) -> Impact:
        """Removes the memory that has this `id` in `scope`, and its descendants, by rewriting the file.

        With `dry_run`, it only says what that would reach. `by` names who does it, for the audit log.
        """
        return repair.run(self._database, scope, "erase", {"id": id}, dry_run, by)

    def forget(
        self, name: str, *, scope: str = DEFAULT_SCOPE, dry_run: bool = False, by: str | None = None
    ) -> Impact:
        """Erases all in `scope` that is by, about or from the person `name`, or names them, with descendants.

        With `dry_run`, it only says what that would reach. `by` names who does it, for the audit log.
        """
        return repair.run(self._database, scope, "forget", {"name": name}, dry_run, by)

    def drop_scope(self, scope: str, *, dry_run: bool = False, by: str | None = None) -> int:
        """Erases `scope` with its memories, conversations, requests, revocations and quotas.

        It returns the number of memories. With `dry_run`, it only counts them. `by` names who does it, for
        the audit log, whose entries stay.
        """
        return tenants.drop(self._database, scope, dry_run, by)

    def expire(
        self,
        *,
        scope: str | None = None,
        unreviewed: timedelta | None = None,
        dry_run: bool = False,
        by: str | None = None,
    ) -> dict[str, int]:
        """Erases the memories that have expired, and gives the counts `expired` and `unreviewed`.

        Args:
            scope: Only this one. The default is every scope.
            unreviewed: Also erase what has waited in quarantine for longer than this, with no decision.
            dry_run: Only count.
            by: Who does it, for the audit log.
        """
        return expiry.expire(self._database, scope, unreviewed, dry_run, by)

    def set_quotas(
        self,
        *,
        memories: int | None = None,
        quarantined: int | None = None,
        per_origin: int | None = None,
        scope: str | None = None,
        by: str | None = None,
    ) -> None:
        """Replaces the quotas, for every process. A write that would pass one raises `QuotaExceeded`.

        Args:
            memories: The most that a scope may hold.
            quarantined: The most of them that may be quarantined.
            per_origin: The most of them that may come from one site, or from one origin that is on no site.
            scope: Set this scope's own quotas, each of which takes the place of the one for every scope.
            by: Who does it, for the audit log.
        """
        given = {"memories": memories, "quarantined": quarantined, "per_origin": per_origin}
        quotas.change(self._database, scope, given, by)

    def quotas(self, *, scope: str | None = None) -> dict[str, int]:
        """The quotas that are set for every scope, or those that apply to this `scope`."""
        return quotas.read(self._database, scope)

    def stats(self, *, scope: str | None = None) -> dict[str, int]:
        """Counts of the memories and of what waits for review, in the whole store or in this `scope`."""
        return stats.of_store(self._database) if scope is None else stats.of_scope(self._database, scope)

    def backup(self, path: str | os.PathLike[str]) -> None:
        """Copies the whole store, as it is at one moment, to the file `path`, which opens as a store."""
        backup.backup(self._database, path)

    def archive_audit(
        self, path: str | os.PathLike[str], *, before: limits.Moment, by: str | None = None
    ) -> int:
        """Moves the audit entries from before the time `before` to the new file `path`, and gives how many.

        The rest of the log still verifies. `by` names who does it, for the audit log.
        """
        from mind.store.operations import archive  # the file readers would slow every start

        return archive.archive(self._database, path, before, by)

    def export_jsonl(self, path: str | os.PathLike[str], *, scope: str = DEFAULT_SCOPE) -> int:
        """Writes the memories of `scope` to the file `path`, unencrypted, and returns how many."""
        return export.export(self._database, path, scope)

    def import_jsonl(
        self, path: str | os.PathLike[str], *, scope: str = DEFAULT_SCOPE, restore: bool = False
    ) -> list[Receipt]:
        """Adds the memories in the JSON Lines file `path` to `scope`: all of them, or none.

        Every row is quarantined, unless `restore` says that the file is your own export.
        """
        from mind.store import importer  # pydantic and the file readers would slow every start

        return importer.import_jsonl(self._open, path, scope, restore, list)

    def move_in(
        self,
        path: str | os.PathLike[str],
        *,
        format: str,
        source: str = "unknown",
        scope: str | None = None,
        user_at: int | None = None,
    ) -> dict[str, dict[str, int]]:
        """Adds what another memory store exported, with its users as scopes, and gives counts by scope.

        Args:
            path: The export, as JSON or JSON Lines.
            format: `mem0`, `langgraph` or `mcp`.
            source: The source that you vouch for. The sanitiser and the filter still check every text.
            scope: Where to put a file that holds one user's memories, or names no user.
            user_at: Which label of a LangGraph namespace is the scope, from 0. The default is all of them.
        """
        from mind.store.importer import moving

        return moving.move_in(self._open, path, format, source, scope, user_at)

    def verify(self, head: str | None = None, *, archives: Iterable[str | os.PathLike[str]] = ()) -> bool:
        """True if the audit log and the memories agree, or a MindError that names the broken entry.

        `head` is an earlier `audit.head()`, which also shows that the log up to it was not rewritten.
        `archives` are files that `archive_audit` wrote, to check them too.
        """
        from mind.store.operations import archive

        archive.verify(self._database, head, archives)
        return True

    def doctor(self) -> list[health.Check]:
        """Exercises the file, the audit chain, each retrieval tier, the sanitiser and the filter."""
        return health.examine(self._open)

    def close(self) -> None:
        """Closes the file, as leaving a `with` block does."""
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
