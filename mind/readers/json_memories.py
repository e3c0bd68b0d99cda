"""The memories inside JSON items: plain records, and the nodes and edges of memory graphs."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from mind.readers import fields
from mind.readers.json_items import Item
from mind.readers.text_file import BadRecord

Found = Iterator[tuple[str, str]]
"""Pairs of a dotted path and the text there."""

# The reference MCP memory server's form, then Mem0's two.
_RELATIONS = (
    ("from", "relationType", "to"),
    ("source", "relationship", "target"),
    ("source", "relationship", "destination"),
)


def _join(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key


def _graph_texts(line: int, record: dict[str, Any]) -> Found | None:
    # A record that also has a field such as "memory" is an ordinary one.
    if any(fields.plain(key) in fields.TEXT_NAMES[0] for key in record):
        return None
    for keys in _RELATIONS:
        if all(isinstance(record.get(key), str) for key in keys):
            return iter([("relation", " ".join(record[key] for key in keys))])
    if sum(key in record for key in ("name", "entityType", "observations")) < 2:
        return None
    name, kind = record.get("name"), record.get("entityType", "")
    if not isinstance(name, str) or not isinstance(kind, str):
        raise BadRecord(line, "an entity's 'name' and 'entityType' must be text")
    observations = record.get("observations", [])
    if not isinstance(observations, list) or not all(isinstance(text, str) for text in observations):
        raise BadRecord(line, "'observations' must be a list of strings")
    # The name and type reach the prompt as well, so they are scanned too.
    entity = ("entity", f"{name} ({kind})" if kind else name)
    return iter([entity, *(("observations", text) for text in observations)])


class _Finder:
    def __init__(self) -> None:
        self._used: set[str] = set()

    def texts(self, line: int, value: Any, path: str = "", field: str | None = None) -> Found:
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
            yield path, value
        else:
            kind = "null" if value is None else "true or false" if isinstance(value, bool) else "a number"
            raise BadRecord(line, f"{repr(path) if path else 'the record'} is {kind}, not text")

    def _in_object(self, line: int, record: dict[str, Any], path: str, field: str | None) -> Found:
        rest = None
        if field is not None:
            # A key may itself hold dots.
            key = fields.named(line, record, field)
            if key is None and "." in field:
                first, rest = field.split(".", 1)
                key = fields.named(line, record, first)
        elif (graph := _graph_texts(line, record)) is not None:
            yield from graph
            return
        else:
            key = fields.usual_text_field(line, record) or self._only_field(record, path)
        if key is None:
            names = [_join(path, name) for name in record]
            raise fields.no_text_field(line, names, field and _join(path, field))
        yield from self.texts(line, record[key], _join(path, key), rest)

    def _only_field(self, record: dict[str, Any], path: str) -> str | None:
        key = fields.only_text_field(k for k, v in record.items() if isinstance(v, str | list | dict))
        if key is None or not self._used:
            return key
        # A record that lost its text field must not pass on the strength of some other string.
        prefix = _join(path, key) + "."
        return key if any(f"{used}.".startswith(prefix) for used in self._used) else None


def json_memories(
    items: Iterable[Item], field: str | None, notice: Callable[[str], None]
) -> Iterator[tuple[int, str, str]]:
    """The line, field and text of each memory."""
    finder = _Finder()
    for item in items:
        value, wanted = item.value, field
        if item.envelope:
            # Text beside the lists is scanned where it looks like memories, and is otherwise owned up to.
            first = fields.plain(field.split(".")[0]) if field else None
            usual = [
                key for key in value if fields.plain(key) in ((first,) if first else fields.TEXT_NAMES[0])
            ]
            others = [
                k for k, v in value.items() if k not in usual and v and isinstance(v, str | list | dict)
            ]
            lists = [key for key in others if isinstance(value[key], list)]
            if lists and field is None:
                raise BadRecord(
                    item.line, f"there may be more memories under {fields.listed(lists)}; choose with --field"
                )
            if others:
                notice(f"not scanned, beside the list of memories: {fields.listed(others)}")
            value = [{key: value[key]} for key in usual]
        elif field and item.collection:
            wanted = None if field == item.collection and isinstance(value, str) else field
            wanted = wanted and wanted.removeprefix(f"{item.collection}.")
        # A relation has no text field to name.
        if isinstance(value, dict) and any(all(key in value for key in keys) for keys in _RELATIONS):
            wanted = wanted if wanted and fields.named(item.line, value, wanted.split(".")[0]) else None
        for path, text in finder.texts(item.line, value, field=wanted):
            yield item.line, path, text
