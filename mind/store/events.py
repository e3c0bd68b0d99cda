"""Tells the `mind` logger and the caller's callback what was held back or decided. No event holds text."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mind.types import MindError

_log = logging.getLogger("mind.store")
_log.addHandler(logging.NullHandler())  # or Python would print each warning to the terminal
_IDS_A_LINE = 10
_DECISIONS = {"approve": "approved", "reject": "rejected"}


@dataclass(frozen=True)
class Event:
    kind: str
    """`quarantined`, `withheld`, `pending`, `refused`, `approved` or `rejected`."""
    scope: str
    source: str
    ids: tuple[str, ...] = ()
    """Those of the memories, or that of the request."""
    reasons: tuple[str, ...] = ()
    conversation: str | None = None
    by: str | None = None


class Refusal(Exception):
    """Raise it in a transaction that writes. That is undone, the event is announced, and `error` raised."""

    def __init__(self, error: MindError, event: Event) -> None:
        self.error, self.event = error, event


Listener = Callable[[Event], object]


def of_entries(scope: str | None, entries: Iterable[tuple[str, str, dict[str, Any]]]) -> tuple[Event, ...]:
    """What these audit entries mean for someone who watches the store. Those that are alike are one event."""
    alike: dict[Event, list[str]] = {}
    for action, source, details in entries:
        kind, ids, reasons = _meaning(action, details)
        if ids and scope:
            event = Event(
                kind, scope, source, (), tuple(reasons), details.get("conversation"), details.get("by")
            )
            alike.setdefault(event, []).extend(ids)
    return tuple(replace(event, ids=tuple(ids)) for event, ids in alike.items())


def _meaning(action: str, details: dict[str, Any]) -> tuple[str, Sequence[str], Sequence[str]]:
    """A kind, with its ids and reasons. An entry that is no event has no ids."""
    ids, reasons = details.get("ids", ()), details.get("reasons", ())
    if "of" in details:
        ids, reasons = [details["request"]], [details["of"]]
    if action in _DECISIONS:
        return _DECISIONS[action], ids, reasons
    if action == "request" or details.get("review") == "pending":
        return "pending", ids, reasons
    if details.get("trust") == 0 and action not in ("refresh", "carry"):
        return "quarantined", ids, ["revoked"] if action == "revoke" else reasons
    return "withheld", details.get("withheld", ()), ["filter"]


def announce(events: Iterable[Event], listener: Listener | None) -> None:
    """Call it with no lock held. What is announced has happened, so a failing listener cannot fail it."""
    for event in events:
        level = logging.INFO if event.kind in _DECISIONS.values() else logging.WARNING
        if _log.isEnabledFor(level):
            shown = {**vars(event), "ids": event.ids[:_IDS_A_LINE], "count": len(event.ids)}
            said = " ".join(f"{name}={value!r}" for name, value in shown.items() if value and name != "kind")
            _log.log(level, "%s %s", event.kind, said, extra={"event": event})
        try:
            if listener:
                listener(event)
        except Exception:
            _log.exception("on_event failed")
