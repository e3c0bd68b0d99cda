"""The typed rows: messages, registry entries and relations, and the fields that each has.

An entry's or a relation's text is made from its fields, so the sanitiser and the filter read them all.
"""

import re
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from mind.store import limits
from mind.types import MindError

MESSAGE, GRAPH = "message", "graph"
ASIDE = (MESSAGE, GRAPH)
"""`recall` never returns these."""
REGISTRIES = {
    "contact": ("name", "email", "phone", "organisation", "note"),
    "event": ("name", "when", "where", "note"),
    "decision": ("name", "reason", "when", "note"),
    "place": ("name", "address", "note"),
    "reading": ("name", "author", "url", "status", "note"),
    "goal": ("name", "status", "due", "note"),
}
STATUSES = {"reading": ("unread", "reading", "read"), "goal": ("active", "done", "dropped")}
"""The first is the default."""
DIRECTIONS = {"in": ("received",), "out": ("pending", "sent", "delivered", "read", "failed")}
"""With the delivery statuses of each. The first is the default."""
MAX_RELATIONS = 200
MAX_VALUE = 10_000
_MESSAGE_FIELDS = ("channel", "direction", "status", "platform_id", "sequence", "sent_at", "utc_offset")
_MAX_OFFSET = 14 * 60
_LABEL = re.compile(r"[^\W_][\w '/-]{0,63}")


def check(section: str, fields: object) -> tuple[dict[str, Any], str | None]:
    """The fields as they are stored, and the text that they make, if they make one."""
    known = {"memory": (), MESSAGE: _MESSAGE_FIELDS, GRAPH: ("relations",), **REGISTRIES}
    names = known[limits.choice(section, "section", known)]
    if not isinstance(fields, dict):
        raise MindError(f"fields must be a mapping, not {type(fields).__name__}.")
    if unknown := [name for name in fields if name not in names]:
        raise MindError(
            f"A {section} has no field {limits.shown(unknown[0])}; it has {', '.join(names) or 'none'}."
        )
    given = {name: value for name, value in fields.items() if value is not None}
    if section in REGISTRIES:
        return _entry(section, given)
    if section == GRAPH:
        return _graph(given)
    return _message(given) if section == MESSAGE else {}, None


def _entry(section: str, given: dict[str, Any]) -> tuple[dict[str, Any], str]:
    for name in ("name", "when") if section == "event" else ("name",):
        if name not in given:
            raise MindError(f"An entry of the {section} registry needs {name!r}.")
    if section in STATUSES:
        limits.choice(given.setdefault("status", STATUSES[section][0]), "status", STATUSES[section])
    for name in given.keys() & {"when", "due"}:
        given[name] = limits.local_moment(given[name], name).isoformat().removesuffix("T00:00:00+00:00")
    fields = {
        name: limits.name(given[name], name, MAX_VALUE) for name in REGISTRIES[section] if name in given
    }
    labelled = (f"{section.capitalize() if name == 'name' else name}: {fields[name]}" for name in fields)
    return fields, "; ".join(labelled)


def _message(given: dict[str, Any]) -> dict[str, Any]:
    direction = limits.choice(given.get("direction"), "direction", DIRECTIONS)
    statuses, sequence = DIRECTIONS[direction], given.get("sequence")
    sent = limits.local_moment(given.get("sent_at"), "sent_at")
    minutes = given.get("utc_offset", (sent.utcoffset() or timedelta(0)) // timedelta(minutes=1))
    limits.count(minutes, "utc_offset", -_MAX_OFFSET, _MAX_OFFSET)
    return {
        "channel": limits.name(given.get("channel"), "The channel"),
        "direction": direction,
        "status": limits.choice(given.get("status", statuses[0]), "status", statuses),
        "platform_id": limits.optional_name(given.get("platform_id"), "platform_id"),
        "sequence": None if sequence is None else limits.count(sequence, "sequence", high=2**53),
        # Of one width and zone, so that times sort as text.
        "sent_at": sent.astimezone(UTC).isoformat(timespec="microseconds"),
        **({"utc_offset": minutes} if minutes else {}),
    }


def sent_at(fields: dict[str, Any]) -> datetime:
    """A message's time, on its sender's clock."""
    zone = timezone(timedelta(minutes=fields.get("utc_offset", 0)))
    return datetime.fromisoformat(fields["sent_at"]).astimezone(zone)


def _graph(given: dict[str, Any]) -> tuple[dict[str, Any], str]:
    listed = limits.several(given.get("relations"), "relations")
    if len(listed) > MAX_RELATIONS:
        raise MindError(f"A memory has {len(listed):,} relations; the limit is {MAX_RELATIONS}.")
    relations = []
    for relation in listed:
        parts = [
            limits.name(part, "Each part of a relation") for part in limits.several(relation, "A relation")
        ]
        if len(parts) != 5 or not all(_LABEL.fullmatch(parts[at]) for at in (1, 2, 4)):
            raise MindError(
                "A relation is a subject, its type, a verb, an object and its type; "
                "types and verbs are plain words of up to 64 characters."
            )
        relations.append(parts)
    sentences = ("{} ({}) {} {} ({}).".format(*relation) for relation in relations)
    return {"relations": relations}, " ".join(sentences) or "No relations."
