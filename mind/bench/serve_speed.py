"""python -m mind.bench.serve_speed: throughput and latency of `mind serve` over loopback."""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import islice
from queue import SimpleQueue
from statistics import median

import numpy as np

from mind.datasets import written
from mind.report import print_table
from mind.types import MindError

_MEMORIES, _WORDS, _BLOCKS = 5, 75, 8
_SEEN_FOR_EACH_NEW = 25
_STUDENT_T95 = 2.365  # for the mean of 8 blocks

Timing = tuple[float, float]
"""When a request was sent, and when its answer had come."""


@contextmanager
def _service(checkpoint: str) -> Iterator[str]:
    command = [sys.executable, "-m", "mind.cli", "serve", "--port=0", "--device=cpu", "--checkpoint"]
    environment = {name: value for name, value in os.environ.items() if name != "MIND_SERVE_TOKEN"}
    with subprocess.Popen(
        [*command, checkpoint], stderr=subprocess.PIPE, text=True, env=environment
    ) as child:
        try:
            line = ""
            for line in child.stderr or ():
                if "serving on" in line:
                    yield line.rpartition("http://")[2].strip()
                    return
            raise MindError(f"The service did not start: {line.strip()}")
        finally:
            child.terminate()


def _bodies() -> Iterator[bytes]:
    """Requests in which no memory comes twice."""
    rng = random.Random(0)
    words = " ".join(row["text"].replace("<<>>", "") for row in written.load("documents")).split()
    starts = rng.sample(range(len(words) - _WORDS), len(words) - _WORDS)
    memories = iter(dict.fromkeys(" ".join(words[start : start + _WORDS]) for start in starts))
    while len(batch := list(islice(memories, _MEMORIES))) == _MEMORIES:
        yield json.dumps({"intent": "Plan my week", "memories": batch}).encode()


def measure(address: str, bodies: Sequence[bytes], clients: int) -> list[Timing]:
    """Each client keeps one connection, and sends its next request as soon as it has an answer."""
    waiting: SimpleQueue[bytes | None] = SimpleQueue()
    for body in [*bodies, *[None] * clients]:
        waiting.put(body)

    def client(_: int) -> list[Timing]:
        timings = []
        with closing(HTTPConnection(address, timeout=60)) as connection:
            while body := waiting.get():
                sent = time.perf_counter()
                connection.request("POST", "/v1/check", body, {"content-type": "application/json"})
                response = connection.getresponse()
                answer = response.read()
                if response.status != 200:
                    raise MindError(f"The service answered {response.status}: {answer.decode()}")
                timings.append((sent, time.perf_counter()))
        return timings

    with ThreadPoolExecutor(clients) as pool:
        return [timing for timings in pool.map(client, range(clients)) for timing in timings]


def summarise(timings: Sequence[Timing]) -> tuple[str, str, str]:
    """Requests a second, and the median and 95th percentile in milliseconds, with 95% intervals.

    Neighbours in a queue share their delays, so the intervals are over blocks of consecutive requests.
    """
    blocks = np.array(sorted(timings, key=lambda timing: timing[1])).reshape(_BLOCKS, -1, 2)
    each = np.diff([blocks[..., 0].min(), *blocks[:, -1, 1]]) / blocks.shape[1]
    half = _STUDENT_T95 * each.std(ddof=1) / _BLOCKS**0.5
    slowest, fastest = each.mean() + half, max(each.mean() - half, each.min())
    waits = 1000 * (blocks[..., 1] - blocks[..., 0])
    draws = np.random.default_rng(0).integers(_BLOCKS, size=(1000, _BLOCKS))
    low, high = np.quantile([np.quantile(waits[draw], 0.95) for draw in draws], [0.025, 0.975])
    return (
        f"{1 / each.mean():,.1f} ({1 / slowest:,.1f}-{1 / fastest:,.1f})",
        f"{median(waits.flat):,.1f}",
        f"{np.quantile(waits, 0.95):,.1f} ({low:,.1f}-{high:,.1f})",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", default="default")
    parser.add_argument("--requests", type=int, default=96, choices=range(32, 1025, 32), metavar="32..1024")
    args = parser.parse_args()
    bodies, rows = _bodies(), []
    with _service(args.checkpoint) as address:
        measure(address, list(islice(bodies, 3)), 1)  # warms up
        for clients in (1, 16):
            new = list(islice(bodies, args.requests))
            seen = random.Random(0).choices(new, k=_SEEN_FOR_EACH_NEW * len(new))
            for name, requests in (("Never seen", new), ("Seen before", seen)):
                rows.append((name, clients, len(requests), *summarise(measure(address, requests, clients))))
    columns = ("Memories", "Clients", "Requests", "Requests a second", "Median ms", "p95 ms")
    print_table(f"{_MEMORIES} memories of {_WORDS} words a request; 95% intervals", columns, rows)


if __name__ == "__main__":
    main()
