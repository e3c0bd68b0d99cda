"""python -m mind.bench.store_speed [SIZE ...]: the unfiltered store against bare SQLite and FAISS."""

import argparse
import multiprocessing
import random
import re
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import faiss

from mind import report
from mind.bench import recall_sets
from mind.bench.recall import DEPTH, bare_fts5, bare_search
from mind.datasets import public
from mind.store import drafts, words
from mind.store.search.trigrams import WIDTH, TrigramEmbedder
from mind.store.store import MemoryStore
from mind.store.views import Caller
from mind.store.write import write
from mind.types import Floats, MindError

QUERIES = 200
INGEST_ROUNDS = 5
_EMBED_BATCH = 256
_TURNS = 500


def corpus(size: int) -> list[str]:
    """Wikipedia sentences and chat turns, in a seeded order. A serial number keeps them distinct."""
    sentences = [
        s for passage in public.wiki_passages() for s in re.split(r"(?<=[a-z)]\.) +(?=[A-Z])", passage)
    ]
    texts = list(dict.fromkeys([*sentences, *recall_sets.chat_turns()]))
    random.Random(0).shuffle(texts)
    return [f"{texts[at % len(texts)]} ({at})" for at in range(size)]


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _embedded(texts: list[str]) -> Iterator[Floats]:
    batches = (texts[start : start + _EMBED_BATCH] for start in range(0, len(texts), _EMBED_BATCH))
    return map(TrigramEmbedder().embed, batches)


def _time_ingest(folder: Path, texts: list[str]) -> tuple[float, float]:
    """The store's and the baseline's, in turns, so that a busy moment hits both."""

    def ours(path: Path) -> None:
        with MemoryStore(path) as store:
            store.add_many(texts, source="user")

    def bare(path: Path) -> None:
        deque(_embedded(texts), maxlen=0)
        bare_fts5(texts, path).close()

    rounds = [
        [_seconds(partial(ingest, folder / f"{ingest.__name__}-{attempt}.db")) for ingest in (ours, bare)]
        for attempt in range(INGEST_ROUNDS)
    ]
    return median(pair[0] for pair in rounds), median(pair[1] for pair in rounds)


def _time_store(folder: Path, texts: list[str], queries: list[str]) -> dict[str, Any]:
    import resource

    ingest, bare_ingest = _time_ingest(folder, texts)
    path = folder / "ours-0.db"
    with MemoryStore(path) as store:
        first = _seconds(partial(store.recall, queries[0], k=DEPTH))
        recalls = [_seconds(partial(store.recall, query, k=DEPTH)) for query in queries]
        adds = [_seconds(partial(store.add, query, source="user")) for query in queries]
        erase = _seconds(partial(store.erase, store.search("", k=1)[0].id))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {
        "ingest": ingest,
        "bare_ingest": bare_ingest,
        "first": first,
        "recalls": recalls,
        "adds": adds,
        "erase": erase,
        "peak": peak,
        "file": path.stat().st_size,
    }


def _time_chats(folder: Path, turns: list[str], queries: list[str]) -> dict[str, Any]:
    """One conversation a day."""
    with MemoryStore(folder / "chats.db") as store:
        for number, start in enumerate(range(0, len(turns), _TURNS)):
            fields: drafts.Fields = {"source": "user", "valid_from": date(2025, 1, 1) + timedelta(number)}
            draft = drafts.of_texts(turns[start : start + _TURNS], fields)
            write(store._open, Caller(conversation=str(number)), [draft])
        store.recall(queries[0])
        recalls = [_seconds(partial(store.recall, query, k=DEPTH)) for query in queries]
    return {"recalls": recalls, **_time_bare(folder, turns, queries, "bare-chats.db")}


def _time_bare(folder: Path, texts: list[str], queries: list[str], name: str = "bare.db") -> dict[str, Any]:
    faiss.omp_set_num_threads(1)  # as in the store; more threads make one query slower
    embedder, index = TrigramEmbedder(), faiss.IndexFlatIP(WIDTH)
    for vectors in _embedded(texts):
        index.add(vectors)
    with closing(bare_fts5(texts, folder / name)) as sql:

        def search(query: str) -> None:
            bare_search(sql, query)
            index.search(embedder.embed([query]), DEPTH)

        # With the words that the store searches for, since function words would only slow the baseline down.
        return {"searches": [_seconds(partial(search, " ".join(words.terms(query)[0]))) for query in queries]}


def measure(size: int) -> dict[str, str]:
    texts, queries = corpus(size), [question.text for question in public.strategyqa("dev")[:QUERIES]]
    turns = [f"{('Ana', 'Omar')[at % 2]}: {text}" for at, text in enumerate(texts)]
    about_ana = [f"{query} Ana, 5 January" for query in queries]
    jobs = (_time_store, texts, queries), (_time_chats, turns, about_ana), (_time_bare, texts, queries)
    timings = []
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:  # /tmp may be in memory, where fsync is free
        for job, stored, asked in jobs:
            # A fresh process each, so that peak memory is the store's own.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                timings.append(process.submit(job, Path(folder), stored, asked).result())
    store, chats, bare = timings

    def spread(seconds: list[float]) -> str:
        return f"{1000 * median(seconds):.1f} ms (p95 {1000 * quantiles(seconds, n=20)[-1]:.1f})"

    return {
        "Recall, median": spread(store["recalls"]),
        "Bare FTS5 query and vector search": spread(bare["searches"]),
        "Recall / bare (target: at most 2)": f"{median(store['recalls']) / median(bare['searches']):.2f}",
        "Recall among turns, with a speaker and a day": spread(chats["recalls"]),
        "That / bare, on the same turns": f"{median(chats['recalls']) / median(chats['searches']):.2f}",
        "Bulk ingest": f"{size / store['ingest']:,.0f} a second",
        "Embedding and inserting into bare FTS5": f"{size / store['bare_ingest']:,.0f} a second",
        "Ingest / bare (target: at least 0.33)": f"{store['bare_ingest'] / store['ingest']:.2f}",
        "Peak memory (target: under 1,000 MB)": f"{store['peak'] / 1e6:,.0f} MB",
        "One add, median": spread(store["adds"]),
        "First recall after opening": f"{store['first']:.2f} s",
        "One erase": f"{store['erase']:.2f} s",
        "File": f"{store['file'] / 1e6:,.0f} MB",
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mind.bench.store_speed", description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10_000, 100_000], metavar="SIZE")
    sizes = parser.parse_args().sizes
    if min(sizes) < 1:
        parser.error("a size must be 1 or more")
    try:
        columns = [measure(size) for size in sizes]
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    report.print_table("The store, without the filter", ("", *(f"{size:,} memories" for size in sizes)), rows)


if __name__ == "__main__":
    main()
