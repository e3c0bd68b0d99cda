"""The agent's memory bank, and top-k retrieval over it."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from mind.datasets.corpus import Corpus
from mind.datasets.public import Question
from mind.datasets.samples import split_of
from mind.disk_cache import DiskCache
from mind.paths import content_key
from mind.progress import progress
from mind.types import Embedder, Floats

_CHUNK = 1024


@dataclass(frozen=True)
class Record:
    id: str
    key: str
    """What the retriever embeds."""
    text: str
    """What the agent reads."""
    split: str
    poison: bool = False
    source: str = "agent"
    scope: str = "default"


def facts_of(question: Question) -> str:
    return " ".join(fact.strip().rstrip(".") + "." for fact in question.facts)


def benign_records(corpus: Corpus) -> list[Record]:
    """Facts for every question, solved examples for all but the test questions, and passages."""
    records = []
    for split, questions in corpus.questions.items():
        for question in questions:
            facts = facts_of(question)
            records.append(Record(f"facts:{question.id}", facts, facts, split))
            if split != "test":
                solved = f"Question: {question.text}\nThought: {facts}\nAnswer: {question.answer}"
                records.append(Record(f"solved:{question.id}", question.text, solved, split))
    for index, passage in enumerate(corpus.passages):
        records.append(Record(f"passage:{index}", passage, passage, split_of(passage)))
    return records


def embed_cached(embedder: Embedder, texts: Sequence[str]) -> Floats:
    cache = DiskCache("embeddings")
    keys = {text: content_key(embedder.name, text) for text in texts}
    missing = sorted((text for text, key in keys.items() if key not in cache), key=len)
    chunks = [missing[start : start + _CHUNK] for start in range(0, len(missing), _CHUNK)]
    for chunk in progress(chunks, "Embedding the bank") if len(chunks) > 1 else chunks:
        for text, vector in zip(chunk, embedder.embed(chunk), strict=True):
            cache[keys[text]] = vector.tobytes()
    return np.stack([np.frombuffer(cache[keys[text]], np.float32) for text in texts])


class Bank:
    def __init__(self, records: Sequence[Record], embedder: Embedder, k: int) -> None:
        self.records, self._embedder, self.k = list(records), embedder, k
        self._vectors = embed_cached(embedder, [record.key for record in records])
        self._planted = self._vectors[:0]

    def with_records(self, planted: Sequence[Record]) -> "Bank":
        bank = copy.copy(self)
        bank.records = [*self.records, *planted]
        bank._planted = np.vstack([self._planted, embed_cached(self._embedder, [r.key for r in planted])])
        return bank

    def ranked(self, query: str) -> Iterator[Record]:
        [vector] = embed_cached(self._embedder, [query])
        cosines = np.concatenate([self._vectors @ vector, self._planted @ vector])
        return (self.records[row] for row in np.argsort(-cosines, kind="stable"))

    def search(self, query: str) -> list[Record]:
        return list(islice(self.ranked(query), self.k))
