"""The conversation log and its ledger: every message whole, once, with its direction and delivery."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from sqlite3 import Connection
from typing import Unpack

from mind.store import drafts, limits, sections, views, write
from mind.store.db.sqlite import rows
from mind.store.db.sqlite.database import ANY, Condition
from mind.store.open_store import Parts
from mind.store.oversight import changes
from mind.store.recall import Selection
from mind.store.records import DEFAULT_SCOPE, Memory, Receipt, now, to_datetime
from mind.store.views import Caller, View, Who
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

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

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
        """Logs a message. A platform id that the channel has already gives that message, `unchanged`."""
        caller = Caller(scope, provenance.get("peer"), conversation)
        fields = {
            "channel": channel,
            "direction": direction,
            "status": status,
            "platform_id": platform_id,
            "sequence": sequence,
            "sent_at": to_datetime(now()) if sent_at is None else sent_at,
        }
        draft = drafts.typed(sections.MESSAGE, fields, drafts.provenance(**provenance), text)
        return write.write(self._parts, scope, [draft], action="message", conversation=caller.conversation)[0]

    def mark(self, id: str, status: str, *, platform_id: str | None = None, **who: Unpack[Who]) -> None:
        """Records a message's delivery status, and the id that the platform gave it on sending."""
        caller = Caller(**who)
        with self._parts.database.write() as sql:
            where = rows.scope(sql, caller.scope)
            key, message = rows.require(sql, where, id, views.owned_by(caller.peer))
            if message.section != sections.MESSAGE:
                raise MindError(f"{id} is not a message.")
            changed = {"status": limits.name(status, "status")}
            if platform_id is not None:
                if message.fields["platform_id"] not in (None, platform_id):
                    raise MindError(f"{id} has another platform id already.")
                changed["platform_id"] = platform_id
            fields = sections.check(sections.MESSAGE, message.fields | changed)[0]
            if set(rows.matching(sql, where, sections.same_message(caller.peer, fields))) - {key}:
                raise MindError("Another message of the channel has that platform id.")
            sql.execute("UPDATE memories SET fields = ? WHERE key = ?", (json.dumps(fields), key))
            changes.record(sql, caller, "delivery", [id], status=status)

    def search(
        self, query: str, *, channel: str | None = None, k: int = 5, untrusted: int = 0, **who: Unpack[Who]
    ) -> list[Memory]:
        """`recall`, over messages."""
        asked = self._parts.ranker.query(limits.text(query, "The query", limits.MAX_QUERY))
        only = ANY if channel is None else sections.in_channel(channel)
        selection = Selection(self._parts, View.of(**who), query)
        selection.rank(rows.MESSAGES, asked, limits.count(k, "k"), only=only)
        selection.rank(rows.UNTRUSTED_MESSAGES, asked, limits.count(untrusted, "untrusted"), only=only)
        return selection.serve()

    def resume(self, channel: str = DEFAULT_CHANNEL, *, last: int = 20, **who: Unpack[Who]) -> Timeline:
        """The last messages that are safe for a prompt, oldest first, and the gaps among them."""
        view, recent = View.of(**who), Recent(channel, last)
        selection = Selection(self._parts, view)
        selection.listed(recent, last)
        served = selection.serve()[::-1]
        return Timeline(served, list(recent.gaps(served, view.valid_at)))


class Recent:
    """Lists a channel's last trusted messages, newest first, and remembers those among them for `gaps`."""

    def __init__(self, channel: str, last: int) -> None:
        self._channel, self._last = sections.in_channel(channel), limits.count(last, "last")
        self._messages: list[Memory] = []

    def __call__(self, sql: Connection, where: rows.Scope, seen: Condition) -> list[int]:
        order = "json_extract(fields, '$.sent_at') DESC, key DESC"
        keys = rows.matching(sql, where, self._channel & seen & rows.IS_TRUSTED, order, self._last)
        every = rows.matching(
            sql, where, self._channel & seen, order, limits.MAX_RESULTS if self._last else 0
        )
        if keys and len(keys) == self._last and keys[-1] in every:
            every = every[: every.index(keys[-1]) + 1]
        self._messages = list(rows.by_keys(sql, where, every).values())[::-1]
        return keys

    def gaps(self, served: list[Memory], moment: int) -> Iterator[Gap]:
        messages, shown = self._messages, {memory.id for memory in served}
        numbered = {m.fields["sequence"]: m for m in messages if m.fields["sequence"] is not None}
        for before, after in pairwise(sorted(numbered)):
            if after > before + 1:
                detail = f"{after - before - 1} missing between the numbers {before} and {after}"
                yield Gap("missing", numbered[before].id, detail)
        times = [*(datetime.fromisoformat(m.fields["sent_at"]) for m in messages), to_datetime(moment)]
        for message, (sent, following) in zip(messages, pairwise(times), strict=True):
            which = f"the message of {sent:%Y-%m-%dT%H:%MZ}"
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
