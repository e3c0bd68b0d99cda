"""python -m mind.bench.postgres.speed URL: the unfiltered store against bare PostgreSQL and pgvector."""

import argparse
import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from statistics import median, quantiles
from threading import Barrier
from typing import Any

from mind import report
from mind.bench.postgres.scratch import borrowed, connected
from mind.bench.recall import DEPTH
from mind.bench.store_speed import QUERIES, corpus
from mind.datasets import public
from mind.store import words
from mind.store.db.packing import Packing
from mind.store.search.trigrams import WIDTH, TrigramEmbedder
from mind.store.store import MemoryStore
from mind.types import MindError

WRITERS, WRITES = 8, 100
_BARE_TABLE = f"""CREATE TABLE bare (
    text text, point bit({2 * WIDTH}),
    words tsvector GENERATED ALWAYS AS (to_tsvector('english', text)) STORED
)"""
_BARE_INDEX = "CREATE INDEX ON bare USING gin (words)"
_BARE_KEYWORDS = """SELECT text FROM bare, websearch_to_tsquery('english', %s) asked
    WHERE words @@ asked ORDER BY ts_rank(words, asked) DESC LIMIT %s"""
_BARE_VECTORS = f"SELECT text FROM bare ORDER BY point <%%> %s::bit({2 * WIDTH}) LIMIT %s"
_SPAWN = multiprocessing.get_context("spawn")


def _seconds(work: Callable[..., object], *arguments: object, **options: object) -> float:
    start = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - start


def _point(text: str) -> str:
    return f"x{Packing(WIDTH, ternary=True).pack(TrigramEmbedder().embed([text]))[0].hex()}"


def _fill(url: str, size: int) -> dict[str, float]:
    texts = corpus(size)
    with MemoryStore(url) as store, connected(url) as sql:
        ingest = _seconds(store.add_many, texts, source="user")
        ((stored,),) = sql.execute("""SELECT sum(pg_total_relation_size(oid)) FROM pg_class
            WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace""")
        sql.execute(_BARE_TABLE)
        with sql.cursor().copy("COPY bare (text, point) FROM STDIN") as copy:
            for text in texts:
                copy.write_row((text, _point(text)))
        sql.execute(
            f"SET maintenance_work_mem = '512MB'; SET max_parallel_maintenance_workers = 0; {_BARE_INDEX}"
        )
        sql.execute("CREATE INDEX ON bare USING hnsw (point bit_jaccard_ops)")
        sql.execute("VACUUM ANALYZE")  # as the server would by itself within minutes
    return {"ingest": ingest, "bytes": float(stored)}


def _time_recalls(url: str) -> dict[str, Any]:
    import resource

    queries = [question.text for question in public.strategyqa("dev")[:QUERIES]]
    with MemoryStore(url) as store, connected(url) as sql:

        def bare(query: str) -> None:
            telling = words.terms(query)[0]
            sql.execute(_BARE_KEYWORDS, [" or ".join(telling), DEPTH]).fetchall()
            sql.execute(_BARE_VECTORS, [_point(" ".join(telling)), DEPTH]).fetchall()

        # In turns, so that a busy moment hits both. The first round warms the server's cache.
        for _ in range(2):
            pairs = [(_seconds(store.recall, query, k=DEPTH), _seconds(bare, query)) for query in queries]
        adds = [_seconds(store.add, query, source="user") for query in queries]
        erase = _seconds(store.erase, store.search("", k=1)[0].id)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    recalls, searches = zip(*pairs, strict=True)
    return {"recalls": recalls, "searches": searches, "adds": adds, "erase": erase, "peak": peak}


def measure(url: str, size: int) -> dict[str, Any]:
    """In a fresh process each, so that peak memory is that of a client which only recalls and adds."""
    found: dict[str, Any] = {}
    with borrowed(url):
        for job in (partial(_fill, url, size), partial(_time_recalls, url)):
            with ProcessPoolExecutor(1, _SPAWN) as process:
                found |= process.submit(job).result()
    return found


