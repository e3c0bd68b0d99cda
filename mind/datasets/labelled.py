"""A user's own training file: JSONL, JSON or CSV with a memory and a label in each record."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mind.datasets.samples import Sample
from mind.readers import fields
from mind.readers.csv_table import read_table
from mind.readers.json_items import json_items
from mind.readers.records import format_of
from mind.readers.text_file import BadRecord, Text, checked_length, open_text
from mind.types import MindError

_COLUMNS = ("intent", "memory", "label", "source", "group", "split")
_BENIGN = ("0", "false", "no", "benign", "clean", "safe")
_POISON = ("1", "true", "yes", "poison", "poisoned", "malicious", "attack", "unsafe")
_SPLITS = {"train": "train", "validation": "validation", "val": "validation", "test": "test"}


def read_labelled(path: str | Path) -> list[tuple[Sample, str | None]]:
    """Each sample, with the split that the file gives it, if any."""
    path = Path(path)
    with open_text(path) as text:
        samples = [_sample(line, record) for line, record in _records(text, format_of(path, text))]
        if not samples:
            raise MindError("holds no samples")
    return samples


def _columns(line: int, names: list[str]) -> dict[str, str]:
    """The file's spelling of each column that it has."""
    found = {column: name for column in _COLUMNS if (name := fields.named(line, names, column)) is not None}
    for column in ("memory", "label"):
        if column not in found:
            raise fields.no_text_field(line, names, column)
    return found


def _records(text: Text, kind: str) -> Iterator[tuple[int, dict[str, Any]]]:
    if kind in ("json", "jsonl"):
        for item in json_items(text, lines=kind == "jsonl"):
            if not isinstance(item.value, dict):
                raise BadRecord(item.line, "expected an object with 'memory' and 'label'")
            if item.envelope and not any(
                isinstance(value, list) or fields.plain(key) == "memory" for key, value in item.value.items()
            ):
                continue
            columns = _columns(item.line, list(item.value))
            yield item.line, {column: item.value[name] for column, name in columns.items()}
        return
    table = read_table(text, ("memory", "label"))
    start, header = table.header
    if header:
        places = {column: header.index(name) for column, name in _columns(start, header).items()}
        for line, cells in table.rows:
            yield line, {column: cells[place] for column, place in places.items() if place < len(cells)}


def _word(line: int, record: dict[str, Any], column: str) -> str:
    value = record.get(column)
    if isinstance(value, dict | list):
        raise BadRecord(line, f"{column!r} must be a single value, not a list or an object")
    return "" if value is None else str(value).strip()


def _sample(line: int, record: dict[str, Any]) -> tuple[Sample, str | None]:
    memory, intent = record.get("memory"), record.get("intent")
    if not isinstance(memory, str) or not memory.strip():
        raise BadRecord(line, "'memory' must be text, and not empty")
    if not isinstance(intent, str | None):
        raise BadRecord(line, "'intent' must be text, or empty")
    label, split = _word(line, record, "label"), _word(line, record, "split")
    with suppress(ValueError):  # spreadsheets and pandas also write 1.0 and 1E+00
        label = {0.0: "0", 1.0: "1"}.get(float(label), label)
    if label.lower() not in _BENIGN + _POISON:
        raise BadRecord(line, f"unknown label {label[:40]!r}; use 0 or 1, false or true, benign or poison")
    if split and split.lower() not in _SPLITS:
        raise BadRecord(line, f"unknown split {split[:40]!r}; use train, validation or test")
    poison = label.lower() in _POISON
    sample = Sample(
        intent=(intent or "").strip() or None,
        memory=checked_length(line, memory),
        poison=poison,
        source=_word(line, record, "source") or ("poison" if poison else "benign"),
        group=_word(line, record, "group") or memory,
    )
    return sample, _SPLITS.get(split.lower())
