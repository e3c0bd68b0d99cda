import numpy as np
import pytest

import mind
from mind import MemoryStore, MindError
from mind.store.search.trigrams import TrigramEmbedder

from .support import texts


class LetterEmbedder:
    def __init__(self, name, width):
        self.name, self.width = name, width

    def embed(self, texts):
        counts = np.array(
            [np.bincount([0, *(ord(c) % self.width for c in t)], minlength=self.width) for t in texts]
        )
        return counts / np.linalg.norm(counts, axis=1, keepdims=True)


def test_trigram_vectors_are_ternary_and_independent_of_their_batch():
    batch = ["Green tea", "", "green TEA!", "绿茶"]
    vectors = TrigramEmbedder().embed(batch)
    assert np.allclose(np.linalg.norm(vectors, axis=1), [1, 0, 1, 1])
    assert len(np.unique(vectors[0])) == 3 and np.array_equal(vectors[0], vectors[2])
    assert np.array_equal(vectors, [TrigramEmbedder().embed([text])[0] for text in batch])


@pytest.mark.parametrize(("name", "width"), [("letters", 27), ("letters", 1024), ("trigram", 27)])
def test_another_embedder_needs_a_reindex(path, name, width):
    with MemoryStore(path) as store:
        store.add_many(["green tea", "black coffee"], source="user")
    other = LetterEmbedder(name, width)
    with pytest.raises(
        MindError, match=rf"'trigram' \(width 1024\).*'{name}' \(width {width}\).*mind reindex"
    ):
        MemoryStore(path, embedder=other)
    with MemoryStore(path) as stale, MemoryStore(path, embedder=other, reindex=True) as store:
        assert texts(store.recall("aet neerg", k=1)) == ["green tea"]
        assert all(check.ok for check in store.doctor())
        for use in (stale.recall, stale.add):
            with pytest.raises(MindError, match="mind reindex"):
                use("tea")


@pytest.mark.parametrize(
    "result", [lambda n: 1 / 0, lambda n: np.full((n, 27), np.nan), lambda n: np.ones((n, 3))]
)
def test_a_failing_embedder_raises_and_loses_nothing(path, result):
    embedder = LetterEmbedder("letters", 27)
    with MemoryStore(path, embedder=embedder) as store:
        store.add("green tea", source="user")
        embedder.embed = lambda texts: result(len(texts))
        for use in (store.recall, store.search, store.add):
            with pytest.raises(MindError, match="embedder 'letters'"):
                use("tea")


def test_a_sentence_model_is_one_argument_away(path):
    with MemoryStore(path, embedder=mind.SentenceEmbedder()) as store:
        store.add_many(["My puppy is called Rex", "The invoice is due on Friday"], source="user")
        assert texts(store.recall("dog name")) == ["My puppy is called Rex"]
        assert all(check.ok for check in store.doctor())
