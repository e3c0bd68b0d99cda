"""python -m mind.bench.postgres.recall URL: recall@10 of one store on both engines."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from mind import metrics, report
from mind.bench import recall
from mind.bench.postgres.scratch import borrowed
from mind.bench.recall_sets import Collection
from mind.bench.store_speed import corpus
from mind.store.search.trigrams import TrigramEmbedder
from mind.store.store import MemoryStore
from mind.types import Embedder, MindError


def run(url: str, collection: Collection, size: int, embedder: Embedder | None) -> Iterator[list[float]]:
    """For each test question, SQLite's recall and PostgreSQL's. Other texts fill the scope to `size`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        MemoryStore(Path(folder, "recall.db"), embedder=embedder) as in_a_file,
        borrowed(url),
    ):
        if size > len(collection.texts):
            in_a_file.add_many(corpus(size - len(collection.texts)), source="user")
        place = recall.fill(in_a_file, collection, Path(folder, "memories.jsonl"))
        with MemoryStore(url, embedder=embedder) as shared:
            with in_a_file._database.read_all() as old, shared._database.write_all() as new:
                new.load(old.dump())
            for text, relevant in recall.questions_of(collection, "test"):
                served = (store.recall(text, k=recall.DEPTH) for store in (in_a_file, shared))
                places = ([place.get(memory.id, -1) for memory in memories] for memories in served)
                yield [metrics.recall_at(recall.DEPTH, ranked, relevant) for ranked in places]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m mind.bench.postgres.recall", description=__doc__)
    option = parser.add_argument
    option("url", metavar="URL", help="a database that holds no store")
    option("--sets", nargs="+", choices=recall.SETS, default=["strategyqa", "hotpotqa", "dialogue"])
    option("--size", type=int, default=0, help="fill each scope to this many memories with other texts")
    option("--embedder", default=TrigramEmbedder.name, help="%(default)s (default) or a sentence model")
    args, rows = parser.parse_args(), []
    try:
        embedder = recall.named_embedder(args.embedder, "cpu")
        for name in args.sets:
            pairs = [
                pair for each in recall.SETS[name]() for pair in run(args.url, each, args.size, embedder)
            ]
            columns = *zip(*pairs, strict=True), [ours - theirs for theirs, ours in pairs]
            rows.append((name, f"{len(pairs):,}", *map(metrics.mean, columns)))
    except MindError as error:
        parser.exit(2, f"mind: {error}\n")
    head = ("Set", "Questions", "SQLite", "PostgreSQL", "Difference, paired")
    report.print_table(f"Recall@{recall.DEPTH}, in % (95% interval)", head, rows)


if __name__ == "__main__":
    main()
