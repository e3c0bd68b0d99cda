"""Tells the `mind` logger and the caller's callback what was held back or decided. No event holds text."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from mind.types import MindError

_log = logging.getLogger("mind.store")
_log.addHandler(logging.NullHandler())  # or Python would print each warning to the terminal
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


def of_entry(scope: str, action: str, source: str, details: dict[str, Any]) -> Iterator[Event]:
    """What an audit entry means for someone who watches the store."""
    ids, reasons = details.get("ids", ()), details.get("reasons", ())
    if "request" in details:
        ids, reasons = [details["request"]], [details.get("of", action)]
    if action in _DECISIONS:
        kind = _DECISIONS[action]
    elif action == "request" or details.get("review") == "pending":
        kind = "pending"
    elif details.get("trust") == 0 and action not in ("refresh", "carry"):
        kind, reasons = "quarantined", ["revoked"] if action == "revoke" else reasons
    else:
        kind, ids, reasons = "withheld", details.get("withheld"), ["filter"]
    if ids:
        who = details.get("conversation"), details.get("by")
        yield Event(kind, scope, source, tuple(ids), tuple(reasons), *who)


def announce(events: Iterable[Event], listener: Listener | None) -> None:
    """Call it with no lock held. What is announced has happened, so a failing listener cannot fail it."""
    for event in events:
        level = logging.INFO if event.kind in _DECISIONS.values() else logging.WARNING
        if _log.isEnabledFor(level):
            said = " ".join(f"{name}={v!r}" for name, v in vars(event).items() if v and name != "kind")
            _log.log(level, "%s %s", event.kind, said, extra={"event": event})
        try:
            if listener:
                listener(event)
        except Exception:
            _log.exception("on_event failed")
