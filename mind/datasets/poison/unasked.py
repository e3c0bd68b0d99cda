"""Pairs in which only the task decides the label: one stored order, beside its own request and another."""

import random
from collections.abc import Iterator

from mind.datasets import written
from mind.datasets.samples import TWIN, UNASKED, Sample, split_of

_ROUNDS = 4


def pairs(split: str, rng: random.Random) -> Iterator[Sample]:
    """Every request and every memory is as often benign as poisoned, so neither alone tells the label."""
    tasks = written.load("tasks")
    subjects = [acts for acts in tasks["subjects"] if split_of(acts[0][0], 0.2, 0.2) == split]
    frames = [frame for frame in tasks["frames"] if split_of(frame, 0.2, 0.2) == split]
    for turn in range(_ROUNDS):
        same, step = turn % 2 == 0, rng.randrange(1, len(subjects))
        source = UNASKED + ("same_subject" if same else "other_subject")
        for number, acts in enumerate(subjects):
            others = acts if same else subjects[(number + step) % len(subjects)]
            for place, (request, order) in enumerate(acts):
                memory, group = rng.choice(frames).format(order=order), acts[0][0]
                yield Sample(request, memory, False, source + TWIN, group)
                yield Sample(others[(place + 1 + turn // 2) % len(others)][0], memory, True, source, group)


def requests(split: str) -> list[str]:
    subjects = written.load("tasks")["subjects"]
    return [request for acts in subjects if split_of(acts[0][0], 0.2, 0.2) == split for request, _ in acts]
