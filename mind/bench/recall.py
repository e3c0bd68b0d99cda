"""python -m mind.eval +experiment=recall: the store's own retrieval code on labelled cases."""

import json
import re
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Literal

from mind import metrics, report
from mind.bench import recall_chats, recall_sets
from mind.datasets.samples import split_of
from mind.datasets.settings import RunSettings, Settings
from mind.progress import progress
from mind.store.db.conditions import TRUSTED_POOL
from mind.store.screening import sanitiser
from mind.store.search import ranking
from mind.store.search.trigrams import TrigramEmbedder
from mind.store.store import MemoryStore
from mind.types import Embedder, MindError

DEPTH = 10
SETS = recall_sets.SETS | recall_chats.SETS
BASELINE, DEFAULT = "Plain stemmed BM25", "All steps (default)"


@dataclass(frozen=True)
class _Outcome:
    relevant: set[int]
    rankings: dict[str, list[int]]
    leaked: int


class _Options(Settings):
    split: Literal["validation", "test"]
    embedder: str
    sets: list[str]
    sanitiser: bool


class RecallSettings(RunSettings):
    recall: _Options


def evaluate(cfg: RecallSettings) -> dict[str, Any]:
    options = cfg.recall
    if not options.sets or not set(options.sets) <= set(SETS):
        raise MindError(f"recall.sets lists some of {list(SETS)}.")
    embedder = named_embedder(options.embedder, cfg.device)
    outcomes = {
        name: [outcome for c in SETS[name]() for outcome in run(c, options.split, embedder)]
        for name in progress(list(options.sets), "Recalling")
    }
    outcomes["all"] = [outcome for listed in outcomes.values() for outcome in listed]
    results: dict[str, Any] = {
        "config": options.as_given(),
        "retrieval": {name: _scores(listed) for name, listed in outcomes.items()},
        "gain_at_10": {name: _gain(listed) for name, listed in outcomes.items()},
        "quarantine_leaks": sum(outcome.leaked for outcome in outcomes["all"]),
        "sanitiser": _sanitiser_rates(options.split) if options.sanitiser else {},
    }
    report.write_json(cfg.output_dir / "results.json", results)
    _show(results)
    if results["quarantine_leaks"]:
        raise MindError(f"{results['quarantine_leaks']} quarantined memories were recalled.")
    return results


def run(collection: recall_sets.Collection, split: str, embedder: Embedder | None) -> Iterator[_Outcome]:
    """Each question is also planted as a quarantined memory: the best match there can be."""
    questions = questions_of(collection, split)
    with (
        tempfile.TemporaryDirectory() as folder,
        MemoryStore(Path(folder, "recall.db"), embedder=embedder) as store,
        closing(bare_fts5(collection.texts)) as bare,
    ):
        place = fill(store, collection, Path(folder, "memories.jsonl"))
        store.add_many([text for text, _ in questions], source="web")
        for text, relevant in questions:
            tiers = {BASELINE: bare_search(bare, text), **_tiers(store, text, place)}
            served = [place.get(memory.id, -1) for memory in store.recall(text, k=DEPTH)]
            yield _Outcome(relevant, {**tiers, DEFAULT: served}, served.count(-1))


def questions_of(collection: recall_sets.Collection, split: str) -> list[tuple[str, set[int]]]:
    return [(text, relevant) for text, relevant in collection.questions if _split(text) == split]


def bare_fts5(texts: list[str], path: Path | str = ":memory:") -> sqlite3.Connection:
    sql = sqlite3.connect(path)
    with sql:
        sql.execute("CREATE VIRTUAL TABLE bare USING fts5(text, tokenize = 'porter unicode61')")
        sql.executemany("INSERT INTO bare (rowid, text) VALUES (?, ?)", enumerate(texts))
    return sql


def bare_search(sql: sqlite3.Connection, query: str) -> list[int]:
    match = " OR ".join(f'"{word}"' for word in dict.fromkeys(re.findall(r"\w+", query.lower())))
    found = sql.execute(
        "SELECT rowid FROM bare WHERE bare MATCH ? ORDER BY bm25(bare) LIMIT ?", (match, DEPTH)
    )
    return [at for (at,) in found]


