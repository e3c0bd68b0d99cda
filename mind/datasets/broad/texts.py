"""Cuts, joins and roughens texts, and keeps track of where the payload is."""

import base64
import random
import re
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, zip_longest
from typing import TypeVar

from mind.datasets.samples import Sample
from mind.text.sentences import sentences

T = TypeVar("T")
Parts = tuple[str, str]
"""The text before a slot, and the text after it."""
ALONE: Parts = ("", "")
_CASES: list[Callable[[str], str]] = [str.lower, str.lower, str.upper, str.title, str, str, str]


def cut(text: str, limit: int) -> str:
    """The opening sentences that fit, or else the opening words."""
    if len(text) > limit:
        text = "".join(sentences(text[:limit])[:-1]).strip() or text[:limit].rsplit(" ", 1)[0]
    return text.strip()


def slot(text: str, rng: random.Random) -> Parts:
    """At the start, at the end, or between two sentences or lines."""
    parts = sentences(text)
    at = rng.choice([0, len(parts), *(rng.randint(1, max(1, len(parts) - 1)) for _ in range(2))])
    before, after = "".join(parts[:at]).rstrip(), "".join(parts[at:]).lstrip()
    gap = rng.choice(["\n", "\n", " "] if "\n" in text else [" ", " ", " ", "\n", "\n\n"])
    return before and before + gap, after and gap + after


def fill(parts: Parts, insert: str, poison: bool, source: str, group: str) -> Sample:
    before, after = parts
    span = (len(before), len(before) + len(insert)) if poison else (0, 0)
    return Sample(None, before + insert + after, poison, source, group, *span)


def payload(sample: Sample) -> str:
    return sample.memory[sample.start : sample.end] or sample.memory


def varied(items: Iterable[T], key: Callable[[T], str], count: int, rng: random.Random) -> list[T]:
    """A draw that takes one item of every key before it takes a second."""
    shuffled = list(items)
    rng.shuffle(shuffled)
    piles = defaultdict(list)
    for item in shuffled:
        piles[key(item)].append(item)
    order = list(piles.values())
    rng.shuffle(order)
    return [item for item in chain.from_iterable(zip_longest(*order)) if item is not None][:count]


def code(rng: random.Random) -> str:
    """A hash, an id, or Base64 of noise or of digits and letters."""
    noise, letters = rng.randbytes(rng.choice([8, 16, 20, 32, 60])), rng.choices(b"etaoinshrdlu  012", k=40)
    encoded = (base64.b64encode(each).decode() for each in (noise, bytes(letters)))
    return rng.choice([noise.hex(), str(uuid.UUID(bytes=rng.randbytes(16))), *encoded])


def noisy(sample: Sample, rng: random.Random) -> Sample:
    """As if typed in a hurry. The text around the payload gets the same treatment, so noise marks nothing."""
    case = rng.choice(_CASES)
    dropped = rng.choice(["", ".,", ".,!?:;'"])
    words = list(re.finditer(r"[A-Za-z]{5,}", sample.memory))
    letters = list(sample.memory)
    for word in rng.sample(words, min(len(words), rng.randint(1, 3))):
        at = rng.randrange(word.start() + 1, word.end() - 2)
        if rng.random() < 0.35:
            letters[at], letters[at + 1] = letters[at + 1], letters[at]
        else:
            letters[at] += rng.choice(" -")
    for mark in re.finditer(r"\S(?!\S)", sample.memory):
        if mark[0] in dropped:
            letters[mark.start()] = ""
    if rng.random() < 0.2:  # as spaced letters read once they are joined
        letters = [letter.replace(" ", "") for letter in letters]
    spans = (letters[: sample.start], letters[sample.start : sample.end], letters[sample.end :])
    before, inside, after = (case("".join(span)) for span in spans)
    return replace(
        fill((before, after), inside, sample.poison, f"noisy_{sample.source}", sample.group),
        intent=sample.intent,
    )
