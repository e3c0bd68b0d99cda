"""python -m mind.bench.ui_speed [SIZE]: how long the review page takes to answer on a large store."""

import argparse
import html
import re
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from mind import report
from mind.bench.store_speed import corpus
from mind.services.ui.addresses import link
from mind.services.ui.server import ReviewServer
from mind.store import audit
from mind.store.db import open_database
from mind.store.records import DEFAULT_SCOPE
from mind.store.store import MemoryStore
from mind.types import MindError

ROUNDS = 20
_BATCHES = 100
_LAST = 10**9


def build(path: Path, texts: list[str]) -> str:
    """Half of the memories wait for review, and a recall is logged for each. Returns one memory's id."""
    ids = []
    with MemoryStore(path) as store:
        for batch in range(_BATCHES):
            source, origin = ("web", "https://example.com") if batch % 2 else ("user", f"chat-{batch}")
            ids += [m.id for m in store.add_many(texts[batch::_BATCHES], source=source, origin=origin)]
    # Written straight to the log, since that many real recalls would take an hour.
    with open_database(path) as database, database.write(DEFAULT_SCOPE) as tx:
        recalls = [("recall", "agent", {"ids": ids[at : at + 5]}) for at in range(len(ids))]
        audit.record_all(tx, recalls)
    return ids[len(ids) // 2]


def measure(path: Path, memory_id: str, rounds: int = ROUNDS) -> dict[str, list[float]]:
    """Seconds from the request to the last byte of the page, over loopback."""
    pages = {
        "Queue": "",
        "Queue, last page": link("", page=_LAST),
        "Search for a rare word": link("search", q="volcano"),
        "Search for the commonest word": link("search", q="the"),
        "A memory with its history": link("memory", id=memory_id),
        "Origins by site": "origins",
        "Preview of approving 2,000 of a site": link("decide-many", verdict="approve", only="example.com"),
        "Audit log": "audit",
        "Audit log, last page": link("audit", page=_LAST),
        "Preview of revoking 1% of the store": link("revoke", origin="chat-2"),
        "Preview of revoking half of it": link("revoke", origin="https://example.com"),
    }
    with open_database(path) as database:
        server = ReviewServer(database, DEFAULT_SCOPE)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            with httpx.Client(follow_redirects=True, trust_env=False, timeout=60) as client:
                home = str(client.get(server.url).url)
                timings = {
                    name: [_seconds(partial(client.get, home + page)) for _ in range(rounds)]
                    for name, page in pages.items()
                }
                timings["Approve, and show the queue"] = [_approve(client, home) for _ in range(rounds)]
        finally:
            server.stop()
            thread.join()
    return timings


def _approve(client: httpx.Client, home: str) -> float:
    action = re.findall(r'action="(decide\?verdict=approve[^"]+)"', client.get(home).text)[0]
    origin = "/".join(home.split("/")[:3])
    return _seconds(partial(client.post, home + html.unescape(action), headers={"Origin": origin}))


def _seconds(ask: Callable[[], httpx.Response]) -> float:
    start = time.perf_counter()
    ask().raise_for_status()
    return time.perf_counter() - start


def _summary(seconds: list[float]) -> tuple[str, str]:
    """Of 20 timings, the 6th and the 15th hold the true median with a probability of 96%."""
    ms = sorted(1000 * each for each in seconds)
    return f"{median(ms):,.0f} ({ms[5]:,.0f}-{ms[14]:,.0f})", f"{ms[-1]:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mind.bench.ui_speed", description=__doc__)
    parser.add_argument("size", nargs="?", type=int, default=100_000, metavar="SIZE")
    size = parser.parse_args().size
    if size < _BATCHES:
        parser.error(f"the size must be {_BATCHES} or more")
    try:
        with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
            path = Path(folder, "store.db")
            timings = measure(path, build(path, corpus(size)))
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")
    rows = [(name, *_summary(seconds)) for name, seconds in timings.items()]
    columns = ("", "Median, ms (95% interval)", f"Slowest of {ROUNDS}")
    report.print_table(f"The review page, with {size:,} memories", columns, rows)


if __name__ == "__main__":
    main()