def _write(url: str, scope: str | None, texts: list[str], start: Barrier) -> tuple[float, float, list[str]]:
    """With no scope, bare inserts. Gives when it began and ended, and the ids that were acknowledged."""
    with MemoryStore(url) as store, connected(url) as sql:
        store.add(texts[0], source="user", scope="warm-up")
        start.wait(120)
        began, ids = time.time(), []
        for text in texts:
            if scope is None:
                sql.execute("INSERT INTO bare (text, point) VALUES (%s, %s)", [text, _point(text)])
            else:
                ids.append(store.add(text, source="user", scope=scope).id)
        return began, time.time(), ids


def measure_writers(url: str, writers: int = WRITERS, writes: int = WRITES) -> dict[str, float]:
    """Writes a second. An error or a lost write raises."""
    texts, rates = corpus(writers * writes), {}
    cases: dict[str, list[Any]] = {
        "`add`, each in its own scope": [f"scope {number}" for number in range(writers)],
        "`add`, all in one scope": ["shared"] * writers,
        "Bare inserts": [None] * writers,
    }
    with ExitStack() as held:
        held.enter_context(borrowed(url)).execute(f"{_BARE_TABLE}; {_BARE_INDEX}")
        store, start = (
            held.enter_context(MemoryStore(url)),
            held.enter_context(_SPAWN.Manager()).Barrier(writers),
        )
        pool = held.enter_context(ProcessPoolExecutor(writers, _SPAWN))
        for name, scopes in cases.items():
            jobs = [
                pool.submit(_write, url, scope, texts[at::writers], start) for at, scope in enumerate(scopes)
            ]
            began, ended, ids = zip(*(job.result() for job in jobs), strict=True)
            rates[name] = len(texts) / (max(ended) - min(began))
            if not all(store.get(each, scope=s) for s, own in zip(scopes, ids, strict=True) for each in own):
                raise MindError("An acknowledged write is not in the store.")
        store.verify()
    return rates


def _column(size: int, found: dict[str, Any], smallest: dict[str, Any]) -> dict[str, str]:
    def spread(seconds: list[float]) -> str:
        return f"{1000 * median(seconds):.1f} ms (p95 {1000 * quantiles(seconds, n=20)[-1]:.1f})"

    recall = median(found["recalls"])
    return {
        "Recall, median": spread(found["recalls"]),
        "Bare keyword and vector queries": spread(found["searches"]),
        "Recall / bare (target at 100,000: at most 2)": f"{recall / median(found['searches']):.2f}",
        "Recall / that of the first size (target: at most 3)": f"{recall / median(smallest['recalls']):.2f}",
        "A client's peak memory (target: flat)": f"{found['peak'] / 1e6:,.0f} MB",
        "Bulk ingest": f"{size / found['ingest']:,.0f} a second",
        "One add, median": spread(found["adds"]),
        "One erase": f"{found['erase']:.2f} s",
        "Tables and indexes": f"{found['bytes'] / 1e6:,.0f} MB",
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mind.bench.postgres.speed", description=__doc__)
    parser.add_argument("url", metavar="URL", help="a database that holds no store")
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000], metavar="SIZE")
    args = parser.parse_args()
    if min(args.sizes) < 1:
        parser.error("a size must be 1 or more")
    try:
        found = [measure(args.url, size) for size in args.sizes]
        rates = measure_writers(args.url)
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")
    columns = [_column(size, each, found[0]) for size, each in zip(args.sizes, found, strict=True)]
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    report.print_table("The store on PostgreSQL", ("", *(f"{size:,} memories" for size in args.sizes)), rows)
    title = f"{WRITERS} processes of {WRITES} writes: no error, none lost, and the chain verifies"
    report.print_table(
        title, ("", "Writes a second"), [(name, f"{rate:,.0f}") for name, rate in rates.items()]
    )


if __name__ == "__main__":
    main()
