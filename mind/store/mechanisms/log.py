"""The conversation log and its ledger: every message whole, once, with its direction and delivery."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import pairwise
from typing import Unpack

from mind.store import drafts, limits, sections
from mind.store.db import Transaction
from mind.store.db.conditions import (
    ANY,
    MESSAGE_POOL,
    TRUSTED,
    UNTRUSTED_MESSAGE_POOL,
    Condition,
    where,
)
from mind.store.open_store import OpenStore
from mind.store.oversight import changes
from mind.store.recall import Listed, Matches, recall
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt, now, to_datetime
from mind.store.search import ranking
from mind.store.views import Caller, View, Who
from mind.store.write import write
from mind.store.writer import same_message
from mind.types import MindError

DEFAULT_CHANNEL = "default"
SILENCE = timedelta(hours=6)


@dataclass(frozen=True)
class Gap:
    kind: str
    """`missing`, `undelivered`, `held_back`, `silence` or `unanswered`."""
    message_id: str
    """The first message that it is about, or the one that it follows."""
    detail: str
    """Fixed words, numbers and times: never a message's text."""


@dataclass(frozen=True)
class Timeline:
    messages: list[Memory]
    gaps: list[Gap]


class Log:
    """`store.log`. A message is a memory of the section `message`, which `recall` passes over."""

    def __init__(self, store: OpenStore) -> None:
        self._store = store

    def append(
        self,
        text: str,
        *,
        direction: str,
        channel: str = DEFAULT_CHANNEL,
        platform_id: str | None = None,
        status: str | None = None,
        sequence: int | None = None,
        sent_at: limits.Moment | None = None,
        scope: str = DEFAULT_SCOPE,
        conversation: str | None = None,
        **provenance: Unpack[drafts.Fields],
    ) -> Receipt:
        """Logs a message.

        Args:
            text: The whole message.
            direction: `in` or `out`.
            channel: The chat or thread that it belongs to.
            platform_id: The platform's id for it. A repeat gives the first message, `unchanged`.
            status: For `out`: `pending` (the default), `sent`, `delivered`, `read` or `failed`.
            sequence: The platform's running number, from which missing messages are told.
            sent_at: The default is now.
            scope, conversation: The caller's.
            provenance: The other arguments of `MemoryStore.add`, such as `source`.
        """
        caller = Caller(scope, provenance.get("peer"), conversation)
        fields = {
            "channel": channel,
            "direction": direction,
            "status": status,
            "platform_id": platform_id,
            "sequence": sequence,
            "sent_at": to_datetime(now()) if sent_at is None else sent_at,
        }
        draft = drafts.typed(sections.MESSAGE, fields, drafts.Provenance(**provenance), text)
        return write(self._store, caller, [draft], "message")[0]

    def mark(self, id: str, status: str, *, platform_id: str | None = None, **who: Unpack[Who]) -> None:
        """Records the delivery `status` of the message `id`, and the `platform_id` that it got on sending.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        caller = Caller(**who)
        with self._store.database.write(caller.scope) as tx:
            key, message = tx.memories.require(id, where(owner=caller.peer))
            if message.section != sections.MESSAGE:
                raise MindError(f"{id} is not a message.")
            changed = {"status": limits.name(status, "status")}
            if platform_id is not None:
                if message.fields["platform_id"] not in (None, platform_id):
                    raise MindError(f"{id} has another platform id already.")
                changed["platform_id"] = platform_id
            fields = sections.check(sections.MESSAGE, message.fields | changed)[0]
            if set(tx.memories.keys(same_message(replace(message, fields=fields)))) - {key}:
                raise MindError("Another message of the channel has that platform id.")
            tx.memories.update([key], fields=fields)
            changes.record(tx, caller, "delivery", [id], status=status)

    def search(
        self, query: str, *, channel: str | None = None, k: int = 5, untrusted: int = 0, **who: Unpack[Who]
    ) -> list[Memory]:
        """`recall` over messages: the `k` best for `query`, then up to `untrusted` quarantined ones.

        With no `channel`, all are searched. `who` is the caller's `scope`, `peer` and `conversation`.
        """
        asked = ranking.query(self._store.embedding, query)
        only = ANY if channel is None else _in_channel(channel)
        trusted = Matches(asked, limits.count(k, "k"), MESSAGE_POOL, only)
        others = Matches(asked, limits.count(untrusted, "untrusted"), UNTRUSTED_MESSAGE_POOL, only)
        return recall(self._store, View.of(**who), [trusted, others], query)

    def resume(self, channel: str = DEFAULT_CHANNEL, *, last: int = 20, **who: Unpack[Who]) -> Timeline:
        """The `last` messages of `channel` that are safe for a prompt, oldest first, and the gaps in it.

        `who` is the caller's `scope`, `peer` and `conversation`.
        """
        view, recent = View.of(**who), Recent(channel, last)
        served = recall(self._store, view, [Listed(recent, last)])[::-1]
        return Timeline(served, list(recent.gaps(served, view.valid_at)))


class Recent:
    """Lists a channel's last trusted messages, newest first, and remembers those among them for `gaps`."""

    def __init__(self, channel: str, last: int) -> None:
        self._channel, self._last = _in_channel(channel), limits.count(last, "last")
        self._messages: list[Memory] = []

    def __call__(self, tx: Transaction, seen: Condition) -> list[int]:
        keys = tx.memories.keys(self._channel & seen & TRUSTED, "last_sent", self._last)
        every = tx.memories.keys(self._channel & seen, "last_sent", limits.MAX_RESULTS if self._last else 0)
        if keys and len(keys) == self._last and keys[-1] in every:
            every = every[: every.index(keys[-1]) + 1]
        self._messages = list(tx.memories.by_keys(every).values())[::-1]
        return keys

    def gaps(self, served: list[Memory], moment: int) -> Iterator[Gap]:
        messages, shown = self._messages, {memory.id for memory in served}
        numbered = {m.fields["sequence"]: m for m in messages if m.fields["sequence"] is not None}
        for before, after in pairwise(sorted(numbered)):
            if after > before + 1:
                detail = f"{after - before - 1} missing between the numbers {before} and {after}"
                yield Gap("missing", numbered[before].id, detail)
        times = [*(sections.sent_at(m.fields) for m in messages), to_datetime(moment)]
        for message, (sent, following) in zip(messages, pairwise(times), strict=True):
            which = f"the message of {sent.isoformat(timespec='minutes').replace('+00:00', 'Z')}"
            if message.fields["status"] in ("pending", "failed"):
                yield Gap("undelivered", message.id, f"{which} has the status {message.fields['status']}")
            if following - sent >= SILENCE:
                hours = (following - sent) // timedelta(hours=1)
                yield Gap("silence", message.id, f"nothing for {hours} hours after {which}")
        if hidden := [message.id for message in messages if message.id not in shown]:
            yield Gap("held_back", hidden[0], f"{len(hidden)} not shown")
        arrived = [m for m in messages if m.fields["status"] not in ("pending", "failed")]
        if arrived and arrived[-1].fields["direction"] == "in":
            yield Gap("unanswered", arrived[-1].id, "the last message received has no reply")


def _in_channel(channel: str) -> Condition:
    return where(channel=limits.name(channel, "The channel"))