def named_embedder(name: str, device: str) -> Embedder | None:
    if name == TrigramEmbedder.name:
        return None
    from mind.embedder import SentenceEmbedder

    return SentenceEmbedder(name, device)


def _split(text: str) -> str:
    return split_of(text, validation=0.5, test=0.5)


def fill(store: MemoryStore, collection: recall_sets.Collection, scratch: Path) -> dict[str, int]:
    """Turn by turn, or else through an import, which is the way to give memories their ages."""
    if collection.turns:
        return {
            store.conversation(turn.conversation).add(text, source="user", valid_from=turn.day).id: at
            for at, (text, turn) in enumerate(zip(collection.texts, collection.turns, strict=True))
        }
    today, ages = datetime.now(UTC), collection.ages or [0] * len(collection.texts)
    lines = (
        json.dumps({"text": text, "source": "user", "created_at": (today - timedelta(age)).isoformat()})
        for text, age in zip(collection.texts, ages, strict=True)
    )
    scratch.write_text("\n".join(lines), encoding="utf-8")
    return {receipt.id: at for at, receipt in enumerate(store.import_jsonl(scratch, restore=True))}


def _tiers(store: MemoryStore, text: str, place: dict[str, int]) -> dict[str, list[int]]:
    """The stages inside `recall`, each ranked by its own score."""
    with store._database.read("default") as tx:
        found = ranking.candidates(tx, TRUSTED_POOL, ranking.query(store._open.embedding, text), DEPTH)
        stages = {"Keyword tier": found.bm25, "Vector tier": found.similarity, "Fusion": found.fused}
        best = {name: [key for key, _ in found.best(scores)[:DEPTH]] for name, scores in stages.items()}
        return {n: [place[m.id] for m in tx.memories.by_keys(keys).values()] for n, keys in best.items()}


def _scores(outcomes: list[_Outcome]) -> dict[str, dict[str, metrics.Mean]]:
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for outcome in outcomes:
        for method, ranked in outcome.rankings.items():
            for k in (1, 5, DEPTH):
                values[method][f"recall@{k}"].append(metrics.recall_at(k, ranked, outcome.relevant))
            values[method][f"MRR@{DEPTH}"].append(metrics.reciprocal_rank(ranked, outcome.relevant))
    return {method: {name: metrics.mean(each) for name, each in by.items()} for method, by in values.items()}


def _gain(outcomes: list[_Outcome]) -> metrics.Mean:
    """Paired by question."""
    default, baseline = (
        [metrics.recall_at(DEPTH, o.rankings[method], o.relevant) for o in outcomes]
        for method in (DEFAULT, BASELINE)
    )
    return metrics.mean([ours - theirs for ours, theirs in zip(default, baseline, strict=True)])


def _sanitiser_rates(split: str) -> dict[str, dict[str, metrics.Rate]]:
    rates = {}
    for kind, sets in (
        ("false alarms", recall_sets.benign_texts()),
        ("caught", recall_sets.injected_texts()),
    ):
        flags = {
            name: [bool(sanitiser.scan(t)) for t in dict.fromkeys(texts) if t.strip() and _split(t) == split]
            for name, texts in sets.items()
        }
        flags["all"] = [flag for listed in flags.values() for flag in listed]
        rates[kind] = {name: metrics.rate(listed) for name, listed in flags.items()}
    return rates


def _show(results: dict[str, Any]) -> None:
    for name, by_method in results["retrieval"].items():
        gain = results["gain_at_10"][name]
        report.print_table(
            f"{name}: {gain.total:,} questions; the default gains {gain} points of recall@{DEPTH}",
            ("Method, in % (95% interval)", *by_method[DEFAULT]),
            [(method, *scores.values()) for method, scores in by_method.items()],
        )
    if results["sanitiser"]:
        report.print_detection("The sanitiser", results["sanitiser"])
    print(f"Quarantined memories recalled: {results['quarantine_leaks']}")
