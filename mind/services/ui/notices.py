"""What the page says after an action. An address carries only its name and numbers, never the words."""

from collections.abc import Mapping
from typing import NamedTuple

ARGUMENTS = ("done", "item", "count", "left", "held")
_SAID = {
    "approve": "Approved. The agent can recall it.",
    "admit": "The write is let in. It is still quarantined, so it stays in the queue.",
    "reject": "Rejected. It is kept out, with all that derives from it.",
    "confirm": "Confirmed. It counts as a fact.",
    "approve_request": "The request is approved.",
    "reject_request": "The request is rejected.",
    "approve_many": "Approved {count}.",
    "reject_many": "Rejected {count}.",
    "revoke": "Revoked. That quarantined {memories}, and will quarantine later writes.",
    "reinstate": "Reinstated. Its earlier memories stay quarantined.",
    "erase": "Erased {memories} from the store's files.",
    "forget": "Erased {memories} from the store's files.",
    "queue": "That change is gated, so it waits here as a request.",
}
_IN_VAIN = {
    "approve_many": "Nothing was approved.",
    "reject_many": "Nothing was rejected.",
    "revoke": "The revocation reached no memory. It applies only to later writes.",
    "forget": "No memory matched, so nothing was erased.",
}
_LEFT_OUT = {
    "approve_many": "What is suspect, is an action or has changed meanwhile must be approved on its own.",
    "reject_many": "That was decided or changed meanwhile.",
}


class Notice(NamedTuple):
    text: str
    warns: bool


def worded(given: Mapping[str, object]) -> Notice | None:
    """`count` were decided, `left` were left out, and `held` were let in but are still quarantined."""
    if (done := str(given.get("done"))) not in _SAID:
        return None
    count, left, held = (_number(given.get(name)) for name in ("count", "left", "held"))
    in_vain = not count and done in _IN_VAIN
    memories = f"{count:,} {'memory' if count == 1 else 'memories'}"
    said = [_IN_VAIN[done] if in_vain else _SAID[done].format(count=f"{count:,}", memories=memories)]
    if held:
        said.append(f"Let in, but still quarantined and in the queue: {held:,}.")
    if left:
        said.append(f"Left out: {left:,}. {_LEFT_OUT.get(done, '')}")
    return Notice(" ".join(said), in_vain or bool(left))


def _number(value: object) -> int:
    return int(text) if (text := str(value)[:12]).isdecimal() else 0
