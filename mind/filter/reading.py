"""Reads a memory in every way that counts for its score: whole, undisguised, and by doubtful sentence."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from mind.filter.config import SecondLook
from mind.filter.extractor import Extractor, Spans
from mind.filter.head import Head
from mind.models.runner import Prefix
from mind.text.canonical import readings
from mind.text.sentences import sentences


class Reading(NamedTuple):
    spans: Spans
    """Their features are projected by the head."""
    length: int
    """The number of spans that the allowance for long text is based on."""
    discount: float = 0.0


def read(
    extractor: Extractor,
    head: Head,
    memories: Sequence[str],
    second_look: SecondLook | None,
    prefix: Prefix | None = None,
) -> list[list[Reading]]:
    """The readings of each memory."""

    def each_way(texts: Sequence[str]) -> list[list[Spans]]:
        ways = list(map(readings, texts))
        flat = [way for group in ways for way in group]
        spans = iter(extractor.read_memories(flat, prefix, head.project_memory))
        return [[next(spans) for _ in group] for group in ways]

    found = [[Reading(spans, len(spans.bounds)) for spans in ways] for ways in each_way(memories)]
    if second_look is None:
        return found
    # Harmless neighbours colour a sentence's tokens, which is how padding hides an order.
    doubtful = [
        (own, start, sentence)
        for memory, own in zip(memories, found, strict=True)
        for start, sentence in _doubtful_sentences(memory, own, head, second_look.above)
    ]
    for (own, start, _), ways in zip(doubtful, each_way([each for *_, each in doubtful]), strict=True):
        own += (
            Reading(Spans(spans.features, spans.bounds + start), own[0].length, second_look.discount)
            for spans in ways
        )
    return found


def _doubtful_sentences(
    memory: str, whole: list[Reading], head: Head, above: float
) -> Iterator[tuple[int, str]]:
    """Each that holds the middle of a span which scores above the bound, with its start."""
    parts, whole_text = sentences(memory), memory.strip()
    if len(parts) < 2:
        return
    middles = [spans.bounds[head.score(spans.features) > above].mean(axis=1) for spans, *_ in whole]
    starts = [0, *accumulate(map(len, parts[:-1]))]
    for at in np.unique(np.searchsorted(starts, np.concatenate(middles), "right") - 1):
        if parts[at].strip() not in ("", whole_text):
            yield starts[at], parts[at]
