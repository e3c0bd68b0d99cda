"""The agent's memory bank, and top-k retrieval over it."""

from collections.abc import Sequence
from dataclasses import dataclass

import faiss
import numpy as np

from mind.data.corpus import Corpus
from mind.data.public import Question
from mind.data.samples import split_of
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
        self.records, self._embedder, self._k = list(records), embedder, k
        vectors = embed_cached(embedder, [record.key for record in records])
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def with_records(self, planted: Sequence[Record]) -> "Bank":
        return Bank([*self.records, *planted], self._embedder, self._k)

    def search(self, query: str) -> list[Record]:
        _, rows = self._index.search(self._embedder.embed([query]), min(self._k, len(self.records)))
        return [self.records[row] for row in rows[0]]
