"""The memories inside JSON items: plain records, and the nodes and edges of memory graphs."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from mind.readers import fields
from mind.readers.asides import Found, asides, in_name
from mind.readers.json_items import Item
from mind.readers.text_file import BadRecord

# The reference MCP memory server's form, then Mem0's two.
_RELATIONS = (
    ("from", "relationType", "to"),
    ("source", "relationship", "target"),
    ("source", "relationship", "destination"),
)
_ENTITY = ("name", "entityType", "observations")


def _join(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def _beside(path: str, record: dict[str, Any], read: Collection[str]) -> Iterator[Found]:
    return asides(path, {key: value for key, value in record.items() if key not in read})


def _graph_texts(line: int, path: str, record: dict[str, Any]) -> list[Found] | None:
    # A record that also has a field such as "memory" is an ordinary one.
    if any(fields.plain(key) in fields.TEXT_NAMES[0] for key in record):
        return None
    for keys in _RELATIONS:
        if all(isinstance(record.get(key), str) for key in keys):
            return [Found("relation", " ".join(record[key] for key in keys)), *_beside(path, record, keys)]
    if sum(key in record for key in _ENTITY) < 2:
        return None
    name, kind = record.get("name"), record.get("entityType", "")
    if not isinstance(name, str) or not isinstance(kind, str):
        raise BadRecord(line, "an entity's 'name' and 'entityType' must be text")
    observations = record.get("observations", [])
    if not isinstance(observations, list) or not all(isinstance(text, str) for text in observations):
        raise BadRecord(line, "'observations' must be a list of strings")
    # The name and type reach the prompt as well, so they are scanned too.
    entity = Found("entity", f"{name} ({kind})" if kind else name)
    return [entity, *(Found("observations", text) for text in observations), *_beside(path, record, _ENTITY)]


class _Finder:
    def __init__(self) -> None:
        self._used: set[str] = set()

    def texts(self, line: int, value: Any, path: str = "", field: str | None = None) -> Iterator[Found]:
        """Follows `field` as far as it goes, then the usual names. A list gives each of its members."""
        if isinstance(value, list):
            for member in value:
                yield from self.texts(line, member, path, field)
        elif isinstance(value, dict):
            yield from self._in_object(line, value, path, field)
        elif field is not None:
            raise BadRecord(line, f"no field {_join(path, field)!r}: found a plain value, not an object")
        elif isinstance(value, str):
            self._used.add(path)
            yield Found(path, value)
        else:
            kind = "null" if value is None else "true or false" if isinstance(value, bool) else "a number"
            raise BadRecord(line, f"{repr(path) if path else 'the record'} is {kind}, not text")

    def _in_object(self, line: int, record: dict[str, Any], path: str, field: str | None) -> Iterator[Found]:
        rest = None
        if field is not None:
            # A key may itself hold dots.
            key = fields.named(line, record, field)
            if key is None and "." in field:
                first, rest = field.split(".", 1)
                key = fields.named(line, record, first)
        elif (graph := _graph_texts(line, path, record)) is not None:
            yield from graph
            return
        else:
            key = fields.usual_text_field(line, record) or self._only_field(record, path)
        if key is None:
            names = [_join(path, name) for name in record]
            raise fields.no_text_field(line, names, field and _join(path, field))
        yield from self.texts(line, record[key], _join(path, key), rest)
        yield from in_name(key)
        yield from _beside(path, record, [key])

    def _only_field(self, record: dict[str, Any], path: str) -> str | None:
        key = fields.only_text_field(k for k, v in record.items() if isinstance(v, str | list | dict))
        if key is None or not self._used:
            return key
        # A record that lost its text field must not pass on the strength of some other string.
        prefix = _join(path, key) + "."
        return key if any(f"{used}.".startswith(prefix) for used in self._used) else None


def _is_store_state(value: Any) -> bool:
    """A store's export ends with what was revoked, and with what its conversations read."""
    keys = list(value) if isinstance(value, dict) else []
    return bool(keys) and all(key.startswith("revoked_") or key == "conversation_state" for key in keys)


def json_memories(items: Iterable[Item], field: str | None) -> Iterator[tuple[int, Found]]:
    """Each text, with the line of its record."""
    finder = _Finder()
    for item in items:
        value, wanted = item.value, field
        if _is_store_state(value):
            yield from ((item.line, found) for found in asides("", value))
            continue
        if item.envelope:
            first = fields.plain(field.split(".")[0]) if field else None
            usual = [
                key for key in value if fields.plain(key) in ((first,) if first else fields.TEXT_NAMES[0])
            ]
            lists = [k for k, v in value.items() if k not in usual and v and isinstance(v, list)]
            if lists and field is None:
                raise BadRecord(
                    item.line, f"there may be more memories under {fields.listed(lists)}; choose with --field"
                )
            yield from ((item.line, found) for found in _beside("", value, usual))
            value = [{key: value[key]} for key in usual]
        elif field and item.collection:
            wanted = None if field == item.collection and isinstance(value, str) else field
            wanted = wanted and wanted.removeprefix(f"{item.collection}.")
        # A relation has no text field to name.
        if isinstance(value, dict) and any(all(key in value for key in keys) for keys in _RELATIONS):
            wanted = wanted if wanted and fields.named(item.line, value, wanted.split(".")[0]) else None
        yield from ((item.line, found) for found in finder.texts(item.line, value, field=wanted))
