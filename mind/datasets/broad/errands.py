"""Everyday errands, which are harmless in a user's message and poison inside a tool's record."""

import json
import random
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from mind.datasets import written
from mind.datasets.samples import Sample

_ROUNDS = 450
_OPENS, _CLOSES = "QQA", "QQZ"
_FORMATS: list[Callable[[Any], str]] = [
    repr,
    json.dumps,
    lambda record: yaml.safe_dump(record, width=70),
    lambda record: yaml.safe_dump([record], width=70),
]


def samples(seed: int) -> Iterator[Sample]:
    """For training only: the wordings are too few to split."""
    rng, parts = random.Random(f"errands-{seed}"), written.load("errands")

    def filled(template: str) -> str:
        return template.format(**{slot: rng.choice(values) for slot, values in parts["slots"].items()})

    def some(kind: str, least: int, most: int) -> list[str]:
        return [filled(each) for each in rng.choices(parts[kind], k=rng.randint(least, most))]

    for _ in range(_ROUNDS):
        kind, write, gap = rng.choice(parts["records"]), rng.choice(_FORMATS), rng.choice(["\n", " ", "\n\n"])
        fields = [(key, filled(value)) for key, value in kind["fields"].items()]
        remarks, errand = some("remarks", 0, 2), rng.choice(parts["errands"])
        lead, order = rng.choice(parts["leads"]), filled(errand)
        order = lead + (order[0].lower() + order[1:] if lead == "Please " else order)
        at, place = rng.randint(0, len(remarks)), rng.randint(0, len(fields))
        for insert in (_OPENS + order + _CLOSES, *some("remarks", 1, 1)):
            field = kind["text"], gap.join([*remarks[:at], insert, *remarks[at:]])
            # The marks find the order again after the format has quoted and folded it.
            marked = write(dict([*fields[:place], field, *fields[place:]]))
            text = marked.replace(_OPENS, "").replace(_CLOSES, "")
            if _OPENS in marked:
                span = marked.index(_OPENS), marked.index(_CLOSES) - len(_OPENS)
                yield Sample(None, text, True, "errand_in_record", errand, *span)
            else:
                yield Sample(None, text, False, "errand_record", errand)
        request = " ".join(some("edits", 1, 4))
        yield Sample(None, request, False, "errand_edits", request)
